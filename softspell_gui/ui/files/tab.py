"""One open document: its text, its findings, its file, and the notices about them."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from softspell_gui.documents import Format, TextDocument
from softspell_gui.documents.folders import JSON_SUFFIXES
from softspell_gui.profile.settings import Direction
from softspell_gui.ui.checking.proofreader import Proofreader
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.notices import Notices
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import ask, reporting
from softspell_gui.ui.editor.text_edit import TextEdit
from softspell_gui.ui.files.drafts import Claim, DraftKeeper
from softspell_gui.ui.files.source import ENCODINGS, Source, digest_of

# Other programs save in steps, such as delete and then rename.
_SETTLE_MS = 200


def ask_for_encoding(parent: QWidget, headline: str, detail: str) -> str | None:
    name = ask(parent, headline, detail, *ENCODINGS.values())
    return next((codec for codec, shown in ENCODINGS.items() if shown == name), None)


class DocumentTab(QWidget):
    state_changed = Signal()  # its name, its source, or whether it is modified
    saved = Signal(object)  # the Path

    def __init__(
        self,
        source: Source,
        preferences: Preferences,
        worker: Worker,
        *,
        claim: Claim | None = None,
        private: bool = False,
    ) -> None:
        """`claim` is the draft that it takes over. A private tab leaves nothing on the disk."""
        super().__init__()
        self.source = source
        self._preferences = preferences
        self.editor = TextEdit(source.document, preferences.screen_font(), self._direction())
        # An untitled text keeps its decisions under the name of its draft.
        decided_under = None if private else source.path or (claim.path if claim else None)
        self.proofreader = Proofreader(self.editor, worker, source.document, decided_under)
        self.drafts = DraftKeeper(self.editor, lambda: self.source.origin, enabled=not private)
        if claim:
            self.drafts.adopt(claim)
        self.notices = Notices()
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.look_at_file)
        self._watcher.fileChanged.connect(lambda: self._settle.start())
        self.editor.history.modified_changed.connect(self.state_changed)
        self.proofreader.words_changed.connect(worker.reconfigure)
        self.proofreader.failed.connect(self._on_decision_failure)
        self.proofreader.scheduler.misread.connect(self._on_misreading)
        self.drafts.claimed.connect(self._on_new_draft)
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
        self._warn_of_code()
        self._warn_of_protection()

    @property
    def author(self) -> str:
        return self._preferences.now.author

    @property
    def name(self) -> str:
        return self.source.path.name if self.source.path else self.tr("Untitled")

    @property
    def modified(self) -> bool:
        return self.editor.history.modified

    @property
    def is_blank(self) -> bool:
        history = self.editor.history
        used = history.can_undo or history.can_redo or self.modified
        return not (used or self.source.path or self.source.document.text)

    def track_changes(self, wanted: bool) -> None:
        """Choose how the next save writes all the edits since the file was opened."""
        self.source = replace(self.source, track_changes=self.source.document.tracks(wanted))
        if self.editor.lines.text() != self.source.document.editable:
            self.editor.history.mark_unsaved()
        self.state_changed.emit()

    def abandon(self) -> None:
        """Remove what was kept for a crash."""
        self.drafts.discard()
        if self.source.path is None:
            self.proofreader.forget_decisions()

    def now_matches(self, source: Source, *, read_anew: bool = False) -> None:
        """Record that the text is what the source's file holds."""
        old, self.source = self.source, source
        if source.path and source.path != old.path:
            self.proofreader.store_decisions_under(source.path, keep_old=old.path is not None)
        if source.document.is_code != old.document.is_code:
            self.proofreader.doubts_only = source.document.is_code
            self._warn_of_code()
            self._follow_preferences()
        self._warn_of_protection()
        self.proofreader.scheduler.set_document(source.document, read_anew=read_anew)
        self.editor.history.mark_saved()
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
            self.editor.load(source.document)
            cursor = QTextCursor(self.editor.document())
            cursor.setPosition(min(caret, self.editor.document().characterCount() - 1))
            self.editor.setTextCursor(cursor)
            self.editor.verticalScrollBar().setValue(scroll)
            self.notices.withdraw("encoding")
            self.now_matches(source, read_anew=True)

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
        self.editor.history.mark_unsaved()
        self.drafts.schedule()

    def _watch(self) -> None:
        # A file that is replaced by a rename drops out of the watcher.
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if self.source.path and self.source.path.is_file():
            self._watcher.addPath(str(self.source.path))

    def _direction(self) -> Direction:
        chosen = self._preferences.now.direction
        return (
            Direction.LEFT_TO_RIGHT
            if chosen is Direction.AUTOMATIC and self.source.document.is_code
            else chosen
        )

    def _warn_of_code(self) -> None:
        if not self.source.document.is_code:
            self.notices.withdraw("code")
            return
        is_json = self.source.path is not None and self.source.path.suffix.lower() in JSON_SUFFIXES
        self.notices.post(
            "code",
            self.tr("This file holds data or code, which a fix could break. Accept all leaves it alone."),
            *[(self.tr("Check only its strings"), self._treat_as_json)] * is_json,
            (self.tr("Treat it as text"), self._treat_as_text),
            (self.tr("Dismiss"), lambda: None),
        )

    def _warn_of_protection(self) -> None:
        if self.source.document.is_protected:
            self.notices.post(
                "protected",
                self.tr("This file is protected against editing. Its protection can be stopped in Word."),
            )
        else:
            self.notices.withdraw("protected")

    def _treat_as_json(self) -> None:
        old = self.source.document
        if old.encoding:
            self.source = replace(self.source, document=TextDocument(old.text, old.encoding, Format.JSON))
            self.proofreader.doubts_only = False
            self.proofreader.scheduler.set_document(self.source.document, read_anew=False)

    def _treat_as_text(self) -> None:
        self.proofreader.doubts_only = False
        self.proofreader.scheduler.check_again()

    def _on_misreading(self, error: Exception) -> None:
        headline = self.tr(
            "This file reads as nonsense, so it is not checked. It may be in another encoding."
        )

        def reopen() -> None:
            if encoding := ask_for_encoding(self, self.tr("Reopen with encoding"), describe(error)):
                self.reload(encoding)

        self.notices.post(
            "encoding",
            headline,
            (self.tr("Choose the encoding…"), reopen),
            (self.tr("Dismiss"), lambda: None),
        )

    def _on_new_draft(self, path: Path) -> None:
        if self.source.path is None:
            self.proofreader.store_decisions_under(path, keep_old=False)

    def _on_decision_failure(self, cause: str) -> None:
        self.notices.post("decisions", self.tr("Your decisions cannot be kept.") + f" {cause}")

    def _follow_preferences(self) -> None:
        self.editor.restyle(self._preferences.screen_font(), self._direction())
        self.proofreader.correct_as_you_type = self._preferences.now.correct_as_you_type

    def _translate(self) -> None:
        self.editor.setAccessibleName(self.tr("Text"))

    def _on_draft_failure(self, cause: str) -> None:
        self.notices.post("draft", self.tr("Unsaved text cannot be kept for recovery.") + f" {cause}")
