"""The main window, which only puts the parts together and passes their news to one another."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QVBoxLayout, QWidget

from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.language import apply_language, file_name
from softspell_gui.ui.common.notices import Notices
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.theme import apply_theme
from softspell_gui.ui.common.waiting import WaitingRoom
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.desk import ReviewDesk
from softspell_gui.ui.shell.caret import RestingCaret
from softspell_gui.ui.shell.find_bar import FindBar
from softspell_gui.ui.shell.keyboard import LatinShortcuts
from softspell_gui.ui.shell.menus import Menus, Parts
from softspell_gui.ui.shell.status import StatusBar
from softspell_gui.ui.shell.tools import Tools
from softspell_gui.ui.shell.welcome import Welcome


class MainWindow(QMainWindow):
    started = Signal()  # the model has loaded or failed to, and the first job is done

    def __init__(self, app: QApplication, preferences: Preferences, worker: Worker) -> None:
        apply_language(app, preferences.now.language)
        apply_theme(app, preferences.now.theme)
        super().__init__()
        self.setAcceptDrops(True)
        self._app = app
        self._has_started = False
        self._waiting = WaitingRoom(self)
        self.preferences = preferences
        self.worker = worker
        self.notices = Notices()
        self.workspace = Workspace(preferences, worker)
        self.find_bar = FindBar()
        self.desk = ReviewDesk(self, self.workspace, preferences)
        self.panel, self.reviewer = self.desk.panel, self.desk.reviewer
        self.status = StatusBar(self.workspace, self.desk)
        self.tools = Tools(self, self.workspace, preferences, worker)
        self._parts = Parts(preferences, self.workspace, self.find_bar, self.desk, self.tools)
        self.menus = Menus(self, self._parts)
        LatinShortcuts(self, app)
        RestingCaret(self, app)
        self._lay_out()
        self._connect()
        if preferences.load_error:
            self._on_settings_failure(preferences.load_error)

    def take_files(self, paths: list[Path]) -> None:
        """Come to the front with files from the desktop, once no dialog is waiting for an answer."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self._open_when_free(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.workspace.close_all())
        if event.isAccepted():
            self.preferences.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def changeEvent(self, event: QEvent) -> None:
        # Network drives send no word of changes, so look whenever the writer comes back.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.worker.follow_stored_words()
            self.workspace.tab.look_at_file()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never a move, after which a file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._open_when_free(
            [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        )

    def _open_when_free(self, paths: list[Path]) -> None:
        for path in paths:
            self._waiting.add(partial(self.workspace.open, path))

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
        self._app.styleHints().colorSchemeChanged.connect(self._on_system_theme)
        self.worker.answered.connect(self._on_answer)
        self.worker.failed.connect(self._on_checker_failure)
        self.worker.profile_failed.connect(self._on_profile_failure)
        self.workspace.failed.connect(lambda message: self.notices.post(message, message))
        self.tools.said.connect(self.status.say)
        self.tools.server.failed.connect(lambda cause: self.notices.post("server", cause))
        self.workspace.postponed.connect(self._open_when_free)
        self.workspace.tab_added.connect(self._welcome)
        self.workspace.tab_changed.connect(self._on_tab_change)
        self.desk.panel_wanted.connect(lambda: self.preferences.change(show_panel=True))

    def _on_answer(self) -> None:
        if not self._has_started:
            self._has_started = True
            self.started.emit()

    def _welcome(self, tab: DocumentTab) -> None:
        if tab.is_blank:
            Welcome(tab, self.workspace, self.preferences)

    def _on_tab_change(self) -> None:
        tab = self.workspace.tab
        self.setWindowTitle("\u200e" + file_name(tab.name).replace("[*]", "[*][*]") + "[*]")
        self.setWindowModified(tab.modified)
        self.find_bar.attach(tab.editor)
        self.menus.refresh()

    def _on_preferences(self, changed: set[str]) -> None:
        if changed - {"recent_files", "open_files"}:  # Saving changes these, and must leave the card open.
            self.reviewer.close_card()
        if changed & {"language", "theme"}:
            self._restyle()
        self.panel.list.text_font = self.preferences.paper_font()
        self.panel.setVisible(self.preferences.now.show_panel)
        self.workspace.relabel()

    def _on_system_theme(self) -> None:
        self._waiting.add(self._restyle)

    def _restyle(self) -> None:
        apply_language(self._app, self.preferences.now.language)
        apply_theme(self._app, self.preferences.now.theme)
        self.reviewer.close_card()
        self.menus.dismantle()
        self.desk.translate()
        self.menus = Menus(self, self._parts)
        self.menus.refresh()

    def _on_checker_failure(self, cause: str) -> None:
        self.desk.checker_failed = True
        self.notices.post(
            "checker", self.tr("The spelling check failed. You can still write and save.") + " " + cause
        )

    def _on_profile_failure(self, cause: str) -> None:
        self.notices.post("words", self.tr("Your own words could not be read.") + " " + cause)

    def _on_settings_failure(self, cause: str) -> None:
        self.notices.post("settings", self.tr("Your settings cannot be kept.") + " " + cause)
