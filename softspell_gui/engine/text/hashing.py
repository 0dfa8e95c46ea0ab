"""Hashes of spans of codes, and a compact table keyed by them. Model files depend on these constants."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.text.alphabet import Bytes, Indices, Keys

_BASE = 0x9E3779B97F4A7C15
_MIXER = np.uint64(0xD6E8FEB86659FD93)
_HALF = np.uint64(32)
_DIRECTORY_BITS, _FEW_KEYS = 16, 400


def mix(keys: Keys) -> Keys:
    """Spread every bit of each key over its high bits, which are the ones that tables use."""
    keys = keys * _MIXER
    keys ^= keys >> _HALF
    keys *= _MIXER
    return keys


def combine(first: Keys, second: Keys) -> Keys:
    """Return one key for an ordered pair."""
    return mix((first ^ (first >> _HALF)) * np.uint64(_BASE) + second)


def scale(keys: Keys, size: int) -> Indices:
    """Map mixed keys evenly onto `range(size)`."""
    return (((keys >> _HALF) * np.uint64(size)) >> _HALF).view(np.intp)


@cache
def _powers(bits: int) -> tuple[Keys, Keys]:
    factors = np.array([[_BASE], [pow(_BASE, -1, 1 << 64)]], dtype=np.uint64)
    powers, inverses = np.cumprod(np.broadcast_to(factors, (2, 1 << bits)), axis=1)
    return powers, inverses


class SpanHasher:
    """Hashes any span of a sequence in constant time, from the running sums of a polynomial."""

    def __init__(self, codes: Bytes) -> None:
        powers, self._inverses = _powers(len(codes).bit_length())
        self._sums = np.zeros(len(codes) + 1, dtype=np.uint64)
        (codes * powers[: len(codes)]).cumsum(out=self._sums[1:])

    def __call__(self, starts: Indices, ends: Indices) -> Keys:
        """Return unmixed keys, equal for equal spans wherever they stand."""
        return (self._sums.take(ends) - self._sums.take(starts)) * self._inverses.take(starts)


class SortedKeys:
    """Searches sorted hashes. Their high bits say where to begin, and all take each step together."""

    def __init__(self, keys: NDArray[Any]) -> None:
        self.keys, self._shift = keys, 8 * keys.itemsize - _DIRECTORY_BITS

    @cached_property
    def _directory(self) -> tuple[Indices, int]:
        starts = self.keys.searchsorted(np.arange(1 << _DIRECTORY_BITS, dtype=self.keys.dtype) << self._shift)
        return starts, int(np.diff(starts, append=len(self.keys)).max()).bit_length()

    def places(self, wanted: NDArray[Any]) -> Indices:
        """Return what `searchsorted` does, for many keys several times sooner."""
        if len(wanted) < _FEW_KEYS:
            return self.keys.searchsorted(wanted)
        starts, steps = self._directory
        places = starts.take((wanted >> self._shift).astype(np.intp))
        for step in (1 << power for power in reversed(range(steps))):
            places += (self.keys[step - 1 :].take(places, mode="clip") < wanted) * step
        return np.minimum(places, len(self.keys))


@dataclass(frozen=True, eq=False, repr=False)
class BucketTable:
    """Maps mixed keys to values from 1 to 15, in two bytes each.

    A key picks a bucket of eight cells, and a cell holds twelve more bits of the key with the value. So
    about one absent key in 600 seems present, and a full bucket drops the keys that came last.
    """

    cells: NDArray[np.uint16]

    WAYS = 8
    MAX_VALUE = 15

    @classmethod
    def build(cls, keys: Keys, values: Bytes, cell_count: int) -> Self:
        """Store distinct keys, given in order of importance."""
        cells = np.zeros((max(1, cell_count // cls.WAYS), cls.WAYS), dtype=np.uint16)
        ranked = np.sort((scale(keys, len(cells)) << 32) + np.arange(len(keys)))
        buckets, order = ranked >> 32, ranked & 0xFFFFFFFF
        sizes = np.bincount(buckets, minlength=len(cells))
        ways = np.arange(len(keys)) - (np.cumsum(sizes) - sizes)[buckets]
        fit = ways < cls.WAYS
        cells[buckets[fit], ways[fit]] = (cls._fingerprints(keys) | values)[order[fit]]
        return cls(cells)

    @staticmethod
    def _fingerprints(keys: Keys) -> NDArray[np.uint16]:
        return (keys >> np.uint64(16)).astype(np.uint16) & np.uint16(0xFFF0)

    def find(self, keys: Keys) -> tuple[Indices, Bytes]:
        """Return the cell and the value of each key. The value is 0 where the key is absent."""
        buckets = scale(keys, len(self.cells))
        found = self.cells.take(buckets, axis=0)
        found ^= self._fingerprints(keys).repeat(self.WAYS).reshape(found.shape)
        # A bucket's eight flags, read as one integer, give the first match without a slow reduction.
        flags = (found <= self.MAX_VALUE).view("<u8")[..., 0]
        ways = np.bitwise_count((flags - np.uint64(1)) & ~flags) >> 3
        cells = buckets * self.WAYS + (ways & 7)
        values = self.cells.take(cells).astype(np.uint8) & np.uint8(self.MAX_VALUE)
        return cells, values * (flags > 0)
