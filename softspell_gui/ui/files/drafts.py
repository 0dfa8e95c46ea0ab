"""Keeps unsaved text in a recovery file, and finds the files that a crash has left behind.

Each draft has a lock file beside it, which tells a running copy's drafts from a dead one's.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFile, QLockFile, QObject, QTimer, Signal

from softspell_gui.errors import SoftspellError
from softspell_gui.profile import recovery
from softspell_gui.profile.recovery import Origin
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.editor.text_edit import TextEdit

DRAFT_DELAY_MS = 1000


class Claim(NamedTuple):
    path: Path
    lock: QLockFile


def abandoned_drafts() -> Iterator[Claim]:
    return filter(None, map(_claim, recovery.draft_paths()))


def _claim(draft: Path) -> Claim | None:
    """Return None if a running copy holds the draft."""
    lock = QLockFile(str(draft.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # A lock is stale when its process is dead, however old it is.
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        return None
    # Where no lock can be written, as on a full disk, the text matters more than the lock.
    QFile.setPermissions(lock.fileName(), QFile.Permission.ReadOwner | QFile.Permission.WriteOwner)
    return Claim(draft, lock)


class DraftKeeper(QObject):
    claimed = Signal(object)  # the Path of a new draft
    failed = Signal(str)

    def __init__(self, editor: TextEdit, origin: Callable[[], Origin | None], *, enabled: bool) -> None:
        super().__init__(editor)
        self._editor = editor
        self._origin = origin
        self._enabled = enabled
        self._claim: Claim | None = None
        # Its own thread, so that neither a slow disk stalls typing nor a long check delays a draft.
        self._writer: ThreadPoolExecutor | None = None
        self._due = QTimer(self, singleShot=True, interval=DRAFT_DELAY_MS)
        self._due.timeout.connect(self._keep)
        editor.lines.edited.connect(self.schedule)

    def adopt(self, claim: Claim) -> None:
        self._claim = claim

    def discard(self) -> None:
        self._due.stop()
        if self._writer:
            self._writer.shutdown(cancel_futures=True)
            self._writer = None
        if self._claim:
            (path, lock), self._claim = self._claim, None
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self.failed.emit(describe(error))
            lock.unlock()

    def schedule(self) -> None:
        # Not restarted by each key, so that unbroken typing is kept too.
        if self._enabled and not self._due.isActive():
            self._due.start()

    def _keep(self) -> None:
        if not self._editor.history.modified:
            self.discard()
            return
        try:
            if not self._claim and (claim := _claim(recovery.new_draft_path())):
                self._claim = claim
                self.claimed.emit(claim.path)
        except SoftspellError as error:
            self.failed.emit(describe(error))
        if self._claim:
            self._writer = self._writer or ThreadPoolExecutor(1)
            texts = [line.text for line in self._editor.lines.all]
            self._writer.submit(self._write, self._claim.path, self._origin(), texts)

    def _write(self, path: Path, origin: Origin | None, texts: list[str]) -> None:
        try:
            recovery.write_draft(path, origin, texts)
        except SoftspellError as error:
            self.failed.emit(describe(error))
