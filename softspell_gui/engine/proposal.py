"""What a stage proposes, in tokens and plain letters, before it becomes a finding."""

from typing import NamedTuple

from softspell_gui.engine.finding import Category
from softspell_gui.messages import Rule

# Ways to write something, with their probabilities, the likeliest first.
Spellings = list[tuple[str, float]]

# The probability given to a fix that a rule makes, where no model has weighed it.
RULE_PROBABILITY = 0.97


class Proposal(NamedTuple):
    """Spellings for the tokens from `first` to `last`. The writer's diacritics are put back afterwards."""

    first: int
    last: int
    category: Category
    rule: Rule
    spellings: Spellings
    certain: bool
    # Set where the fix only attaches this prefix to the last token, whose own fix then comes along.
    prefix: str = ""
    # Set where the spellings replace these characters of the batch's text as they are, as for punctuation.
    span: tuple[int, int] | None = None
    # Set where the stage knows better than the earlier ones, whose proposals for the word then fall.
    overrules: bool = False
    # Set by the resolver: a later spelling that another stage proposed, and its rule.
    alternative: tuple[str, Rule] | None = None
