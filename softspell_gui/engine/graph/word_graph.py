"""The word graph: words with their counts, and arcs that count which word follows which.

It is the lexicon, the language model and the soft corrector's counts in one. Nodes are grouped by
skeleton, so that one look-up finds every spelling of a word. Arcs join skeletons, since a neighbour may
be misspelt too; where a neighbour has been seen with a rarer spelling, each spelling has its own arc.
Everything is hashed and quantised, and loads by memory-mapping.
"""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.arabic.morphology import stem_levels
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Keys
from softspell_gui.engine.text.hashing import BucketTable, SortedKeys, combine
from softspell_gui.engine.text.memory import WordMemory
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

# A node is 40 bits of its skeleton's key, 8 of rarity and 16 that number its pattern. Sorted nodes
# therefore list each skeleton's spellings together, the commonest first.
_SKELETON_BITS = np.uint64(0xFFFFFFFFFF000000)
_LEVELS_PER_DOUBLING = 10
MAX_PATTERNS = 1 << 16
_ARC_COUNTS = np.array([0, 1, 2, 3, 4, 6, 9, 14, 24, 45, 90, 200, 500, 1500, 5000, 20000], dtype=np.float32)
_WORDS_REMEMBERED = 1 << 15
_FILES = ("graph-nodes.npy", "graph-patterns.npy", "graph-arcs.npy")


def word_levels(counts: NDArray[Any]) -> Bytes:
    """Quantise counts of words on a logarithmic scale, on which 0 is an unknown word."""
    return np.rint(np.log2(1 + counts) * _LEVELS_PER_DOUBLING).clip(max=255).astype(np.uint8)


def word_counts(levels: Bytes) -> Floats:
    return np.exp2(levels / np.float32(_LEVELS_PER_DOUBLING)) - np.float32(1)


def arc_levels(counts: NDArray[Any]) -> Bytes:
    return (np.searchsorted(_ARC_COUNTS, counts, side="right") - 1).astype(np.uint8)


def arc_counts(levels: Bytes) -> Floats:
    return _ARC_COUNTS.take(levels)


def word_keys(skeleton_keys: Keys, patterns: Keys) -> Keys:
    return combine(skeleton_keys, patterns)


def make_nodes(skeleton_keys: Keys, pattern_numbers: NDArray[Any], levels: Bytes) -> Keys:
    rarity = (255 - levels).astype(np.uint64) << np.uint64(16)
    return np.sort(skeleton_keys & _SKELETON_BITS | rarity | pattern_numbers.astype(np.uint64))


def _levels(nodes: Keys) -> Bytes:
    return ~(nodes >> np.uint64(16)).astype(np.uint8)


@dataclass(frozen=True, eq=False, repr=False)
class WordGraph:
    nodes: Keys
    patterns: Keys
    arcs: BucketTable
    personal_arcs: BucketTable | None = None

    @classmethod
    def load(cls, folder: Path) -> Self:
        nodes, patterns, arcs = (np.asarray(np.load(folder / name, mmap_mode="r")) for name in _FILES)
        return cls(nodes, patterns, BucketTable(arcs))

    def save(self, folder: Path) -> None:
        arrays: list[NDArray[Any]] = [self.nodes, self.patterns, self.arcs.cells]
        for name, array in zip(_FILES, arrays, strict=True):
            np.save(folder / name, array)

    @cached_property
    def _sorted(self) -> SortedKeys:
        return SortedKeys(self.nodes)

    def spellings(self, skeleton_keys: Keys, most: int) -> tuple[Keys, Bytes]:
        """Return the patterns and levels of each skeleton's commonest spellings, padded with zeros."""
        # The long axis comes last, since numpy is slow to start a row.
        places = self._sorted.places(skeleton_keys & _SKELETON_BITS) + np.arange(most)[:, None]
        nodes = self.nodes.take(places, mode="clip")
        known = ((nodes ^ skeleton_keys) <= ~_SKELETON_BITS) & (places < len(self.nodes))
        return (self.patterns.take(nodes.astype(np.uint16)) * known).T, (_levels(nodes) * known).T

    def levels(self, skeleton_keys: Keys, patterns: Keys) -> Bytes:
        """Return the level of each word as it is spelt."""
        known, levels = self.spellings(skeleton_keys, 12)
        return (levels * (known == patterns[:, None])).max(axis=1, initial=0)

    def arc(self, left_keys: Keys, right_keys: Keys) -> Bytes:
        """Return the level of each succession. Either side may be a skeleton's key or a word's."""
        keys = combine(left_keys, right_keys)
        levels = self.arcs.find(keys)[1]
        return levels if self.personal_arcs is None else np.maximum(levels, self.personal_arcs.find(keys)[1])

    def levels_of(self, words: list[str]) -> Bytes:
        """Return the level of each of a few words, in plain letters, as it is spelt."""
        slotted = find_slots(Tokens.from_words(words))
        return self.levels(slotted.skeleton_keys, slotted.patterns)

    def counts(self, words: list[str]) -> Floats:
        """Return how often each of those words was seen."""
        return word_counts(self.levels_of(words))

    def stem_levels(self, words: list[str]) -> Bytes:
        """Return how well each of those parses: the level of its commonest stem, or 0 if it has none."""
        return np.array(self._stem_levels(words), dtype=np.uint8)

    @cached_property
    def _stem_levels(self) -> WordMemory[int]:
        return WordMemory(partial(stem_levels, levels_of=self.levels_of), _WORDS_REMEMBERED)

    def extended(self, skeleton_keys: Keys, patterns: Keys, levels: Bytes, arcs: BucketTable) -> Self:
        """Return a graph with these arcs too, in which each of these words has at least its level."""
        # Without its counts, np.unique is several times slower and imports masked arrays.
        distinct = set(np.unique(patterns, return_counts=True)[0].tolist())
        unseen = np.array(sorted(distinct.difference(self.patterns.tolist())), dtype=np.uint64)
        every_pattern = np.concatenate([self.patterns, unseen])[:MAX_PATTERNS]
        order = np.argsort(every_pattern).astype(np.uint16)
        numbers = order.take(np.searchsorted(every_pattern[order], patterns), mode="clip")
        fit = every_pattern[numbers] == patterns
        added = make_nodes(skeleton_keys[fit], numbers[fit], levels[fit])
        places = self._places(added)
        is_new = places < 0
        nodes = np.concatenate([self.nodes, added[is_new]])
        # Of two nodes for one word, the smaller is the commoner.
        np.minimum.at(nodes, places[~is_new], added[~is_new])
        nodes.sort(kind="stable")  # the quickest kind for what is nearly in order
        return replace(self, nodes=nodes, patterns=every_pattern, personal_arcs=arcs)

    def _places(self, words: Keys) -> Indices:
        """Return where the graph has the word of each of these sorted nodes, at any level, or else -1."""
        found = np.full(len(words), -1)
        sought, places = np.arange(len(words)), self.nodes.searchsorted(words & _SKELETON_BITS)
        while len(sought):
            differences = self.nodes.take(places, mode="clip") ^ words[sought]
            in_skeleton = (differences <= ~_SKELETON_BITS) & (places < len(self.nodes))
            is_same = in_skeleton & (differences.astype(np.uint16) == 0)
            found[sought[is_same]] = places[is_same]
            goes_on = in_skeleton & ~is_same
            sought, places = sought[goes_on], places[goes_on] + 1
        return found
