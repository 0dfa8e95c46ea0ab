"""Fits the thresholds to the precision that a mistake and a doubt must have.

In trusted text a certain fix must nearly always be right. In suspect text a word that is left is about as
wrong as one that is changed for the worse, so there a fix need only be likelier than not. Then each rule gets
what more it needs to be right nine times in ten. A soft rule is asked for less: where it fails, the word is
mostly wrong before and after, and asking for more leaves many more soft mistakes.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from model_training.judge.outcomes import Outcome, precision
from softspell_gui.engine.finding import SOFT
from softspell_gui.engine.judge.weights import Standing, Thresholds

_OF_TRUSTED, _LIKELIER_THAN_NOT = 0.96, 0.5
# A rule's precision, and its lowest threshold. A fix beyond soft letters makes another word.
_EACH_RULE, _EACH_SOFT_RULE = (0.9, 0.6), (0.75, _LIKELIER_THAN_NOT)
# A writer who has made other mistakes is better served by more doubts.
_OF_DOUBTS, _OF_DOUBTS_IF_CARELESS = 0.7, 0.62
_STEPS = np.arange(5, 101).round() / 100
_NEVER = 1.01
# The judge's own probabilities count as so many labels: a few lucky ones promote no rule, and where the judge
# is sure, a few unlucky ones stop none.
_SAY_AGAINST, _SAY_FOR = 10, 40


def _estimate(outcomes: Sequence[Outcome]) -> float:
    labelled = precision((each.is_right, each.weight) for each in outcomes)
    own = np.average([each.probability for each in outcomes], weights=[each.weight for each in outcomes])
    say = _SAY_FOR if own > labelled else _SAY_AGAINST
    return float(np.average([labelled, own], weights=[len(outcomes), say]))


def _lowest_for(outcomes: Sequence[Outcome], wanted: float, least: float = _LIKELIER_THAN_NOT) -> float:
    """Return the lowest threshold at which the fixes are right often enough."""
    for threshold in _STEPS[least <= _STEPS].tolist():
        kept = [each for each in outcomes if each.probability >= threshold]
        if not kept:
            return max(threshold, wanted)
        if _estimate(kept) >= wanted:
            return threshold
    return _NEVER


def _for_doubts(outcomes: Sequence[Outcome], wanted: float) -> float:
    for doubt in _STEPS.tolist():
        shown = [each for each in outcomes if each.total >= doubt]
        if precision((bool(each.example.is_mistake), each.weight) for each in shown) >= wanted:
            return doubt
    return _NEVER


def fit_thresholds(outcomes: Sequence[Outcome]) -> Thresholds:
    """`outcomes` are of places that the weights were not fitted on."""
    trusted = _lowest_for([each for each in outcomes if each.way.standing is Standing.TRUSTED], _OF_TRUSTED)
    common = Thresholds(_NEVER, _NEVER, trusted, _LIKELIER_THAN_NOT, {})
    by_rule: dict[str, list[Outcome]] = defaultdict(list)
    for each in outcomes:
        if each.way.standing is not Standing.MAY_BE_MEANT:
            by_rule[each.way.rule].append(each)
    needed = {
        rule: _lowest_for(
            [each for each in own if each.is_certain(common)],
            *(_EACH_SOFT_RULE if own[0].way.category in SOFT else _EACH_RULE),
        )
        for rule, own in sorted(by_rule.items())
    }
    raised = {rule: each for rule, each in needed.items() if each > _LIKELIER_THAN_NOT}
    thresholds = replace(common, mistake_by_rule=raised)
    # Careless text lacks so many marks that doubts about those would hide false ones about words.
    left = [
        each
        for each in outcomes
        if each.is_of_words and each.example.is_mistake is not None and not each.is_certain(thresholds)
    ]
    careful, careless = ([each for each in left if each.has_erred is own] for own in (False, True))
    doubt, if_careless = _for_doubts(careful, _OF_DOUBTS), _for_doubts(careless, _OF_DOUBTS_IF_CARELESS)
    return replace(thresholds, doubt=doubt, doubt_if_careless=if_careless)
