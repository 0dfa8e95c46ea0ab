"""One document's findings, and what the writer decides about them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor

from softspell_gui.documents import Format
from softspell_gui.engine.finding import SOFT, Finding
from softspell_gui.ui.checking.scheduler import Scheduler
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.editor.lines import Line, Mark, Place, Span, is_word_character
from softspell_gui.ui.editor.search import lines_around
from softspell_gui.ui.editor.text_edit import TextEdit

NEAR_CERTAIN = 0.99


class Proofreader(QObject):
    changed = Signal()

    def __init__(self, editor: TextEdit, worker: Worker, file_format: Format) -> None:
        super().__init__(editor)
        self.correct_as_you_type = False
        self.scheduler = Scheduler(editor, worker, file_format)
        self._editor = editor
        self._lines = editor.lines
        self._ignored: set[str] = set()
        # Qt moves a cursor with every edit, so each of these stays at its word.
        self._rejected: list[tuple[QTextCursor, str]] = []
        self._finished_words: list[QTextCursor] = []
        self._typing = False
        self._withheld: tuple[Line, Finding] | None = None
        self.scheduler.checked.connect(self._receive)
        editor.document().redoAvailable.connect(self._on_undo)
        editor.typed.connect(self._on_typed)
        editor.cursorPositionChanged.connect(self.stop_typing)

    def accept(self, choices: Iterable[tuple[Mark, str]]) -> int:
        """Put each suggestion in place as one undo step, unless its word has changed. Return how many."""
        changes = [(mark.span, text) for mark, text in choices if self._lines.holds(mark)]
        self._editor.replace(changes)
        return len(changes)

    def reject(self, mark: Mark) -> None:
        if self._lines.holds(mark):
            start = Span(mark.line, mark.finding.start, mark.finding.start)
            self._rejected.append((self._lines.cursor(start), mark.finding.text))
            line = self._lines.all[mark.line]
            line.findings = tuple(finding for finding in line.findings if finding.start != mark.finding.start)
            self._announce()

    def ignore(self, word: str) -> None:
        self._ignored.add(word)
        self.drop(lambda finding: finding.text == word)

    def drop(self, unwanted: Callable[[Finding], bool]) -> None:
        """Take findings away at once, ahead of the check that will no longer make them."""
        self.stop_typing()
        for line in self._lines.all:
            if line.findings:
                line.findings = tuple(finding for finding in line.findings if not unwanted(finding))
        self._announce()

    def start_over(self) -> None:
        """Bring back what was rejected or ignored."""
        self._ignored.clear()
        self._rejected.clear()
        self.scheduler.check_again()

    def neighbour(self, *, backwards: bool) -> Mark | None:
        """Return the finding after the selection, or before it, wrapping around. One at the caret is next."""
        self.stop_typing()
        start, end = self._editor.selection()
        lines = self._lines.all
        for number, wrapped in lines_around(
            (start if backwards else end).line, len(lines), backwards=backwards
        ):
            for finding in lines[number].findings[:: -1 if backwards else 1]:
                if backwards:
                    ahead = finding.start < start.column
                else:
                    ahead = finding.end >= end.column if start == end else finding.end > end.column
                if wrapped or ahead:
                    return Mark(number, finding)
        return None

    def stop_typing(self) -> None:
        """Show the finding, if any, that was held back while its word was being typed."""
        self._typing = False
        if self._withheld:
            (line, finding), self._withheld = self._withheld, None
            line.findings = tuple(sorted((*line.findings, finding), key=lambda each: each.start))
            self._announce()

    def _on_typed(self, text: str) -> None:
        self.stop_typing()
        self._typing = not text or is_word_character(text[-1])
        if self.correct_as_you_type and len(text) == 1 and not self._typing:
            word_end = self._editor.textCursor()
            word_end.movePosition(QTextCursor.MoveOperation.PreviousCharacter)
            word_end.setKeepPositionOnInsert(True)
            self._finished_words.append(word_end)
            self.scheduler.hurry()

    def _on_undo(self, undone: bool) -> None:
        if undone:  # A correction now would make what was undone impossible to redo.
            self._finished_words.clear()

    def _receive(self, answers: list[tuple[Line, list[Finding], int]]) -> None:
        rejected = {(self._line_and_column(cursor), word) for cursor, word in self._rejected}
        for line, findings, basis in answers:
            line.basis = basis
            line.findings = tuple(
                finding
                for finding in findings
                if finding.text not in self._ignored and ((line, finding.start), finding.text) not in rejected
            )
        answered = {line for line, _, _ in answers}
        if self._withheld and self._withheld[0] in answered:
            self._withheld = None
        self._correct_finished_words(answered)
        if self._typing:
            self._withhold(self._editor.selection()[0])
        if any(self._lines.all[number] in answered for number in self._editor.visible_lines()):
            self._editor.viewport().update()
        self.changed.emit()

    def _withhold(self, caret: Place) -> None:
        if not self._withheld and (mark := self._lines.mark_at(caret)):
            line = self._lines.all[mark.line]
            line.findings = tuple(finding for finding in line.findings if finding is not mark.finding)
            line.basis = None  # Its findings are no longer all that the check made.
            self._withheld = line, mark.finding

    def _correct_finished_words(self, answered: set[Line]) -> None:
        due = [end for end in self._finished_words if self._line_and_column(end)[0] in answered]
        self._finished_words = [end for end in self._finished_words if end not in due]
        places = sorted({self._lines.place(end.position()) for end in due})
        marks = [mark for place in places if (mark := self._lines.mark_at(place)) and _is_sure(mark, place)]
        typing = self._typing
        # One by one, so that one undo restores one word.
        for mark in marks[::-1]:
            self.accept([(mark, mark.finding.suggestions[0].text)])
        self._typing = typing

    def _line_and_column(self, cursor: QTextCursor) -> tuple[Line, int]:
        place = self._lines.place(cursor.position())
        return self._lines.all[place.line], place.column

    def _announce(self) -> None:
        self._editor.viewport().update()
        self.changed.emit()


def _is_sure(mark: Mark, word_end: Place) -> bool:
    finding = mark.finding
    sure = finding.certain and finding.suggestions[0].probability >= NEAR_CERTAIN
    return sure and finding.category in SOFT and finding.end == word_end.column
