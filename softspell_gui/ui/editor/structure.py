"""Shows what each paragraph is in its document: a heading, a table cell, a header or a note."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QObject, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from softspell_gui.documents import Paragraph, Region
from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.common.widgets import sized
from softspell_gui.ui.editor.geometry import Row

translate = QCoreApplication.translate

# The room above a paragraph, and the sizes of small print, in multiples of the font's size.
_SPACE, _SPACE_OVER_HEADING, _SPACE_FOR_CAPTION = 0.7, 1.3, 2.0
_CAPTION_SIZE, _NOTE_NUMBER_SIZE = 0.56, 0.62
# In the steps of HTML's font sizes, which follow the zoom.
_HEADING_SIZES = {1: 2, 2: 1}


class Structure:
    """Without paragraphs, as for a text file, it shows nothing."""

    def __init__(self, paragraphs: Sequence[Paragraph] = ()) -> None:
        self.paragraphs = paragraphs

    def format_headings(self, document: QTextDocument) -> None:
        for number, paragraph in enumerate(self.paragraphs):
            if paragraph.heading:
                style = QTextCharFormat()
                style.setFontWeight(QFont.Weight.Bold)
                style.setProperty(
                    QTextFormat.Property.FontSizeAdjustment, _HEADING_SIZES.get(paragraph.heading, 0)
                )
                cursor = QTextCursor(document.findBlockByNumber(number))
                cursor.setBlockCharFormat(style)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(style)

    def space_above(self, number: int, font: QFont) -> float:
        if number >= len(self.paragraphs):
            return 0
        space = _SPACE_OVER_HEADING if self.paragraphs[number].heading else _SPACE
        return round(
            font.pointSizeF() * (_SPACE_FOR_CAPTION if self.caption(number) else space if number else 0)
        )

    def object_label(self, number: int, index: int) -> str:
        """Return the number of the note that an object of the line refers to, or "" for any other."""
        labels = self.paragraphs[number].objects if number < len(self.paragraphs) else ()
        return labels[index] if index < len(labels) else ""

    def caption(self, number: int) -> str:
        """Name the part of the document that starts at this line, unless that is the body."""
        paragraph = self.paragraphs[number]
        if number and _part(self.paragraphs[number - 1]) == _part(paragraph):
            return ""
        row, column = paragraph.cell or (1, 1)
        return {
            Region.BODY: "",
            Region.TABLE_CELL: translate("Structure", "Table: row {row}, column {column}"),
            Region.TEXT_BOX: translate("Structure", "Text box"),
            Region.HEADER: translate("Structure", "Header"),
            Region.FOOTER: translate("Structure", "Footer"),
            Region.FOOTNOTE: translate("Structure", "Footnote {number}"),
            Region.ENDNOTE: translate("Structure", "Endnote {number}"),
            Region.SLIDE: translate("Structure", "Slide {number}"),
            Region.SPEAKER_NOTES: translate("Structure", "Notes of slide {number}"),
        }[paragraph.region].format(row=row, column=column, number=paragraph.note)

    def paint(self, painter: QPainter, rows: Iterable[Row], font: QFont) -> None:
        """Paint the captions, a bar beside all that is not the body, and the bullets of lists."""
        size = font.pointSizeF()
        painter.setFont(sized(QFont(), max(size * _CAPTION_SIZE, 8)))
        painter.setPen(QColor(colours().muted))
        for row in rows:
            if row.number >= len(self.paragraphs):
                return
            paragraph, area = self.paragraphs[row.number], row.layout.rect().translated(row.origin)
            starts = row.layout.lineNumber() == 0
            if starts and paragraph.is_list_item:
                x = area.right() + 8 if row.right_to_left else area.left() - 13
                painter.fillRect(QRectF(x, area.center().y(), 5, 5), QColor(colours().muted))
            if paragraph.region is Region.BODY:
                continue
            top = row.origin.y() if starts else area.top()
            if starts and (caption := self.caption(row.number)):
                top += size * _SPACE * 0.7
                side = Qt.AlignmentFlag.AlignRight if row.right_to_left else Qt.AlignmentFlag.AlignLeft
                flags = (
                    side
                    | Qt.AlignmentFlag.AlignAbsolute
                    | Qt.AlignmentFlag.AlignVCenter
                    | Qt.TextFlag.TextDontClip
                )
                painter.drawText(QRectF(area.x(), top, area.width(), area.top() - top), flags, caption)
            x = area.right() + 14 if row.right_to_left else area.left() - 17
            painter.fillRect(QRectF(x, top, 3, area.bottom() - top), QColor(colours().border))


def _part(paragraph: Paragraph) -> object:
    return paragraph.region, paragraph.cell, paragraph.note


class ObjectPainter(QPyTextObject):
    """Paints a note's raised number, or a frame in the place of a picture or a formula."""

    def __init__(self, parent: QObject, label_at: Callable[[int], str]) -> None:
        super().__init__(parent)
        self._label_at = label_at

    def intrinsicSize(self, document: QTextDocument, position: int, format: QTextFormat) -> QSizeF:
        font, label = document.defaultFont(), self._label_at(position)
        size = font.pointSizeF()
        return QSizeF(
            QFontMetricsF(_note_font(font)).horizontalAdvance(label) + size / 3 if label else size * 1.4, size
        )

    def drawObject(
        self,
        painter: QPainter,
        area: QRectF | QRect,
        document: QTextDocument,
        position: int,
        format: QTextFormat,
    ) -> None:
        font, area = document.defaultFont(), QRectF(area)
        painter.save()
        if label := self._label_at(position):
            painter.setFont(_note_font(font))
            painter.setPen(QColor(colours().accent))
            painter.drawText(
                area.translated(0, -area.height() / 3),
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip,
                label,
            )
        else:
            painter.setPen(QColor(colours().disabled))
            painter.setBrush(QColor(colours().hover))
            painter.drawRoundedRect(area.adjusted(2, 2, -2, 0), 2, 2)
        painter.restore()


def _note_font(font: QFont) -> QFont:
    small = sized(QFont(), font.pointSizeF() * _NOTE_NUMBER_SIZE)
    small.setBold(True)
    return small
