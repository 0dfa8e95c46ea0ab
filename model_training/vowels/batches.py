"""Draws batches: windows of tokens, with their letters in one flat run."""

from typing import Any

import numpy as np

from model_training.vowels.material import HELD_OUT, Material
from model_training.vowels.presets import VowelPreset
from softspell_gui.engine.arabic.marking import DOUBLED, OPEN, Mark
from softspell_gui.engine.networks.vowels.features import (
    PLAIN_COLUMNS,
    VOWELLED_COLUMNS,
    telling_letters,
    with_typed,
)
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Sign
from softspell_gui.engine.text.tokens import offsets_of, spread

Batch = dict[str, Any]

# Batches of one shape are the fastest, so letters are padded to a multiple of this.
_LETTER_STEP = 256
# How a window's writer types: how often that is, the share of whole words marked, and of other letters.
_TYPISTS = np.array([(0.65, 0, 0), (0.2, 0.03, 0.08), (0.15, 0.7, 0)])
# New text has more words that the lexicon lacks, so some words lose their counts.
_BLANKED = ((VOWELLED_COLUMNS, 0.1), (PLAIN_COLUMNS, 0.04))


class Sampler:
    def __init__(self, material: Material, weights: Floats, preset: VowelPreset, seed: int) -> None:
        """`weights` says how often to draw from each file."""
        self.material, self.preset, self.seed = material, preset, seed
        self._is_held_out = material.folds == HELD_OUT
        is_clear = np.convolve(self._is_held_out, np.ones(preset.window))[preset.window - 1 :] == 0
        self._totals = np.cumsum(weights[material.files] * is_clear, dtype=np.float64)

    def _typed(self, marks: Bytes, owners: Indices, rng: np.random.Generator) -> Bytes:
        windows = _TYPISTS[rng.choice(len(_TYPISTS), self.preset.batch_size, p=_TYPISTS[:, 0])]
        _, words, letters = windows.repeat(self.preset.window, axis=0).T
        # A shadda, mostly on its own, and a passive's damma are typed more often than other marks.
        has_shadda = rng.random(len(owners)) < 4 * letters[owners]
        has_vowel = rng.random(len(owners)) < letters[owners] * np.where(marks == Mark.U, 5, 1)
        partial = marks % DOUBLED * has_vowel + marks // DOUBLED * DOUBLED * has_shadda
        return np.where((rng.random(len(words)) < words)[owners], marks, partial) * (marks < OPEN)

    def _batch(self, tokens: Indices, rng: np.random.Generator | None) -> Batch:
        material = self.material
        lengths = material.offsets[tokens + 1] - material.offsets[tokens]
        letters, owners = spread(material.offsets[tokens], lengths), np.arange(len(tokens)).repeat(lengths)
        marks = material.marks[letters]
        typed = self._typed(marks, owners, rng) if rng else np.zeros_like(marks)
        padding = (0, -len(letters) % _LETTER_STEP)
        features = with_typed(material.features[spread(material.first_features[tokens], lengths)], typed)
        if rng:
            for columns, share in _BLANKED:
                features[(rng.random(len(tokens)) < share)[owners], columns] = 0
        return {
            "features": np.pad(features, (padding, (0, 0))),
            "is_inside": np.pad(material.codes[letters] != Sign.BOUNDARY, padding),
            "marks": np.pad(marks, padding, constant_values=OPEN),
            "owners": np.pad(owners, padding, "edge").astype(np.int32),
            "telling": telling_letters(offsets_of(lengths)).astype(np.int32),
            "states": material.states[tokens],
            "rows": material.rows[tokens],
        }

    def __call__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.seed, step])
        starts = self._totals.searchsorted(rng.random(self.preset.batch_size) * self._totals[-1])
        return self._batch((starts[:, None] + np.arange(self.preset.window)).ravel() % len(self._totals), rng)

    def held_out(self) -> list[Batch]:
        """Return the held-out text in the modern style, without typed marks."""
        tokens = np.flatnonzero(self._is_held_out & (self.material.rows[:, 0] == 0))
        size = self.preset.batch_size * self.preset.window
        return [self._batch(each, None) for each in tokens[: len(tokens) // size * size].reshape(-1, size)]
