"""Recognises the Quran by its words, so that no quotation is changed, however it is set off.

A table holds the hash of every run of three words, in common and in Uthmani spelling. Prose shares many
such runs, as في كل شيء, so a quotation is two of them that overlap, a whole verse, or a whole passage.
Spelling counts: a quotation typed with الى does not match there, and is corrected.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from softspell_gui import ASSETS
from softspell_gui.engine.text.alphabet import Flags, Indices, Keys
from softspell_gui.engine.text.hashing import SortedKeys, SpanHasher, combine, mix
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.tokens import Tokens

TABLE = ASSETS / "quran.npy"
RUN_LENGTH = 3
# The table's values. A verse of up to three words is a run of its own.
PART_OF_A_VERSE, WHOLE_VERSE = 1, 2

_QURANIC_SIGN = lazy_pattern(
    "[\u0671\u06d6-\u06ed]"  # alef wasla, small letters and signs of recitation
    "|\u0653(?<!ا.)|\u0654(?<=[\u0640\u064b-\u0652].)(?<!ا..)|\u0670(?<=[ىو\u0640].)"  # marks on other seats
    "|[\u064e\u0651](?:آ|ا\u0653)(?:[ءئؤ]|.[\u064b-\u0650]?\u0651|(?![\\w\u064b-\u0652]))"  # جَآءَ and مَآ
    "|\u0650\u0651?ى|ء\u064e(?<![\\w\u064b-\u0652]..)|\u064eء\u064e[اي]"  # فِى, ءَامَنَ and رَءَا
)
_MARK = lazy_pattern("[\u064e\u0650\u0651\u0653\u0654\u0670\u0671\u06d6-\u06ed]")
_VOWEL = lazy_pattern("[\u064e-\u0652]")
# A mushaf font draws a whole word for each code in this block, which elsewhere holds Persian letters.
_GLYPH_CODES = lazy_pattern(
    "[\ufb50-\ufd3d](?<![\u0621-\u0652\ufb50-\ufd3d\ufe70-\ufefc].)[\ufb50-\ufd3d]*+(?![\u0621-\u0652\ufe70-\ufefc])"
)
_ORNATE_BRACKET = lazy_pattern("[﴿﴾]")
_IN_A_WORD = lazy_pattern("[\\w\u064b-\u065f\u0670\u06d6-\u06ed]")


@cache
def _table() -> SortedKeys:
    return SortedKeys(np.asarray(np.load(TABLE, mmap_mode="r")))


def entries(keys: Keys, value: int = 0) -> NDArray[np.uint32]:
    """Return what the sorted table holds for each run: thirty bits of its key, and two for its value."""
    return (keys >> np.uint64(34) << np.uint64(2)).astype(np.uint32) | np.uint32(value)


def _values(keys: Keys) -> NDArray[np.uint32]:
    wanted = entries(keys)
    values = _table().keys.take(_table().places(wanted), mode="clip") ^ wanted
    return values * (values <= WHOLE_VERSE)


def run_keys(tokens: Tokens, words: Indices) -> list[Keys]:
    """Return the keys of the runs of one, two and three of these tokens, by their first."""
    runs = [mix(SpanHasher(tokens.codes)(tokens.offsets[words], tokens.offsets[words + 1]))]
    for length in range(1, RUN_LENGTH):
        runs.append(combine(runs[-1][:-1], runs[0][length:]))
    return runs


def _matches(segmented: Segmented) -> tuple[Flags, Flags]:
    """Flag the quotations, and all the words in a run that the Quran has."""
    tokens = segmented.tokens
    # Commas and verse numbers may stand inside a quotation, but no run crosses a boundary.
    places = np.flatnonzero(tokens.is_word | tokens.is_boundary)
    runs = run_keys(tokens, places)
    values = _values(np.concatenate(runs))
    singles, pairs, triples = np.split(values, np.cumsum([len(keys) for keys in runs[:-1]]))
    is_quoted, is_matched = np.zeros((2, len(tokens)), dtype=bool)
    is_matched[places[singles == WHOLE_VERSE]] = True
    for first in np.flatnonzero(pairs == WHOLE_VERSE).tolist():
        is_quoted[places[first] : places[first + 1] + 1] = True
    firsts = np.flatnonzero(triples)
    is_matched[places[firsts[:, None] + np.arange(RUN_LENGTH)]] = True
    overlaps = np.diff(firsts) == 1
    is_sure = triples[firsts] == WHOLE_VERSE
    is_sure[1:] |= overlaps
    is_sure[:-1] |= overlaps
    for first in firsts[is_sure].tolist():
        is_quoted[places[first] : places[first + RUN_LENGTH - 1] + 1] = True
    is_quoted |= is_matched & (segmented.passages.total(tokens.is_word & ~is_matched) == 0)
    return is_quoted, is_matched


def _in_quranic_spelling(segmented: Segmented) -> Flags | bool:
    """One sign of Quranic spelling vouches for the whole run of vowelled words around it."""
    tokens = segmented.tokens
    if not _MARK.search(segmented.text) or not len(signed := segmented.tokens_with(_QURANIC_SIGN)):
        return False
    is_vowelled = np.zeros(len(tokens), dtype=bool)
    is_vowelled[segmented.tokens_with(_VOWEL)] = is_vowelled[signed] = True
    runs = np.cumsum(~is_vowelled & (tokens.is_word | tokens.is_boundary))
    return is_vowelled & np.isin(runs, runs[signed])


def _in_ornate_brackets(segmented: Segmented, is_matched: Flags) -> Flags:
    """Flag what each ﴿ or ﴾ faces, up to the next bracket or the paragraph's edge.

    Its partner may be on another line, and writers type the two either way round. So a bracket faces the
    word that it touches, or else the side that the Quran has, and only then goes by its shape.
    """
    text, tokens = segmented.text, segmented.tokens
    places = [bracket.start() for bracket in _ORNATE_BRACKET.finditer(text)]
    owners = segmented.tokens_with(_ORNATE_BRACKET)
    edges = np.union1d(owners, np.flatnonzero(tokens.is_boundary))
    is_inside = np.zeros(len(tokens), dtype=bool)
    # The segmenter has made one token of each well-formed pair.
    for place, token in zip(places, owners.tolist(), strict=True):
        if len(_ORNATE_BRACKET.findall(segmented.written(token))) > 1:
            continue
        clues = (
            [bool(_IN_A_WORD.match(text, place + side)) for side in (-1, 1)],
            [bool(is_matched[token + side]) for side in (-1, 1)],
            [text[place] == "﴾", text[place] == "﴿"],
        )
        opens = next(after for before, after in clues if before != after)
        edge = int(edges.searchsorted(token))
        is_inside[slice(token, edges[edge + 1]) if opens else slice(edges[edge - 1] + 1, token + 1)] = True
    return is_inside


def quran_tokens(segmented: Segmented) -> Flags:
    is_quran, is_matched = _matches(segmented)
    is_quran |= _in_quranic_spelling(segmented)
    if segmented.points.max() >= 0xFB50:
        is_quran[segmented.tokens_with(_GLYPH_CODES)] = True
        is_quran |= _in_ornate_brackets(segmented, is_matched)
    return is_quran
