"""Draws runs of whole sentences, so that every mark in them and at their end is the author's."""

import numpy as np

from model_training.corpus.reading import BOUNDARY, Corpus
from softspell_gui.engine.text.alphabet import Floats, Indices, Sign
from softspell_gui.engine.text.tokens import offsets_of, spread

_LONGEST_SENTENCE = 150
# A run goes on to the end of the sentence in which it reaches one of these lengths, each with its share.
_LEAST_LENGTHS = {1: 0.4, 20: 0.25, 70: 0.35}
# A document with fewer marks per token than this has left some out, and is believed less about them.
_FULL_PUNCTUATION, _LEAST_BELIEF = 0.1, 0.1


def is_mark(codes: np.ndarray) -> np.ndarray:
    return (codes >= Sign.STOP) & (codes <= Sign.COLON)


def belief_in_marks(corpus: Corpus) -> Floats:
    """Return for each document how far its lack of a mark can be believed."""
    marks = np.add.reduceat(
        is_mark(corpus.types.first_codes)[corpus.text], corpus.document_offsets[:-1], dtype=int
    )
    density = marks / np.diff(corpus.document_offsets) / _FULL_PUNCTUATION
    return (density**2).clip(_LEAST_BELIEF, 1).astype(np.float32)


class Sentences:
    """A sentence runs from its start up to its end, which is past its closing marks and quotes."""

    def __init__(self, corpus: Corpus) -> None:
        codes = np.append(corpus.types.first_codes[corpus.text], np.uint8(Sign.BOUNDARY))
        is_boundary, is_final = codes == Sign.BOUNDARY, (codes == Sign.STOP) | (codes == Sign.QUESTION)
        # A stop after a number or a letter is that of a list, a decimal or an abbreviation.
        is_final[1:] &= np.append(corpus.types.lengths > 1, False)[np.append(corpus.text[:-1], [BOUNDARY])]
        opens = (
            np.append(False, is_boundary[:-1] | (is_final[:-1] & (codes[1:] < Sign.BOUNDARY))) & ~is_boundary
        )
        self.starts, boundaries = np.flatnonzero(opens), np.flatnonzero(is_boundary)
        self._paragraph_ends = boundaries[boundaries.searchsorted(self.starts)]
        self._ends = np.minimum(np.append(self.starts[1:], len(codes)), self._paragraph_ends)
        self.is_usable = self._ends - self.starts <= _LONGEST_SENTENCE
        self.is_question = (codes[self._ends - 1] == Sign.QUESTION) | (codes[self._ends - 2] == Sign.QUESTION)

    def runs(self, starts: Indices, token_count: int, rng: np.random.Generator) -> Indices:
        """Return the places of runs from these starts, each led by a boundary, until there are enough."""
        least = rng.choice(list(_LEAST_LENGTHS), len(starts), p=list(_LEAST_LENGTHS.values()))
        firsts = self.starts.searchsorted(starts)
        lasts = self._ends.searchsorted(np.minimum(starts + least, self._paragraph_ends[firsts]))
        sizes = 1 + self._ends[np.where(self.is_usable[lasts], lasts, firsts)] - starts
        count = 1 + sizes.cumsum().searchsorted(token_count)
        places = spread(starts[:count] - 1, sizes[:count])
        places[offsets_of(sizes[:count])[:-1]] = 0
        return places
