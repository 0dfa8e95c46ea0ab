"""What a rule of punctuation gives."""

from typing import NamedTuple

from softspell_gui.messages import Rule

# A wider gap is layout.
WIDEST_GAP = 2


class Fix(NamedTuple):
    """What to put in place of some characters of a paragraph. The text is None if only the writer knows."""

    start: int
    end: int
    text: str | None
    rule: Rule
    certain: bool = True
