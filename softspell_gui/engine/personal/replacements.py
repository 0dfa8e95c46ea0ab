"""An entry of the user's house style."""

from typing import NamedTuple


class Replacement(NamedTuple):
    """Where a text has the word or phrase `written`, write `preferred`. The `note` says why.

    An entry that `inflects` also covers the word's genders, numbers, persons and pronouns.
    """

    written: str
    preferred: str
    note: str = ""
    inflects: bool = False
