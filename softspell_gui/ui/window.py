"""The main window, which only puts the parts together and passes their news to one another."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QVBoxLayout, QWidget

from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.language import apply_language
from softspell_gui.ui.common.notices import Notices
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.theme import apply_theme
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.panel import ReviewPanel
from softspell_gui.ui.review.reviewer import Reviewer
from softspell_gui.ui.shell.caret import RestingCaret
from softspell_gui.ui.shell.find_bar import FindBar
from softspell_gui.ui.shell.keyboard import LatinShortcuts
from softspell_gui.ui.shell.menus import Menus, Parts
from softspell_gui.ui.shell.pacer import Pacer
from softspell_gui.ui.shell.status import StatusBar
from softspell_gui.ui.shell.tools import Tools


class MainWindow(QMainWindow):
    def __init__(self, app: QApplication, preferences: Preferences, worker: Worker) -> None:
        apply_language(app, preferences.now.language)
        apply_theme(app, preferences.now.theme)
        super().__init__()
        self.setAcceptDrops(True)
        self._app = app
        self.preferences = preferences
        self.worker = worker
        self.notices = Notices()
        self.workspace = Workspace(preferences, worker)
        self.find_bar = FindBar()
        self.panel = ReviewPanel(preferences.paper_font())
        self.status = StatusBar(self.workspace)
        self.reviewer = Reviewer(self, self.workspace)
        self.tools = Tools(self, self.workspace, preferences, worker)
        self._parts = Parts(
            preferences, self.workspace, self.find_bar, self.reviewer, self.tools, self.switch_focus
        )
        self.menus = Menus(self, self._parts)
        self.reviewer.actions = self.menus.word_actions
        self._pacer = Pacer(self)
        LatinShortcuts(self, app)
        RestingCaret(self, app)
        self._lay_out()
        self._connect()
        if preferences.load_error:
            self._on_settings_failure(preferences.load_error)

    def switch_focus(self) -> None:
        if self.panel.isAncestorOf(self.focusWidget()):
            self._return_to_text()
        else:
            self.preferences.change(show_panel=True)
            self.panel.enter()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.workspace.close_all())
        if event.isAccepted():
            self.preferences.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def changeEvent(self, event: QEvent) -> None:
        # Network drives send no word of changes, so look whenever the writer comes back.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.tools.follow_stored_words()
            self.workspace.tab.look_at_file()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never a move, after which a file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.workspace.open(Path(url.toLocalFile()))

    def _lay_out(self) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notices)
        column.addWidget(self.workspace, 1)
        column.addWidget(self.find_bar)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(page)
        splitter.addWidget(self.panel)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([800, 330])
        self.panel.setVisible(self.preferences.now.show_panel)
        self.setCentralWidget(splitter)
        self.setStatusBar(self.status)
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.now.geometry.encode())):
            self.resize(1140, 720)

    def _connect(self) -> None:
        self.preferences.changed.connect(self._on_preferences)
        self.preferences.failed.connect(self._on_settings_failure)
        self._app.styleHints().colorSchemeChanged.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        self.worker.failed.connect(self._on_checker_failure)
        self.worker.profile_failed.connect(self._on_profile_failure)
        self.workspace.failed.connect(lambda message: self.notices.post(message, message))
        self.workspace.tab_added.connect(self._serve)
        self.workspace.tab_changed.connect(self._on_tab_change)
        self.workspace.currentChanged.connect(self._sum_up)
        self._pacer.due.connect(self._sum_up)
        self.reviewer.said.connect(self.status.say)
        self.reviewer.found_nothing.connect(lambda: self.status.say(self.status.verdict()))
        self.reviewer.word_approved.connect(self.tools.add_word)
        self.reviewer.opened.connect(self.panel.point_at)
        self.reviewer.settled.connect(self.panel.move_on)
        self.panel.chosen.connect(self.reviewer.go_to)
        self.panel.accept_requested.connect(self.reviewer.accept)
        self.panel.reject_requested.connect(self.reviewer.reject)
        self.panel.accept_all_requested.connect(self.reviewer.accept_all)
        self.panel.left.connect(self._return_to_text)

    def _serve(self, tab: DocumentTab) -> None:
        tab.proofreader.changed.connect(self._pacer.request)
        tab.proofreader.scheduler.progressed.connect(self._pacer.request)
        tab.editor.selectionChanged.connect(self._pacer.request)
        tab.editor.typed.connect(self._on_typing)
        tab.editor.undoAvailable.connect(self._refresh_menus)
        tab.editor.redoAvailable.connect(self._refresh_menus)

    def _on_tab_change(self) -> None:
        tab = self.workspace.tab
        self.setWindowTitle(tab.name.replace("[*]", "[*][*]") + "[*]")
        self.setWindowModified(tab.modified)
        self.find_bar.attach(tab.editor)
        self._refresh_menus()
        self._pacer.request()

    def _on_typing(self) -> None:
        self._pacer.postpone(self.workspace.tab.editor.blockCount())

    def _sum_up(self) -> None:
        self.panel.list_findings(self.workspace.tab.editor.lines.all, self.status.verdict())
        self.status.refresh()

    def _refresh_menus(self) -> None:
        self.menus.refresh()

    def _return_to_text(self) -> None:
        self.reviewer.close_card()
        self.workspace.tab.setFocus()

    def _on_preferences(self, changed: set[str]) -> None:
        if changed & {"language", "theme"}:
            self._restyle()
        if "switched_off" in changed:
            for tab in self.workspace.tabs():
                tab.proofreader.drop(lambda finding: not self.preferences.reports(finding.category))
            self.worker.configure(self.preferences.categories)
        self.reviewer.close_card()
        self.panel.list.text_font = self.preferences.paper_font()
        self.panel.setVisible(self.preferences.now.show_panel)
        self.workspace.relabel()

    def _restyle(self) -> None:
        apply_language(self._app, self.preferences.now.language)
        apply_theme(self._app, self.preferences.now.theme)
        self.reviewer.close_card()
        self.menus.dismantle()
        self.menus = Menus(self, self._parts)
        self.reviewer.actions = self.menus.word_actions
        self._refresh_menus()

    def _on_checker_failure(self, cause: str) -> None:
        self.status.checker_failed = True
        self.notices.post(
            "checker", self.tr("The spelling check failed. You can still write and save.") + " " + cause
        )

    def _on_profile_failure(self, cause: str) -> None:
        self.notices.post(
            "words", self.tr("Your dictionary and learned words could not be read.") + " " + cause
        )

    def _on_settings_failure(self, cause: str) -> None:
        self.notices.post("settings", self.tr("Your settings cannot be kept.") + " " + cause)
