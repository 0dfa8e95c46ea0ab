"""A searchable table of the writer's own words or documents."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from softspell_gui.ui.review.findings_list import Index

# Its first cell is text. A cell that is True or False is shown as a tick box.
Row = Sequence[Any]


class _Rows(QAbstractTableModel):
    edited = Signal(object, object)  # a row as it was, and as it is to be

    def __init__(self, headings: list[str], editable: bool) -> None:
        super().__init__()
        self.headings = headings
        self.editable = editable
        self.rows: Sequence[Row] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        cell = self._cell(index)
        if isinstance(cell, bool):
            state = Qt.CheckState.Checked if cell else Qt.CheckState.Unchecked
            return state if role == Qt.ItemDataRole.CheckStateRole else None
        return cell if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole) else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if shown else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not self.editable:
            return super().flags(index)
        is_tick = isinstance(self._cell(index), bool)
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if is_tick else Qt.ItemFlag.ItemIsEditable
        )

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        old, column = self.rows[index.row()], index.column()
        cell = not old[column] if role == Qt.ItemDataRole.CheckStateRole else value
        self.edited.emit(old, [*old[:column], cell, *old[column + 1 :]])
        return True

    def _cell(self, index: Index) -> object:
        return self.rows[index.row()][index.column()] if index.isValid() else None


class WordTable(QTableView):
    def __init__(self, name: str, headings: list[str], *, editable: bool = False) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self._all: Sequence[Row] = []
        self._search = ""
        self.content = _Rows(headings, editable)
        self.setModel(self.content)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        triggers = QAbstractItemView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setVisible(len(headings) > 1)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def fill(self, rows: Sequence[Row]) -> None:
        self._all = rows
        self.search(self._search)

    def search(self, text: str) -> None:
        self._search = text.strip()
        self.content.beginResetModel()
        self.content.rows = [row for row in self._all if self._search in row[0]]
        self.content.endResetModel()

    def selected(self) -> list[str]:
        """Return the first cell of each selected row."""
        ranges = self.selectionModel().selection()
        parts = (ranges.at(index) for index in range(ranges.count()))
        return [row[0] for part in parts for row in self.content.rows[part.top() : part.bottom() + 1]]
