"""Changes to tick before they are made: equal ones share a row, and the least sure come first."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from softspell_gui.ui.common.theme import colours, icon
from softspell_gui.ui.editor.lines import Mark
from softspell_gui.ui.review.findings_list import FindingsList, FindingsModel, times

_TICK_WIDTH, _COUNT_WIDTH, _INDENT = 30, 74, 24
_TICKS = {
    Qt.CheckState.Checked: QStyle.StateFlag.State_On,
    Qt.CheckState.PartiallyChecked: QStyle.StateFlag.State_NoChange,
    Qt.CheckState.Unchecked: QStyle.StateFlag.State_Off,
}


class Changes:
    """A row is a group of equal changes, shown by its least sure place, or one place of an open group."""

    def __init__(self, entries: Iterable[tuple[Mark, str]] = ()) -> None:
        self._entries = list(entries)
        self._unticked: set[int] = set()
        findings = [mark.finding for mark, _ in self._entries]
        groups: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for index in sorted(range(len(findings)), key=lambda each: findings[each].suggestions[0].probability):
            groups[findings[index].text, findings[index].suggestions[0].text].append(index)
        # Each row's entries, and whether it is a place within a group.
        self._rows = [(members, False) for members in groups.values()]

    def __len__(self) -> int:
        return len(self._rows)

    def entry(self, row: int) -> tuple[Mark, str]:
        return self._entries[self._rows[row][0][0]]

    def count(self, row: int) -> int:
        return len(self._rows[row][0])

    def is_place(self, row: int) -> bool:
        return self._rows[row][1]

    def is_open(self, row: int) -> bool:
        return row + 1 < len(self) and self.is_place(row + 1) and not self.is_place(row)

    def open_or_close(self, row: int) -> None:
        members = self._rows[row][0]
        if self.is_open(row):
            del self._rows[row + 1 : row + 1 + len(members)]
        elif len(members) > 1:
            self._rows[row + 1 : row + 1] = [([member], True) for member in members]

    def state(self, row: int) -> Qt.CheckState:
        members = self._rows[row][0]
        if self._unticked.isdisjoint(members):
            return Qt.CheckState.Checked
        return (
            Qt.CheckState.Unchecked if self._unticked.issuperset(members) else Qt.CheckState.PartiallyChecked
        )

    def toggle(self, row: int) -> None:
        if self.state(row) == Qt.CheckState.Checked:
            self._unticked.update(self._rows[row][0])
        else:
            self._unticked.difference_update(self._rows[row][0])

    def ticked(self) -> list[Mark]:
        """Return them in the order of the text."""
        return [mark for index, (mark, _) in enumerate(self._entries) if index not in self._unticked]


class _ChangesModel(FindingsModel):
    listing: Changes

    def spoken(self, row: int) -> str:
        state = {
            Qt.CheckState.Checked: self.tr("Ticked"),
            Qt.CheckState.PartiallyChecked: self.tr("Partly ticked"),
            Qt.CheckState.Unchecked: self.tr("Not ticked"),
        }[self.listing.state(row)]
        return f"{state}. {super().spoken(row)}"


class ChangesList(FindingsList):
    """Space or a click ticks a row. Left, Right or a click on its count opens a group."""

    ticks_changed = Signal()
    shows_counts_apart = True

    def __init__(self, text_font: QFont) -> None:
        super().__init__(text_font, _ChangesModel())
        self.setAccessibleName(self.tr("Changes"))
        self.show_changes(Changes())

    def show_changes(self, changes: Changes) -> None:
        self.changes = changes
        self.findings.show(changes)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if row >= 0 and event.key() == Qt.Key.Key_Space:
            self._toggle(row)
        elif row >= 0 and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._open_or_close(row)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        row = self.indexAt(event.position().toPoint()).row()
        if row < 0 or event.button() != Qt.MouseButton.LeftButton:
            return
        if event.position().x() < _COUNT_WIDTH + 12 and self.changes.count(row) > 1:
            self._open_or_close(row)
        else:
            self._toggle(row)

    def paint_controls(self, painter: QPainter, area: QRectF, row: int) -> QRectF:
        area = area.adjusted(0, 0, -_INDENT * self.changes.is_place(row), 0)
        middle = area.center().y()
        box = QStyleOptionViewItem()
        box.rect = QRectF(area.right() - _TICK_WIDTH + 2, middle - 8, 16, 16).toRect()
        box.state = QStyle.StateFlag.State_Enabled | _TICKS[self.changes.state(row)]
        self.style().drawPrimitive(QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck, box, painter, self)
        if (count := self.changes.count(row)) > 1:
            arrow = icon("up" if self.changes.is_open(row) else "down")
            arrow.paint(painter, QRectF(area.left() + 6, middle - 8, 16, 16).toRect())
            painter.setPen(QColor(colours().text))
            painter.setFont(self.font())
            cell = QRectF(area.left() + 20, area.top(), _COUNT_WIDTH - 16, area.height())
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, times(count))
        return area.adjusted(_COUNT_WIDTH, 0, -_TICK_WIDTH, 0)

    def _toggle(self, row: int) -> None:
        self.changes.toggle(row)
        self.viewport().update()
        self.ticks_changed.emit()

    def _open_or_close(self, row: int) -> None:
        while self.changes.is_place(row):
            row -= 1
        scroll = self.verticalScrollBar().value()
        self.changes.open_or_close(row)
        self.findings.show(self.changes)
        self.setCurrentIndex(self.findings.index(row))
        self.verticalScrollBar().setValue(scroll)
