"""The side panel: every finding of the document, counted and filtered by category."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout

from softspell_gui.engine.finding import Category, Finding
from softspell_gui.ui.common.widgets import plain_label, styled
from softspell_gui.ui.editor.lines import Line, Mark
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.findings_list import FindingsList
from softspell_gui.ui.review.listing import ALL, DOUBTS, Listing, Tally


class ReviewPanel(QFrame):
    chosen = Signal(object)  # a Mark
    accept_requested = Signal()
    reject_requested = Signal()
    accept_all_requested = Signal()
    left = Signal()

    def __init__(self, text_font: QFont) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setMinimumWidth(280)
        self._lines: list[Line] = []
        self._tally = Tally()
        self._empty_text = ""
        self._filter = ALL
        self._shown_filters: list[str] = []
        self._following = False
        self._title = plain_label(name="title")
        self._empty = plain_label(name="empty", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.accept_all = styled(QPushButton(), "primary")
        self.accept_all.clicked.connect(self.accept_all_requested)
        self.filters = {key: self._chip(key) for key in (ALL, DOUBTS, *Category)}
        self._group = QButtonGroup(self)
        for chip in self.filters.values():
            self._group.addButton(chip)
        self.filters[ALL].setChecked(True)
        self.list = FindingsList(text_font)
        self.list.selectionModel().currentRowChanged.connect(self._on_current)
        self.list.clicked.connect(self._on_current)
        self._grid = QGridLayout()
        self._lay_out()

    def list_findings(self, lines: list[Line], empty_text: str) -> None:
        if lines is not self._lines:
            self.list.findings.show(Listing())
        self._lines, self._empty_text = lines, empty_text
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        self._count()
        current, scroll = self.current_mark(), self.list.verticalScrollBar().value()
        listing = Listing.of(self._lines, self._wanted())
        self.list.findings.show(listing)
        self.list.setVisible(bool(listing))
        self._empty.setVisible(not listing)
        self._empty.setText(self._empty_text)
        if current:
            self.point_at(current)
        self.list.verticalScrollBar().setValue(scroll)

    def current_mark(self) -> Mark | None:
        index = self.list.currentIndex()
        return self.list.findings.listing.entry(index.row())[0] if index.isValid() else None

    def point_at(self, mark: Mark) -> None:
        """Move the highlight to the mark, or to the next one, without opening it."""
        listing = self.list.findings.listing
        self._following = True
        self.list.setCurrentIndex(self.list.findings.index(min(listing.row_from(mark), len(listing) - 1)))
        self._following = False

    def enter(self) -> None:
        """Take the focus, and open the highlighted finding as the list now stands."""
        self.refresh()
        if not self.list.findings.listing:
            self.left.emit()
            return
        self.point_at(self.current_mark() or self.list.findings.listing.entry(0)[0])
        self.list.setFocus()
        self._on_current(self.list.currentIndex())

    def move_on(self) -> None:
        """After a decision, open the next finding if the review is being done from the list."""
        if self.list.hasFocus():
            self.enter()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        requests = {
            Qt.Key.Key_Return: self.accept_requested,
            Qt.Key.Key_Enter: self.accept_requested,
            Qt.Key.Key_Delete: self.reject_requested,
            Qt.Key.Key_Backspace: self.reject_requested,
        }
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif self.list.hasFocus() and (request := requests.get(Qt.Key(event.key()))):
            request.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()
        super().changeEvent(event)

    def _wanted(self) -> Callable[[Finding], bool] | None:
        key = self._filter
        if key == ALL:
            return None
        return (
            (lambda finding: not finding.certain)
            if key == DOUBTS
            else lambda finding: finding.category is key
        )

    def _count(self) -> None:
        counts = self._tally.of(self._lines)
        if not counts[self._filter]:
            self._filter = ALL
            self.filters[ALL].setChecked(True)
        names = {ALL: self.tr("All"), DOUBTS: self.tr("Doubts")}
        for key, chip in self.filters.items():
            chip.setText(f"{names.get(key) or wording.category_name(Category(key))}  {counts[key]:,}")
        self._arrange([key for key in self.filters if counts[key]])
        self._title.setText(self.tr("Review"))
        self.list.setAccessibleName(self.tr("Findings"))
        self.accept_all.setText(self.tr("Accept all…"))
        self.accept_all.setEnabled(counts[ALL] > counts[DOUBTS])

    def _arrange(self, keys: list[str]) -> None:
        if keys == self._shown_filters:
            return
        self._shown_filters = keys
        for key, chip in self.filters.items():
            self._grid.removeWidget(chip)
            if key in keys:
                self._grid.addWidget(chip, *divmod(keys.index(key), 2))
            chip.setVisible(key in keys)

    def _chip(self, key: str) -> QPushButton:
        chip = styled(QPushButton(self), "chip")
        chip.setCheckable(True)
        chip.hide()
        chip.toggled.connect(lambda checked: self._set_filter(key) if checked else None)
        return chip

    def _set_filter(self, key: str) -> None:
        if key != self._filter:
            self._filter = key
            self.refresh()

    def _on_current(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self.chosen.emit(self.list.findings.listing.entry(index.row())[0])

    def _lay_out(self) -> None:
        head = QHBoxLayout()
        head.setContentsMargins(14, 12, 12, 4)
        head.addWidget(self._title, 1)
        head.addWidget(self.accept_all)
        self._grid.setContentsMargins(12, 4, 12, 6)
        self._grid.setSpacing(6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(head)
        column.addLayout(self._grid)
        column.addWidget(self.list, 1)
        column.addWidget(self._empty, 1)
