"""A window that opens the clipboard's text for review, and copies the result back. It stores nothing."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSplitter, QVBoxLayout, QWidget

from softspell_gui.documents import TextDocument
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.language import isolated
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import ask, bind, button, plain_label, styled
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.desk import ReviewDesk


class ClipboardWindow(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget | None, preferences: Preferences, worker: Worker) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Review the clipboard"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(940, 520)
        self.workspace = Workspace(preferences, worker, private=True)
        self.desk = ReviewDesk(self, self.workspace, preferences)
        self.workspace.tabBar().hide()
        self.tab = self.workspace.new()
        self.status = plain_label(name="hint")
        self._copied = TextDocument()
        self._html = ""
        self._is_fixing = False
        self._is_finished = False
        # Here that key ends the review, and Enter still accepts the open card.
        self.desk.actions["accept"].setShortcuts([])
        self._lay_out(
            self._command(self.tr("Copy as shown"), self.copy_back, "Ctrl+S"),
            self._command(self.tr("Fix and copy"), self.fix_and_copy, "Ctrl+Return", "Ctrl+Enter"),
        )
        self.desk.said.connect(self.status.setText)
        self.tab.proofreader.scheduler.progressed.connect(self._finish_fixing)
        worker.failed.connect(self._on_checker_failure)
        worker.profile_failed.connect(self._show_failure)
        # Under Wayland the clipboard arrives only once the window has the focus.
        QGuiApplication.clipboard().dataChanged.connect(self._take_clipboard)
        self._take_clipboard()
        self.tab.setFocus()

    def fix_and_copy(self) -> None:
        """Accept the mistakes that still stand, as soon as the whole text is checked, and copy it back."""
        self._is_fixing = True
        self.status.setText(self.desk.verdict())
        self.tab.proofreader.scheduler.hurry()
        self._finish_fixing()

    def copy_back(self) -> None:
        edited = self.tab.editor.lines.text()
        # The same text is left where it is, with every format that it was copied in.
        if edited != self._copied.editable or QGuiApplication.clipboard().text() != self._copied.text:
            QGuiApplication.clipboard().setMimeData(self._contents(edited))
        self._is_finished = True
        self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._is_finished and self.tab.editor.lines.text() != self._copied.editable:
            question, discard = self.tr("Your changes have not been copied."), self.tr("Discard")
            if ask(self, question, "", discard) != discard:
                event.ignore()
                return
        self._is_finished = True
        self.closed.emit()

    def _take_clipboard(self) -> None:
        if self._is_finished or self.tab.editor.lines.text():
            return
        self._copied = TextDocument(QGuiApplication.clipboard().text())
        contents = QGuiApplication.clipboard().mimeData()
        self._html = contents.html() if contents else ""
        self.tab.editor.load(self._copied)
        self.tab.editor.history.clear()
        self.tab.editor.moveCursor(QTextCursor.MoveOperation.Start)
        self.status.setText("" if self._copied.text else self.tr("The clipboard holds no text."))

    def _finish_fixing(self) -> None:
        proofreader = self.tab.proofreader
        if self._is_fixing and proofreader.scheduler.done and not self.desk.checker_failed:
            self._is_fixing = False
            proofreader.stop_typing()
            mistakes = [mark for mark in self.tab.editor.lines.marks() if mark.finding.certain]
            proofreader.accept((mark, mark.finding.suggestions[0].text) for mark in mistakes)
            self.copy_back()

    def _contents(self, edited: str) -> QMimeData:
        from softspell_gui.ui.programs.formatting import edited_html  # slow to import, and not always needed

        contents = QMimeData()
        contents.setText(self._copied.saved(edited).decode())
        if self._html and (html := edited_html(self._html, self._copied.editable, edited)):
            contents.setHtml(html)
        return contents

    def _on_checker_failure(self, cause: str) -> None:
        self.desk.checker_failed = True
        self._show_failure(f"{self.desk.verdict()} {cause}")

    def _show_failure(self, text: str) -> None:
        self.tab.notices.post(text, text)

    def _command(self, text: str, act: Callable[[], None], *keys: str) -> QPushButton:
        self.addAction(bind(QAction(self), act, keys))
        shown = QKeySequence(keys[-1]).toString(QKeySequence.SequenceFormat.NativeText)
        return button(f"{text} ({isolated(shown)})", act)

    def _lay_out(self, other: QPushButton, usual: QPushButton) -> None:
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(self.workspace)
        splitter.addWidget(self.desk.panel)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([620, 320])
        foot = styled(QFrame(), "find")
        row = QHBoxLayout(foot)
        row.addWidget(self.status, 1)
        row.addWidget(other)
        row.addWidget(styled(usual, "primary"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(splitter, 1)
        column.addWidget(foot)
