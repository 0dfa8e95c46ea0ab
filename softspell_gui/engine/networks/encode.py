"""Turns tokens into the word network's input, the same way in training and in use.

Every feature is a row of one embedding table. Common skeletons, stems and spellings own a row, by the
vocabulary; affixes, templates and the letters around a slot share the first rows, by hash. So بالمدرسه is
the sum of rows for its skeleton, its stem مدرس, its prefix بال, its ending and its template, and beside them
stand the graph's counts for بالمدرسه and بالمدرسة.

A trained model only understands the encoder that it was trained with. `ENCODERS` names it for each format.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.graph.word_graph import WordGraph, word_keys
from softspell_gui.engine.networks.stems import stem_spans
from softspell_gui.engine.text.alphabet import (
    CODE_COUNT,
    WRITABLE_COUNT,
    Bytes,
    Flags,
    Indices,
    Keys,
    Slot,
    letter_flags,
)
from softspell_gui.engine.text.hashing import BucketTable, SpanHasher, mix, scale
from softspell_gui.engine.text.slots import Slotted, unpack

Rows = NDArray[np.int32]

KNOWN_SPELLINGS = 5
# The word as written, then its skeleton's spellings in the graph, the commonest first.
CANDIDATES = 1 + KNOWN_SPELLINGS
LEXICAL_FEATURES, SHAPE_FEATURES, WRITTEN_FEATURES, SLOT_FEATURES = 2, 8, 3, 10
# A candidate's level in the graph, and the levels of its arcs from the left and to the right.
CANDIDATE_COUNTS = 3


class Column(IntEnum):
    """The columns of a token's evidence that follow the counts of its candidates."""

    LEFT_ARC = CANDIDATE_COUNTS * CANDIDATES
    RIGHT_ARC = LEFT_ARC + 1
    STEM_LEVEL = LEFT_ARC + 2
    LENGTH = LEFT_ARC + 3
    IS_UNKNOWN_SPELLING = LEFT_ARC + 4
    IS_UNKNOWN_SKELETON = LEFT_ARC + 5


