"""A review from the keyboard, in which each decision opens the next finding, once round the document."""

from softspell_gui.ui.editor.lines import Lines, Mark, Place
from softspell_gui.ui.editor.search import lines_around


class Tour:
    def __init__(self, lines: Lines, first: Mark) -> None:
        self._lines = lines
        self._origin = lines.cursor(first.span._replace(end=first.finding.start))
        self._origin.setKeepPositionOnInsert(True)
        self._has_wrapped = False

    def after(self, caret: Place) -> Mark | None:
        """Return the next finding, or None once the tour is back where it began."""
        lines = self._lines.all
        ahead = (
            Mark(number, finding)
            for number, wrapped in lines_around(caret.line, len(lines), backwards=False)
            for finding in lines[number].findings
            if wrapped or finding.start >= caret.column
        )
        mark = next(ahead, None)
        if mark is None:
            return None
        place = Place(mark.line, mark.finding.start)
        self._has_wrapped |= place < caret
        return None if self._has_wrapped and place >= self._lines.place(self._origin.position()) else mark
