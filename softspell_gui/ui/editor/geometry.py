"""Where on the screen a span of text is drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTextBlock, QTextLine
from PySide6.QtWidgets import QPlainTextEdit

from softspell_gui.ui.editor.lines import Line


class Row(NamedTuple):
    """One screen row of a wrapped line, which shows the columns `start:end`."""

    number: int
    line: Line
    start: int
    end: int
    layout: QTextLine
    origin: QPointF

    def box(self, start: int, end: int) -> QRectF:
        """Return the rectangle, in the viewport, of what this row shows of the columns `start:end`."""
        first = self.line.positions.to_qt(max(start, self.start))
        last = self.line.positions.to_qt(min(end, self.end))
        # Glyphs, because a caret position at a change of direction may be at either end of a word.
        box = QRectF()
        for run in self.layout.glyphRuns(first, last - first):
            box |= run.boundingRect()
        return QRectF(box.x(), self.layout.y(), box.width(), self.layout.height()).translated(self.origin)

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
        # The scroll bar counts rows, so a line of a million letters costs only its rows on the screen.
        hidden = editor.verticalScrollBar().value() - block.firstLineNumber() if origin.y() < 0 else 0
        for index in range(max(hidden - 1, 0), layout.lineCount()):
            row = layout.lineAt(index)
            if origin.y() + row.y() > bottom:
                return
            start = row.textStart()
            end = start + row.textLength()
            yield Row(number, line, line.positions.from_qt(start), line.positions.from_qt(end), row, origin)
