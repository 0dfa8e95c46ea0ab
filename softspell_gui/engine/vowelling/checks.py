"""Sifts a batch for the typed marks that are worth a closer look, and words what is found in them.

Most text with marks has only a tanwin here and a shadda there, and never loads the vowel network.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from softspell_gui.engine.arabic.marking import (
    ARTICLE,
    DAMMATAN,
    DOUBLED,
    FATHATAN,
    KASRATAN,
    SUKUN,
    Mark,
    tanwin_follows_alef,
    vowel_of,
)
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.proposal import Proposal, Spellings
from softspell_gui.engine.text.alphabet import Indices, Sign
from softspell_gui.engine.text.paragraphs import LINE_BREAK
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.vowelling.impossible import Fault, fault_of, settled
from softspell_gui.engine.vowelling.typed import marks_of
from softspell_gui.engine.vowelling.writing import remarked
from softspell_gui.messages import Rule
from softspell_gui.messages import vowels as rules
from softspell_gui.messages.everyday import TANWIN_NOT_NUN

if TYPE_CHECKING:
    from softspell_gui.engine.vowelling.excerpt import Excerpt

_ODD = lazy_pattern(
    """[\u064b-\u0652] (?:
        (?<=[\u064b-\u0650\u0652]{2}) | (?<=[\u064b-\u0652]{3})  # two vowels, or three marks
      | (?<=\u0651[\u0651\u0652]) | (?<=[اآى\u0652]\u0651)     # a shadda on what cannot take one
      | (?<=[اى][\u064e-\u0650]) (?![ء-ي]) | (?<=إ[^\u0650])   # a vowel on a last alef, or on إ
      | (?<=[\u064c\u064d]) | (?<=[^اى]\u064b) (?![اى](?![\u064b-\u0652]))  # a tanwin that has no alef
    )""",
    re.VERBOSE,
)
_ARTICLE_AND_ALEF = lazy_pattern("\\b[وف]?[بك]?ال[ء-\u0652]{2,20}?(?:\u064b[اى]|[اى]\u064b)")
_SPACES = " \u00a0"
_LONE = lazy_pattern("[\u064b-\u0652](?<=[\r\n \u00a0.،؛؟!:,][\u064b-\u0652])[\u064b-\u0652]*")
_NO_ALEF = lazy_pattern("\u064b(?<![اىةأءه].)(?!\u0651?[ء-\u0650])")
_NUN = lazy_pattern("ن(?<=[\u064e-\u0650]ن)\u0652?(?![ء-\u0655])")
_VOWEL = lazy_pattern("[\u064c-\u0650\u0652]")
# Where a smaller share of a sentence's words have a vowel, or it has fewer vowels in all, each was typed to
# overrule the obvious reading.
_VOWELLED_SHARE, _FEWEST_VOWELS = 0.2, 3
_KNOWN_COUNT, _COMMON_COUNT = 20, 200
_BY_RULE = 0.97
_LEAST_PROBABILITY = 0.05


def _excerpt(segmented: Segmented, words: Indices) -> "Excerpt":
    from softspell_gui.engine.networks.vowels.network import shipped_network
    from softspell_gui.engine.vowelling.excerpt import Excerpt

    return Excerpt(segmented, words, shipped_network())


def _span(segmented: Segmented, token: int) -> tuple[int, int]:
    return int(segmented.starts[token]), int(segmented.ends[token])


def _order(segmented: Segmented, token: int) -> bool:
    """Tell whether the tanwin follows its alef in the token's paragraph or, failing that, in the word."""
    text, (start, end) = segmented.text, _span(segmented, token)
    order = tanwin_follows_alef(text[text.rfind("\n", 0, start) : text.find("\n", end)])
    return text[end - 2] in "اى" and text[end - 1] != FATHATAN if order is None else order


def _proposal(
    segmented: Segmented, token: int, rule: Rule, spellings: Spellings, certain: bool = False
) -> Proposal:
    return Proposal(token, token, Category.VOWELS, rule, spellings, certain, span=_span(segmented, token))


