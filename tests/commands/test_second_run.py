"""One run of `correct` is enough."""

from pathlib import Path

import pytest

from softspell_gui import ASSETS
from softspell_gui.engine.finding import apply_certain

CASES = Path(__file__).parents[1] / "engine" / "stages" / "data"


def careless(name):
    rows = (line.split("\t") for line in (CASES / name).read_text(encoding="utf-8").splitlines())
    return [row[-2] for row in rows if len(row) > 1]


@pytest.mark.parametrize(
    "texts",
    [
        ["قال ( دمشق ) ، ثم سكت.", "ذهب الولد إلى الى المدرسة صباحا."],
        (ASSETS / "sample.txt").read_text(encoding="utf-8").splitlines(),
        careless("cases.tsv"),
    ],
    ids=["fixes side by side", "the sample", "reported faults"],
)
def test_a_second_run_changes_nothing(checker, texts):
    checker = checker.without_doubts()
    once = list(map(apply_certain, texts, checker.check_many(texts)))
    assert once != texts
    assert list(map(apply_certain, once, checker.check_many(once))) == once
