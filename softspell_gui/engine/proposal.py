"""What a stage of the cascade proposes, in tokens and plain letters, before it becomes a finding."""

from typing import NamedTuple

from softspell_gui.engine.finding import Category

Spellings = list[tuple[str, float]]


class Proposal(NamedTuple):
    """Spellings for the tokens from `first` to `last`, with their probabilities, the likeliest first."""

    first: int
    last: int
    category: Category
    spellings: Spellings
    certain: bool
