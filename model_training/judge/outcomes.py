"""What a judge makes of labelled places, and how often it is right."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from model_training.judge.examples import Example
from model_training.judge.fitting import fit, table_of
from model_training.judge.survey import Way
from softspell_gui.engine.judge.verdicts import has_other_mistakes, scores_of, shares
from softspell_gui.engine.judge.weights import Thresholds, Weights

_FOLDS, _LINES_IN_A_BLOCK = 5, 40


class Outcome(NamedTuple):
    """The judge's first option for a place, its probability, and that of all the options together."""

    example: Example
    way: Way
    probability: float
    total: float
    is_right: bool

    @property
    def weight(self) -> float:
        return 1 / self.example.share

    @property
    def is_careless(self) -> bool:
        return self.example.case.paragraph.source.is_careless

    @property
    def has_erred(self) -> bool:
        return bool(has_other_mistakes(self.way.features))

    @property
    def is_of_words(self) -> bool:
        return self.example.case.topic != "mark"

    def is_certain(self, thresholds: Thresholds) -> bool:
        return self.probability >= thresholds.mistake_for(self.way.rule, self.way.standing)

    def is_doubt(self, thresholds: Thresholds) -> bool:
        return self.total >= thresholds.doubt_for(self.has_erred) and not self.is_certain(thresholds)


def outcomes_of(examples: Sequence[Example], weights: Weights) -> Iterator[Outcome]:
    if not examples:
        return
    table = table_of(examples, weights.names)
    chances = np.split(
        shares(scores_of(weights, table.rows), table.places), np.flatnonzero(np.diff(table.places)) + 1
    )
    for example, each in zip(examples, chances, strict=True):
        best = int(each.argmax())
        yield Outcome(
            example, example.case.ways[best], float(each[best]), float(each.sum()), example.is_right[best]
        )


def out_of_fold(examples: Sequence[Example], thresholds: Thresholds) -> Iterator[Outcome]:
    """Judge each place by weights that were fitted without its part of the text."""
    folds = [each.case.paragraph.line // _LINES_IN_A_BLOCK % _FOLDS for each in examples]
    for fold in range(_FOLDS):
        weights = fit([each for each, own in zip(examples, folds, strict=True) if own != fold], thresholds)
        yield from outcomes_of(
            [each for each, own in zip(examples, folds, strict=True) if own == fold], weights
        )


def precision(verdicts: Iterable[tuple[bool, float]]) -> float:
    """Return the weighted share that is right, or NaN of nothing."""
    pairs = list(verdicts)
    return sum(weight for is_right, weight in pairs if is_right) / (
        sum(weight for _, weight in pairs) or np.nan
    )
