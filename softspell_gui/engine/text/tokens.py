"""A run of tokens as flat arrays, so that no step loops over words in Python."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from softspell_gui.engine.text.alphabet import Bytes, Flags, Indices, Sign, to_codes, to_letters


def spread(starts: Indices, lengths: Indices) -> Indices:
    """Return the indices of several ranges, one range after another."""
    shifts = (starts + lengths - lengths.cumsum()).repeat(lengths)
    return shifts + np.arange(len(shifts))


def offsets_of(lengths: Indices | Flags) -> Indices:
    offsets = np.zeros(len(lengths) + 1, dtype=np.intp)
    lengths.cumsum(out=offsets[1:])
    return offsets


@dataclass(frozen=True, eq=False, repr=False)
class Tokens:
    """Token `i` is `codes[offsets[i] : offsets[i + 1]]`: the letters of a word, or one sign."""

    codes: Bytes
    offsets: Indices

    @classmethod
    def from_codes(cls, tokens: Iterable[bytes]) -> Self:
        tokens = list(tokens)
        lengths = np.fromiter(map(len, tokens), dtype=np.intp, count=len(tokens))
        return cls(np.frombuffer(b"".join(tokens), dtype=np.uint8), offsets_of(lengths))

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Self:
        words = list(words)
        lengths = np.fromiter(map(len, words), dtype=np.intp, count=len(words))
        return cls(np.frombuffer(to_codes("".join(words)), dtype=np.uint8), offsets_of(lengths))

    @classmethod
    def joined(cls, runs: "list[Tokens]") -> Self:
        return cls(
            np.concatenate([run.codes for run in runs]),
            offsets_of(np.concatenate([run.lengths for run in runs])),
        )

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def lengths(self) -> Indices:
        return self.offsets[1:] - self.offsets[:-1]

    @property
    def first_codes(self) -> Bytes:
        return self.codes[self.offsets[:-1]]

    @property
    def is_word(self) -> Flags:
        return self.first_codes < Sign.BOUNDARY.value

    @property
    def is_boundary(self) -> Flags:
        return self.first_codes == Sign.BOUNDARY.value

    def word(self, index: int) -> str:
        return to_letters(self.codes[self.offsets[index] : self.offsets[index + 1]].tobytes())

    def owners(self, places: Indices) -> Indices:
        """Return the token that holds each of these codes."""
        return self.offsets.searchsorted(places, side="right") - 1

    def with_blanks(self) -> "Tokens":
        """Return the tokens with a zero at the end of each."""
        offsets = offsets_of(self.lengths + 1)
        codes = np.zeros(offsets[-1], dtype=np.uint8)
        codes[spread(offsets[:-1], self.lengths)] = self.codes
        return Tokens(codes, offsets)

    def split(self) -> list[bytes]:
        """Return the codes of each token."""
        codes = self.codes.tobytes()
        return [codes[start:end] for start, end in pairwise(self.offsets.tolist())]

    def words(self) -> list[str]:
        return to_letters(self.with_blanks().codes.tobytes()).split("\0")[:-1]

    def take(self, indices: Indices) -> "Tokens":
        return self.stretches(self.offsets[indices], self.offsets[indices + 1])

    def stretches(self, starts: Indices, ends: Indices) -> "Tokens":
        """Return each of these stretches of codes as a token."""
        lengths = ends - starts
        return Tokens(self.codes[spread(starts, lengths)], offsets_of(lengths))
