"""Lays each paragraph out in its own direction, with the room above it that its role asks for.

Qt's fast layout for plain text knows one direction for the whole document, and no spacing. So this one
lets it do the work, and then amends each paragraph before anything is measured or painted.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QPlainTextDocumentLayout

from softspell_gui.documents import OBJECT
from softspell_gui.profile.settings import Direction
from softspell_gui.ui.editor.lines import Line, Lines
from softspell_gui.ui.editor.positions import Positions
from softspell_gui.ui.editor.structure import ObjectPainter, Structure

_RIGHT_TO_LEFT, _LEFT_TO_RIGHT = Qt.LayoutDirection.RightToLeft, Qt.LayoutDirection.LeftToRight
# The document's own direction, which marks a paragraph that Qt has just laid out.
_UNDECIDED = Qt.LayoutDirection.LayoutDirectionAuto


def text_option(direction: Qt.LayoutDirection) -> QTextOption:
    side = Qt.AlignmentFlag.AlignLeft if direction == _LEFT_TO_RIGHT else Qt.AlignmentFlag.AlignRight
    option = QTextOption(side | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(direction)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


def coloured_row(pieces: Sequence[tuple[str, QColor]], font: QFont, width: float) -> QTextLayout:
    """Lay plain text out in one row, right to left. It has a format for each piece."""
    text = "".join(piece for piece, _ in pieces)
    edges = map(Positions(text).to_qt, accumulate((len(piece) for piece, _ in pieces), initial=0))
    formats = []
    for (start, end), (_, colour) in zip(pairwise(edges), pieces, strict=True):
        style = QTextCharFormat()
        style.setForeground(colour)
        formats.append(styled := QTextLayout.FormatRange())
        styled.start, styled.length, styled.format = start, end - start, style
    option = text_option(_RIGHT_TO_LEFT)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    layout.setFormats(formats)
    layout.beginLayout()
    layout.createLine().setLineWidth(width)
    layout.endLayout()
    return layout


class ParagraphLayout(QPlainTextDocumentLayout):
    def __init__(self, document: QTextDocument, lines: Lines, direction: Direction) -> None:
        super().__init__(document)
        self.direction = direction
        self.structure = Structure()
        self._lines = lines
        self._objects = ObjectPainter(self, self._label_at)
        self.registerHandler(QTextFormat.ObjectTypes.NoObject.value, self._objects)

    def direction_of(self, line: Line) -> Qt.LayoutDirection:
        if line.turned is not None:
            return _RIGHT_TO_LEFT if line.turned else _LEFT_TO_RIGHT
        if self.direction is Direction.AUTOMATIC:
            return _RIGHT_TO_LEFT if line.right_to_left else _LEFT_TO_RIGHT
        return _RIGHT_TO_LEFT if self.direction is Direction.RIGHT_TO_LEFT else _LEFT_TO_RIGHT

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        box = super().blockBoundingRect(block)
        number = block.blockNumber()
        if not 0 <= number < len(self._lines.all):
            return box
        layout, wanted = block.layout(), self.direction_of(self._lines.all[number])
        found = layout.textOption().textDirection()
        if found == wanted:
            return box
        layout.setTextOption(text_option(wanted))
        space = self.structure.space_above(number, self.document().defaultFont())
        if space or (block.textDirection() if found == _UNDECIDED else found) != wanted:
            _break_into_rows(layout, space)
            block.setLineCount(layout.lineCount())
        return super().blockBoundingRect(block)

    def _label_at(self, position: int) -> str:
        if not self.structure.paragraphs:
            return ""
        number, column = self._lines.place(position)
        return self.structure.object_label(number, self._lines.all[number].text.count(OBJECT, 0, column))


def _break_into_rows(layout: QTextLayout, top: float) -> None:
    first = layout.lineAt(0)
    left, width = first.x(), first.width()
    layout.beginLayout()
    while (row := layout.createLine()).isValid():
        row.setLeadingIncluded(True)
        row.setLineWidth(width)
        row.setPosition(QPointF(left, top))
        top += row.height() + min(ceil(row.leading()), 0)
    layout.endLayout()
