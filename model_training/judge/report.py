"""Prints how often the judge's mistakes and doubts are right, in all and by rule."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from model_training.judge.outcomes import Outcome, precision
from softspell_gui.engine.judge.weights import Thresholds

_HEADINGS = ("labels", "certain", "right", "labels", "doubts", "on a mistake", "first right")


def _row(name: str, outcomes: Sequence[Outcome], thresholds: Thresholds) -> str:
    certain = [each for each in outcomes if each.is_certain(thresholds)]
    # Whether a dialect word is a mistake is the writer's affair, so a doubt about one counts neither way.
    doubts = [each for each in outcomes if each.is_doubt(thresholds) and each.example.is_mistake is not None]
    shares = (
        precision((each.is_right, each.weight) for each in certain),
        precision((bool(each.example.is_mistake), each.weight) for each in doubts),
        precision((each.is_right, each.weight) for each in doubts),
    )
    right, on_a_mistake, first_right = (f"{share:.1%}".replace("nan%", "") for share in shares)
    fixed, doubted = (round(sum(each.weight for each in some)) for some in (certain, doubts))
    return _line(name, len(certain), fixed, right, len(doubts), doubted, on_a_mistake, first_right)


def _line(name: str, *cells: object) -> str:
    return f"{name:<44}" + "".join(
        f"{cell!s:>{len(heading) + 3}}" for cell, heading in zip(cells, _HEADINGS, strict=True)
    )


def report(title: str, outcomes: Sequence[Outcome], thresholds: Thresholds) -> Iterator[str]:
    """The counts of certain fixes and doubts are those in the whole text, as the labels' shares give them."""
    yield _line(title, *_HEADINGS)
    yield _row("all", outcomes, thresholds)
    yield _row("careless text", [each for each in outcomes if each.is_careless], thresholds)
    yield _row("edited text", [each for each in outcomes if not each.is_careless], thresholds)
    by_category, by_rule = defaultdict(list), defaultdict(list)
    for each in outcomes:
        if each.is_certain(thresholds) or each.is_doubt(thresholds):
            by_category[each.way.category].append(each)
            by_rule[each.way.rule].append(each)
    yield from (_row(name, own, thresholds) for name, own in sorted(by_category.items()))
    yield from (_row(f"  {name}", own, thresholds) for name, own in sorted(by_rule.items()))
