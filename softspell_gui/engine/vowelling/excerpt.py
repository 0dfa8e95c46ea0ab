"""The words around some of a batch's words, for the vowel network to read. The rest costs nothing."""

import numpy as np

from softspell_gui.engine.networks.vowels.network import VowelNetwork
from softspell_gui.engine.networks.vowels.readings import Beliefs, agreeing_marks
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.tokens import spread
from softspell_gui.engine.vowelling.typed import possible_marks, typed_marks


class Excerpt:
    """The paragraphs that hold `words`. Its methods take the batch's token numbers."""

    def __init__(self, segmented: Segmented, words: Indices, network: VowelNetwork) -> None:
        tokens = segmented.tokens
        edges = np.flatnonzero(tokens.is_boundary)
        closings = np.unique(edges.searchsorted(words))
        self._tokens = spread(edges[closings - 1], edges[closings] - edges[closings - 1] + 1)
        self.network = network
        self._prepared = self.network.prepare(tokens.take(self._tokens))
        self._typed = typed_marks(segmented)[
            spread(tokens.offsets[self._tokens], tokens.lengths[self._tokens])
        ]

    def _letters(self, words: Indices) -> Indices:
        own, tokens = self._tokens.searchsorted(words), self._prepared.tokens
        return spread(tokens.offsets[own], tokens.lengths[own])

    def meant(self, word: int) -> str:
        return self._prepared.tokens.word(int(self._tokens.searchsorted(word)))

    def typed(self, words: Indices) -> Bytes:
        return self._typed[self._letters(words)]

    def beliefs(self, words: Indices, *, reads_other_marks: bool = True) -> Beliefs:
        """Return what the network believes of these words without seeing their own marks."""
        tokens, own = self._prepared.tokens, self._tokens.searchsorted(words)
        typed, among = self._typed * reads_other_marks, np.zeros(len(tokens), dtype=bool)
        typed[self._letters(words)], among[own] = 0, True
        is_possible = possible_marks(tokens, typed)[self._letters(words)]
        return self.network.read(self._prepared, typed, among).take(own).given(is_possible)[0]

    def chances(self, words: Indices, places: list[int]) -> Floats:
        """Return the chances of the marks of one letter in each word, given those typed on its others."""
        beliefs, typed = self.beliefs(words), self.typed(words)
        letters = beliefs.offsets[:-1] + places
        typed[letters] = 0
        beliefs = beliefs.given(agreeing_marks(typed))[0]
        return np.einsum("wc,wcm->wm", beliefs.weights, beliefs.chances[letters])
