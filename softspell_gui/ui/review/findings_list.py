"""A list of findings in their context, for the side panel and for previews."""

import re

from PySide6 import QtWidgets
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from softspell_gui.engine.finding import Category, Finding
from softspell_gui.ui.common.language import with_latin_isolated
from softspell_gui.ui.common.theme import colours, look_of
from softspell_gui.ui.common.widgets import sized
from softspell_gui.ui.editor.underlines import paint_line
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.listing import Listing, Rows
from softspell_gui.ui.review.runs import Run, change_row, paint_runs

Index = QModelIndex | QPersistentModelIndex

_ROW_HEIGHT, _CHANGE_HEIGHT = 68, 32
_CONTEXT_REACH = 70
# Line breaks, and the marks that would reorder the row or leave a box in it.
_UNSHOWN = re.compile("[\x00-\x1f\u2028-\u202e\u2066-\u2069\ufffc]")


def times(count: int) -> str:
    return f"\u2066× {count:,}\u2069"


class FindingsModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.listing: Rows = Listing()

    def show(self, listing: Rows) -> None:
        self.beginResetModel()
        self.listing = listing
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.listing)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid():
            return None
        return self.spoken(index.row())

    def spoken(self, row: int) -> str:
        spoken, count = wording.spoken(self.listing.entry(row)[0].finding), self.listing.count(row)
        return spoken if count == 1 else self.tr("Places: {count}").format(count=count) + f". {spoken}"


class FindingsList(QTableView):
    """A table, because Qt's list view visits every row at each refresh."""

    shows_counts_apart = False

    def __init__(self, text_font: QFont, model: FindingsModel | None = None) -> None:
        super().__init__(showGrid=False)
        self.setObjectName("findings")
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.text_font = text_font
        self.findings = model or FindingsModel()
        self.setModel(self.findings)
        self.setItemDelegate(_Delegate(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():
            event.ignore()  # Qt would search every row for the letter.
        else:
            super().keyPressEvent(event)

    def paint_controls(self, painter: QPainter, area: QRectF, row: int) -> QRectF:
        """Paint what a row has besides its finding, and return the area that is left."""
        return area

    def label(self, row: int) -> str:
        finding = self.findings.listing.entry(row)[0].finding
        name = wording.category_name(finding.category) if finding.certain else wording.verdict(finding)
        return (
            name
            if self.shows_counts_apart or (count := self.findings.listing.count(row)) == 1
            else f"{name}  {times(count)}"
        )


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: FindingsList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, theme = self._view, colours()
        (_, finding), text = view.findings.listing.entry(index.row())
        area = QRectF(option.rect).adjusted(6, 2, -6, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        state = QtWidgets.QStyle.StateFlag  # looked up late, since PySide takes 8 ms to set that class up
        selected = state.State_Selected in option.state
        if selected or state.State_MouseOver in option.state:
            painter.setPen(QColor(theme.accent if selected and view.hasFocus() else theme.border))
            painter.setBrush(QColor(theme.raised))
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        area = view.paint_controls(painter, area, index.row()).adjusted(10, 4, -10, -3)
        top = QRectF(area.x(), area.y(), area.width(), _CHANGE_HEIGHT)
        label = view.label(index.row())
        painter.setPen(QColor(theme.muted))
        painter.setFont(sized(view.font(), view.font().pointSizeF() * 0.9))
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(top.translated(0, -2), left, label)
        paint_line(painter, look_of(finding), top.left() + 1, top.left() + 25, round(top.center().y()) + 11)
        top.adjust(painter.fontMetrics().horizontalAdvance(label) + 8, 0, 0, 0)
        paint_runs(painter, top, sized(view.text_font, 15), change_row(finding, _shown_choice(finding)))
        font = sized(view.text_font, 11)
        paint_runs(
            painter, area.adjusted(0, _CHANGE_HEIGHT, 0, 0), font, _context(text, finding, font, area.width())
        )
        painter.restore()


def _shown_choice(finding: Finding) -> int | None:
    """A mere guess at another word is left to the card. In grammar, the change is what shows the point."""
    return (
        0 if finding.suggestions and finding.category is Category.GRAMMAR else wording.first_choice(finding)
    )


def _context(text: str, finding: Finding, font: QFont, width: float) -> list[Run]:
    """Return the finding between as many of its neighbours as fit."""
    start, end = max(finding.start - _CONTEXT_REACH, 0), finding.end + _CONTEXT_REACH
    before = _UNSHOWN.sub(" ", text[start : finding.start]).split(" ")
    after = _UNSHOWN.sub(" ", text[finding.end : end]).split(" ")
    if start:
        before[0] = "…"
    if end < len(text):
        after[-1] = "…"
    word = finding.text[:_CONTEXT_REACH]
    metrics = QFontMetricsF(font)
    while (
        len(before) + len(after) > 4 and metrics.horizontalAdvance(" ".join([*before, word, *after])) > width
    ):
        if len(before) > len(after):
            before[:2] = ["…"]
        else:
            after[-2:] = ["…"]
    theme = colours()
    head, tail = (Run(with_latin_isolated(" ".join(words)), theme.muted) for words in (before, after))
    return [head, Run(word, theme.text), tail]