def _lone_marks(segmented: Segmented) -> Iterator[Proposal]:
    """A mark has no width, so its finding takes in what stands before it, or at a line's start after it."""
    text = segmented.text
    for match in _LONE.finditer(text):
        token = int(segmented.starts.searchsorted(match.start(), side="right")) - 1
        start, end = int(segmented.starts[token]), match.end()
        # A mark that opens a token is part of an address or a name.
        if not (before := text[start : match.start()]):
            continue
        kept, gap = before.rstrip(_SPACES), " " * (before[-1] in _SPACES and text[end].isalnum())
        opens_line = LINE_BREAK.search(before)
        # A tanwin that a space has parted from its alef: جدا ً.
        is_parted = match[0] == FATHATAN and not opens_line and kept[-1] in "اىةء" and FATHATAN not in kept
        may_take_it = kept[-1].isalpha() and kept[-1] not in "اى" and not ARTICLE.match(kept)
        repair = kept + match[0] * (is_parted or (may_take_it and match[0] in (DAMMATAN, KASRATAN))) + gap
        if opens_line:
            start, end = match.start(), end + 1
            repair = text[match.end()].strip(_SPACES)
        # A mark in brackets or quotes is being spoken of, and one after a number is a sign of degrees.
        is_meant = segmented.tokens.first_codes[token] in (Sign.OPEN, Sign.QUOTE, Sign.NUMBER)
        if not is_meant and not LINE_BREAK.search(repair):
            spellings = [(repair, _BY_RULE)]
            yield Proposal(
                token, token, Category.VOWELS, rules.LONE_MARK, spellings, is_parted, span=(start, end)
            )


def _tanwins_as_nuns(batch: Batch) -> Iterator[Proposal]:
    """Find the tanwin that a child spells as it sounds, on a word far commoner without its ن: صَغِيرُنْ."""
    segmented, graph = batch.segmented, batch.model.language.graph
    tokens = segmented.tokens_with(_NUN)
    is_unknown = batch.is_checked[tokens] & (batch.skeletons.counts[tokens] < _KNOWN_COUNT)
    for token in tokens[is_unknown].tolist():
        word, written = segmented.words[token][:-1], segmented.written(token).rstrip(SUKUN)[:-1]
        if word[-1] == "ت" and graph.counts([word[:-1] + "ة", word]).argmax() == 0:
            word, written = word[:-1] + "ة", "ة".join(written.rsplit("ت", 1))
        mark = marks_of(written)[-1] + Mark.AN - Mark.A
        if len(word) > 2 and not ARTICLE.match(word) and graph.counts([word])[0] >= _COMMON_COUNT:
            alef = "ا" * (vowel_of(mark) == Mark.AN and not word.endswith(("ة", "اء")))
            text = remarked(written + alef, {len(word) - 1: mark}, _order(segmented, token))
            yield _proposal(segmented, token, TANWIN_NOT_NUN, [(text, _BY_RULE)])


def _parted(batch: Batch, token: int, cut: int) -> str:
    """Return the two words that have run together at a tanwin, if they are: خلودٌوزحفٌ."""
    word, letters = batch.words[token], read_letters(batch.segmented.written(token))
    if (
        batch.levels[token]
        or cut < 2
        or not batch.model.language.graph.levels_of([word[:cut], word[cut:]]).all()
    ):
        return ""
    return " ".join(
        "".join(each.typed + each.marks for each in part) for part in (letters[:cut], letters[cut:])
    )


