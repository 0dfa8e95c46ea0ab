"""The vowel network's belief about each word, and the ways to read a word that follow from it.

A word's marks are a mixture of a few components, each of which marks its letters independently. So the
probability of a whole reading, or of all the readings that agree with some typed marks, is exact and cheap.
"""

import heapq
from dataclasses import dataclass
from math import prod

import numpy as np

from softspell_gui.engine.arabic.marking import DOUBLED, MARK_COUNT, Mark
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats, Indices
from softspell_gui.engine.text.tokens import offsets_of, spread

# A mark that is less likely than this, even within its component, starts no reading.
_LEAST_CHANCE = 0.02
_TINY = np.float32(1e-12)
_MARKS = np.arange(MARK_COUNT)
_VOWELS = _MARKS % DOUBLED
# By typed mark and mark. A vowel may still get a shadda, and a shadda a vowel.
_AGREES = ((_VOWELS[:, None] == _VOWELS) | (_VOWELS[:, None] == Mark.NONE)) & (
    (_MARKS[:, None] < DOUBLED) | (_MARKS >= DOUBLED)
)


def agreeing_marks(typed: Bytes) -> Flags:
    """Flag, by letter and mark, those that keep what was typed."""
    return _AGREES.take(typed, axis=0)


@dataclass(frozen=True, eq=False, repr=False)
class Beliefs:
    # Where each token's letters start.
    offsets: Indices
    # By token and component.
    weights: Floats
    # By letter, component and mark.
    chances: Floats

    def given(self, is_allowed: Flags | Floats) -> tuple["Beliefs", Floats]:
        """Return the beliefs where each letter has one of its allowed marks, and how likely that was.

        In place of flags, numbers multiply the odds of each mark.
        """
        chances = (self.chances + _TINY) * is_allowed[:, None]
        totals = chances @ np.ones(chances.shape[-1], dtype=np.float32)
        weights = self.weights * np.multiply.reduceat(totals, self.offsets[:-1], dtype=np.float64) + 1e-300
        evidence = weights.sum(axis=1, keepdims=True)
        weights = (weights / evidence).astype(np.float32)
        return Beliefs(self.offsets, weights, chances / totals[..., None]), evidence[:, 0]

    def letters_of(self, tokens: Indices) -> Indices:
        return spread(self.offsets[tokens], self.offsets[tokens + 1] - self.offsets[tokens])

    def take(self, tokens: Indices) -> "Beliefs":
        offsets = offsets_of(self.offsets[tokens + 1] - self.offsets[tokens])
        return Beliefs(offsets, self.weights[tokens], self.chances[self.letters_of(tokens)])

    def favouring(self, tokens: Indices, is_allowed: Flags, odds: Floats) -> "Beliefs":
        """Multiply by their odds the readings of some tokens that have the marks allowed for their letters.

        That makes a mixture again. One more component holds all the favoured readings.
        """
        favoured, evidence = self.take(tokens).given(is_allowed)
        weights = np.pad(self.weights, ((0, 0), (0, 1)))
        weights[tokens, -1] = (odds - 1) * evidence
        weights[tokens] /= weights[tokens].sum(axis=1, keepdims=True) + _TINY
        chances = np.concatenate([self.chances, self.chances[:, :1]], axis=1)
        shares = favoured.weights.repeat(np.diff(favoured.offsets), axis=0)
        chances[self.letters_of(tokens), -1] = np.einsum("lc,lcm->lm", shares, favoured.chances)
        return Beliefs(self.offsets, weights, chances)

    def probabilities(self, marks: Indices) -> Floats:
        """Return, by token and reading, the probability of marks that are given by letter and reading."""
        by_letter = np.take_along_axis(self.chances, marks[:, None], axis=2)
        return np.einsum("tc,tcr->tr", self.weights, np.multiply.reduceat(by_letter, self.offsets[:-1]))

    def likeliest(self) -> tuple[Bytes, Floats]:
        """Return each letter's mark in the best of the components' own readings, and each token's chance."""
        marks = self.chances.argmax(axis=2)
        probabilities = self.probabilities(marks)
        best = probabilities.argmax(axis=1).repeat(np.diff(self.offsets))
        return marks[np.arange(len(marks)), best].astype(np.uint8), probabilities.max(axis=1)

    def readings(self, token: int, most: int) -> list[tuple[bytes, float]]:
        """Return a token's likeliest readings with their probabilities, by a beam search."""
        beam = [(b"", self.weights[token].tolist())]
        letters = self.chances[self.offsets[token] : self.offsets[token + 1]]
        for chances, is_likely in zip(letters, letters.max(axis=1) >= _LEAST_CHANCE, strict=True):
            choices = [(mark, chances[:, mark].tolist()) for mark in np.flatnonzero(is_likely).tolist()]
            longer = (
                (marks + bytes([mark]), list(map(prod, zip(weights, by_component, strict=True))))
                for marks, weights in beam
                for mark, by_component in choices
            )
            beam = heapq.nlargest(most, longer, key=lambda each: sum(each[1]))
        return [(marks, sum(weights)) for marks, weights in beam]
