"""The tabs: opening and closing documents, and bringing back those of the last run."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from softspell_gui import ASSETS
from softspell_gui.documents import Cause, DocumentError, open_document
from softspell_gui.errors import SoftspellError
from softspell_gui.profile.recovery import read_draft
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.language import file_name
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import busy, menu_text, tell, tooltip_text
from softspell_gui.ui.files import saving
from softspell_gui.ui.files.choosing import choose_documents
from softspell_gui.ui.files.drafts import Claim, abandoned_drafts
from softspell_gui.ui.files.source import Source
from softspell_gui.ui.files.tab import DocumentTab, ask_for_encoding

# UTF-16 without a byte order mark looks binary.
_MENDED_BY_AN_ENCODING = (Cause.WRONG_ENCODING, Cause.BINARY)


class Workspace(QTabWidget):
    tab_added = Signal(object)
    tab_changed = Signal()  # another tab is shown, or a tab has a new name or state
    failed = Signal(str)
    postponed = Signal(object)  # Paths whose opening needs a dialog, and so the window

    def __init__(self, preferences: Preferences, worker: Worker, *, private: bool = False) -> None:
        """The tabs of a private one keep no recovery files and store no decisions."""
        super().__init__(documentMode=True, movable=True, tabsClosable=True)
        self._preferences = preferences
        self._worker = worker
        self._private = private
        self.tabBar().setElideMode(Qt.TextElideMode.ElideMiddle)
        self.tabBar().setExpanding(False)
        self.tabBar().setDrawBase(False)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabCloseRequested.connect(lambda index: self.close_tab(self.tabs()[index]))
        self.currentChanged.connect(self.tab_changed)

    @property
    def tab(self) -> DocumentTab:
        """The document that is shown. Once the window has started, there always is one."""
        return self.tabs()[self.currentIndex()]

    def tabs(self) -> list[DocumentTab]:
        return [tab for index in range(self.count()) if isinstance(tab := self.widget(index), DocumentTab)]

    def start(self, paths: list[Path]) -> None:
        """Open what a crash left unsaved, and then the paths or, without any, the last run's documents."""
        last_run = [] if paths else self._preferences.now.open_files
        self._recover()
        for name in last_run:
            # A file that has gone since is no news worth a dialog.
            with suppress(SoftspellError):
                self._show(Path(name))
        for path in paths:
            try:
                self._show(path.absolute())
            except SoftspellError as error:
                if isinstance(error, DocumentError) and error.cause is Cause.WRONG_ENCODING:
                    self.postponed.emit([path])
                else:
                    self.failed.emit(self.tr("Could not open {cause}").format(cause=describe(error)))
        if not self.count():
            self.new()
        self._record_open_files()

    def new(self) -> DocumentTab:
        return self._add(Source())

    def open_sample(self) -> None:
        """Show the sample as a text without a file, so that saving cannot change the installed one."""
        self._add_in_place_of_blank(Source(document=open_document(ASSETS / "sample.txt")))

    def choose_and_open(self) -> None:
        recent = self._preferences.now.recent_files
        near = self.tab.source.path or (Path(recent[0]) if recent else None)
        for path in choose_documents(self, self.tr("Open"), near):
            self.open(path)

    def open(self, path: Path, encoding: str | None = None) -> None:
        try:
            with busy():
                self._show(path.absolute(), encoding)
        except SoftspellError as error:
            unreadable = isinstance(error, DocumentError) and error.cause in _MENDED_BY_AN_ENCODING
            if not unreadable:
                tell(self, self._cannot_open(path), describe(error))
            elif encoding := ask_for_encoding(self, self._cannot_open(path), describe(error)):
                self.open(path, encoding)
        self._record_open_files()

    def reopen(self, encoding: str) -> None:
        if saving.settle(self.tab):
            self.tab.reload(encoding)

    def close_tab(self, tab: DocumentTab) -> None:
        if tab.modified:
            self.setCurrentWidget(tab)
        # The tab may have gone while the question was open.
        if saving.settle(tab) and tab in self.tabs():
            if self.count() == 1:
                self.new()
            self._remove(tab)
            self._record_open_files()

    def close_all(self) -> bool:
        """Settle every tab, for quitting. Nothing is discarded unless all are settled."""
        shown = self.tab
        for tab in self.tabs():
            if tab.modified:
                self.setCurrentWidget(tab)
            if not saving.settle(tab):
                return False
        self.setCurrentWidget(shown)
        self._record_open_files()
        for tab in self.tabs():
            tab.abandon()
        return True

    def cycle(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())

    def _cannot_open(self, path: Path) -> str:
        return self.tr("{name} could not be opened.").format(name=file_name(path.name))

    def _show(self, path: Path, encoding: str | None = None) -> None:
        if tab := next((tab for tab in self.tabs() if tab.shows(path)), None):
            self.setCurrentWidget(tab)
        else:
            self._add_in_place_of_blank(Source.read(path, encoding))
        self._preferences.remember(path)

    def _add_in_place_of_blank(self, source: Source, claim: Claim | None = None) -> DocumentTab:
        shown = self.tab if self.count() else None
        tab = self._add(source, claim)
        if shown and shown.is_blank:
            self._remove(shown)
        return tab

    def _add(self, source: Source, claim: Claim | None = None) -> DocumentTab:
        tab = DocumentTab(source, self._preferences, self._worker, claim=claim, private=self._private)
        tab.state_changed.connect(self.relabel)
        tab.saved.connect(self._on_saved)
        self.tab_added.emit(tab)
        self.setCurrentIndex(self.addTab(tab, ""))
        self.relabel()
        tab.setFocus()
        return tab

    def _remove(self, tab: DocumentTab) -> None:
        tab.abandon()
        self.removeTab(self.indexOf(tab))
        tab.deleteLater()
        self.tab.setFocus()

    def _recover(self) -> None:
        for claim in abandoned_drafts():
            try:
                draft = read_draft(claim.path)
            except SoftspellError as error:
                self.failed.emit(self.tr("Unsaved work could not be recovered.") + " " + describe(error))
                continue
            tab = self._add_in_place_of_blank(Source.of_draft(draft.origin), claim)
            tab.editor.recover(draft.text)
            tab.notices.post(
                "recovered", self.tr("This text was recovered after a crash. It is not saved yet.")
            )
            tab.look_at_file()

    def _on_saved(self, path: Path) -> None:
        self._preferences.remember(path)
        self._record_open_files()

    def relabel(self) -> None:
        for index, tab in enumerate(self.tabs()):
            self.setTabText(index, menu_text(file_name(tab.name)) + (" •" if tab.modified else ""))
            for side in QTabBar.ButtonPosition:
                if close := self.tabBar().tabButton(index, side):
                    close.setAccessibleName(self.tr("Close"))
            self.setTabToolTip(index, tooltip_text(str(tab.source.path or tab.name)))
        self.tab_changed.emit()

    def _record_open_files(self) -> None:
        """The shown one comes again at the end, so that it is the one shown next time."""
        paths = (tab.source.path for tab in (*self.tabs(), self.tab))
        self._preferences.change(open_files=tuple(str(path) for path in paths if path))
