"""A list of words that is searched where it lies, so that half a million cost a start next to nothing."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from softspell_gui.engine.text.characters import bare

LONGEST_NAME = 6  # words


@dataclass(frozen=True, repr=False)
class SortedEntries:
    """Bare words or names in UTF-8, in order, with a line feed between each two."""

    _lines: bytes

    @classmethod
    def of(cls, entries: Iterable[str]) -> Self:
        if isinstance(entries, cls):
            return entries
        distinct = {" ".join(bare(entry).split()) for entry in entries}
        return cls("\n".join(sorted(distinct - {""})).encode())

    def __bool__(self) -> bool:
        return bool(self._lines)

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines.decode().splitlines())

    def __contains__(self, entry: str) -> bool:
        return next(self.starting_with(entry), None) == entry

    def starting_with(self, beginning: str) -> Iterator[str]:
        wanted = beginning.encode()
        # Every byte stands for the line that holds it, so the first match is a line's first byte.
        place = bisect_left(range(len(self._lines)), wanted, key=self._line_at)
        while place < len(self._lines) and (line := self._line_at(place)).startswith(wanted):
            yield line.decode()
            place += len(line) + 1

    def holding(self, character: str) -> Iterator[str]:
        wanted, place = character.encode(), -1
        # A single byte is found many times faster, and the first is the rarer one outside plain Arabic.
        while (place := self._lines.find(wanted[0], place + 1)) >= 0:
            if self._lines.startswith(wanted, place):
                yield self._line_at(place).decode()

    def _line_at(self, place: int) -> bytes:
        end = self._lines.find(b"\n", place)
        return self._lines[self._lines.rfind(b"\n", 0, place) + 1 : end if end >= 0 else None]
