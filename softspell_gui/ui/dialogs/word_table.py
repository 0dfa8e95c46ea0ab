"""A searchable table of the writer's own words or documents."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from softspell_gui.ui.review.findings_list import Index


class _Rows(QAbstractTableModel):
    edited = Signal(object, object)  # a row as it was, and as it is to be

    def __init__(self, headings: list[str], editable: bool) -> None:
        super().__init__()
        self.headings = headings
        self.editable = editable
        self.rows: Sequence[Sequence[str]] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        shown = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
        return self.rows[index.row()][index.column()] if shown and index.isValid() else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if shown else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsEditable if self.editable else Qt.ItemFlag.NoItemFlags
        )

    def setData(self, index: Index, value: str, role: int = Qt.ItemDataRole.EditRole) -> bool:
        old, column = self.rows[index.row()], index.column()
        self.edited.emit(old, [*old[:column], value, *old[column + 1 :]])
        return True


class WordTable(QTableView):
    def __init__(self, name: str, headings: list[str], *, editable: bool = False) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self._all: Sequence[Sequence[str]] = []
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

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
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
