"""Fits the thresholds to the precision that a mistake and a doubt must have."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from model_training.judge.outcomes import Outcome, precision
from softspell_gui.engine.judge.weights import Thresholds

_OF_MISTAKES, _OF_EACH_RULE, _OF_DOUBTS = 0.98, 0.9, 0.85
_STEPS = np.arange(5, 101).round() / 100
_NEVER = 1.01


def _lowest_for(outcomes: Sequence[Outcome], wanted: float, least: float) -> float:
    """Return the lowest threshold from `least` at which the fixes are right often enough.

    They must be so by their labels, and by the judge's own probabilities, which few labels cannot sway.
    """
    for threshold in _STEPS[least <= _STEPS].tolist():
        kept = [each for each in outcomes if each.probability >= threshold]
        if not kept:
            return threshold
        expected = np.average([each.probability for each in kept], weights=[each.weight for each in kept])
        if min(precision((each.is_right, each.weight) for each in kept), expected) >= wanted:
            return threshold
    return _NEVER


def fit_thresholds(outcomes: Sequence[Outcome]) -> Thresholds:
    """`outcomes` are of places that the weights were not fitted on."""
    open_to_fixes = [each for each in outcomes if each.way.may_be_certain]
    mistake = _lowest_for(open_to_fixes, _OF_MISTAKES, 0.5)
    by_rule = defaultdict(list)
    for each in open_to_fixes:
        by_rule[each.way.rule].append(each)
    needed = {rule: _lowest_for(own, _OF_EACH_RULE, mistake) for rule, own in sorted(by_rule.items())}
    thresholds = Thresholds(mistake, mistake, {rule: each for rule, each in needed.items() if each > mistake})
    left = [
        each
        for each in outcomes
        if each.is_careless and each.example.is_mistake is not None and not each.is_certain(thresholds)
    ]
    for doubt in _STEPS.tolist():
        if (
            precision((bool(each.example.is_mistake), each.weight) for each in left if each.total >= doubt)
            >= _OF_DOUBTS
        ):
            return Thresholds(doubt, mistake, thresholds.mistake_by_rule)
    return thresholds
