"""Turns words into the vowel network's input, the same way in training and in use.

Each letter gets its place in the word, and the shares of the marks that the lexicon has for it in several
views. For وبكتابهم one view asks for the whole word, and others for the stems وبكتاب, بكتاب and كتاب.
A trained network only understands the input that it was trained with, so a change here makes a new format.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.arabic.marking import OPEN
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.vowels.lexicon import (
    LONGEST_PATTERN,
    Entries,
    VowelLexicon,
    marks_at,
    short_keys,
)
from softspell_gui.engine.networks.word_network import States
from softspell_gui.engine.text.alphabet import CODE_COUNT, Bytes, Indices, Sign, letter_flags
from softspell_gui.engine.text.hashing import SpanHasher, combine, mix
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens, spread


class Table(IntEnum):
    """What the lexicon has counted."""

    # In fully vowelled text.
    WORDS = 0
    STEMS = 1
    TEMPLATES = 2
    # In plain text, as an analyser reads it. It gives no case or mood, and leaves that letter open.
    READ_WORDS = 3
    READ_STEMS = 4
    # The few marks that writers of plain text typed.
    TYPED_STEMS = 5


class Span(IntEnum):
    """The parts of a word that are looked up. A stem lacks the article and the suffixes."""

    WORD = 0
    WORD_AFTER_CONJUNCTION = 1
    STEM = 2
    STEM_AFTER_CONJUNCTION = 3
    STEM_AFTER_PARTICLE = 4


WORD_SPANS, STEM_SPANS = tuple(Span)[: Span.STEM], tuple(Span)[Span.STEM :]
# A view reads the first of its spans that its table has.
_VIEWS = (
    (Table.WORDS, WORD_SPANS),
    *((Table.STEMS, (span,)) for span in STEM_SPANS),
    (Table.TEMPLATES, STEM_SPANS),
    (Table.READ_WORDS, WORD_SPANS),
    (Table.READ_STEMS, STEM_SPANS),
    (Table.TYPED_STEMS, STEM_SPANS),
)

_PREFIXES = lazy_pattern("([وف](?=..))?(?:([بك]?ال|لل)(?=..)|([بلك]|س(?=[يتنأ]))(?=...))?")
_STEM = lazy_pattern("(...+?)(?:(?:ات|ت)?(?:هما?|ها?|هن|كما|كم?|نا|ي)|ني|ة|ات|ون|ين|ان|وا|ا|ت)?$")
_CODES = np.arange(CODE_COUNT, dtype=np.uint8)
_TEMPLATE = np.where(letter_flags("اأإآىةتمنوي"), _CODES, np.uint8(CODE_COUNT - 1))

_SHARES = OPEN + 1
_VIEW_WIDTH = _SHARES + 1
_PLACES = 7
_LETTER = len(_VIEWS) * _VIEW_WIDTH
VOWELLED_COLUMNS, PLAIN_COLUMNS = slice(4 * _VIEW_WIDTH), slice(5 * _VIEW_WIDTH, _LETTER)
_FROM_START = _LETTER + max(Sign) + 1
_FROM_END = _FROM_START + _PLACES
_IN_STEM = _FROM_END + _PLACES
LETTER_FEATURES = _IN_STEM + len(STEM_SPANS)
_FULL = 255
_COUNT_SCALE = 18.0
_ONE_HOT = np.eye(OPEN, dtype=np.uint8)[:, 1:] * _FULL

# The rows of the embedding table that come before those of the word classes.
STYLES, _CONJUNCTIONS = 3, 3
_CLASS_COLUMNS = 4
WORD_FEATURES = 2 + _CLASS_COLUMNS


@lru_cache(maxsize=1 << 14)
def _spans_of(word: str) -> tuple[int, ...]:
    prefixes = _PREFIXES.match(word)
    assert prefixes
    joined, bare = max(prefixes.end(1), 0), prefixes.end()
    stems = (bare, bare, bare) if prefixes[2] else (0, joined, bare)
    ends = [match.end(1) if (match := _STEM.match(word, start)) else len(word) for start in stems]
    return 0, joined, *stems, len(word), len(word), *ends


class Found(NamedTuple):
    """A view's entries, and the letters of each word that they are for."""

    entries: Entries
    starts: Indices
    lengths: Indices


