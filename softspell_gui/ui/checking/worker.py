"""The thread on which the model is loaded and run. It never touches a widget."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from threading import Event
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QThread, Signal

from softspell_gui.engine.finding import Category
from softspell_gui.errors import ModelError, SoftspellError
from softspell_gui.profile import dictionary, learned
from softspell_gui.ui.common.failures import describe

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

T = TypeVar("T")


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
        self._model = model
        self._queue: SimpleQueue[Job[Any] | frozenset[Category] | None] = SimpleQueue()
        # None until the model is loaded, and for good if it cannot be.
        self._checker: Checker | None = None

    def submit(self, job: Job[Any]) -> None:
        self._queue.put(job)

    def configure(self, categories: frozenset[Category]) -> None:
        """Have later jobs report these categories, under the dictionary and learned words as now stored."""
        self._queue.put(categories)
        self.reconfigured.emit()

    def borrow_checker(self) -> Checker:
        """Return the checker as now configured, for a long task. This waits: call it on the task's thread."""
        job = Job(lambda checker: checker)
        self.submit(job)
        job.finished.wait()
        if job.result is None:
            raise ModelError("the model could not be loaded")
        return job.result

    def stop(self) -> None:
        self.requestInterruption()
        self._queue.put(None)
        self.wait()

    def run(self) -> None:
        try:
            # Imported here, so that numpy and onnxruntime load while the window appears.
            from softspell_gui.engine.checker import Checker

            self._checker = Checker(self._model)
        except Exception as error:  # Whatever breaks in the checker, editing goes on.
            self.failed.emit(describe(error))
        while (request := self._queue.get()) is not None and not self.isInterruptionRequested():
            try:
                if self._checker is not None:
                    self._serve(request, self._checker)
            except Exception as error:
                self.failed.emit(describe(error))
            if isinstance(request, Job):
                request.finished.set()
                self.answered.emit(request)

    def _serve(self, request: Job[Any] | frozenset[Category], checker: Checker) -> None:
        if isinstance(request, Job):
            request.result = request.work(checker)
            return
        try:
            words, graph = dictionary.words(), learned.graph()
        except SoftspellError as error:
            self.profile_failed.emit(describe(error))
            words, graph = [], None
        self._checker = checker.configured(categories=request, dictionary=words, learned=graph)
