"""What a stage hands to the judge: another way to write some words, without a verdict."""

from enum import IntEnum
from typing import NamedTuple

from softspell_gui.engine.finding import Category
from softspell_gui.messages import Rule


class Cue(IntEnum):
    """What the rules of the language say of the words as they are written, in their place."""

    ALLOWS = -1  # لا تبكي is right of a woman
    SILENT = 0
    FORBIDS = 1  # لم يستطيع is right of nobody


class Candidate(NamedTuple):
    """Plain letters for the tokens from `first` to `last`. The writer's diacritics are put back later."""

    first: int
    last: int
    text: str
    # The probability that the stage's network or the graph gives it. A listed rule has none.
    score: float | None = None
    # Without these, they are read off the letters that change.
    rule: Rule | None = None
    category: Category | None = None
    cue: Cue = Cue.SILENT
    # Set where the fix only attaches this prefix to the last token, whose own fix then comes along.
    prefix: str = ""
    # Set where the text replaces these characters of the batch's text as it is, diacritics and all.
    span: tuple[int, int] | None = None
    # Named numbers that only this stage knows, for the judge.
    evidence: tuple[tuple[str, float], ...] = ()
