"""Draws text to train on: running text, and clauses around the words that it has too few of.

Most slots have one possible spelling, and teach nothing after the first minutes. The words that stay
wrong have a real rival, as زملاؤه has زملائه and إمام has أمام.
"""

from fnmatch import fnmatch

import numpy as np

from model_training.corpus.reading import BOUNDARY, Corpus
from model_training.noise.typist import STRETCH
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Sign
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import spread

_LEAST_CONTEXT, _MOST_CONTEXT = 3, 18
_SHORT_CLAUSE = 8
# Common words need less help, and the rarer of two rivals needs more.
_COMMONNESS_DAMPING = 0.3
_RARITY_BOOST = 0.25
# A seat that follows the word's case takes a grammar to learn, with few examples of each word.
_CASE_BOOST = 4
_CASE_SEATS = ("اء", "اؤ", "ائ")
_PRONOUNS = ("ه", "ها", "هم", "هما", "هن", "ك", "كم", "نا")


def rivalry_interest(corpus: Corpus) -> Floats:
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
    """Draws clauses around tokens, each in proportion to its `worth`."""

    def __init__(self, corpus: Corpus, worth: Floats, folds: Bytes) -> None:
        first_codes = corpus.types.first_codes
        is_pause = (first_codes >= Sign.BOUNDARY) & (first_codes <= Sign.COLON)
        self.pauses = np.append(np.flatnonzero(is_pause[corpus.text]), len(corpus.text) - 1)
        self.places = [np.flatnonzero((folds == fold) & (worth > 0)) for fold in range(folds.max() + 1)]
        self.chances = [np.cumsum(worth[places], dtype=np.float64) for places in self.places]

    def draw(
        self, fold: int, token_count: int, rng: np.random.Generator, *, lead: int | None = None
    ) -> Indices:
        """Return the places of clauses in whole stretches, each clause led by the corpus's first boundary.

        With `lead`, a clause begins so many tokens before the one that it was drawn for.
        """
        chances = self.chances[fold]
        if not len(chances):
            return self.places[fold].reshape(-1, STRETCH)
        centres = self.places[fold][
            np.searchsorted(chances, rng.random(1 + token_count // _SHORT_CLAUSE) * chances[-1])
        ]
        before = self.pauses.take(np.searchsorted(self.pauses, centres - _LEAST_CONTEXT) - 1, mode="clip")
        after = self.pauses.take(np.searchsorted(self.pauses, centres + _LEAST_CONTEXT), mode="clip")
        starts = np.maximum(before, centres - _MOST_CONTEXT) if lead is None else centres - lead - 1
        sizes = np.minimum(after, centres + _MOST_CONTEXT) + 1 - starts
        places = spread(starts, sizes)
        places[np.cumsum(sizes) - sizes] = 0
        return places[: min(token_count, len(places)) // STRETCH * STRETCH].reshape(-1, STRETCH)


class RunningText:
    """Draws stretches of the corpus as it runs, each document in proportion to its weight."""

    def __init__(self, corpus: Corpus, document_weights: Floats, folds: Bytes) -> None:
        self.starts = np.flatnonzero(corpus.text == BOUNDARY)
        self.sizes = np.diff(self.starts, append=len(corpus.text))
        chances, folds = self.sizes * document_weights[corpus.documents[self.starts]], folds[self.starts]
        self.fold_chances = {int(fold): np.cumsum(chances * (folds == fold)) for fold in np.unique(folds)}

    def fold_for(self, turn: int) -> int:
        return list(self.fold_chances)[turn % len(self.fold_chances)]

    def draw(self, fold: int, stretches: int, rng: np.random.Generator) -> Indices:
        chances = self.fold_chances[fold]
        paragraphs = np.searchsorted(chances, rng.random(stretches) * chances[-1])
        inside = rng.integers(self.sizes[paragraphs]) * (self.sizes[paragraphs] > STRETCH)
        return (self.starts[paragraphs] + inside)[:, None] + np.arange(STRETCH)


def document_weights(corpus: Corpus, file_weights: tuple[tuple[str, float], ...]) -> Floats:
    weights = [
        next((weight for pattern, weight in file_weights if fnmatch(name, pattern)), 1.0)
        for name in corpus.files
    ]
    return np.array(weights, dtype=np.float32)[corpus.document_files]