class Spans:
    """Where each word's spans start and end among its letters, by span and word."""

    def __init__(self, words: Tokens) -> None:
        self.words = words
        places = np.array([_spans_of(word) for word in words.words()], dtype=np.intp)
        self.starts, self.ends = places.T.reshape(2, len(Span), -1) + words.offsets[:-1]
        self._letters = mix(SpanHasher(words.codes)(self.starts, self.ends))
        self._templates = mix(SpanHasher(_TEMPLATE.take(words.codes))(self.starts, self.ends))

    def keys(self, table: Table, spans: tuple[Span, ...]) -> NDArray[np.uint32]:
        hashes = (self._templates if table is Table.TEMPLATES else self._letters)[list(spans)]
        return short_keys(combine(hashes, np.full_like(hashes, table)))

    def look_up(self, lexicon: VowelLexicon, table: Table, spans: tuple[Span, ...]) -> Found:
        firsts, sizes = (
            each.reshape(len(spans), -1) for each in lexicon.locate(self.keys(table, spans).ravel())
        )
        starts, ends = self.starts[list(spans)], self.ends[list(spans)]
        sizes *= ends - starts <= LONGEST_PATTERN
        chosen = (sizes > 0).argmax(axis=0), np.arange(len(self.words))
        lengths = (ends - starts)[chosen] * (sizes[chosen] > 0)
        return Found(lexicon.entries(firsts[chosen], sizes[chosen]), starts[chosen], lengths)


def _fill_view(view: Bytes, found: Found) -> None:
    (owners, patterns, counts), starts, lengths = found
    totals = np.bincount(owners, counts, len(starts))
    sizes = lengths[owners]
    places = spread(np.zeros_like(sizes), sizes)
    cells = (starts[owners].repeat(sizes) + places) * _SHARES + marks_at(patterns.repeat(sizes), places)
    shares = np.bincount(cells, (counts / totals[owners]).repeat(sizes), len(view) * _SHARES)
    # The root sets a rare reading well apart from one that was never seen.
    view[:, :_SHARES] = (np.sqrt(shares, dtype=np.float32) * _FULL).reshape(-1, _SHARES)
    levels = np.minimum(np.log2(1 + 4 * totals) * _COUNT_SCALE, _FULL)
    view[spread(starts, lengths), _SHARES] = levels.repeat(lengths)


def letter_features(words: Tokens, lexicon: VowelLexicon) -> Bytes:
    """Return a row for each letter or sign. It depends on the word alone, and not on its neighbours."""
    spans, rows = Spans(words), np.arange(len(words.codes))
    features = np.zeros((len(rows), LETTER_FEATURES), dtype=np.uint8)
    for number, view in enumerate(_VIEWS):
        _fill_view(
            features[:, number * _VIEW_WIDTH : (number + 1) * _VIEW_WIDTH], spans.look_up(lexicon, *view)
        )
    from_start = rows - words.offsets[:-1].repeat(words.lengths)
    from_end = words.offsets[1:].repeat(words.lengths) - 1 - rows
    features[rows, _LETTER + words.codes.astype(np.intp)] = _FULL
    features[rows, _FROM_START + np.minimum(from_start, _PLACES - 1)] = _FULL
    features[rows, _FROM_END + np.minimum(from_end, _PLACES - 1)] = _FULL
    for number, span in enumerate(STEM_SPANS):
        features[spread(spans.starts[span], spans.ends[span] - spans.starts[span]), _IN_STEM + number] = _FULL
    return features


def table_size(word_classes: WordClasses) -> int:
    return STYLES + _CONJUNCTIONS + int(word_classes.rows[:, :_CLASS_COLUMNS].max()) + 1


def word_rows(slotted: Slotted, word_classes: WordClasses) -> NDArray[np.int32]:
    """Return each token's rows of the embedding table. The first is the style of its text: 0 for modern."""
    classes, conjunctions = word_classes.of(slotted, np.arange(len(slotted.tokens)), slotted.patterns)
    of_classes = word_classes.rows[classes, :_CLASS_COLUMNS] + (STYLES + _CONJUNCTIONS)
    return np.column_stack([np.zeros_like(classes), STYLES + conjunctions, of_classes]).astype(np.int32)


def telling_letters(offsets: Indices) -> Indices:
    """Return the two letters of each token that speak for it in the sentence: its middle one and its last."""
    return np.column_stack([(offsets[:-1] + offsets[1:] - 1) // 2, offsets[1:] - 1])


def with_typed(features: Bytes, typed: Bytes) -> Bytes:
    """Add the mark that was typed on each letter, if any, to its features."""
    return np.column_stack([features, _ONE_HOT.take(typed, axis=0)])


def word_states(states: States) -> Bytes:
    """Return each token's states in both directions of the word network's first layer, and in its top one."""
    assert states.top_layer is not None
    return np.column_stack([states.first_layer.reshape(len(states.first_layer), -1), states.top_layer])
