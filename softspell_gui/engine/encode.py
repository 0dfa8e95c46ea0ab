"""Turns tokens into the word network's input, the same way in training and in use.

Every feature is a row of one embedding table. Common skeletons, stems and spellings own a row, by the
vocabulary; affixes, templates and the letters around a slot share the first rows, by hash.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.alphabet import (
    CODE_COUNT,
    WRITABLE_COUNT,
    Bytes,
    Flags,
    Indices,
    Keys,
    Slot,
    letter_flags,
)
from softspell_gui.engine.hashing import BucketTable, SpanHasher, mix, scale
from softspell_gui.engine.slots import Slotted, unpack
from softspell_gui.engine.stems import stem_spans
from softspell_gui.engine.word_graph import WordGraph, word_keys

Rows = NDArray[np.int32]

KNOWN_SPELLINGS = 5
# The word as written, then its skeleton's spellings in the graph, the commonest first.
CANDIDATES = 1 + KNOWN_SPELLINGS
LEXICAL_FEATURES, SHAPE_FEATURES, WRITTEN_FEATURES, SLOT_FEATURES = 2, 8, 3, 10
EVIDENCE = 3 * CANDIDATES + 6
_UNKNOWN_SKELETON, _UNKNOWN_STEM, _UNKNOWN_WORD, _RESERVED_ROWS = range(4)
_ARC_TO_BYTE = np.uint8(255 // BucketTable.MAX_VALUE)
_PREFIX_LETTERS = letter_flags("وفبلكس"), letter_flags("بلكس")
_SALTS = mix(np.arange(1, 33, dtype=np.uint64))

# A template keeps the letters that build word forms and blanks the root: استخدام is است__ام.
_UNITS = np.arange(CODE_COUNT, dtype=np.uint8)
_TEMPLATE = np.where(letter_flags("تمنسويله") | (Slot.RUN.value <= _UNITS), _UNITS, np.uint8(63))


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Gives each feature its row of the embedding table."""

    owners: BucketTable
    shared_rows: int

    def __len__(self) -> int:
        return _RESERVED_ROWS + self.shared_rows + self.owners.cells.size

    def owned(self, keys: Keys, unknown: int) -> Rows:
        cells, present = self.owners.find(keys)
        return np.where(present, cells + (_RESERVED_ROWS + self.shared_rows), unknown).astype(np.int32)

    def shared(self, features: list[Keys], first_salt: int) -> Rows:
        salted = np.stack(features) + _SALTS[first_salt : first_salt + len(features), None]
        return scale(mix(salted), self.shared_rows).astype(np.int32) + np.int32(_RESERVED_ROWS)


@dataclass(frozen=True, slots=True)
class Encoded:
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
        return self.evidence[:, -4]

    @property
    def is_unknown(self) -> Flags:
        return self.evidence[:, -1] > 0


class Shapes:
    """The stems and templates of tokens, which no soft mistake changes."""

    def __init__(self, slotted: Slotted) -> None:
        self.slotted = slotted
        self.stem_starts, self.stem_ends = stem_spans(slotted.skeletons)
        self.stem_keys = mix(slotted.hasher(self.stem_starts, self.stem_ends))
        self.template = SpanHasher(_TEMPLATE.take(slotted.skeletons.codes))
        self.stem_templates = self.template(self.stem_starts, self.stem_ends)

    def word_rows(self, vocabulary: Vocabulary) -> tuple[Rows, Rows]:
        """Return the lexical rows and the shape rows."""
        span, offsets = self.slotted.hasher, self.slotted.skeletons.offsets
        starts, ends = offsets[:-1], offsets[1:]
        lexical = [
            vocabulary.owned(self.slotted.skeleton_keys, _UNKNOWN_SKELETON),
            vocabulary.owned(stem_feature(self.stem_keys), _UNKNOWN_STEM),
        ]
        shape = [span(starts, np.minimum(starts + length, ends)) for length in (2, 3)]
        shape += [span(np.maximum(ends - length, starts), ends) for length in (2, 3)]
        shape += [span(starts, self.stem_starts), span(self.stem_ends, ends), self.stem_templates]
        shape.append(span(self.stem_starts, np.minimum(self.stem_starts + 3, ends)))
        return np.stack(lexical), vocabulary.shared(shape, 0)

    def slot_rows(self, vocabulary: Vocabulary) -> Rows:
        slotted = self.slotted
        span, owners, here = slotted.hasher, slotted.slot_tokens, slotted.slot_places
        starts, ends = slotted.skeletons.offsets[owners], slotted.skeletons.offsets[owners + 1]
        features = []
        for before, after in ((1, 1), (2, 0), (0, 2), (4, 0), (0, 3)):
            low = np.maximum(here - before, starts)
            features.append(span(low, np.minimum(here + 1 + after, ends)) + _unsigned(here - low))
        place_in_stem = _unsigned(here - self.stem_starts[owners])
        features += [self.stem_keys[owners] + place_in_stem, self.stem_templates[owners] + place_in_stem]
        features.append(self.template(here, ends))
        written = slotted.slot_spellings.astype(np.uint64) << np.uint64(8)
        features.append(written + slotted.skeletons.codes[here] * np.uint64(2) + (place_in_stem == 0))
        features.append(slotted.patterns[owners] * np.uint64(8) + _unsigned(slotted.slot_ranks))
        return vocabulary.shared(features, SHAPE_FEATURES)


