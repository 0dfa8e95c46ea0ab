"""The widget that the writer types in."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QMimeData, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from softspell_gui.profile.settings import Direction
from softspell_gui.ui.editor import underlines
from softspell_gui.ui.editor.geometry import Row, visible_blocks, visible_rows
from softspell_gui.ui.editor.lines import BLOCK_SEPARATOR, Lines, Mark, Place, Span, insert_verbatim

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
_DIRECTIONS = {
    Direction.RIGHT_TO_LEFT: Qt.LayoutDirection.RightToLeft,
    Direction.AUTOMATIC: Qt.LayoutDirection.LayoutDirectionAuto,
    Direction.LEFT_TO_RIGHT: Qt.LayoutDirection.LeftToRight,
}
# Longer rows are tiring to read, so a wide window gets margins instead.
_MEASURE_IN_EMS = 42
_WHEEL_NOTCH = 120


def text_option(direction: Direction) -> QTextOption:
    option = QTextOption(_LEFT if direction is Direction.LEFT_TO_RIGHT else _RIGHT)
    option.setTextDirection(_DIRECTIONS[direction])
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


class TextEdit(QPlainTextEdit):
    typed = Signal(str)  # what a key wrote; empty if it deleted
    clicked = Signal(object)  # the Mark under the pointer, or None
    menu_requested = Signal(object, QPoint)  # the same, and where to open the menu
    zoom_requested = Signal(int)

    def __init__(self, text: str, font: QFont, direction: Direction) -> None:
        super().__init__()
        self._open_mark: Mark | None = None
        self._highlighted: re.Pattern[str] | None = None
        self._direction = direction
        self._wheel = 0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setCursorWidth(2)
        self.setFont(font)
        self.document().setDocumentMargin(20)
        self.document().setDefaultCursorMoveStyle(Qt.CursorMoveStyle.VisualMoveStyle)
        self.document().setDefaultTextOption(text_option(direction))
        self.lines = Lines(self.document())
        self.setUndoRedoEnabled(False)
        self.lines.replace_everything(text)
        self.setUndoRedoEnabled(True)
        self.document().setModified(False)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def restyle(self, font: QFont, direction: Direction) -> None:
        if font != self.font():
            self.setFont(font)
            self._centre_page()
        if direction is not self._direction:
            self._direction = direction
            self.document().setDefaultTextOption(text_option(direction))

    def set_review_only(self) -> None:
        """Refuse typing, but keep the caret, from which the review goes on."""
        flags = Qt.TextInteractionFlag
        self.setReadOnly(True)
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)

    def show_open_mark(self, mark: Mark | None) -> None:
        self._open_mark = mark
        self.viewport().update()

    def highlight(self, pattern: re.Pattern[str] | None) -> None:
        self._highlighted = pattern
        self.viewport().update()

    def selection(self) -> tuple[Place, Place]:
        cursor = self.textCursor()
        return self.lines.place(cursor.selectionStart()), self.lines.place(cursor.selectionEnd())

    def select(self, span: Span) -> None:
        """Select the span. If that needs scrolling, bring it to the middle, where its context shows."""
        before = self.verticalScrollBar().value()
        self.setTextCursor(self.lines.cursor(span))
        if self.verticalScrollBar().value() != before:
            self.centerCursor()

    def replace(self, changes: Iterable[tuple[Span, str]]) -> None:
        """Make ordered, disjoint changes as one undo step, which puts the caret back too."""
        cursor = self.textCursor()
        cursor.beginEditBlock()
        # Last first, so that the positions of the others stay true.
        for span, text in list(changes)[::-1]:
            self.lines.select(cursor, span)
            insert_verbatim(cursor, text)
        cursor.endEditBlock()

    def visible_lines(self) -> list[int]:
        return [block.blockNumber() for block, _ in visible_blocks(self)]

    def rows(self) -> list[Row]:
        if self._direction is Direction.AUTOMATIC:
            self._align_by_direction()
        return list(visible_rows(self, self.lines.all))

    def box(self, span: Span) -> QRect:
        """Return where the viewport shows the span's first row; a null rectangle if it does not."""
        for row in self.rows():
            if row.number == span.line and row.start <= span.start < row.end:
                return row.box(span.start, span.end).toRect()
        return QRect()

    def mark_under(self, point: QPoint) -> Mark | None:
        for row in self.rows():
            for finding in underlines.findings_in(row):
                if row.box(finding.start, finding.end).contains(point):
                    return Mark(row.number, finding)
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        # The blinking caret repaints one row, many times over.
        dirty = event.rect()
        rows = [row for row in self.rows() if row.crosses(dirty)]
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._highlighted:
                underlines.paint_matches(painter, rows, self._highlighted)
            if self._open_mark and not self.textCursor().hasSelection():
                underlines.paint_open_mark(painter, rows, self._open_mark)
            underlines.paint_underlines(painter, rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_page()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        revision = self.document().revision()
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator):
            # Qt would write U+2028, which other programs show as a box.
            event = QKeyEvent(event.type(), Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r")
        super().keyPressEvent(event)
        if self.document().revision() == revision:
            return
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.typed.emit("")
        elif event.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.typed.emit(event.text())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        if event.commitString():
            self.typed.emit(event.commitString())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            selecting = self.textCursor().hasSelection()
            self.clicked.emit(None if selecting else self.mark_under(event.position().toPoint()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            mark = self.lines.mark_at(self.selection()[0])
        else:
            mark = self.mark_under(event.pos())
        self.menu_requested.emit(mark, event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        # A touchpad reports a notch in many small parts.
        self._wheel += event.angleDelta().y()
        if steps := int(self._wheel / _WHEEL_NOTCH):
            self._wheel = 0
            self.zoom_requested.emit(steps)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copy the text as it is: Qt's own copy turns no-break spaces into spaces."""
        # Qt's own object, since one made in Python would crash the clipboard at exit.
        data = super().createMimeDataFromSelection()
        data.text()  # It fills itself in when first read.
        data.clear()
        data.setText(self.textCursor().selectedText().replace(BLOCK_SEPARATOR, "\n"))
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Leave dropped files to the window, which opens them."""
        return not any(url.isLocalFile() for url in source.urls()) and super().canInsertFromMimeData(source)

    def _centre_page(self) -> None:
        measure = self.fontInfo().pixelSize() * _MEASURE_IN_EMS
        margin = max((self.width() - measure) // 2, 8)
        if margin != self.viewportMargins().left():
            self.setViewportMargins(margin, 0, margin, 0)

    def _align_by_direction(self) -> None:
        """Qt gives each paragraph of a plain-text editor its own direction, but not its own side."""
        for block, _ in visible_blocks(self):
            if block.length() > 1 and block.textDirection() == Qt.LayoutDirection.LeftToRight:
                option = block.layout().textOption()
                option.setAlignment(_LEFT)
                block.layout().setTextOption(option)
