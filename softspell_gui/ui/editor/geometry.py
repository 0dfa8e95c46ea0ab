"""Where on the screen a span of text is drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QTextBlock, QTextLine
from PySide6.QtWidgets import QPlainTextEdit

from softspell_gui.ui.editor.lines import Line

_NARROWEST_BOX = 0.35  # of a row's height


class Row(NamedTuple):
    """One screen row of a wrapped line, which shows the columns `start:end`."""

    number: int
    line: Line
    start: int
    end: int
    layout: QTextLine
    origin: QPointF
    right_to_left: bool
    # Where an input method shows the text that it is composing, and its length, in Qt's units.
    preedit: tuple[int, int]

    def pieces(self, start: int, end: int) -> list[QRectF]:
        """Return the rectangles, in the viewport, of what this row shows of the columns `start:end`."""
        first = self.line.positions.to_qt(max(start, self.start))
        last = self.line.positions.to_qt(min(end, self.end))
        at, length = self.preedit
        first, last = first + length * (first >= at), last + length * (last > at)
        if last <= first:
            return []
        # Glyphs, because a caret position at a change of direction may be at either end of a word.
        boxes = (run.boundingRect() for run in self.layout.glyphRuns(first, last - first))
        edges = [(box.x(), box.width()) for box in boxes if box.width()]
        if not edges:  # A tab, an object or a space at the end of the row has no glyph.
            left, right = sorted(self.layout.cursorToX(place)[0] for place in (first, last))  # type: ignore[index]
            edges = [(left, right - left)]
        top, height = self.origin.y() + self.layout.y(), self.layout.height()
        return [QRectF(self.origin.x() + left, top, width, height) for left, width in edges]

    def box(self, start: int, end: int) -> QRectF:
        """Return one rectangle around the pieces, wide enough to click even on a comma."""
        box = QRectF()
        for piece in self.pieces(start, end):
            box |= piece
        spare = max(box.height() * _NARROWEST_BOX - box.width(), 0) / 2
        return box.adjusted(-spare, 0, spare, 0)

    def crosses(self, area: QRect) -> bool:
        top = self.origin.y() + self.layout.y()
        return top <= area.bottom() + 1 and top + self.layout.height() >= area.top() - 1

    @property
    def underline_y(self) -> float:
        """Low enough to clear the dots of ي, which are often the very point."""
        return self.origin.y() + self.layout.y() + self.layout.ascent() + 0.8 * self.layout.descent()


def visible_blocks(editor: QPlainTextEdit) -> Iterator[tuple[QTextBlock, QPointF]]:
    """Yield each block on the screen, laid out, with its top left corner."""
    block = editor.firstVisibleBlock()
    offset = editor.contentOffset()
    top, bottom = offset.y(), editor.viewport().height()
    while block.isValid() and top < bottom:
        height = editor.blockBoundingRect(block).height()
        yield block, QPointF(offset.x(), top)
        top += height
        block = block.next()


def visible_rows(editor: QPlainTextEdit, lines: list[Line]) -> Iterator[Row]:
    bottom = editor.viewport().height()
    for block, origin in visible_blocks(editor):
        number, layout = block.blockNumber(), block.layout()
        line = lines[number]
        right_to_left = layout.textOption().textDirection() == Qt.LayoutDirection.RightToLeft
        at, length = preedit = (
            layout.preeditAreaPosition(),
            len(layout.preeditAreaText().encode("utf-16-le")) // 2,
        )
        # The scroll bar counts rows, so a line of a million letters costs only its rows on the screen.
        hidden = editor.verticalScrollBar().value() - block.firstLineNumber() if origin.y() < 0 else 0
        for index in range(max(hidden - 1, 0), layout.lineCount()):
            row = layout.lineAt(index)
            if origin.y() + row.y() > bottom:
                return
            edges = (row.textStart(), row.textStart() + row.textLength())
            start, end = (line.positions.from_qt(edge - min(max(edge - at, 0), length)) for edge in edges)
            yield Row(number, line, start, end, row, origin, right_to_left, preedit)
