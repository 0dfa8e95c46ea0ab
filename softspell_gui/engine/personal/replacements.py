"""An entry of the user's house style."""

from typing import NamedTuple


class Replacement(NamedTuple):
    """Where a text has the word or phrase `written`, write `preferred`. The `note` says why."""

    written: str
    preferred: str
    note: str = ""
