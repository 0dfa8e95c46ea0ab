"""Carries out the review commands on the document that is shown, and opens the card."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from softspell_gui.engine.finding import Finding
from softspell_gui.ui.common.widgets import menu_text, run_dialog, sized
from softspell_gui.ui.editor.lines import Mark
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.card import MOST_SUGGESTIONS, SuggestionCard
from softspell_gui.ui.review.preview import PreviewDialog


class WordActions(NamedTuple):
    """The menu bar's actions on one finding, which the card and the context menu repeat."""

    reject: QAction
    accept_like: QAction
    ignore: QAction
    add_word: QAction

    def for_finding(self, finding: Finding) -> list[QAction]:
        one_word = len(finding.text.split()) == 1
        return [self.accept_like, self.ignore, *[self.add_word] * one_word]


class _Open(NamedTuple):
    tab: DocumentTab
    mark: Mark
    card: SuggestionCard


class Reviewer(QObject):
    opened = Signal(object)  # a Mark
    settled = Signal()  # a finding has been accepted, rejected or dismissed
    found_nothing = Signal()
    said = Signal(str)
    word_approved = Signal(str)

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._open: _Open | None = None
        self._pointed_at: Mark | None = None
        self.actions: WordActions
        workspace.tab_added.connect(self._serve)
        workspace.currentChanged.connect(self.close_card)

    @property
    def card(self) -> SuggestionCard | None:
        return self._open.card if self._open else None

    def step(self, *, backwards: bool = False) -> None:
        proofreader = self._workspace.tab.proofreader
        if mark := proofreader.neighbour(backwards=backwards):
            self._workspace.tab.editor.setFocus()
            self.go_to(mark)
        else:
            self.found_nothing.emit()

    def go_to(self, mark: Mark) -> None:
        editor = self._workspace.tab.editor
        if editor.lines.holds(mark):
            editor.select(mark.span)
            self._open_card(mark)

    def close_card(self) -> None:
        if self._open:
            (tab, _, card), self._open = self._open, None
            tab.editor.removeEventFilter(self)
            tab.editor.show_open_mark(None)
            card.hide()
            card.deleteLater()

    def accept(self) -> None:
        choice = self._open.card.choice if self._open else 0
        self._settle(
            lambda tab, mark: tab.proofreader.accept(
                [(mark, each.text) for each in mark.finding.suggestions[choice:][:1]]
            )
        )

    def accept_like(self) -> None:
        choice = self._open.card.choice if self._open else 0
        self._settle(lambda tab, mark: self._accept_like(tab, mark.finding, choice))

    def reject(self) -> None:
        self._settle(lambda tab, mark: tab.proofreader.reject(mark))

    def ignore(self) -> None:
        self._settle(lambda tab, mark: tab.proofreader.ignore(mark.finding.text))

    def add_word(self) -> None:
        self._settle(lambda _, mark: self.word_approved.emit(mark.finding.text))

    def accept_all(self) -> None:
        self.close_card()
        tab = self._workspace.tab
        tab.proofreader.stop_typing()
        self._apply(tab, self._preview(tab, lambda finding: finding.certain))

    def start_over(self) -> None:
        self._workspace.tab.proofreader.start_over()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While the card is open, the editor's Enter, Escape and arrows are the card's."""
        if event.type() == QEvent.Type.Resize:
            self.close_card()
        if not (self._open and isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        card = self._open.card
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept()
        elif event.key() == Qt.Key.Key_Escape:
            self.close_card()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and len(card.suggestions) > 1:
            card.choose(card.choice + (1 if event.key() == Qt.Key.Key_Down else -1))
            self._place_card()
        else:
            return False
        return True

    def _serve(self, tab: DocumentTab) -> None:
        tab.editor.clicked.connect(self._open_card)
        tab.editor.menu_requested.connect(self._open_menu)
        tab.editor.cursorPositionChanged.connect(self.close_card)
        tab.editor.lines.edited.connect(self.close_card)
        tab.editor.verticalScrollBar().actionTriggered.connect(self.close_card)
        tab.proofreader.changed.connect(self._close_card_if_gone)

    def _close_card_if_gone(self) -> None:
        if self._open and not self._open.tab.editor.lines.holds(self._open.mark):
            self.close_card()

    def _open_card(self, mark: Mark | None) -> None:
        self.close_card()
        if mark is None:
            return
        tab, finding = self._workspace.tab, mark.finding
        others = self.actions.for_finding(finding)
        card = SuggestionCard(self._window, finding, tab.editor.font(), self.actions.reject, others)
        card.accepted.connect(self.accept)
        self._open = _Open(tab, mark, card)
        self._place_card()
        card.show()
        tab.editor.show_open_mark(mark)
        tab.editor.installEventFilter(self)
        self.opened.emit(mark)

    def _place_card(self) -> None:
        if self._open:
            tab, mark, card = self._open
            word = tab.editor.box(mark.span).translated(tab.editor.viewport().mapTo(self._window, QPoint()))
            left = tab.mapTo(self._window, QPoint()).x()
            card.place(word, QRect(left, 0, tab.width(), self._window.height()))

    def _open_menu(self, mark: Mark | None, point: QPoint) -> None:
        self.close_card()
        tab = self._workspace.tab
        menu = tab.editor.createStandardContextMenu()
        if mark:
            usual = menu.actions()[0]
            for suggestion in mark.finding.suggestions[:MOST_SUGGESTIONS]:
                action = QAction(menu_text(suggestion.text), menu, font=sized(tab.editor.font(), 13))
                action.triggered.connect(
                    lambda _=False, t=suggestion.text: tab.proofreader.accept([(mark, t)])
                )
                menu.insertAction(usual, action)
            menu.insertSeparator(usual)
            menu.insertActions(usual, [self.actions.reject, *self.actions.for_finding(mark.finding)])
            menu.insertSeparator(usual)
        self._pointed_at = mark
        tab.editor.show_open_mark(mark)
        menu.exec(point)
        self._pointed_at = None
        tab.editor.show_open_mark(None)
        menu.deleteLater()

    def _settle(self, decide: Callable[[DocumentTab, Mark], object]) -> None:
        """Decide on the finding that the menu or card is open for, or else on the one at the caret."""
        tab = self._workspace.tab
        tab.proofreader.stop_typing()
        at_caret = tab.editor.lines.mark_at(tab.editor.selection()[0])
        mark = self._pointed_at or (self._open.mark if self._open else at_caret)
        self.close_card()
        if mark:
            decide(tab, mark)
            self.settled.emit()

    def _accept_like(self, tab: DocumentTab, example: Finding, choice: int) -> None:
        if not example.suggestions:
            return

        def alike(finding: Finding) -> bool:
            if not finding.suggestions:
                return False
            same = finding.text == example.text and finding.suggestions[0].text == example.suggestions[0].text
            # Accepting a mistake does not answer for the places where the checker is unsure.
            return same and (finding.certain or not example.certain)

        if tab.proofreader.scheduler.done:
            marks = [mark for mark in tab.editor.lines.marks() if alike(mark.finding)]
        else:
            marks = self._preview(tab, alike)
        self._apply(tab, marks, example.suggestions[choice].text)

    def _preview(self, tab: DocumentTab, wanted: Callable[[Finding], bool]) -> list[Mark]:
        dialog = PreviewDialog(tab, wanted)
        return dialog.ticked() if run_dialog(dialog) else []

    def _apply(self, tab: DocumentTab, marks: list[Mark], text: str | None = None) -> None:
        if count := tab.proofreader.accept(
            (mark, text or mark.finding.suggestions[0].text) for mark in marks
        ):
            self.said.emit(self.tr("Corrections made: {count}").format(count=f"{count:,}"))
