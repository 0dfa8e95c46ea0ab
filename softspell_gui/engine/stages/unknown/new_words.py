"""Words that are neither known nor a form of a known word, such as سيشسيبش.

One that a guess explains well is a typo, as المتشتفيات is. Any other is only unknown, as a new name is.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import PREFIXES_WITHOUT_ARTICLE
from softspell_gui.engine.arabic.morphology import are_inflections, has_sure_stem, possible_parses
from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import proposed_tokens
from softspell_gui.engine.stages.guesses import Weighed, weigh
from softspell_gui.engine.stages.unknown.garbled import guess_garbled
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.messages.everyday import UNKNOWN_WORD

# Shorter strings are letters and abbreviations.
_SHORTEST = 3
_SHORTEST_RARE_NAME = 6
# The corpus has slips too, so a word that it has once or twice is suspect, unless it is an inflection.
_MOST_STRAY_LEVEL = 16
# A common slip is there up to some 30 times. It is looked for where this share of the words is in doubt.
_MOST_COMMON_SLIP_LEVEL, _CARELESS_SHARE = 50, 0.05
# The probability that a guess needs to come first: before a soft fix that is no word, alone, and before the
# ranker's fix.
_AGAINST_SOFT_FIX, _TYPO, _AGAINST_RANKER = 0.2, 0.6, 0.8
_MISTAKE = 0.97
_ADDED_WEIGHT = 0.3
_LEAST_ADDED, _LEAST_SUGGESTED = 0.02, 0.001


def _soft_fix(batch: Batch, token: int) -> str | None:
    soft = (each for each in batch.proposed.get(token, ()) if each.category in SOFT)
    return next((each.spellings[0][0] for each in soft), None)


def _is_open(batch: Batch, token: int) -> bool:
    """Tell whether nothing has explained a word. A soft fix may leave a non-word: الاسقترر → الإسقترر."""
    word, segmented = batch.words[token], batch.segmented
    if any(
        (each.certain or each.overrules) and each.category not in SOFT
        for each in batch.proposed.get(token, ())
    ):
        return False
    if not batch.wants_doubts and batch.corrected(token) == word:
        return False
    # Letters that touch a digit are a unit, and those beside a tatweel a piece of a word.
    start, end, text = segmented.starts[token], segmented.ends[token], segmented.text
    is_piece = text[start - 1].isalnum() or text[end].isalnum() or text[end - 1] == "ـ"
    is_laughter = len(set(word.strip("وا"))) < 2
    return not (is_piece or is_laughter or batch.personal.knows(token, segmented))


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


def _careless_tokens(batch: Batch) -> Flags:
    paragraphs = batch.segmented.paragraphs
    return paragraphs.total(proposed_tokens(batch)) > 1 + _CARELESS_SHARE * paragraphs.word_counts


def _common_slips(batch: Batch, among: Flags) -> list[int]:
    """Return a careless writer's words that the corpus has a few times, but never inflected: بسسب."""
    levels = batch.levels
    is_scarce = (levels > _MOST_STRAY_LEVEL) & (levels <= _MOST_COMMON_SLIP_LEVEL)
    tokens = np.flatnonzero(among & is_scarce & ~proposed_tokens(batch)).tolist()
    parses = possible_parses([batch.words[token] for token in tokens])
    return [
        token
        for token, each in zip(tokens, parses, strict=True)
        if not has_sure_stem(each) and _is_open(batch, token)
    ]


def _suspects(batch: Batch) -> dict[int, bool]:
    """Return the words that are worth a guess, and for each whether it is unknown if no guess explains it."""
    among = batch.is_checked & (batch.tokens.lengths >= _SHORTEST) & ~batch.is_dialect
    is_rare = among & (batch.levels <= _MOST_STRAY_LEVEL)
    tokens = np.flatnonzero(is_rare if batch.wants_doubts else is_rare & proposed_tokens(batch))
    has_no_spelling = (
        batch.model.language.graph.spellings(batch.slotted.skeleton_keys[tokens], 1)[1][:, 0] == 0
    )
    words: dict[int, str] = {}
    for token, is_new in zip(tokens.tolist(), has_no_spelling.tolist(), strict=True):
        fix = _soft_fix(batch, token) if token in batch.proposed else None
        if is_new if fix else batch.wants_doubts:
            words[token] = fix or batch.words[token]
    suspects, is_careless = {}, _careless_tokens(batch)
    for token, is_inflection in zip(words, _are_forms(batch, list(words.values())), strict=True):
        # The ranker has weighed the typos of an inflection, unless it is vowelled.
        is_unweighed = not (batch.levels[token] or batch.may_be_mistyped[token])
        if (not is_inflection or is_unweighed) and _is_open(batch, token):
            is_believed = batch.levels[token] > 0 and not is_careless[token]
            suspects[token] = not (is_inflection or is_believed)
    return suspects | dict.fromkeys(
        _common_slips(batch, among & is_careless) if batch.wants_doubts else (), False
    )


def _typo(batch: Batch, weighed: Weighed) -> Proposal | None:
    """Return the guesses as a typo, if they explain the word or add to what an earlier stage offers."""
    token, best = weighed.token, weighed.readings[0]
    earlier = batch.proposed.get(token, ())
    offered = {text for proposal in earlier for text, _ in proposal.spellings}
    is_fixed = batch.corrected(token) != batch.words[token]
    beats_rivals = all(best.probability > probability for _, probability in weighed.rivals)
    # Among the words that it offers, the ranker knows best.
    is_ranked = any(proposal.category not in SOFT for proposal in earlier)
    least = _AGAINST_RANKER if is_ranked else _AGAINST_SOFT_FIX if earlier else _TYPO
    if best.text not in offered and beats_rivals and best.probability >= least:
        # Only a word that was to be changed anyway is worth the risk.
        return weighed.proposal(batch, certain=is_fixed and best.probability >= _MISTAKE)
    more = [
        each._replace(probability=each.probability * _ADDED_WEIGHT)
        for each in weighed.readings
        if each.text not in offered and each.probability >= _LEAST_ADDED
    ]
    if earlier and more:
        return Weighed(token, more, []).proposal(batch, certain=False)._replace(overrules=False)
    return None


def _propose(batch: Batch) -> Iterator[Proposal]:
    suspects = _suspects(batch)
    if not suspects:
        return
    guessed = {weighed.token: weighed for weighed in weigh(batch, guess_garbled(batch, list(suspects)))}
    for token, is_unknown in suspects.items():
        spellings = []
        if weighed := guessed.get(token):
            if are_variants(batch.words[token], weighed.readings[0].text):
                continue
            if typo := _typo(batch, weighed):
                yield typo
            if weighed.readings[0].probability >= _LEAST_SUGGESTED:
                spellings = weighed.spellings
        if is_unknown:
            yield Proposal(token, token, Category.UNKNOWN, UNKNOWN_WORD, spellings, certain=False)


UNKNOWN_WORDS = Stage({Category.UNKNOWN, Category.TYPO, Category.SPACING}, _propose)
