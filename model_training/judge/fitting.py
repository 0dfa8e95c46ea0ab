"""Fits the judge: first a weighted sum of the features, then small trees for what that leaves.

Both maximise the probability of each place's best option, or of leaving it alone where no option is right.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import lightgbm
import numpy as np

from model_training.judge.examples import Example, View
from softspell_gui.engine.judge.forest import Forest
from softspell_gui.engine.judge.verdicts import shares
from softspell_gui.engine.judge.weights import Thresholds, Weights
from softspell_gui.engine.text.alphabet import Floats, Indices

# A rule or an edit gets a weight of its own from so many places, and a stage is measured from so many.
_FEWEST_PLACES = 12
_PENALTY, _NEWTON_STEPS, _LONGEST_STEP = 10.0, 15, 2.0
_TREES, _DEPTH = 250, 4
_BOOSTING = {
    "learning_rate": 0.04,
    "max_depth": _DEPTH,
    "num_leaves": 2**_DEPTH,
    "min_data_in_leaf": 25,
    "min_sum_hessian_in_leaf": 1.0,
    "lambda_l2": 10.0,
    "feature_fraction": 0.5,
    "use_missing": False,
    "deterministic": True,
    "num_threads": 1,
    "verbosity": -1,
}
# Which way a feature may move the odds. That keeps the trees sensible on text unlike the labelled.
_RISING = (
    "lead",
    "cue",
    "company",
    "other mistakes",
    "carelessness",
    "forbidden",
    "gain in",
    "suggested",
    "suspicion",
)
_FALLING = (
    "overruled",
    "pause",
    "mentioned",
    "dialect",
    "beside a name",
    "written stem level",
    "written fit",
    "written best fit",
)


class Table(NamedTuple):
    """A row for each option, with the number of its place."""

    rows: Floats
    places: Indices
    targets: Floats
    weights: Floats


def feature_names(examples: Sequence[Example]) -> list[str]:
    uses = Counter(
        name
        for each in examples
        if each.view is not View.SENTENCE
        for name in {name for way in each.case.ways for name in way.features}
    )
    return sorted(name for name, count in uses.items() if count >= _FEWEST_PLACES)


def table_of(examples: Sequence[Example], names: list[str]) -> Table:
    rows = [[way.features.get(name, 0) for name in names] for each in examples for way in each.case.ways]
    places = np.repeat(np.arange(len(examples)), [len(each.case.ways) for each in examples])
    targets = np.array([is_best / max(sum(each.is_best), 1) for each in examples for is_best in each.is_best])
    weights = np.array([each.view.value for each in examples])[places]
    return Table(np.array(rows, dtype=np.float32), places, targets, weights)


def _directions(names: list[str]) -> list[int]:
    return [name.startswith(_RISING) - name.startswith(_FALLING) for name in names]


def _slopes(table: Table, names: list[str]) -> Floats:
    """Take Newton's steps from the stages' own odds. Tags keep their scale, so a rare one stays near 0."""
    scales = np.maximum(table.rows.std(axis=0), 1)
    rows, start = (table.rows / scales).astype(float), (np.array(names) == "log odds") * scales
    slopes, firsts = start.astype(float), np.flatnonzero(np.diff(table.places, prepend=-1))
    penalties = np.full(len(names), _PENALTY)
    for step in range(_NEWTON_STEPS):
        chances = shares(rows @ slopes, table.places)
        means = np.add.reduceat(rows * chances[:, None], firsts)
        curvature = (rows.T * chances * table.weights) @ rows - (means.T * table.weights[firsts]) @ means
        gradient = rows.T @ ((chances - table.targets) * table.weights) + penalties * (slopes - start)
        change = np.linalg.solve(curvature + np.diag(penalties), gradient)
        # Where a stage is sure and wrong there is no curvature, and a full step would overshoot.
        slopes -= change * min(0.6, _LONGEST_STEP / max(np.sqrt(np.mean((rows @ change) ** 2)), 1e-9))
        if step >= _NEWTON_STEPS // 3:
            # A slope that has settled the wrong way is held at 0.
            is_wrong = slopes * _directions(names) < 0
            slopes[is_wrong], penalties[is_wrong] = 0, 1e9
    return (slopes / scales).astype(np.float32)


def _forest(booster: lightgbm.Booster) -> Forest:
    """Lay out each tree as a complete one. Below an early leaf, every path leads to its value."""
    trees, inner = booster.dump_model()["tree_info"], 2**_DEPTH - 1
    columns, cuts = (
        np.zeros((len(trees), inner), dtype=np.intp),
        np.zeros((len(trees), inner), dtype=np.float32),
    )
    leaves = np.zeros((len(trees), inner + 1), dtype=np.float32)

    def lay_out(tree: int, node: dict[str, Any], place: int) -> None:
        if place >= inner:
            leaves[tree, place - inner] = node["leaf_value"]
            return
        columns[tree, place], cuts[tree, place] = node.get("split_feature", 0), node.get("threshold", 0)
        lay_out(tree, node.get("left_child", node), 2 * place + 1)
        lay_out(tree, node.get("right_child", node), 2 * place + 2)

    for number, tree in enumerate(trees):
        lay_out(number, tree["tree_structure"], 0)
    return Forest(columns, cuts, leaves)


def fit(examples: Sequence[Example], thresholds: Thresholds) -> Weights:
    names = feature_names(examples)
    table = table_of(examples, names)
    slopes = _slopes(table, names)

    def objective(scores: Floats, _: object) -> tuple[Floats, Floats]:
        chances = shares(scores, table.places)
        return (chances - table.targets) * table.weights, chances * (1 - chances) * table.weights

    settings = _BOOSTING | {"objective": objective, "monotone_constraints": _directions(names)}
    data = lightgbm.Dataset(table.rows, table.targets, init_score=table.rows @ slopes)
    return Weights(names, slopes, _forest(lightgbm.train(settings, data, _TREES)), thresholds)