def impossible_marks(batch: Batch) -> Iterator[Proposal]:
    segmented = batch.segmented
    yield from _lone_marks(segmented)
    if batch.wants_doubts:
        yield from _tanwins_as_nuns(batch)
    odd = np.union1d(segmented.tokens_with(_ODD), segmented.tokens_with(_ARTICLE_AND_ALEF))
    undecided: dict[int, Fault] = {}
    for token in odd[segmented.tokens.is_word[odd] & ~batch.is_exempt[odd]].tolist():
        fault = fault_of(segmented.written(token), _order(segmented, token))
        if not fault:
            continue
        if fault.rule is rules.TANWIN_INSIDE and (parted := _parted(batch, token, fault.at + 1)):
            yield _proposal(segmented, token, fault.rule, [(parted, _BY_RULE)])
        elif not (fault.odds or fault.if_doubled):
            yield _proposal(segmented, token, fault.rule, [(fault.text, _BY_RULE)], fault.certain)
        elif batch.wants_doubts or fault.certain:
            undecided[token] = fault
    if undecided:
        words = np.array(list(undecided))
        excerpt = _excerpt(segmented, words)
        chances = excerpt.chances(words, [fault.at for fault in undecided.values()])
        for (token, fault), own in zip(undecided.items(), chances, strict=True):
            spellings, certain = settled(fault, segmented.words[token], own, _order(segmented, token))
            # Where the letters are in doubt, the checks of spelling speak.
            if spellings and (fault.text or excerpt.meant(token) == segmented.words[token]):
                yield _proposal(segmented, token, fault.rule, spellings, certain)


def other_tanwins(batch: Batch) -> Iterator[Candidate]:
    """Offer رجلٌ or رجلٍ for رجلً, where the grammar network misses no alef. They compete with رجلًا."""
    segmented, signals = batch.segmented, batch.prediction.grammar_signals
    is_open = np.zeros(len(batch.tokens), dtype=bool)
    is_open[segmented.tokens_with(_NO_ALEF)] = True
    is_open &= batch.is_checked & batch.focus
    if signals is None or not is_open.any():
        return
    edits = signals.inflections(is_open, _LEAST_PROBABILITY)
    is_open[[each.token for each in edits if each.edit is Edit.ADD_ALEF]] = False
    if not len(words := np.flatnonzero(is_open)):
        return
    lasts = (batch.tokens.lengths[words] - 1).tolist()
    for token, last, chances in zip(
        words.tolist(), lasts, _excerpt(segmented, words).chances(words, lasts), strict=True
    ):
        written = segmented.written(token)
        if vowel_of(typed := marks_of(written)[last]) != Mark.AN:
            continue
        doubling = typed // DOUBLED * DOUBLED
        for vowel in (Mark.UN, Mark.IN):
            if (chance := float(chances[vowel::DOUBLED].sum())) >= _LEAST_PROBABILITY:
                text, rule = remarked(written, {last: doubling + vowel}, False), rules.TANWIN_OF_ANOTHER_CASE
                yield Candidate(
                    token, token, text, chance, rule, Category.VOWELS, span=_span(segmented, token)
                )


def unlikely_marks(batch: Batch) -> Iterator[Candidate]:
    segmented, passages = batch.segmented, batch.segmented.passages
    vowels = np.bincount(segmented.tokens_with(_VOWEL), minlength=len(batch.tokens)) * batch.is_checked
    is_vowelled = passages.total(vowels > 0) >= _VOWELLED_SHARE * passages.word_counts
    words = np.flatnonzero((vowels > 0) & is_vowelled & (passages.total(vowels) >= _FEWEST_VOWELS))
    if not len(words):
        return
    from softspell_gui.engine.vowelling.doubting import slips

    excerpt = _excerpt(segmented, words)
    for slip in slips(segmented, excerpt, words):
        written, probability = segmented.written(slip.token), slip.probability(excerpt.network.doubt_weights)
        if probability >= _LEAST_PROBABILITY and not fault_of(written, False):
            at, mark = next(iter(slip.marks.items()))
            typed = marks_of(written)[at]
            rule = (rules.UNLIKELY_ENDING if slip.is_ending else rules.UNLIKELY_VOWEL).about(
                letter=segmented.words[slip.token][at],
                meant=rules.MARK_NAMES[vowel_of(mark)],
                typed=rules.MARK_NAMES[DOUBLED if typed >= DOUBLED > mark else vowel_of(typed)],
            )
            text, span = (
                remarked(written, slip.marks, _order(segmented, slip.token)),
                _span(segmented, slip.token),
            )
            yield Candidate(slip.token, slip.token, text, probability, rule, Category.VOWELS, span=span)
