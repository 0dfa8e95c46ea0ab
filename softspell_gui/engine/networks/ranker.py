"""The small network that weighs the readings of a suspect word against each other."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from softspell_gui.engine.text.alphabet import Floats, Indices

RANKER = "ranker.npz"
_LARGEST_SCORE = 300


@dataclass(frozen=True, eq=False, repr=False)
class Ranker:
    """One hidden layer, which scores a reading by its features."""

    kernel: Floats
    bias: Floats
    votes: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, kernel=self.kernel, bias=self.bias, votes=self.votes)

    def probabilities(self, features: Floats, tokens: Indices) -> Floats:
        """Return each reading's probability among those of its token."""
        # Unlike a matrix product, einsum adds in the same order whatever the size of the batch.
        hidden = np.maximum(np.einsum("nf,fh->nh", features, self.kernel) + self.bias, 0)
        scores = np.einsum("nh,h->n", hidden, self.votes).astype(np.float64)
        odds = np.exp(scores.clip(-_LARGEST_SCORE, _LARGEST_SCORE))
        return odds / np.bincount(tokens, odds)[tokens]
