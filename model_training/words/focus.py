"""Draws clauses around the words that only context can spell, which running text has too few of.

Most slots have one possible spelling, and teach nothing after the first minutes. The words that stay
wrong have a real rival, as زملاؤه has زملائه and إمام has أمام.
"""

import numpy as np

from model_training.corpus.reading import Corpus
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Sign
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import spread

_LEAST_CONTEXT, _MOST_CONTEXT = 3, 18
# Common words need less help, and the rarer of two rivals needs more.
_COMMONNESS_DAMPING = 0.3
_RARITY_BOOST = 0.25
# A seat that follows the word's case takes a grammar to learn, with few examples of each word.
_CASE_BOOST = 4
_CASE_SEATS = ("اء", "اؤ", "ائ")
_PRONOUNS = ("ه", "ها", "هم", "هما", "هن", "ك", "كم", "نا")


def _interest(corpus: Corpus) -> Floats:
    """Return how much each type is worth drawing."""
    counts = corpus.counts
    _, groups = np.unique(find_slots(corpus.types).skeleton_keys, return_inverse=True)
    totals, tops = np.bincount(groups, counts), np.zeros(groups.max() + 1, dtype=counts.dtype)
    np.maximum.at(tops, groups, counts)
    rivalry = np.minimum(1, 5 * (1 - tops / np.maximum(totals, 1)))[groups]
    rarity = (tops[groups] / np.maximum(counts, 1)).clip(max=100) ** _RARITY_BOOST
    endings = tuple(seat + pronoun for seat in _CASE_SEATS for pronoun in _PRONOUNS)
    has_case = np.array([word.endswith(endings) for word in corpus.types.words()])
    interest = (
        np.where(has_case, _CASE_BOOST, rivalry * rarity) / (totals[groups] + 200) ** _COMMONNESS_DAMPING
    )
    return interest.astype(np.float32)


class Focus:
    def __init__(self, corpus: Corpus, document_weights: Floats, folds: Bytes) -> None:
        first_codes = corpus.types.first_codes
        is_pause = (first_codes >= Sign.BOUNDARY) & (first_codes <= Sign.COLON)
        self.pauses = np.append(np.flatnonzero(is_pause[corpus.text]), len(corpus.text) - 1)
        worth = _interest(corpus)[corpus.text] * corpus.trust * document_weights[corpus.documents]
        self.places = [np.flatnonzero((folds == fold) & (worth > 0)) for fold in range(folds.max() + 1)]
        self.chances = [np.cumsum(worth[places], dtype=np.float64) for places in self.places]

    def draw(self, fold: int, token_count: int, rng: np.random.Generator) -> Indices:
        """Return the places of clauses, each led by the corpus's first boundary, up to this many in all."""
        chances = self.chances[fold]
        if not len(chances):
            return self.places[fold]
        centres = self.places[fold][np.searchsorted(chances, rng.random(token_count // 8) * chances[-1])]
        before = self.pauses.take(np.searchsorted(self.pauses, centres - _LEAST_CONTEXT) - 1, mode="clip")
        after = self.pauses.take(np.searchsorted(self.pauses, centres + _LEAST_CONTEXT), mode="clip")
        starts = np.maximum(before, centres - _MOST_CONTEXT)
        sizes = np.minimum(after, centres + _MOST_CONTEXT) + 1 - starts
        places = spread(starts, sizes)
        places[np.cumsum(sizes) - sizes] = 0
        return places[:token_count]
