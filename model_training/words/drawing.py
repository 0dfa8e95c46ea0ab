"""Draws text to train on: running text, and clauses around the words that it has too few of.

Most slots have one possible spelling, and teach nothing after the first minutes. The words that stay
wrong have a real rival, as زملاؤه has زملائه and إمام has أمام.
"""

from fnmatch import fnmatch
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from model_training.corpus.counts import FOLDS
from model_training.corpus.reading import BOUNDARY, Corpus
from model_training.noise.typist import STRETCH
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Sign
from softspell_gui.engine.text.slots import find_slots, skeleton_keys
from softspell_gui.engine.text.tokens import offsets_of, spread

Item = TypeVar("Item", bound=np.generic)

_LEAST_CONTEXT, _MOST_CONTEXT = 3, 18
_SHORT_CLAUSE = 6
_BRIEF_CONTEXT = (2, 6)
_BRIEF_WITH_A_STOP = 0.55
_PHRASE_OPENERS = "في من على عن مع بعد قبل خلال عند منذ حتى حيث ثم أو لكن بينما عندما كما مما وهو وهي وذلك"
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


class Clauses:
    """Finds the clauses around tokens. A brief one ends where a phrase could, as a short line does."""

    def __init__(self, corpus: Corpus) -> None:
        first_codes, last = corpus.types.first_codes, len(corpus.text) - 1
        is_pause = (first_codes >= Sign.BOUNDARY) & (first_codes <= Sign.COLON)
        opens_phrase = np.isin(find_slots(corpus.types).skeleton_keys, skeleton_keys(_PHRASE_OPENERS.split()))
        self.pauses, self.phrase_ends = (
            np.append(np.flatnonzero(each[corpus.text]), last) for each in (is_pause, is_pause | opens_phrase)
        )
        self.a_stop = int((first_codes == Sign.STOP)[corpus.text].argmax())

    def around(
        self, centres: Indices, rng: np.random.Generator, *, brief: float = 0.0, lead: int | None = None
    ) -> tuple[Indices, Indices]:
        """Return the places of the clauses, each led by the corpus's first boundary, and of their centres.

        With `lead`, a clause begins so many tokens before its centre. `brief` is the share of brief ones.
        """
        before = self.pauses.take(self.pauses.searchsorted(centres - _LEAST_CONTEXT) - 1, mode="clip")
        after = self.pauses.take(self.pauses.searchsorted(centres + _LEAST_CONTEXT), mode="clip")
        is_brief = rng.random(len(centres)) < brief
        least_ends = centres + rng.integers(*_BRIEF_CONTEXT, len(centres))
        after = np.where(
            is_brief, self.phrase_ends.take(self.phrase_ends.searchsorted(least_ends), mode="clip"), after
        )
        starts = np.maximum(before, centres - _MOST_CONTEXT) if lead is None else centres - lead - 1
        starts = np.minimum(starts, centres)
        sizes = np.minimum(after, centres + _MOST_CONTEXT) + 1 - starts
        places, offsets = spread(starts, sizes), offsets_of(sizes)
        places[offsets[:-1]] = 0
        endings = np.where(rng.random(len(centres)) < _BRIEF_WITH_A_STOP, self.a_stop, 0)
        places[offsets[1:][is_brief] - 1] = endings[is_brief]
        return places, offsets[:-1] + centres - starts


class Focus:
    """Picks tokens, each in proportion to its `worth`. `folds` are those of the same places."""

    def __init__(self, places: Indices, worth: Floats, folds: Bytes) -> None:
        members = [np.flatnonzero((folds == fold) & (worth > 0)) for fold in range(FOLDS)]
        self.places = [places[each] for each in members]
        self.chances = [np.cumsum(worth[each], dtype=np.float64) for each in members]

    def pick(self, fold: int, token_count: int, rng: np.random.Generator) -> Indices:
        """Return enough tokens for their clauses to have `token_count` tokens, unless the fold has none."""
        places, chances = self.places[fold], self.chances[fold]
        if not len(places):
            return places
        return places[chances.searchsorted(rng.random(1 + token_count // _SHORT_CLAUSE) * chances[-1])]


def in_stretches(tokens: NDArray[Item]) -> NDArray[Item]:
    return tokens[: len(tokens) // STRETCH * STRETCH].reshape(-1, STRETCH)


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
