"""Scores words between their neighbours by the word graph, as a smoothed model of pairs."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.graph.word_graph import WordGraph, arc_counts, word_counts, word_keys
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT, Floats, Keys
from softspell_gui.engine.text.slots import Slotted, unpack

_SPELLINGS_TRIED = 4
# A pair is believed once it outweighs this many sightings' worth of chance.
_SMOOTHING = 0.5


def log_count(counts: Floats) -> Floats:
    return np.log(counts + np.float32(0.3))


@dataclass(frozen=True, eq=False, repr=False)
class Words:
    """Skeletons with their counts."""

    keys: Keys
    counts: Floats

    def __getitem__(self, index: np.ndarray[tuple[int, ...], np.dtype[np.intp]]) -> "Words":
        return Words(self.keys[index], self.counts[index])


class Spelt(NamedTuple):
    """The likeliest known spelling of each word, its count, and the cost of having been written otherwise."""

    patterns: Keys
    counts: Floats
    costs: Floats


@dataclass(frozen=True, eq=False, repr=False)
class LanguageModel:
    graph: WordGraph
    token_count: int

    def words(self, skeleton_keys: Keys) -> Words:
        levels = self.graph.spellings(skeleton_keys, _SPELLINGS_TRIED)[1]
        return Words(skeleton_keys, word_counts(levels).sum(axis=1))

    def pmi(self, left: Words, right: Words) -> Floats:
        """Return the logarithm of how much more often two words meet than they would by chance."""
        expected = left.counts * right.counts / np.float32(self.token_count)
        seen = arc_counts(self.graph.arc(left.keys, right.keys))
        return np.log((seen + np.float32(_SMOOTHING)) / (expected + np.float32(_SMOOTHING)))

    def spell(self, words: Slotted, left_keys: Keys, right_keys: Keys, respellings: Floats) -> Spelt:
        """Choose each word's spelling by its counts, its neighbours, and what was written."""
        patterns, levels = self.graph.spellings(words.skeleton_keys, _SPELLINGS_TRIED)
        right = np.minimum(unpack(patterns)[words.slot_tokens, :, words.slot_ranks], WRITABLE_COUNT - 1)
        costs = np.zeros(patterns.shape, dtype=np.float32)
        np.add.at(costs, words.slot_tokens, respellings[right, words.slot_spellings[:, None]])
        counts = word_counts(levels)
        scores = np.where(levels > 0, log_count(counts) + costs, -np.inf)
        rivalled = np.flatnonzero(levels[:, 1])
        spelt = word_keys(words.skeleton_keys[rivalled, None], patterns[rivalled])
        for arcs in (
            self.graph.arc(left_keys[rivalled, None], spelt),
            self.graph.arc(spelt, right_keys[rivalled, None]),
        ):
            scores[rivalled] += np.log1p(arc_counts(arcs)) / 2
        best = np.arange(len(patterns)), scores.argmax(axis=1)
        return Spelt(np.where(levels[best] > 0, patterns[best], words.patterns), counts[best], costs[best])
