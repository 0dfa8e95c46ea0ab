"""Decides what the worker checks next: after a pause in typing, the visible page, and then the rest."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from softspell_gui.documents import Format
from softspell_gui.ui.checking.passages import MarkupOutline, Outline, Passage, check_passages
from softspell_gui.ui.checking.worker import Job, Worker
from softspell_gui.ui.editor.text_edit import TextEdit

PAUSE_MS = 250
# The worker shares the interpreter with the keys, so the rest of a long text waits for a longer pause.
_LONGEST_REST_MS = 1000
_CHARACTERS_PER_MS_OF_REST = 1000
# One job is in flight at a time. After an edit they start small, since the next key is likely to be near.
_SMALLEST_JOB, _JOB_GROWTH, _LARGEST_JOB = 1000, 1.05, 40_000  # characters
_PASSAGES_PER_JOB = 500


class Scheduler(QObject):
    checked = Signal(object)  # what check_passages returned
    progressed = Signal()

    def __init__(self, editor: TextEdit, worker: Worker, file_format: Format) -> None:
        super().__init__(editor)
        self._editor = editor
        self._lines = editor.lines.all
        self._worker = worker
        self._format = file_format
        self._outline = Outline()
        self._outline_is_stale = file_format is not Format.TEXT
        self._job: Job[Any] | None = None
        self._job_is_stale = False
        self._job_is_outline = False
        self._first_pending = 0
        self._active = False
        self._hurried = False
        self._sweeping = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._advance)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._advance)
        self._job_size: float = _LARGEST_JOB
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._advance)
        editor.lines.edited.connect(self._on_edit)
        worker.answered.connect(self._on_answer)
        worker.reconfigured.connect(self.check_again)

    @property
    def done(self) -> bool:
        return self._job is None and not self._outline_is_stale and self._first_pending >= len(self._lines)

    @property
    def sweeping(self) -> bool:
        """Whether the text beyond the visible page is being checked."""
        return self._sweeping and not self.done

    @property
    def fraction_done(self) -> float:
        return min(self._first_pending / len(self._lines), 1)

    def set_active(self, active: bool) -> None:
        """Only the document that is shown gets the worker's time."""
        self._active = active
        self._soon.start()

    def set_format(self, file_format: Format) -> None:
        if file_format is not self._format:
            self._format = file_format
            self._outline = Outline()
            self.check_again()

    def hurry(self) -> None:
        """Check the visible page without waiting for a pause."""
        self._hurried = True
        self._soon.start()

    def check_again(self) -> None:
        for line in self._lines:
            line.pending, line.basis = True, None
        self._first_pending = 0
        self._outline_is_stale = self._format is not Format.TEXT
        self._job_is_stale = True
        self._soon.start()

    def _on_edit(self, first_line: int) -> None:
        self._first_pending = min(self._first_pending, first_line)
        self._outline_is_stale = self._format is not Format.TEXT
        self._job_size = _SMALLEST_JOB
        self._pause.start()
        self._rest.start(
            min(self._editor.document().characterCount() // _CHARACTERS_PER_MS_OF_REST, _LONGEST_REST_MS)
        )

    def _advance(self) -> None:
        typing = self._pause.isActive()
        if self._job or not self._active or (typing and not self._hurried):
            return
        if self._outline_is_stale:
            self._outline_is_stale = False
            outline = partial(MarkupOutline, list(self._lines), self._format, self._outline)
            self._submit(Job(lambda _checker: outline()), is_outline=True)
            return
        self._hurried = False
        passages = self._take(self._editor.visible_lines(), _LARGEST_JOB)
        self._sweeping = not (passages or typing or self._rest.isActive())
        if self._sweeping:
            passages = self._take(self._remaining(), self._job_size)
            self._job_size = min(self._job_size * _JOB_GROWTH, _LARGEST_JOB)
        if passages:
            self._submit(Job(partial(check_passages, passages)))
        elif self._sweeping and not self.done:
            self._soon.start()
        self.progressed.emit()

    def _remaining(self) -> Iterator[int]:
        while self._first_pending < len(self._lines):
            yield self._first_pending
            self._first_pending += 1

    def _take(self, numbers: Iterable[int], size: float) -> list[Passage]:
        """Return a job's worth of the passages around these lines, less those that have not changed."""
        passages = []
        characters = seen = 0
        for number in numbers:
            if not self._lines[number].pending:
                continue
            passage = self._outline.passage(self._lines, number)
            basis = passage.basis
            if any(line.basis != basis for line in passage.lines):
                passages.append(passage)
                characters += len(passage.source)
            for line in passage.lines:
                line.pending = False
            seen += 1
            if characters >= size or seen >= _PASSAGES_PER_JOB:
                break
        return passages

    def _submit(self, job: Job[Any], *, is_outline: bool = False) -> None:
        self._job, self._job_is_stale, self._job_is_outline = job, False, is_outline
        self._worker.submit(job)

    def _on_answer(self, job: Job[Any]) -> None:
        if job is not self._job:
            return
        self._job = None
        if self._job_is_outline:
            self._adopt(job.result)
        elif job.result and not self._job_is_stale:
            self.checked.emit(job.result)
        self._advance()

    def _adopt(self, outline: MarkupOutline | None) -> None:
        if self._outline_is_stale or self._format is Format.TEXT:
            return
        if outline is None:  # The worker has reported why. Without an outline, markup must not be checked.
            for line in self._lines:
                line.pending = False
            return
        self._outline = outline
        for line in outline.reshaped:
            line.pending = True
        self._first_pending = 0
