"""A list of findings in their context, for the side panel and for previews."""

import re

from PySide6.QtCore import QAbstractListModel, QLineF, QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from softspell_gui.engine.finding import Finding
from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.common.widgets import sized
from softspell_gui.ui.editor.underlines import underline_pen
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.listing import Listing
from softspell_gui.ui.review.runs import Run, change_row, paint_runs

Index = QModelIndex | QPersistentModelIndex

_ROW_HEIGHT = 66
_CONTEXT_REACH = 70
# Line breaks, and the marks that would reorder the row or leave a box in it.
_UNSHOWN = re.compile("[\x00-\x1f\u2028-\u202e\u2066-\u2069\ufffc]")


class FindingsModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.listing = Listing()
        self.unticked: set[int] = set()

    def show(self, listing: Listing) -> None:
        self.beginResetModel()
        self.listing = listing
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.listing)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid():
            return None
        return wording.spoken(self.listing.entry(index.row())[0].finding)


class FindingsList(QTableView):
    """A table, because Qt's list view visits every row at each refresh."""

    ticks_changed = Signal()

    def __init__(self, text_font: QFont, *, tickable: bool = False) -> None:
        super().__init__(showGrid=False)
        self.setObjectName("findings")
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.text_font = text_font
        self.tickable = tickable
        self.findings = FindingsModel()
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
        if tickable:
            self.clicked.connect(self._toggle)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tickable and event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._toggle(self.currentIndex())
        elif event.text():
            event.ignore()  # Qt would search every row for the letter.
        else:
            super().keyPressEvent(event)

    def _toggle(self, index: QModelIndex) -> None:
        self.findings.unticked ^= {index.row()}
        self.viewport().update()
        self.ticks_changed.emit()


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
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QColor(theme.accent if selected and view.hasFocus() else theme.border))
            painter.setBrush(QColor(theme.raised))
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        if view.tickable:
            self._paint_tick(painter, area, index.row() not in view.findings.unticked)
            area.adjust(0, 0, -30, 0)
        else:
            painter.setPen(underline_pen(finding, 3))
            painter.drawLine(QLineF(area.right() - 8, area.top() + 12, area.right() - 8, area.bottom() - 12))
        area.adjust(10, 5, -18, -3)
        top = QRectF(area.x(), area.y(), area.width(), 28)
        label = wording.category_name(finding.category) if finding.certain else wording.verdict(finding)
        painter.setPen(QColor(theme.muted))
        painter.setFont(sized(view.font(), view.font().pointSizeF() * 0.9))
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(top, left, label)
        top.adjust(painter.fontMetrics().horizontalAdvance(label) + 8, 0, 0, 0)
        runs = (
            change_row(finding.text, finding.suggestions[0].text)
            if finding.suggestions
            else [Run(finding.text, theme.text)]
        )
        paint_runs(painter, top, sized(view.text_font, 13.5), runs)
        font = sized(view.text_font, 11)
        paint_runs(painter, area.adjusted(0, 28, 0, 0), font, _context(text, finding, font, area.width()))
        painter.restore()

    def _paint_tick(self, painter: QPainter, area: QRectF, ticked: bool) -> None:
        box = QStyleOptionViewItem()
        box.rect = QRectF(area.right() - 30, area.center().y() - 8, 16, 16).toRect()
        box.state = QStyle.StateFlag.State_Enabled | (
            QStyle.StateFlag.State_On if ticked else QStyle.StateFlag.State_Off
        )
        self._view.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck, box, painter, self._view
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
    return [Run(" ".join(before), theme.muted), Run(word, theme.text), Run(" ".join(after), theme.muted)]
