"""The text of a document that the client has open, and positions in it.

pygls keeps such a text too, but it also ends lines at form feeds and at U+2028, which clients do not.
"""

from io import StringIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from lsprotocol import types

from softspell_gui.documents import Format, known_format
from softspell_gui.servers.units import count_code_points, count_units

_PLAIN_TEXT_IDS = ("plaintext", "text", "gitcommit", "git-commit")
_MARKUP_IDS = {"markdown": Format.MARKDOWN, "html": Format.HTML}


def format_for(uri: str, language_id: str) -> Format | None:
    """Return how to read a document, or None if it is not prose."""
    path = Path(unquote(urlsplit(uri).path))
    # Editors call every file that they do not know plain text, a table or a log too.
    if not path.suffix and language_id in _PLAIN_TEXT_IDS:
        return Format.TEXT
    by_name = known_format(path)
    return None if by_name and by_name.is_container else by_name or _MARKUP_IDS.get(language_id)


class Position(NamedTuple):
    """A line and a column from 0, the column in the client's code units."""

    line: int = 0
    column: int = 0

    def after(self, text: str, start: int, end: int, encoding: str) -> "Position":
        """Return the position of `end`, given that this is the position of `start`."""
        breaks = text.count("\n", start, end)
        if returns := text.count("\r", start, end):
            breaks += returns - text.count("\r\n", start, end + 1)
        if not breaks:
            return Position(self.line, self.column + count_units(text[start:end], encoding))
        line_start = max(text.rfind("\n", start, end), text.rfind("\r", start, end) if returns else 0) + 1
        return Position(self.line + breaks, count_units(text[line_start:end], encoding))

    def counted_from(self, origin: "Position") -> "Position":
        """Turn a position in a paragraph into one in the document, where the paragraph starts at `origin`."""
        return Position(origin.line + self.line, self.column + (0 if self.line else origin.column))


class Buffer:
    def __init__(self, text: str, encoding: str) -> None:
        self._lines = _lines_of(text)
        self._encoding = encoding

    @property
    def text(self) -> str:
        return "".join(self._lines)

    def apply(self, change: types.TextDocumentContentChangeEvent) -> None:
        if not isinstance(change, types.TextDocumentContentChangePartial):
            self._lines = _lines_of(change.text)
            return
        (first, start), (last, end) = self._place(change.range.start), self._place(change.range.end)
        edited = self._lines[first][:start] + change.text + self._lines[last][end:]
        # The edit may bring a line feed next to the carriage return that ends the line above.
        above = max(first - 1, 0)
        lines = _lines_of("".join(self._lines[above:first]) + edited)
        self._lines[above : last + 1] = lines if last + 1 == len(self._lines) else lines[:-1]

    def _place(self, position: types.Position) -> tuple[int, int]:
        """Return a line, and a column in code points. A position past an end stands for that end."""
        if position.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        line = self._lines[position.line].rstrip("\r\n")
        return position.line, count_code_points(line, position.character, self._encoding)


def _lines_of(text: str) -> list[str]:
    """Return the lines with their ends. The last has none, and may be empty."""
    lines = StringIO(text, newline="").readlines()
    return [*lines, ""] if text.endswith(("\n", "\r")) or not text else lines
