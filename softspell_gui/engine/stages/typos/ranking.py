"""The word-level stage: weighs the readings of each word that the network suspects."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Self

import numpy as np

from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.networks.folder import Thresholds
from softspell_gui.engine.networks.word_network import Analysis, Fault
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.typos.readings import Readings
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.engine.text.tokens import Tokens

RANKER = "ranker.npz"
_SUSPICION = 0.04
_UNKNOWN_WORD_FACTOR = 3
_MOST_SUGGESTIONS = 5
_WORTH_SHOWING = 0.0005


def find_suspects(
    tokens: Tokens, analysis: Analysis, open_tokens: Flags, adjoins: Flags
) -> tuple[Indices, Indices]:
    """Return the suspect tokens, and those of them that may belong to the next one."""
    is_odd = analysis.encoded.is_unknown | (analysis.faults[:, Fault.NONE] < 1 - _SUSPICION)
    suspects = np.flatnonzero(open_tokens & is_odd & (tokens.lengths < LONGEST_WORD))
    return suspects, suspects[adjoins[suspects] & open_tokens[suspects + 1]]


@dataclass(frozen=True, slots=True)
class Ranker:
    """A network of one hidden layer that scores a reading by its features."""

    kernel: Floats
    bias: Floats
    votes: Floats

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / RANKER) as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez(folder / RANKER, kernel=self.kernel, bias=self.bias, votes=self.votes)

    def chances(self, readings: Readings) -> Floats:
        """Return each reading's probability among those of its token."""
        # Unlike a matrix product, einsum adds in the same order whatever the size of the batch.
        hidden = np.einsum("nf,fh->nh", readings.features, self.kernel) + self.bias
        scores = np.exp(
            np.einsum("nh,h->n", np.maximum(hidden, 0), self.votes).astype(np.float64).clip(-300, 300)
        )
        return scores / np.bincount(readings.tokens, scores)[readings.tokens]


def typo_proposals(
    readings: Readings, chances: Floats, is_unknown: Flags, thresholds: Thresholds
) -> Iterator[Proposal]:
    changes = readings.faults != Fault.NONE
    # Of a word that nobody is known to have written, less is enough to raise a doubt.
    least = np.where(is_unknown[readings.tokens], thresholds.doubt / _UNKNOWN_WORD_FACTOR, thresholds.doubt)
    faultiness = np.bincount(readings.tokens, chances * changes)
    is_doubted = faultiness[readings.tokens] >= least
    shown = np.flatnonzero(is_doubted & changes & (chances >= _WORTH_SHOWING))
    shown = shown[np.lexsort((-chances[shown], readings.tokens[shown]))]
    rows = zip(
        readings.tokens[shown].tolist(),
        readings.faults[shown].tolist(),
        readings.spellings(shown),
        chances[shown].tolist(),
        strict=True,
    )
    for token, group in groupby(rows, key=lambda row: row[0]):
        allowed = [row for row in group if not any(map(is_forbidden, row[2].split()))]
        if allowed:
            _, fault, _, chance = allowed[0]
            # The suggestions of one finding all replace the same span.
            joins = fault == Fault.SPLIT
            spellings = [(row[2], row[3]) for row in allowed if (row[1] == Fault.SPLIT) == joins]
            category = Category.TYPO if fault == Fault.TYPO else Category.SPACING
            yield Proposal(
                token,
                token + joins,
                category,
                spellings[:_MOST_SUGGESTIONS],
                thresholds.is_mistake(chance, 1 - float(faultiness[token])),
            )