EVIDENCE = max(Column) + 1
_FULL = 255
_LONGEST_COUNTED = 15
# The first rows stand for an unknown skeleton, an unknown stem and an unknown word.
_RESERVED_ROWS = 3
_UNKNOWN_ROWS = np.arange(_RESERVED_ROWS, dtype=np.int32)[:, None]
_UNKNOWN_LEXICAL, _UNKNOWN_WORD = _UNKNOWN_ROWS[:LEXICAL_FEATURES], _UNKNOWN_ROWS[-1]
# How many units before and after a slot each of its first features covers.
_BEFORE, _AFTER = np.array([(1, 1), (2, 0), (0, 2), (4, 0), (0, 3)]).T[..., None]
_ARC_TO_BYTE = np.uint8(255 // BucketTable.MAX_VALUE)
_PREFIX_LETTERS = letter_flags("وفبلكس"), letter_flags("بلكس")
_SALTS = mix(np.arange(1, 33, dtype=np.uint64))

# A template keeps the letters that build word forms and blanks the root: استخدام is است__ام.
_UNITS = np.arange(CODE_COUNT, dtype=np.uint8)
_TEMPLATE = np.where(letter_flags("تمنسويله") | (Slot.RUN.value <= _UNITS), _UNITS, np.uint8(63))


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """Gives each feature its row of the embedding table."""

    owners: BucketTable
    shared_rows: int

    def __len__(self) -> int:
        return _RESERVED_ROWS + self.shared_rows + self.owners.cells.size

    def owned(self, keys: Keys, unknown: Rows) -> Rows:
        cells, present = self.owners.find(keys)
        return np.where(present, cells.astype(np.int32) + (_RESERVED_ROWS + self.shared_rows), unknown)

    def shared(self, features: Keys, first_salt: int) -> Rows:
        salted = features + _SALTS[first_salt : first_salt + len(features), None]
        return scale(mix(salted), self.shared_rows).astype(np.int32) + _RESERVED_ROWS


class Encoded(NamedTuple):
    """The network's input. Rows have their features first; candidates and evidence have them last."""

    lexical_rows: Rows
    shape_rows: Rows
    written_rows: Rows
    evidence: Bytes
    candidate_rows: Rows
    candidate_patterns: Keys
    slot_rows: Rows
    slot_candidates: Bytes

    @property
    def stem_levels(self) -> Bytes:
        return self.evidence[:, Column.STEM_LEVEL]

    @property
    def is_unknown(self) -> Flags:
        return self.evidence[:, Column.IS_UNKNOWN_SKELETON] > 0


class Shapes:
    """The stems and templates of tokens, which no soft mistake changes."""

    def __init__(self, slotted: Slotted) -> None:
        self.slotted = slotted
        self.span = SpanHasher(slotted.skeletons.codes)
        self.stem_starts, self.stem_ends = stem_spans(slotted.skeletons)
        self.stem_keys = mix(self.span(self.stem_starts, self.stem_ends))
        self.template = SpanHasher(_TEMPLATE.take(slotted.skeletons.codes))
        self.stem_templates = self.template(self.stem_starts, self.stem_ends)

    def word_rows(self, vocabulary: Vocabulary) -> tuple[Rows, Rows]:
        """Return the lexical rows and the shape rows."""
        offsets, stem_starts = self.slotted.skeletons.offsets, self.stem_starts
        starts, ends = offsets[:-1], offsets[1:]
        lows, highs = np.array(
            [
                [starts, starts, ends - 2, ends - 3, starts, self.stem_ends, stem_starts],
                [starts + 2, starts + 3, ends, ends, stem_starts, ends, stem_starts + 3],
            ]
        )
        *affixes, stem_opening = self.span(np.maximum(lows, starts), np.minimum(highs, ends))
        lexical = np.array([self.slotted.skeleton_keys, stem_feature(self.stem_keys)])
        shape = np.array([*affixes, self.stem_templates, stem_opening])
        return vocabulary.owned(lexical, _UNKNOWN_LEXICAL), vocabulary.shared(shape, 0)

    def slot_rows(self, vocabulary: Vocabulary) -> Rows:
        slotted = self.slotted
        owners, here = slotted.slot_tokens, slotted.slot_places
        starts, ends = slotted.skeletons.offsets[owners], slotted.skeletons.offsets[owners + 1]
        lows = np.maximum(here - _BEFORE, starts)
        place_in_stem = _unsigned(here - self.stem_starts[owners])
        written = slotted.slot_spellings.astype(np.uint64) << 8
        features = [
            *(self.span(lows, np.minimum(here + 1 + _AFTER, ends)) + _unsigned(here - lows)),
            self.stem_keys[owners] + place_in_stem,
            self.stem_templates[owners] + place_in_stem,
            self.template(here, ends),
            written + slotted.skeletons.codes[here] * 2 + (place_in_stem == 0),
            slotted.patterns[owners] * 8 + _unsigned(slotted.slot_ranks),
        ]
        return vocabulary.shared(np.array(features), SHAPE_FEATURES)


def _unsigned(numbers: Indices) -> Keys:
    return numbers.view(np.uint64)


def stem_feature(stem_keys: Keys) -> Keys:
    """Return keys that tell a stem from a whole word with the same letters."""
    return mix(stem_keys)


def _borrow_spellings(shapes: Shapes, graph: WordGraph, patterns: Keys, levels: Bytes) -> None:
    """For a word that the graph lacks, let the same word without its prefixes speak: they hold no slot."""
    units, tokens = shapes.slotted.skeletons, np.flatnonzero(levels[:, 0] == 0)
    for cut, is_prefix in enumerate(_PREFIX_LETTERS, 1):
        starts, ends = units.offsets[tokens] + cut, units.offsets[tokens + 1]
        fit = is_prefix[units.codes[starts - 1]] & (ends - starts > 2) & (levels[tokens, 0] == 0)
        tokens = tokens[fit]
        if not len(tokens):
            return
        rests = mix(shapes.span(starts[fit], ends[fit]))
        patterns[tokens], levels[tokens] = graph.spellings(rests, KNOWN_SPELLINGS)


def _candidate_counts(
    slotted: Slotted, graph: WordGraph, vocabulary: Vocabulary, known_patterns: Keys, known_levels: Bytes
) -> tuple[Rows, Bytes, Bytes]:
    """Return each candidate's row and counts, and the arc from each token to the next."""
    count, keys = len(slotted.tokens), slotted.skeleton_keys
    rows = np.full((count, CANDIDATES), _UNKNOWN_WORD)
    counts = np.zeros((count, CANDIDATES, CANDIDATE_COUNTS), dtype=np.uint8)
    counts[:, 1:, 0] = known_levels

    # Only a skeleton with several spellings has rows and arcs for them.
    tokens, ranks = np.nonzero(known_levels * (known_levels[:, 1:2] > 0))
    spelt = word_keys(keys[tokens], known_patterns[tokens, ranks])
    rows[tokens, ranks + 1] = vocabulary.owned(spelt, _UNKNOWN_WORD)
    # A look-up costs little more for many keys than for a few, so the three kinds of arc share one.
    lefts = np.concatenate([keys[:-1], keys[tokens - 1], spelt])
    rights = np.concatenate([keys[1:], spelt, keys.take(tokens + 1, mode="clip")])
    arcs = graph.arc(lefts, rights) * _ARC_TO_BYTE
    counts[tokens, ranks + 1, 1:] = arcs[count - 1 :].reshape(2, -1).T

    # The word as written repeats the known spelling that it is, if any.
    tokens, ranks = np.nonzero((known_patterns == slotted.patterns[:, None]) & (known_levels > 0))
    rows[tokens, 0], counts[tokens, 0] = rows[tokens, ranks + 1], counts[tokens, ranks + 1]
    return rows, counts, arcs[: count - 1]


def _evidence(slotted: Slotted, counts: Bytes, arcs: Bytes, stem_levels: Bytes, is_unknown: Flags) -> Bytes:
    evidence = np.zeros((len(counts), EVIDENCE), dtype=np.uint8)
    evidence[:, : Column.LEFT_ARC] = counts.reshape(len(counts), -1)
    evidence[1:, Column.LEFT_ARC] = evidence[:-1, Column.RIGHT_ARC] = arcs
    evidence[:, Column.STEM_LEVEL] = stem_levels
    lengths = np.minimum(slotted.tokens.lengths, _LONGEST_COUNTED)
    evidence[:, Column.LENGTH] = lengths * (_FULL // _LONGEST_COUNTED)
    written_levels, commonest_levels = counts[:, 0, 0], counts[:, 1, 0]
    evidence[:, Column.IS_UNKNOWN_SPELLING] = ((written_levels == 0) & (commonest_levels > 0)) * _FULL
    evidence[:, Column.IS_UNKNOWN_SKELETON] = is_unknown * _FULL
    # A boundary belongs to two paragraphs, and must not carry anything from one to the other.
    evidence[~slotted.tokens.is_word] = 0
    return evidence


def _written_rows(slotted: Slotted, vocabulary: Vocabulary, own_rows: Rows, commonest: Keys) -> Rows:
    """Return rows for the word as written, for its first slot and last letter, and for how it is unusual."""
    endings = slotted.tokens.codes[slotted.tokens.offsets[1:] - 1].astype(np.uint64) << np.uint64(8)
    features = np.array([endings + unpack(slotted.patterns)[:, 0], slotted.patterns * _SALTS[-1] + commonest])
    return np.concatenate([own_rows[None], vocabulary.shared(features, SHAPE_FEATURES + SLOT_FEATURES)])


def encode(slotted: Slotted, graph: WordGraph, vocabulary: Vocabulary) -> Encoded:
    count, shapes = len(slotted.tokens), Shapes(slotted)
    # Words and their stems share one look-up.
    keys = np.concatenate([slotted.skeleton_keys, shapes.stem_keys])
    found_patterns, found_levels = graph.spellings(keys, KNOWN_SPELLINGS)
    known_patterns, known_levels = found_patterns[:count], found_levels[:count]
    stem_levels, is_unknown = found_levels[count:, 0], known_levels[:, 0] == 0
    _borrow_spellings(shapes, graph, known_patterns, known_levels)

    patterns = np.concatenate([slotted.patterns[:, None], known_patterns], axis=1)
    rows, counts, arcs = _candidate_counts(slotted, graph, vocabulary, known_patterns, known_levels)
    spellings = unpack(patterns)[slotted.slot_tokens, :, slotted.slot_ranks]
    lexical_rows, shape_rows = shapes.word_rows(vocabulary)
    return Encoded(
        lexical_rows=lexical_rows,
        shape_rows=shape_rows,
        written_rows=_written_rows(slotted, vocabulary, rows[:, 0], known_patterns[:, 0]),
        evidence=_evidence(slotted, counts, arcs, stem_levels, is_unknown),
        candidate_rows=rows,
        candidate_patterns=patterns,
        slot_rows=shapes.slot_rows(vocabulary),
        # "No slot" is never the right spelling, so it can stand for every spelling that is not writable.
        slot_candidates=spellings * (spellings < WRITABLE_COUNT),
    )


class Encoder(NamedTuple):
    """How a format encodes running text, and the words that are tried in a gap."""

    encode: Callable[[Slotted, WordGraph, Vocabulary], Encoded]
    word_rows: Callable[[Slotted, Vocabulary], tuple[Rows, Rows]]


_FIRST_ENCODER = Encoder(encode, lambda words, vocabulary: Shapes(words).word_rows(vocabulary))
# The later formats add networks on top, and leave the word network's input as it was.
ENCODERS = dict.fromkeys((1, 2, 3), _FIRST_ENCODER)
