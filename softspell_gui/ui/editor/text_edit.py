"""The widget that the writer types in."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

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
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from softspell_gui.documents import Document
from softspell_gui.profile.settings import Direction
from softspell_gui.ui.editor import guard, underlines
from softspell_gui.ui.editor.geometry import Row, visible_blocks, visible_rows
from softspell_gui.ui.editor.history import History
from softspell_gui.ui.editor.layout import ParagraphLayout, text_option
from softspell_gui.ui.editor.lines import BLOCK_SEPARATOR, Lines, Mark, Place, Span, insert_verbatim
from softspell_gui.ui.editor.markup import paint_markup
from softspell_gui.ui.editor.structure import Structure

_DIRECTION_KEYS: dict[int, bool] = {Qt.Key.Key_Direction_R: True, Qt.Key.Key_Direction_L: False}
_Key, _Move = QKeySequence.StandardKey, QTextCursor.MoveOperation
_WORD_MOVES = (_Key.MoveToNextWord, _Key.MoveToPreviousWord, _Key.SelectNextWord, _Key.SelectPreviousWord)
_LETTER_MOVES = (_Key.MoveToNextChar, _Key.MoveToPreviousChar, _Key.SelectNextChar, _Key.SelectPreviousChar)
# Longer rows are tiring to read, so a wide window gets margins instead.
_MEASURE_IN_EMS = 42
_WHEEL_NOTCH = 120


class TextEdit(QPlainTextEdit):
    typed = Signal(str)  # what a key wrote; empty if it deleted
    clicked = Signal(object)  # the Mark under the pointer, or None
    menu_requested = Signal(object, QPoint)  # the same, and where to open the menu
    zoom_requested = Signal(int)
    refused = Signal()  # an edit that the document does not allow

    def __init__(self, file: Document, font: QFont, direction: Direction) -> None:
        super().__init__()
        self._file = file
        self._open_mark: Mark | None = None
        self._highlighted: re.Pattern[str] | None = None
        self._wheel = 0
        self._caret_has_shifted = False
        document = QTextDocument(self)
        self.lines = Lines(document)
        self.paragraph_layout = ParagraphLayout(document, self.lines, direction)
        document.setDocumentLayout(self.paragraph_layout)
        self.setDocument(document)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setCursorWidth(2)
        self.setFont(font)
        document.setDefaultFont(font)
        document.setDocumentMargin(20)
        document.setDefaultCursorMoveStyle(Qt.CursorMoveStyle.VisualMoveStyle)
        document.setDefaultTextOption(text_option(Qt.LayoutDirection.LayoutDirectionAuto))
        self.history = History(self)
        self.setUndoRedoEnabled(False)
        self.load(file)
        self.setUndoRedoEnabled(True)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def load(self, file: Document) -> None:
        """Show the file's text in place of what is here, which undo brings back if the file allows that."""
        self._file = file
        structure = self.paragraph_layout.structure = Structure(file.paragraphs)
        self.lines.replace_everything(file.editable)
        if file.has_fixed_paragraphs:
            cursor = QTextCursor(self.document())
            cursor.beginEditBlock()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.setBlockCharFormat(QTextCharFormat())
            cursor.setCharFormat(QTextCharFormat())
            structure.format_headings(self.document())
            cursor.endEditBlock()
            self.history.clear()

    def recover(self, text: str) -> None:
        """Edit the file's text into that of its draft."""
        lines, texts = self.lines.all, text.split("\n")
        if self._file.has_fixed_paragraphs and len(texts) == len(lines):
            # Line by line, so that headings keep their look.
            pairs = enumerate(zip(lines, texts, strict=True))
            self._write(
                [(Span(number, 0, len(line.text)), new) for number, (line, new) in pairs if new != line.text]
            )
        else:
            self.lines.replace_everything(text)
        self.history.mark_unsaved()

    def restyle(self, font: QFont, direction: Direction) -> None:
        if font != self.font():
            self.setFont(font)
            self._centre_page()
        if direction is not self.paragraph_layout.direction:
            self.paragraph_layout.direction = direction
            self.viewport().update()

    def undo(self) -> None:
        self.history.undo()

    def redo(self) -> None:
        self.history.redo()

    def cut(self) -> None:
        if self._allows(""):
            super().cut()

    def show_open_mark(self, mark: Mark | None) -> None:
        self._open_mark = mark
        self.viewport().update()

    def highlight(self, pattern: re.Pattern[str] | None) -> None:
        self._highlighted = pattern
        self.viewport().update()

    def selection(self) -> tuple[Place, Place]:
        cursor = self.textCursor()
        return self.lines.place(cursor.selectionStart()), self.lines.place(cursor.selectionEnd())

    @contextmanager
    def keeping_selection(self) -> Iterator[None]:
        """Keep the selection's start in place. Qt moves it past a first word that is replaced."""
        before = self.textCursor()
        start, is_selected = before.selectionStart(), before.hasSelection()
        yield
        if is_selected:
            cursor = self.textCursor()
            end = cursor.selectionEnd()
            cursor.setPosition(min(start, end))
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def select(self, span: Span) -> None:
        """Select the span. If that needs scrolling, bring it to the middle, where its context shows."""
        before = self.verticalScrollBar().value()
        self.setTextCursor(self.lines.cursor(span))
        if self.verticalScrollBar().value() != before:
            self.centerCursor()

    def replace(self, changes: Iterable[tuple[Span, str]]) -> int:
        """Make ordered, disjoint changes as one undo step, which puts the caret back too. Return how many."""
        wanted, lines = list(changes), self.lines.all
        allowed = wanted
        if self._file.has_fixed_paragraphs:
            allowed = [
                (span, text)
                for span, text in wanted
                if guard.allows(self._file, lines[span.line].text[span.start : span.end], text)
            ]
        self._write(allowed)
        if len(allowed) < len(wanted):
            self.refused.emit()
        return len(allowed)

    def _write(self, changes: list[tuple[Span, str]]) -> None:
        cursor = self.textCursor()
        cursor.beginEditBlock()
        # Last first, so that the positions of the others stay true.
        for span, text in changes[::-1]:
            self.lines.select(cursor, span)
            insert_verbatim(cursor, text)
        cursor.endEditBlock()

    def visible_lines(self) -> list[int]:
        return [block.blockNumber() for block, _ in visible_blocks(self)]

    def rows(self) -> list[Row]:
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
        shown = self.rows()
        rows = [row for row in shown if row.crosses(dirty)]
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if self.paragraph_layout.structure.paragraphs:
                self.paragraph_layout.structure.paint(painter, shown, self.font())
            if marked_up := [row for row in rows if row.line.markup]:
                paint_markup(painter, marked_up, self.selection(), self.cursorRect(), self.font())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._highlighted:
                underlines.paint_matches(painter, rows, self._highlighted)
            if self._open_mark and not self.textCursor().hasSelection():
                underlines.paint_open_mark(painter, rows, self._open_mark)
            underlines.paint_underlines(painter, rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_page()
        self._caret_has_shifted = True
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_Key.Undo):
            self.undo()
        elif event.matches(_Key.Redo):
            self.redo()
        elif event.key() in _DIRECTION_KEYS:
            self._turn(right_to_left=_DIRECTION_KEYS[event.key()])
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._move_sideways(event)
        elif guard.allows_key(self._file, self.textCursor(), event):
            self._press(self._as_meant(event))
        else:
            self.refused.emit()

    def _as_meant(self, event: QKeyEvent) -> QKeyEvent:
        if event.matches(_Key.InsertLineSeparator) and not self._file.has_fixed_paragraphs:
            # Qt would write U+2028, which other programs show as a box.
            return QKeyEvent(event.type(), Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r")
        return event

    def _move_sideways(self, event: QKeyEvent) -> None:
        """Qt's arrows stop at the ends of a paragraph, and may misjudge its direction."""
        cursor = self.textCursor()
        direction = self.paragraph_layout.direction_of(self.lines.all[cursor.blockNumber()])
        onwards = (event.key() == Qt.Key.Key_Left) == (direction == Qt.LayoutDirection.RightToLeft)
        selects = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        mode = QTextCursor.MoveMode.KeepAnchor if selects else QTextCursor.MoveMode.MoveAnchor
        if any(map(event.matches, _WORD_MOVES)):
            self.moveCursor(_Move.NextWord if onwards else _Move.PreviousWord, mode)
            return
        super().keyPressEvent(event)
        is_stuck = (
            self.textCursor() == cursor
            and (selects or not cursor.hasSelection())
            and any(map(event.matches, _LETTER_MOVES))
        )
        if is_stuck and cursor.movePosition(_Move.NextBlock if onwards else _Move.PreviousBlock, mode):
            cursor.movePosition(_Move.NoMove if onwards else _Move.EndOfBlock, mode)
            self.setTextCursor(cursor)

    def _turn(self, *, right_to_left: bool) -> None:
        start, end = self.selection()
        for line in self.lines.all[start.line : end.line + 1]:
            line.turned = right_to_left
        self.viewport().update()

    def _press(self, event: QKeyEvent) -> None:
        if self._caret_has_shifted and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            # Qt would keep to where the caret was on the page before its width changed.
            self._caret_has_shifted, cursor = False, self.textCursor()
            cursor.setVerticalMovementX(-1)
            self.setTextCursor(cursor)
        revision = self.document().revision()
        super().keyPressEvent(event)
        if self.document().revision() == revision:
            return
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.typed.emit("")
        elif event.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.typed.emit(event.text())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if (event.commitString() or event.preeditString()) and not self._allows(event.commitString()):
            return
        super().inputMethodEvent(event)
        if event.commitString():
            self.typed.emit(event.commitString())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cursor = self.textCursor()
        starts_drag = (
            event.button() == Qt.MouseButton.LeftButton
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        )
        if starts_drag and not guard.allows(self._file, cursor.selectedText()):
            cursor.clearSelection()  # Dragging it away would delete it.
            self.setTextCursor(cursor)
        super().mousePressEvent(event)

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

    def insertFromMimeData(self, source: QMimeData) -> None:
        if not self._file.has_fixed_paragraphs:
            super().insertFromMimeData(source)
        elif (text := guard.fitted(self._file, source.text())) and self._allows(text):
            self.insertPlainText(text)
            self.ensureCursorVisible()

    def _allows(self, text: str) -> bool:
        """Tell whether the text may take the place of the selection, and announce it if not."""
        if allowed := guard.allows(self._file, self.textCursor().selectedText(), text):
            return allowed
        self.refused.emit()
        return False

    def _centre_page(self) -> None:
        measure = self.fontInfo().pixelSize() * _MEASURE_IN_EMS
        margin = max((self.width() - measure) // 2, 8)
        if margin != self.viewportMargins().left():
            self.setViewportMargins(margin, 0, margin, 0)
