"""A settled suggestion, in tokens and plain letters, before it becomes a finding."""

from typing import NamedTuple

from softspell_gui.engine.finding import Category
from softspell_gui.messages import Rule

# Ways to write something, with their probabilities, the likeliest first.
Spellings = list[tuple[str, float]]


class Proposal(NamedTuple):
    """Spellings for the tokens from `first` to `last`. `prefix` and `span` are as in a `Candidate`."""

    first: int
    last: int
    category: Category
    rule: Rule
    spellings: Spellings
    certain: bool = False
    prefix: str = ""
    span: tuple[int, int] | None = None
    # A later spelling that follows another rule, and that rule.
    alternative: tuple[str, Rule] | None = None


class Verdict(NamedTuple):
    """What the judge makes of one place. A proposal that is too unlikely for a doubt is not shown."""

    proposal: Proposal
    is_shown: bool
