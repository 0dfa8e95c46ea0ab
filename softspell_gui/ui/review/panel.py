"""The side panel: every finding of the document, counted and filtered by category."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QVBoxLayout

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
    ignore_requested = Signal()
    accept_all_requested = Signal()
    left = Signal()
    own_correction_requested = Signal()

    def __init__(self, text_font: QFont) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setMinimumWidth(280)
        self._lines: list[Line] = []
        self._tally = Tally()
        self._empty_text = ""
        self._filter = ALL
        self.listing = Listing()
        self._current: Mark | None = None
        self._following = False
        self._title = plain_label(name="title")
        self._empty = plain_label(name="empty", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.accept_all = styled(QPushButton(), "primary")
        self.accept_all.clicked.connect(self.accept_all_requested)
        self.filters = {key: self._chip() for key in (ALL, DOUBTS)}
        for key, chip in self.filters.items():
            chip.clicked.connect(lambda _=False, key=key: self.set_filter(key))
        self.categories = self._chip()
        self.categories.clicked.connect(self._choose_category)
        self.list = FindingsList(text_font)
        self.list.selectionModel().currentRowChanged.connect(self._on_current)
        self.list.clicked.connect(self._on_current)
        self._lay_out()

    def list_findings(self, lines: list[Line], empty_text: str) -> None:
        if lines is not self._lines:
            self._current = None
            self._show(Listing())
        self._lines, self._empty_text = lines, empty_text
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        self._count()
        scroll = self.list.verticalScrollBar().value()
        listing = Listing.folded(self._lines, self._wanted(), self._tally.recurring)
        self._show(listing)
        self.list.setVisible(bool(listing))
        self._empty.setVisible(not listing)
        self._empty.setText(self._empty_text)
        if self._current:
            self.point_at(self._current)
        self.list.verticalScrollBar().setValue(scroll)

    def set_filter(self, key: str) -> None:
        """Show the findings of one category, or ALL, or DOUBTS."""
        self._filter = key
        self.refresh()

    def point_at(self, mark: Mark) -> None:
        """Move the highlight to the mark, or to the next one, without opening it."""
        # Kept, since the list may not have caught up with the edit that came before the mark.
        self._current = mark
        row = self.listing.row_from(self.listing.places(mark)[0])
        self._following = True
        self.list.setCurrentIndex(self.list.findings.index(min(row, len(self.listing) - 1)))
        self._following = False

    def enter(self) -> None:
        """Take the focus, and open the highlighted finding as the list now stands."""
        self.refresh()
        if not self.listing:
            self.left.emit()
            return
        self.point_at(self._current or self.listing.entry(0)[0])
        self.list.setFocus()
        self._on_current(self.list.currentIndex())

    def move_on(self) -> None:
        """After a decision, open the next finding if the review is being done from the list."""
        if not self.list.hasFocus():
            return
        self.refresh()
        if self._current and (row := self.listing.row_of(self._current)) is not None:  # It was skipped.
            if row + 1 == len(self.listing):
                self.left.emit()
                return
            self._current = self.listing.entry(row + 1)[0]
        self.enter()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The row of a name stands for all its places.
        places = self.listing.places(self._current) if self._current else []
        is_name = len(places) > 1 and places[0].finding.category is not Category.CONSISTENCY
        dismissal = self.ignore_requested if is_name else self.reject_requested
        requests = {
            Qt.Key.Key_Return: self.accept_requested,
            Qt.Key.Key_Enter: self.accept_requested,
            Qt.Key.Key_Delete: dismissal,
            Qt.Key.Key_Backspace: dismissal,
        }
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif self.list.hasFocus() and (request := requests.get(Qt.Key(event.key()))):
            request.emit()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if forwards and self.list.hasFocus():
            self.own_correction_requested.emit()
            if not self.list.hasFocus():
                return True
        return super().focusNextPrevChild(forwards)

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
        for (key, chip), name in zip(self.filters.items(), (self.tr("All"), self.tr("Doubts")), strict=True):
            chip.setText(f"{name}  {counts[key]:,}")
            chip.setChecked(key == self._filter)
            chip.setVisible(counts[key] > 0)
        self.categories.setChecked(self._filter not in self.filters)
        self.categories.setVisible(counts[ALL] > 0)
        if self._filter in self.filters:
            self.categories.setText(self.tr("Category") + "  ▾")
        else:
            self.categories.setText(
                f"{wording.category_name(Category(self._filter))}  {counts[self._filter]:,}  ▾"
            )
        self._title.setText(self.tr("Review"))
        self.list.setAccessibleName(self.tr("Findings"))
        self.accept_all.setText(self.tr("Accept all…"))
        self.accept_all.setEnabled(counts[ALL] > counts[DOUBTS])

    def _show(self, listing: Listing) -> None:
        self.listing = listing
        self.list.findings.show(listing)

    def _chip(self) -> QPushButton:
        chip = styled(QPushButton(self), "chip")
        chip.setCheckable(True)
        chip.hide()
        return chip

    def _choose_category(self) -> None:
        menu, counts = QMenu(self), self._tally.of(self._lines)
        for category in filter(counts.get, Category):
            action = menu.addAction(f"{wording.category_name(category)}\t{counts[category]:,}")
            action.triggered.connect(lambda _=False, category=category: self.set_filter(category))
        corner = (
            self.categories.rect().bottomRight()
            if self.isRightToLeft()
            else self.categories.rect().bottomLeft()
        )
        menu.exec(self.categories.mapToGlobal(corner))
        menu.deleteLater()
        self.refresh()

    def _on_current(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self._current = self.listing.entry(index.row())[0]
            self.chosen.emit(self._current)

    def _lay_out(self) -> None:
        head = QHBoxLayout()
        head.setContentsMargins(14, 12, 12, 4)
        head.addWidget(self._title, 1)
        head.addWidget(self.accept_all)
        chips = QHBoxLayout()
        chips.setContentsMargins(12, 4, 12, 6)
        chips.setSpacing(6)
        for chip in (*self.filters.values(), self.categories):
            chips.addWidget(chip)
        chips.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(head)
        column.addLayout(chips)
        column.addWidget(self.list, 1)
        column.addWidget(self._empty, 1)
