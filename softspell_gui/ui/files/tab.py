"""One open document: its text, its findings, its file, and the notices about them."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from softspell_gui.ui.checking.proofreader import Proofreader
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.notices import Notices
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import reporting
from softspell_gui.ui.editor.text_edit import TextEdit
from softspell_gui.ui.files.drafts import DraftKeeper
from softspell_gui.ui.files.source import Source, digest_of

# Other programs save in steps, such as delete and then rename.
_SETTLE_MS = 200


class DocumentTab(QWidget):
    state_changed = Signal()  # its name, its source, or whether it is modified
    saved = Signal(object)  # the Path

    def __init__(self, source: Source, preferences: Preferences, worker: Worker) -> None:
        super().__init__()
        self.source = source
        self._preferences = preferences
        self.editor = TextEdit(source.document.editable, preferences.screen_font(), preferences.now.direction)
        self.proofreader = Proofreader(self.editor, worker, source.document.format)
        self.drafts = DraftKeeper(self.editor, lambda: self.source.origin)
        self.notices = Notices()
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.look_at_file)
        self._watcher.fileChanged.connect(lambda: self._settle.start())
        self.editor.modificationChanged.connect(self.state_changed)
        self.editor.zoom_requested.connect(preferences.zoom_by)
        self.drafts.failed.connect(self._on_draft_failure)
        preferences.changed.connect(self._follow_preferences)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notices)
        column.addWidget(self.editor, 1)
        self.setFocusProxy(self.editor)
        self._follow_preferences()
        self._translate()
        self._watch()
        if source.is_word:
            self.editor.set_review_only()
            message = self.tr(
                "This Word file is open for review: accept or reject, then save. Its formatting stays."
            )
            self.notices.post("word", message)

    @property
    def name(self) -> str:
        return self.source.path.name if self.source.path else self.tr("Untitled")

    @property
    def modified(self) -> bool:
        return self.editor.document().isModified()

    @property
    def is_blank(self) -> bool:
        document = self.editor.document()
        return not (
            self.source.path or document.isUndoAvailable() or document.isRedoAvailable() or self.modified
        )

    def now_matches(self, source: Source) -> None:
        """Record that the text is what the source's file holds."""
        self.source = source
        self.proofreader.scheduler.set_format(source.document.format)
        self.editor.document().setModified(False)
        self.drafts.discard()
        for topic in ("disk", "removed", "draft", "recovered"):
            self.notices.withdraw(topic)
        self._watch()
        self.state_changed.emit()

    def reload(self, encoding: str | None = None) -> None:
        """Read the file again. Undo brings back the text that was here."""
        if self.source.path is None:
            return
        with reporting(self, self.tr("The file could not be opened.")):
            source = Source.read(self.source.path, encoding)
            caret, scroll = self.editor.textCursor().position(), self.editor.verticalScrollBar().value()
            self.editor.lines.replace_everything(source.document.editable)
            if source.is_word:  # The old text does not fit the new file's paragraphs.
                self.editor.document().clearUndoRedoStacks()
            cursor = QTextCursor(self.editor.document())
            cursor.setPosition(min(caret, self.editor.document().characterCount() - 1))
            self.editor.setTextCursor(cursor)
            self.editor.verticalScrollBar().setValue(scroll)
            self.now_matches(source)

    def look_at_file(self) -> None:
        """Say so if another program has changed or removed the file."""
        if self.source.path is None:
            return
        self._watch()
        digest = digest_of(self.source.path)
        if digest == self.source.digest:
            self.notices.withdraw("disk")
        elif digest:
            self.notices.withdraw("removed")
            self.notices.post(
                "disk",
                self.tr("Another program has changed this file."),
                (self.tr("Reload"), self.reload),
                (self.tr("Keep my version"), lambda: self._keep_against(digest)),
            )
        else:
            self._keep_against(digest)
            self.notices.post("removed", self.tr("The file was moved or deleted. Save it to keep the text."))

    def shows(self, path: Path) -> bool:
        return self.source.path is not None and self.source.path.resolve() == path.resolve()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._translate()
        super().changeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The margins of a wide window scroll the text too."""
        self.editor.wheelEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.proofreader.scheduler.set_active(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.proofreader.scheduler.set_active(False)

    def _keep_against(self, digest: str) -> None:
        """The text is now in no file, so it counts as unsaved."""
        self.source = replace(self.source, digest=digest)
        self.editor.document().setModified(True)
        self.drafts.schedule()

    def _watch(self) -> None:
        # A file that is replaced by a rename drops out of the watcher.
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if self.source.path and self.source.path.is_file():
            self._watcher.addPath(str(self.source.path))

    def _follow_preferences(self) -> None:
        self.editor.restyle(self._preferences.screen_font(), self._preferences.now.direction)
        self.proofreader.correct_as_you_type = self._preferences.now.correct_as_you_type

    def _translate(self) -> None:
        self.editor.setAccessibleName(self.tr("Text"))
        self.editor.setPlaceholderText(self.tr("Type or paste Arabic text, or drop a file here"))

    def _on_draft_failure(self, cause: str) -> None:
        self.notices.post("draft", self.tr("Unsaved text cannot be kept for recovery.") + f" {cause}")
