"""How often each word and stem was seen with each row of marks. Words are hashed, so it holds no text."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Keys
from softspell_gui.engine.text.tokens import spread

LEXICON = "lexicon.npz"
# A pattern holds the marks of this many letters, four bits each, from the lowest bits up.
LONGEST_PATTERN = 16
_HALF_KEY = 1 << 16
_LEVELS_PER_DOUBLING, _LEVEL_OF_ONE = 8, 48
_COUNTS = np.exp2((np.arange(256, dtype=np.float32) - _LEVEL_OF_ONE) / _LEVELS_PER_DOUBLING)


def short_keys(keys: Keys) -> NDArray[np.uint32]:
    return (keys >> np.uint64(32)).astype(np.uint32)


def marks_at(patterns: Keys, places: Indices) -> Indices:
    return ((patterns >> (4 * places).view(np.uint64)) & np.uint64(15)).view(np.intp)


class Entries(NamedTuple):
    """Patterns and their counts. `owners` says which of the keys that were asked for each belongs to."""

    owners: Indices
    patterns: Keys
    counts: Floats


@dataclass(frozen=True, eq=False, repr=False)
class VowelLexicon:
    # By entry, in the order of the keys.
    keys: NDArray[np.uint32]
    pattern_numbers: NDArray[np.uint16]
    levels: Bytes
    patterns: Keys

    @classmethod
    def build(cls, keys: NDArray[np.uint32], patterns: Keys, counts: Floats) -> Self:
        """Keep the entries whose patterns are common enough to get a number."""
        distinct, numbers, uses = np.unique(patterns, return_inverse=True, return_counts=True)
        commonest = np.argsort(-uses, kind="stable")
        numbers = commonest.argsort()[numbers]
        kept = np.flatnonzero(numbers < _HALF_KEY)
        kept = kept[keys[kept].argsort(kind="stable")]
        levels = np.rint(np.log2(counts[kept]) * _LEVELS_PER_DOUBLING + _LEVEL_OF_ONE).clip(0, 255)
        return cls(
            keys[kept],
            numbers[kept].astype(np.uint16),
            levels.astype(np.uint8),
            distinct[commonest[:_HALF_KEY]],
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / LEXICON) as stored:
            arrays = dict(stored)
        keys = np.arange(0, 1 << 32, _HALF_KEY, dtype=np.uint32).repeat(arrays.pop("bucket_sizes"))
        keys |= arrays["keys"]
        return cls(keys, arrays["pattern_numbers"], arrays["levels"], arrays["patterns"])

    def save(self, folder: Path) -> None:
        """Sorted keys share their high halves, so only the length of each run is stored."""
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays["bucket_sizes"] = np.bincount(self.keys >> 16, minlength=_HALF_KEY).astype(np.uint16)
        arrays["keys"] = self.keys.astype(np.uint16)
        np.savez(folder / LEXICON, **arrays)

    def locate(self, keys: NDArray[np.uint32]) -> tuple[Indices, Indices]:
        """Return each key's first entry, and how many it has."""
        # A search for keys in order stays within the processor's cache.
        order, firsts, sizes = keys.argsort(), np.empty(len(keys), np.intp), np.empty(len(keys), np.intp)
        firsts[order] = self.keys.searchsorted(keys[order])
        sizes[order] = self.keys.searchsorted(keys[order], side="right")
        return firsts, sizes - firsts

    def entries(self, firsts: Indices, sizes: Indices) -> Entries:
        rows = spread(firsts, sizes)
        owners = np.arange(len(sizes)).repeat(sizes)
        return Entries(owners, self.patterns[self.pattern_numbers[rows]], _COUNTS[self.levels[rows]])
