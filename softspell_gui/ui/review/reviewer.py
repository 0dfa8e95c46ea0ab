"""Carries out the review commands on the document that is shown, and opens the card."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from softspell_gui.documents.consistency import Way
from softspell_gui.engine.finding import Category, Finding
from softspell_gui.ui.common.language import directed, isolated
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import menu_text, reporting, run_dialog, sized
from softspell_gui.ui.editor.lines import Mark, Span
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.card import MOST_SUGGESTIONS, Offer, SuggestionCard, WordActions, is_entry
from softspell_gui.ui.review.placement import best_place
from softspell_gui.ui.review.tour import Tour

# After the last card, an Enter this soon was meant for a card, and must not split the line.
ENTER_RESTS_MS = 800
_MODIFIERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _Open(NamedTuple):
    tab: DocumentTab
    mark: Mark
    card: SuggestionCard
    tour: Tour | None


class Reviewer(QObject):
    opened = Signal(object)  # a Mark
    settled = Signal()  # a finding has been accepted, rejected or dismissed
    found_nothing = Signal()
    said = Signal(str)

    def __init__(self, window: QWidget, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._preferences = preferences
        self._open: _Open | None = None
        self._pointed_at: Mark | None = None
        self._enter_rests = QDeadlineTimer(0)
        self._resumes = False
        self.actions: WordActions
        # What the context menu offers after the finding's own actions.
        self.edit_actions: list[QAction] = []
        workspace.tab_added.connect(self._serve)
        workspace.currentChanged.connect(self.close_card)

    @property
    def card(self) -> SuggestionCard | None:
        return self._open.card if self._open else None

    def step(self, *, backwards: bool = False) -> None:
        tab = self._workspace.tab
        tour = self._open.tour if self._open and not backwards else None
        if mark := tab.proofreader.neighbour(backwards=backwards):
            tab.editor.setFocus()
            self.go_to(mark, tour or Tour(tab.editor.lines, mark))
        else:
            self.found_nothing.emit()

    def go_to(self, mark: Mark, tour: Tour | None = None) -> None:
        editor = self._workspace.tab.editor
        if editor.lines.holds(mark):
            editor.select(mark.span)
            self._open_card(mark, tour)

    def close_card(self) -> None:
        if self._open:
            (tab, _, card, _), self._open = self._open, None
            if card.own.hasFocus():
                tab.editor.setFocus()
            tab.editor.show_open_mark(None)
            card.hide()
            card.deleteLater()

    def accept(self) -> None:
        self._correct(lambda tab, mark, text: tab.proofreader.accept([(mark, text)]))

    def accept_like(self) -> None:
        if (mark := self._current()) and (unifiers := self._unifiers(mark)):
            unifiers[0].act()
            return
        if self.card and self.card.suggestions and self.card.correction is None:
            self.card.choose_next(backwards=False)  # Show the guess before it goes everywhere.
            return
        self._correct(lambda tab, mark, text: self._accept_like(tab, mark.finding, text))

    def reject(self) -> None:
        self._settle(lambda tab, mark: tab.proofreader.reject(mark))

    def ignore(self) -> None:
        self._settle(lambda tab, mark: tab.proofreader.ignore(mark))

    def switch_off(self) -> None:
        self._settle(self._switch_off)

    def add_word(self) -> None:
        """Add the finding's word or, without a card, the selected word or name."""
        tab = self._workspace.tab
        start, end = tab.editor.selection()
        selected = (
            Span(start.line, start.column, end.column) if start.line == end.line and start != end else None
        )
        mark = self._pointed_at
        points_elsewhere = mark and not start <= (mark.line, mark.finding.start) < end
        if selected and not self._open and not points_elsewhere:
            self._add(tab, selected)
        elif (mark := self._current()) and is_entry(mark.finding):
            self._settle(lambda tab, mark: self._add(tab, mark.span))

    def accept_all(self) -> None:
        self.close_card()
        tab = self._workspace.tab
        tab.proofreader.stop_typing()
        marks = self._preview(tab, lambda finding: finding.certain)
        self._apply(tab, [(mark, mark.finding.suggestions[0].text) for mark in marks])

    def start_over(self) -> None:
        self._workspace.tab.proofreader.start_over()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While the card is open, the editor's Enter, Escape, Tab and arrows are the card's."""
        if event.type() == QEvent.Type.Resize:
            self.close_card()
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in _MODIFIERS:
            return False
        self._resumes = bool(self._open and self._open.tour) and event.matches(QKeySequence.StandardKey.Undo)
        if not self._open:
            swallowed = event.key() in _ENTER and not self._enter_rests.hasExpired()
            self._enter_rests.setRemainingTime(ENTER_RESTS_MS if swallowed else 0)
            return swallowed
        card = self._open.card
        if self._resumes:
            self._enter_rests.setRemainingTime(ENTER_RESTS_MS)
        if event.key() in _ENTER:
            self.accept()
        elif event.key() == Qt.Key.Key_Escape:
            self.close_card()
        elif event.key() == Qt.Key.Key_Tab:
            card.own.setFocus()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and card.has_choices:
            card.choose_next(backwards=event.key() == Qt.Key.Key_Up)
            if card.sizeHint().height() > card.height():
                self._place_card()
        else:
            return False
        return True

    def _serve(self, tab: DocumentTab) -> None:
        tab.editor.installEventFilter(self)
        tab.editor.clicked.connect(self._open_card)
        tab.editor.menu_requested.connect(self._open_menu)
        tab.editor.cursorPositionChanged.connect(self.close_card)
        tab.editor.lines.edited.connect(self.close_card)
        tab.editor.verticalScrollBar().actionTriggered.connect(self.close_card)
        tab.proofreader.changed.connect(self._close_card_if_gone)
        tab.proofreader.changed.connect(self._resume)
        tab.proofreader.brought_back.connect(self._show_undone)

    def _close_card_if_gone(self) -> None:
        if self._open and not self._open.tab.editor.lines.holds(self._open.mark):
            # Not where the writer is about to press a key for it: that would land in the text.
            if self._open.tour is None and not self._open.card.own.hasFocus():
                self.close_card()
            else:
                self._open.tab.proofreader.keep(self._open.mark)

    def _show_undone(self, mark: Mark) -> None:
        self.go_to(mark, Tour(self._workspace.tab.editor.lines, mark))

    def _resume(self) -> None:
        """Open the card of a fix that was undone in mid-review, once its finding is back."""
        editor = self._workspace.tab.editor
        if self._resumes and not self._open and (mark := editor.lines.mark_at(editor.selection()[0])):
            self._show_undone(mark)

    def _open_card(self, mark: Mark | None, tour: Tour | None = None) -> None:
        self.close_card()
        self._resumes = False
        if mark is None:
            return
        tab = self._workspace.tab
        card = SuggestionCard(
            self._window, mark.finding, tab.editor.font(), self.actions, self._unifiers(mark)
        )
        card.accepted.connect(self.accept)
        card.dismissed.connect(self.close_card)
        card.left.connect(tab.editor.setFocus)
        self._open = _Open(tab, mark, card, tour)
        self._place_card()
        card.show()
        tab.editor.show_open_mark(mark)
        self.opened.emit(mark)

    def _place_card(self) -> None:
        if self._open:
            tab, mark, card, _ = self._open
            corner = tab.editor.viewport().mapTo(self._window, QPoint())
            rows = [
                (row.number, row.layout.naturalTextRect().translated(row.origin).toRect().translated(corner))
                for row in tab.editor.rows()
            ]
            context = [box for number, box in rows if number == mark.line]
            others = [box for number, box in rows if number != mark.line]
            room = QRect(tab.mapTo(self._window, QPoint()), tab.size())
            size = card.sizeHint()
            if room.height() < 2.3 * size.height() or room.width() < 1.1 * size.width():
                room = self._window.rect()
            word = tab.editor.box(mark.span).translated(corner)
            card.setGeometry(best_place(size, word, context, others, room))

    def _open_menu(self, mark: Mark | None, point: QPoint) -> None:
        self.close_card()
        tab = self._workspace.tab
        menu = QMenu(tab.editor)
        if mark:
            for suggestion in mark.finding.suggestions[:MOST_SUGGESTIONS]:
                action = menu.addAction(menu_text(suggestion.text))
                action.setFont(sized(tab.editor.font(), 13))
                action.triggered.connect(
                    lambda _=False, t=suggestion.text: tab.proofreader.accept([(mark, t)])
                )
            for text, unify in self._unifiers(mark):
                menu.addAction(menu_text(text), unify)
            menu.addSeparator()
            menu.addActions(
                [self.actions.reject, *self.actions.for_finding(mark.finding), self.actions.switch_off]
            )
        if tab.editor.textCursor().hasSelection():
            menu.addAction(self.actions.add_word)
        menu.addSeparator()
        menu.addActions(self.edit_actions)
        self._pointed_at = mark
        tab.editor.show_open_mark(mark)
        menu.exec(point)
        self._pointed_at = None
        tab.editor.show_open_mark(self._open.mark if self._open else None)
        menu.deleteLater()

    def _current(self) -> Mark | None:
        """Return the finding that the menu or card is open for, or else the one at the caret."""
        tab = self._workspace.tab
        tab.proofreader.stop_typing()
        at_caret = tab.editor.lines.mark_at(tab.editor.selection()[0])
        return self._pointed_at or (self._open.mark if self._open else at_caret)

    def _correct(self, apply: Callable[[DocumentTab, Mark, str], object]) -> None:
        mark = self._current()
        if mark is None:
            return
        finding, choice = mark.finding, wording.first_choice(mark.finding)
        likely = None if choice is None else finding.suggestions[choice].text
        text = self.card.correction if self.card else likely
        asks_for_own = is_entry(finding) and not finding.suggestions
        if text is None and (asks_for_own or not self.card):
            self._open_card(mark, self._open.tour if self._open else None)
            if self.card and asks_for_own:
                self.card.own.setFocus()
        else:
            self._settle(lambda tab, mark: text not in (None, finding.text) and apply(tab, mark, text or ""))

    def _settle(self, decide: Callable[[DocumentTab, Mark], object]) -> None:
        tab, mark = self._workspace.tab, self._current()
        tour = self._open.tour if self._open else None
        self.close_card()
        if mark is None:
            return
        decide(tab, mark)
        # A word that stayed selected would be lost to the next key.
        if (cursor := tab.editor.textCursor()).hasSelection():
            cursor.setPosition(cursor.selectionEnd())
            tab.editor.setTextCursor(cursor)
        if tour and (following := tour.after(tab.editor.selection()[0])):
            self.go_to(following, tour)
            return
        self._enter_rests.setRemainingTime(ENTER_RESTS_MS)
        if tour:
            unchecked = any(line.answer is None for line in tab.editor.lines.all)
            self.said.emit(
                self.tr("Checking the rest of the document…")
                if unchecked
                else self.tr("That was the last one.")
            )
        self.settled.emit()

    def _unifiers(self, mark: Mark) -> list[Offer]:
        """For a doubt about consistency, offer to write the whole text in the commoner way, or the rarer."""
        if mark.finding.category is not Category.CONSISTENCY:
            return []
        if (choice := self._workspace.tab.proofreader.document_pass.choice_at(mark)) is None:
            return []

        def unify(way: Way, tab: DocumentTab, _: Mark) -> None:
            self._report(tab.proofreader.unify(choice, way))

        return [
            Offer(
                directed(self.tr("{way} everywhere").format(way=isolated(way.label))),
                partial(self._settle, partial(unify, way)),
            )
            for way in (choice.common, choice.rare)
        ]

    def _switch_off(self, tab: DocumentTab, mark: Mark) -> None:
        switch = partial(self._preferences.switch_rules, [mark.finding.rule])
        switch(on=False)
        tab.editor.history.record(partial(switch, on=True), partial(switch, on=False))
        self.said.emit(self.tr("The rule is off everywhere. Review → Categories switches it on again."))

    def _add(self, tab: DocumentTab, span: Span) -> None:
        entry = tab.editor.lines.all[span.line].text[span.start : span.end].strip()
        with reporting(self._window, self.tr("The word could not be added.")):
            tab.proofreader.add_to_dictionary(entry, span)
            self.said.emit(self.tr("Added to your dictionary: {entry}").format(entry=isolated(entry)))

    def _accept_like(self, tab: DocumentTab, example: Finding, text: str) -> None:
        def first_of(finding: Finding) -> list[str]:
            return [suggestion.text for suggestion in finding.suggestions[:1]]

        def alike(finding: Finding) -> bool:
            same = finding.text == example.text and first_of(finding) == first_of(example)
            # Accepting a mistake does not answer for the places where the checker is unsure.
            return same and (finding.certain or not example.certain)

        if tab.proofreader.scheduler.done and not tab.proofreader.doubts_only:
            marks = [mark for mark in tab.editor.lines.marks() if alike(mark.finding)]
        else:
            marks = self._preview(tab, alike, text)
        self._apply(tab, [(mark, text) for mark in marks])

    def _preview(
        self, tab: DocumentTab, wanted: Callable[[Finding], bool], text: str | None = None
    ) -> list[Mark]:
        from softspell_gui.ui.review.preview import PreviewDialog  # not needed for the first underline

        dialog = PreviewDialog(tab, wanted, text)
        return dialog.ticked() if run_dialog(dialog) else []

    def _apply(self, tab: DocumentTab, choices: list[tuple[Mark, str]]) -> None:
        self._report(tab.proofreader.accept(choices))

    def _report(self, count: int) -> None:
        if count:
            self.said.emit(self.tr("Corrections made: {count}").format(count=f"{count:,}"))
