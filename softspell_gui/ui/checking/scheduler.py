"""Decides what the worker checks next: after a pause in typing, the visible page, and then the rest."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from softspell_gui.documents import Document, DocumentError, Format, refuse_nonsense
from softspell_gui.ui.checking.passages import Checked, MarkupOutline, Outline, Passage, check_passages
from softspell_gui.ui.checking.worker import Job, Worker
from softspell_gui.ui.editor.lines import Line
from softspell_gui.ui.editor.text_edit import TextEdit

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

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
    misread = Signal(object)  # the DocumentError of a file that reads as nonsense

    def __init__(self, editor: TextEdit, worker: Worker, document: Document) -> None:
        super().__init__(editor)
        self._editor = editor
        self._lines = editor.lines.all
        self._worker = worker
        self._document = document
        self._outline = Outline()
        self._outline_is_stale = self._has_markup
        self._encoding_is_in_doubt = _is_guessed(document)
        self.is_nonsense = False
        # None while it is not known.
        self.has_arabic: bool | None = None
        self._language_is_stale = True
        self._job: Job[Any] | None = None
        self._job_is_stale = False
        self._on_result: Callable[[Any], None] = self._share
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
        if self.is_nonsense:
            return True
        waiting = self._job or self._outline_is_stale or self._language_is_stale
        return not waiting and self._first_pending >= len(self._lines)

    @property
    def _has_markup(self) -> bool:
        return self._document.format is not Format.TEXT

    @property
    def sweeping(self) -> bool:
        """Whether the text beyond the visible page is being checked."""
        return self._sweeping and not self.is_nonsense and self._first_pending < len(self._lines)

    @property
    def fraction_done(self) -> float:
        return min(self._first_pending / len(self._lines), 1)

    def prose_of(self, line: Line) -> str:
        """Return the line with its markup masked. With markup, this holds only from `done` until an edit."""
        return self._outline.prose_of(line)

    def set_active(self, active: bool) -> None:
        """Only the document that is shown gets the worker's time."""
        self._active = active
        self._soon.start()

    def set_document(self, document: Document, *, read_anew: bool) -> None:
        changed = read_anew or (document.format, document.is_code) != (
            self._document.format,
            self._document.is_code,
        )
        self._document = document
        if read_anew:
            self._encoding_is_in_doubt, self.is_nonsense = _is_guessed(document), False
        if changed:
            self._outline = Outline()
            for line in self._lines:
                line.answer = None
                line.set_markup(())
            self.check_again()

    def hurry(self) -> None:
        """Check the visible page without waiting for a pause."""
        self._hurried = True
        self._soon.start()

    def check_again(self) -> None:
        for line in self._lines:
            line.pending, line.basis = True, None
        self._first_pending = 0
        self._outline_is_stale, self._language_is_stale = self._has_markup, True
        self._job_is_stale = True
        self._soon.start()

    def _on_edit(self, first_line: int) -> None:
        self._first_pending = min(self._first_pending, first_line)
        self._outline_is_stale, self._language_is_stale = self._has_markup, True
        self._job_size = _SMALLEST_JOB
        self._pause.start()
        self._rest.start(
            min(self._editor.document().characterCount() // _CHARACTERS_PER_MS_OF_REST, _LONGEST_REST_MS)
        )

    def _advance(self) -> None:
        typing = self._pause.isActive()
        if self._job or self.is_nonsense or not self._active or (typing and not self._hurried):
            return
        if self._encoding_is_in_doubt:
            self._submit(partial(_misreading, self._document), self._judge_encoding)
            return
        if self._outline_is_stale:
            self._outline_is_stale = False
            outline = partial(MarkupOutline, list(self._lines), self._document, self._outline)
            self._submit(lambda _checker: outline(), self._adopt)
            return
        self._hurried = False
        passages = self._take(self._editor.visible_lines(), _LARGEST_JOB)
        self._sweeping = not (passages or typing or self._rest.isActive())
        if self._sweeping:
            passages = self._take(self._remaining(), self._job_size)
            self._job_size = min(self._job_size * _JOB_GROWTH, _LARGEST_JOB)
        if passages:
            self._check(passages)
        elif self._sweeping and self._first_pending < len(self._lines):
            self._soon.start()
        elif self._sweeping and self._language_is_stale:
            self._language_is_stale = False
            self._submit(partial(self._outline.has_arabic, list(self._lines)), self._judge_language)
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

    def _check(self, passages: list[Passage]) -> None:
        check = partial(check_passages, passages, self._document.format)
        if self._worker.has_checked:
            self._submit(check, self._share)
            return
        # Doubts need more of the model to be loaded, for which the first underlines do not wait.
        self._worker.has_checked = True

        def share_and_repeat(checked: list[Checked] | None) -> None:
            self._share(checked)
            for passage in passages:
                for line in passage.lines:
                    line.pending, line.basis = True, None
            self._first_pending = 0

        self._submit(lambda checker: check(checker.without_doubts()), share_and_repeat)

    def _submit(self, work: Callable[["Checker"], object], on_result: Callable[[Any], None]) -> None:
        self._job, self._job_is_stale, self._on_result = Job(work), False, on_result
        self._worker.submit(self._job)

    def _on_answer(self, job: Job[Any]) -> None:
        if job is self._job:
            self._job = None
            self._on_result(job.result)
            self._advance()

    def _share(self, checked: list[Checked] | None) -> None:
        if checked and not self._job_is_stale:
            self.checked.emit(checked)

    def _judge_language(self, has_arabic: bool | None) -> None:
        self.has_arabic = has_arabic

    def _judge_encoding(self, error: DocumentError | None) -> None:
        if self._job_is_stale:
            return
        self._encoding_is_in_doubt, self.is_nonsense = False, error is not None
        if error:
            self.misread.emit(error)
            self.progressed.emit()

    def _adopt(self, outline: MarkupOutline | None) -> None:
        if self._outline_is_stale or not self._has_markup:
            return
        if outline is None:  # The worker has reported why. Without an outline, markup must not be checked.
            self._language_is_stale = False
            for line in self._lines:
                line.pending = False
            return
        self._outline = outline
        for line, markup in outline.reshaped.items():
            line.pending = True
            line.set_markup(markup, is_text=self._document.format.is_container)
        self._first_pending = 0
        self._editor.viewport().update()


def _is_guessed(document: Document) -> bool:
    return document.encoding is not None and document.encoding.is_guess


def _misreading(document: Document, checker: "Checker") -> DocumentError | None:
    try:
        refuse_nonsense(checker, document)
    except DocumentError as error:
        return error
    return None
