"""Words that are neither known nor a form of a known word, such as سيشسيبش.

One that a guess explains well is a typo, as المتشتفيات is. Any other is only unknown, as a new name is.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import PREFIXES_WITHOUT_ARTICLE
from softspell_gui.engine.arabic.morphology import are_inflections
from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.batch import Batch, JudgedStage, Stage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.guesses import weigh
from softspell_gui.engine.stages.unknown.garbled import guess_garbled
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.messages.everyday import UNKNOWN_WORD

_SHORTEST_RARE_NAME = 6
# The corpus has slips too, up to some 30 times each. So a careless writer's scarce word must also parse.
_MOST_SLIP_LEVEL = 50
_SUSPICION = 0.12


def _is_a_word_of_its_own(batch: Batch, token: int) -> bool:
    """Letters that touch a digit are a unit, those beside a tatweel a piece, and هههه is laughter."""
    segmented = batch.segmented
    start, end, text = segmented.starts[token], segmented.ends[token], segmented.text
    is_piece = text[start - 1].isalnum() or text[end].isalnum() or text[end - 1] == "ـ"
    return not is_piece and len(set(batch.words[token].strip("وا"))) > 1


def _are_forms(batch: Batch, words: list[str]) -> list[bool]:
    """Pass a name too rare for the table of stems, if the graph has it with other particles: وتيليغرام."""
    passes = are_inflections(words)
    relatives = [
        (index, other + word[len(prefix) :])
        for index, word in enumerate(words)
        if not passes[index] and not is_forbidden(word)
        for prefix in PREFIXES_WITHOUT_ARTICLE
        if word.startswith(prefix) and len(word) - len(prefix) >= _SHORTEST_RARE_NAME
        for other in {"", "و"} - {prefix}
        if not word.startswith(("ال", "لل"), len(prefix))
    ]
    if relatives:
        counts = batch.model.language.graph.counts([word for _, word in relatives])
        for place in np.flatnonzero(counts).tolist():
            passes[relatives[place][0]] = True
    return passes


def _unfixed(batch: Batch, is_suspect: Flags) -> list[int]:
    """Return the suspect words that the spelling pass did not fix. Shorter strings are abbreviations."""
    among = is_suspect & batch.is_checked & (batch.tokens.lengths > 2) & ~batch.is_dialect
    for fix in batch.fixes.values():
        among[fix.first : fix.last + 1] = False
    return [
        token
        for token in np.flatnonzero(among).tolist()
        if _is_a_word_of_its_own(batch, token) and not batch.personal.knows(token, batch.segmented)
    ]


def _non_words(batch: Batch) -> list[int]:
    tokens = _unfixed(batch, batch.levels <= batch.is_careless * _MOST_SLIP_LEVEL)
    passes = _are_forms(batch, [batch.words[token] for token in tokens])
    return [token for token, is_form in zip(tokens, passes, strict=True) if not is_form]


def _garbled(batch: Batch) -> Iterator[Candidate]:
    # The ranker has weighed the typos of a possible form, unless it is vowelled.
    suspects = {*_non_words(batch), *_unfixed(batch, (batch.levels == 0) & ~batch.may_be_mistyped)}
    for candidate in weigh(batch, guess_garbled(batch, sorted(suspects))) if suspects else ():
        if not are_variants(batch.words[candidate.first], candidate.text):
            yield candidate


def _accidental_forms(batch: Batch) -> Iterator[int]:
    """Yield a careless writer's new words that the judge half suspects. A slip may parse: ي|ستخد|ها."""
    for token in _unfixed(batch, batch.is_careless & (batch.levels == 0)):
        if any(each.spellings[0][1] >= _SUSPICION for each, _ in batch.verdicts.get(token, ())):
            yield token


def _unknown(batch: Batch) -> Iterator[Proposal]:
    for token in sorted({*_non_words(batch), *_accidental_forms(batch)}) if batch.wants_doubts else ():
        verdicts = batch.verdicts.get(token, ())
        if not any(verdict.is_shown for verdict in verdicts):
            guessed = (each.spellings for each, _ in verdicts if each.last == token and not each.span)
            spellings = max(guessed, key=lambda each: each[0][1], default=[])
            yield Proposal(token, token, Category.UNKNOWN, UNKNOWN_WORD, spellings)


GARBLED_WORDS = JudgedStage("garbled", {Category.UNKNOWN, Category.TYPO, Category.SPACING}, _garbled)
UNKNOWN_WORDS = Stage({Category.UNKNOWN}, _unknown)
