"""Builds the lexicon's tables from words that were seen with marks."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from model_training.vowels.plain import Sighting
from softspell_gui.engine.networks.vowels.features import Span, Spans, Table
from softspell_gui.engine.networks.vowels.lexicon import LONGEST_PATTERN, VowelLexicon
from softspell_gui.engine.text.alphabet import Bytes, Floats, Keys
from softspell_gui.engine.text.tokens import Tokens, spread

_LEAST_SHARE = 0.015
_MOST_PATTERNS = 10


class Counted(NamedTuple):
    keys: NDArray[np.uint32]
    patterns: Keys
    counts: Floats


class Marked:
    """Words with a mark for each letter."""

    def __init__(self, words: Tokens, marks: Bytes) -> None:
        self.spans, self.marks = Spans(words), marks

    @classmethod
    def with_counts(cls, sightings: Iterable[Sighting]) -> tuple[Self, Floats]:
        words, marks, counts = zip(*sightings, strict=True)
        return cls(Tokens.from_words(words), np.fromiter(chain(*marks), np.uint8)), np.array(
            counts, np.float32
        )

    def _patterns(self, span: Span) -> Keys:
        starts = self.spans.starts[span]
        lengths = np.minimum(self.spans.ends[span] - starts, LONGEST_PATTERN)
        shifts = 4 * spread(np.zeros_like(starts), lengths).view(np.uint64)
        return np.add.reduceat(self.marks[spread(starts, lengths)] << shifts, lengths.cumsum() - lengths)

    def count(self, table: Table, spans: tuple[Span, ...], counts: Floats, least: float) -> Counted:
        """Sum the counts by key and pattern. Keep the main patterns of the keys with a total of `least`."""
        starts = self.spans.starts[list(spans)]
        is_new = (np.diff(starts, axis=0, prepend=-1) > 0) & (counts > 0)
        keys = self.spans.keys(table, spans)[is_new]
        patterns = np.array([self._patterns(span) for span in spans])[is_new]
        distinct, numbers = np.unique(patterns, return_inverse=True)
        pairs, owners = np.unique(keys.astype(np.uint64) << 32 | numbers.view(np.uint64), return_inverse=True)
        sums = np.bincount(owners, np.broadcast_to(counts, is_new.shape)[is_new])
        order = np.lexsort((-sums, pairs >> 32))
        pairs, sums = pairs[order], sums[order]
        _, firsts, owners = np.unique(pairs >> 32, return_index=True, return_inverse=True)
        totals, ranks = np.bincount(owners, sums)[owners], np.arange(len(sums)) - firsts[owners]
        kept = (totals >= least) & (sums >= _LEAST_SHARE * totals) & (ranks < _MOST_PATTERNS)
        pairs = pairs[kept]
        return Counted(
            (pairs >> 32).astype(np.uint32), distinct[pairs & 0xFFFFFFFF], sums[kept].astype(np.float32)
        )


def lexicon_of(tables: Iterable[Counted]) -> VowelLexicon:
    return VowelLexicon.build(*map(np.concatenate, zip(*tables, strict=True)))