def _unsigned(numbers: Indices) -> Keys:
    return numbers.view(np.uint64)


def stem_feature(stem_keys: Keys) -> Keys:
    """Return keys that tell a stem from a whole word with the same letters."""
    return mix(stem_keys)


def _known_spellings(slotted: Slotted, graph: WordGraph) -> tuple[Keys, Bytes, Flags]:
    """Return each word's spellings and their levels, and whether the graph lacks it.

    For a word that it lacks, the same word without its first prefixes speaks: they hold no slot.
    """
    patterns, levels = graph.spellings(slotted.skeleton_keys, KNOWN_SPELLINGS)
    is_unknown = levels[:, 0] == 0
    units, tokens = slotted.skeletons, np.flatnonzero(is_unknown)
    for cut, is_prefix in enumerate(_PREFIX_LETTERS, 1):
        starts, ends = units.offsets[tokens] + cut, units.offsets[tokens + 1]
        fit = is_prefix[units.codes[starts - 1]] & (ends - starts > 2)
        tokens = tokens[fit]
        rests = mix(slotted.hasher(starts[fit], ends[fit]))
        patterns[tokens], levels[tokens] = graph.spellings(rests, KNOWN_SPELLINGS)
        tokens = tokens[levels[tokens, 0] == 0]
    return patterns, levels, is_unknown


def encode(slotted: Slotted, graph: WordGraph, vocabulary: Vocabulary) -> Encoded:
    count, keys = len(slotted.tokens), slotted.skeleton_keys
    shapes = Shapes(slotted)
    known_patterns, known_levels, is_unknown = _known_spellings(slotted, graph)
    patterns = np.column_stack([slotted.patterns, known_patterns])
    rows = np.full((count, CANDIDATES), _UNKNOWN_WORD, dtype=np.int32)
    levels = np.zeros((count, CANDIDATES, 3), dtype=np.uint8)
    levels[:, 1:, 0] = known_levels

    # Only a skeleton with several spellings has rows and arcs for them.
    tokens, ranks = np.nonzero(known_levels * (known_levels[:, 1:2] > 0))
    spelt = word_keys(keys[tokens], known_patterns[tokens, ranks])
    rows[tokens, ranks + 1] = vocabulary.owned(spelt, _UNKNOWN_WORD)
    levels[tokens, ranks + 1, 1] = graph.arc(keys[tokens - 1], spelt) * _ARC_TO_BYTE
    levels[tokens, ranks + 1, 2] = graph.arc(spelt, keys.take(tokens + 1, mode="clip")) * _ARC_TO_BYTE
    tokens, ranks = np.nonzero((known_patterns == slotted.patterns[:, None]) & (known_levels > 0))
    rows[tokens, 0], levels[tokens, 0] = rows[tokens, ranks + 1], levels[tokens, ranks + 1]

    evidence = np.zeros((count, EVIDENCE), dtype=np.uint8)
    evidence[:, :-6] = levels.reshape(count, -1)
    evidence[1:, -6] = evidence[:-1, -5] = graph.arc(keys[:-1], keys[1:]) * _ARC_TO_BYTE
    evidence[:, -4] = graph.spellings(shapes.stem_keys, 1)[1][:, 0]
    evidence[:, -3] = np.minimum(slotted.tokens.lengths, 15) * 17
    evidence[:, -2] = ((levels[:, 0, 0] == 0) & (levels[:, 1, 0] > 0)) * 255
    evidence[:, -1] = is_unknown * 255
    # A boundary belongs to two paragraphs, and must not carry anything from one to the other.
    evidence[~slotted.tokens.is_word] = 0

    endings = slotted.tokens.codes[slotted.tokens.offsets[1:] - 1].astype(np.uint64) << np.uint64(8)
    mistakes = slotted.patterns * _SALTS[-1] + known_patterns[:, 0]
    written = [endings + unpack(slotted.patterns)[:, 0], mistakes]
    written_rows = np.vstack([rows[:, 0], vocabulary.shared(written, SHAPE_FEATURES + SLOT_FEATURES)])
    spellings = unpack(patterns)[slotted.slot_tokens, :, slotted.slot_ranks]
    # "No slot" is never the right spelling, so it can stand for every spelling that is not writable.
    slot_candidates = spellings * (spellings < WRITABLE_COUNT)
    lexical_rows, shape_rows = shapes.word_rows(vocabulary)
    slot_rows = shapes.slot_rows(vocabulary)
    return Encoded(
        lexical_rows, shape_rows, written_rows, evidence, rows, patterns, slot_rows, slot_candidates
    )
