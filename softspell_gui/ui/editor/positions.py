"""Qt counts text in UTF-16 units and Python in code points. Every conversion is made here."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Positions:
    """Converts offsets within one string."""

    __slots__ = ("_columns", "_units")

    def __init__(self, text: str) -> None:
        self._columns = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._units = [column + earlier for earlier, column in enumerate(self._columns)]

    def to_qt(self, column: int) -> int:
        return column + bisect_left(self._columns, column)

    def from_qt(self, offset: int) -> int:
        return offset - bisect_left(self._units, offset)
