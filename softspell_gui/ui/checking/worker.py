"""The thread on which the model is loaded and run. It never touches a widget."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from threading import Event
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QThread, QTimer, Signal

from softspell_gui.engine.finding import Category
from softspell_gui.errors import ModelError, SoftspellError
from softspell_gui.profile import store
from softspell_gui.profile.personal import LiveChecker
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.preferences import SWITCHES, Preferences

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

T = TypeVar("T")

_MS_BETWEEN_LOOKS_AT_THE_PROFILE = 1000
_UNREADABLE = object()


@dataclass(eq=False, slots=True)
class Job(Generic[T]):
    work: Callable[[Checker], T]
    # None until the work is done, and for good if it fails.
    result: T | None = None
    finished: Event = field(default_factory=Event)


class Worker(QThread):
    """Does jobs in order. Its signals reach their receivers on the interface's thread."""

    answered = Signal(object)  # the Job, done or failed
    reconfigured = Signal()
    failed = Signal(str)
    profile_failed = Signal(str)

    def __init__(self, model: Path | None) -> None:
        super().__init__()
        self.model = model
        self.has_checked = False
        self._categories: frozenset[Category] = frozenset()
        self._revision: object = None
        self._queue: SimpleQueue[Job[Any] | frozenset[Category] | None] = SimpleQueue()
        # None until the model is loaded, and for good if it cannot be.
        self._live: LiveChecker | None = None
        self._checker: Checker | None = None
        self._watch = QTimer(self, interval=_MS_BETWEEN_LOOKS_AT_THE_PROFILE)
        self._watch.timeout.connect(self.follow_stored_words)
        self.started.connect(self._watch.start)

    def submit(self, job: Job[Any]) -> None:
        self._queue.put(job)

    def follow(self, preferences: Preferences) -> None:
        """Check as the preferences say, now and whenever they change, here or in another program."""

        def on_change(changed: set[str]) -> None:
            if changed & SWITCHES:
                self.configure(preferences.categories)

        preferences.changed.connect(on_change)
        self._watch.timeout.connect(preferences.follow_stored)
        self.configure(preferences.categories)

    def configure(self, categories: frozenset[Category]) -> None:
        """Have later jobs report these categories, under the user's words as now stored."""
        self._categories, self._revision = categories, _revision_of_words()
        self._queue.put(categories)
        self.reconfigured.emit()

    def follow_stored_words(self) -> None:
        """Check again if the user's words have changed, here or in another program."""
        if _revision_of_words() not in (self._revision, _UNREADABLE):
            self.reconfigure()

    def reconfigure(self) -> None:
        self.configure(self._categories)

    def borrow_checker(self) -> Checker:
        """Return the checker as now configured, for a long task. This waits: call it on the task's thread."""
        job = Job(lambda checker: checker)
        self.submit(job)
        job.finished.wait()
        if job.result is None:
            raise ModelError(self.tr("The model could not be loaded."))
        return job.result

    def stop(self) -> None:
        self._watch.stop()
        self.requestInterruption()
        self._queue.put(None)
        self.wait()

    def run(self) -> None:
        try:
            # This imports numpy and onnxruntime, while the window appears.
            self._live = LiveChecker(
                self.model, on_error=lambda error: self.profile_failed.emit(describe(error))
            )
        except Exception as error:  # Whatever breaks in the checker, editing goes on.
            self.failed.emit(describe(error))
        while (request := self._queue.get()) is not None and not self.isInterruptionRequested():
            try:
                self._serve(request)
            except Exception as error:
                self.failed.emit(describe(error))
            if isinstance(request, Job):
                request.finished.set()
                self.answered.emit(request)

    def _serve(self, request: Job[Any] | frozenset[Category]) -> None:
        if not isinstance(request, Job):
            self._checker = self._live.current(request) if self._live else None
        elif self._checker is not None:
            request.result = request.work(self._checker)


def _revision_of_words() -> object:
    try:
        return store.revision()
    except SoftspellError:  # Another program is writing, or else the checker reports it.
        return _UNREADABLE
