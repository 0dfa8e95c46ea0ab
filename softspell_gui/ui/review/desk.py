"""All that a window needs to review its documents: the commands, the card and the list, wired together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from softspell_gui.ui.common.pacer import Pacer
from softspell_gui.ui.common.preferences import SWITCHES, Preferences
from softspell_gui.ui.common.widgets import Key, bind
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.card import WordActions
from softspell_gui.ui.review.panel import ReviewPanel
from softspell_gui.ui.review.reviewer import Reviewer

_EDITS = ("undo", "redo", "cut", "copy", "paste", "select-all")


class ReviewDesk(QObject):
    """Make it before the workspace has a tab. The window puts `panel` in its layout."""

    said = Signal(str)
    summed_up = Signal()  # the findings have been counted anew
    panel_wanted = Signal()

    def __init__(self, window: QWidget, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._preferences = preferences
        self._pacer = Pacer(self)
        self.checker_failed = False
        self.reviewer = Reviewer(window, workspace, preferences)
        self.panel = ReviewPanel(preferences.paper_font())
        self.actions = {name: bind(QAction(self), *command) for name, command in self._commands().items()}
        window.addActions(list(self.actions.values()))
        self.reviewer.actions = WordActions(
            *map(self.actions.__getitem__, ("reject", "accept-like", "ignore", "add-word", "switch-off"))
        )
        self.reviewer.edit_actions = [self.actions[name] for name in _EDITS]
        self.translate()
        self._connect()

    def verdict(self) -> str:
        """Say how the check stands, for a document in which nothing is flagged so far."""
        tab = self._workspace.tab
        scheduler = tab.proofreader.scheduler
        if self.checker_failed:
            return self.tr("The spelling check failed.")
        if not any(line.text.strip() for line in tab.editor.lines.all):
            return self.tr("Nothing to check yet.")
        if not scheduler.done:
            return self.tr("Checking…")
        if scheduler.is_nonsense:
            return self.tr("Not checked: the file may be in another encoding.")
        if not scheduler.has_arabic:
            return self.tr("Not checked: there is no Arabic prose here.")
        if any(line.answer and line.answer.dismissed for line in tab.editor.lines.all):
            return self.tr("Nothing left to review.")
        if self._preferences.now.switched_off:
            return self.tr("No mistakes found in the categories that are on.")
        return self.tr("No mistakes found.")

    def switch_focus(self) -> None:
        if self.panel.isAncestorOf(self.panel.window().focusWidget()):
            self._return_to_text()
        else:
            self.panel_wanted.emit()
            self.panel.enter()

    def translate(self) -> None:
        texts = {
            "next": self.tr("Next mistake"),
            "previous": self.tr("Previous mistake"),
            "go-to-panel": self.tr("Go to the list and back"),
            "accept": self.tr("Accept"),
            "accept-like": self.tr("Accept all like this"),
            "reject": self.tr("Reject"),
            "ignore": self.tr("Ignore in this document"),
            "add-word": self.tr("Add to my dictionary"),
            "switch-off": self.tr("Switch off this rule"),
            "accept-all": self.tr("Accept all…"),
            "undo": self.tr("Undo"),
            "redo": self.tr("Redo"),
            "cut": self.tr("Cut"),
            "copy": self.tr("Copy"),
            "paste": self.tr("Paste"),
            "select-all": self.tr("Select all"),
        }
        on_the_card = {
            "accept-like": self.tr("Fix all"),
            "ignore": self.tr("Ignore"),
            "add-word": self.tr("Add word"),
        }
        for name, text in texts.items():
            self.actions[name].setText(text)
            self.actions[name].setIconText(on_the_card.get(name, text.removesuffix("…")))

    def _commands(self) -> dict[str, tuple[Callable[[], object], tuple[Key | str, ...]]]:
        reviewer, tabs = self.reviewer, self._workspace
        return {
            "next": (reviewer.step, ("F7",)),
            "previous": (partial(reviewer.step, backwards=True), ("Shift+F7",)),
            "go-to-panel": (self.switch_focus, ("F6",)),
            # Enter is Qt's name for the key on the keypad.
            "accept": (reviewer.accept, ("Ctrl+Return", "Ctrl+Enter")),
            "accept-like": (reviewer.accept_like, ("Ctrl+Shift+Return", "Ctrl+Shift+Enter")),
            "reject": (reviewer.reject, ("Ctrl+R",)),
            "ignore": (reviewer.ignore, ("Ctrl+I",)),
            "add-word": (reviewer.add_word, ("Ctrl+D",)),
            "switch-off": (reviewer.switch_off, ("Ctrl+Shift+R",)),
            "accept-all": (reviewer.accept_all, ("Ctrl+Shift+A",)),
            "undo": (lambda: tabs.tab.editor.undo(), (Key.Undo,)),
            "redo": (lambda: tabs.tab.editor.redo(), (Key.Redo, "Ctrl+Y")),
            "cut": (lambda: tabs.tab.editor.cut(), (Key.Cut,)),
            "copy": (lambda: tabs.tab.editor.copy(), (Key.Copy,)),
            "paste": (lambda: tabs.tab.editor.paste(), (Key.Paste,)),
            "select-all": (lambda: tabs.tab.editor.selectAll(), (Key.SelectAll,)),
        }

    def _connect(self) -> None:
        reviewer, panel = self.reviewer, self.panel
        self._workspace.tab_added.connect(self._serve)
        self._workspace.tab_changed.connect(self._pacer.request)
        self._workspace.tab_changed.connect(self._follow_history)
        self._workspace.currentChanged.connect(self._sum_up)
        self._preferences.changed.connect(self._on_preferences)
        self._pacer.due.connect(self._sum_up)
        reviewer.said.connect(self.said)
        reviewer.found_nothing.connect(lambda: self.said.emit(self.verdict()))
        reviewer.opened.connect(panel.point_at)
        reviewer.settled.connect(panel.move_on)
        panel.chosen.connect(reviewer.go_to)
        panel.accept_requested.connect(reviewer.accept)
        panel.reject_requested.connect(reviewer.reject)
        panel.ignore_requested.connect(reviewer.ignore)
        panel.accept_all_requested.connect(reviewer.accept_all)
        panel.own_correction_requested.connect(lambda: reviewer.card and reviewer.card.own.setFocus())
        panel.left.connect(self._return_to_text)

    def _serve(self, tab: DocumentTab) -> None:
        tab.proofreader.changed.connect(self._pacer.request)
        tab.proofreader.scheduler.progressed.connect(self._pacer.request)
        tab.editor.selectionChanged.connect(self._pacer.request)
        tab.editor.typed.connect(self._on_typing)
        tab.editor.history.changed.connect(self._follow_history)
        tab.editor.refused.connect(self._on_refusal)

    def _on_preferences(self, changed: set[str]) -> None:
        if changed & SWITCHES:
            for tab in self._workspace.tabs():
                tab.proofreader.drop(self._preferences.hides)

    def _on_typing(self) -> None:
        self._pacer.postpone(self._workspace.tab.editor.blockCount())

    def _on_refusal(self) -> None:
        if self._workspace.tab.source.document.is_protected:
            self.said.emit(self.tr("This file is protected against editing."))
        else:
            self.said.emit(
                self.tr(
                    "Here edits stay within a paragraph, and pictures, fields and note marks stay in place."
                )
            )

    def _follow_history(self) -> None:
        history = self._workspace.tab.editor.history
        self.actions["undo"].setEnabled(history.can_undo)
        self.actions["redo"].setEnabled(history.can_redo)

    def _sum_up(self) -> None:
        self.panel.list_findings(self._workspace.tab.editor.lines.all, self.verdict())
        self.summed_up.emit()

    def _return_to_text(self) -> None:
        self.reviewer.close_card()
        self._workspace.tab.setFocus()
