"""One document's findings, and what the writer decides about them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor

from softspell_gui.documents import Document
from softspell_gui.documents.consistency import Choice, Way
from softspell_gui.engine.finding import SOFT, Finding
from softspell_gui.engine.text.characters import bare
from softspell_gui.errors import SoftspellError
from softspell_gui.profile import dictionary
from softspell_gui.profile.decisions import Decision, Decisions
from softspell_gui.ui.checking.answers import bring_back, overlaps, take_away, take_in
from softspell_gui.ui.checking.document_pass import DocumentPass
from softspell_gui.ui.checking.passages import Checked
from softspell_gui.ui.checking.scheduler import Scheduler
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.editor.lines import Line, Mark, Place, Span, is_word_character
from softspell_gui.ui.editor.search import lines_around
from softspell_gui.ui.editor.text_edit import TextEdit

NEAR_CERTAIN = 0.99

T = TypeVar("T")


class Proofreader(QObject):
    changed = Signal()
    brought_back = Signal(object)  # the Mark of a decision that was undone
    words_changed = Signal()
    failed = Signal(str)  # a decision could not be stored

    def __init__(self, editor: TextEdit, worker: Worker, document: Document, path: Path | None) -> None:
        """Without a path, decisions are kept in memory only."""
        super().__init__(editor)
        self.correct_as_you_type = False
        # In data or code a fix may rename a key, so nothing there is certain.
        self.doubts_only = document.is_code
        self.scheduler = Scheduler(editor, worker, document)
        self.document_pass = DocumentPass(editor.lines, self.scheduler)
        self._editor = editor
        self._lines = editor.lines
        # The worker reports a store that cannot be read.
        stored = self._stored(partial(Decisions, path))
        self._decisions = Decisions(None) if stored is None else stored
        # Qt moves a cursor with every edit, so each of these stays at its word.
        self._finished_words: list[QTextCursor] = []
        self._typing = False
        self._withheld: tuple[Line, Finding] | None = None
        self.scheduler.checked.connect(self._receive)
        self.document_pass.restated.connect(self._restate)
        editor.document().redoAvailable.connect(self._on_undo)
        editor.typed.connect(self._on_typed)
        editor.cursorPositionChanged.connect(self.stop_typing)

    def accept(self, choices: Iterable[tuple[Mark, str]]) -> int:
        """Put each suggestion in place as one undo step, unless its word has changed. Return how many."""
        held = [(mark, text) for mark, text in choices if self._lines.holds(mark)]
        for (number, finding), text in held:
            # A fix that only adds, such as a space after a comma, would leave its finding standing.
            if finding.text in text:
                line = self._lines.all[number]
                line.findings = tuple(each for each in line.findings if each.start != finding.start)
                line.basis = None
        return self._editor.replace([(mark.span, text) for mark, text in held])

    def rewrite(self, changes: list[Mark], doubts: Iterable[Mark]) -> int:
        """Make changes that no check has listed as one undo step, and then mark doubts in the new text."""
        self.stop_typing()
        count = self._editor.replace([(mark.span, mark.finding.suggestions[0].text) for mark in changes])
        for number, marks in groupby(doubts, attrgetter("line")):
            bring_back(self._lines.all[number], [mark.finding for mark in marks])
        self._announce()
        return count

    def unify(self, choice: Choice, way: Way) -> int:
        """Write the whole text in one way, but for the places whose doubt the writer has rejected."""
        lines, changes = self._lines.all, self.document_pass.unified(choice, way)
        return self.rewrite(
            [mark for mark in changes if not self._decisions.hides(lines[mark.line].text, mark.finding)], ()
        )

    def reject(self, mark: Mark) -> None:
        if self._lines.holds(mark):
            line = self._lines.all[mark.line].text
            self._decide(mark, partial(self._decisions.reject, line, mark.finding))

    def ignore(self, mark: Mark) -> None:
        self._decide(mark, partial(self._decisions.ignore, mark.finding.text))

    def add_to_dictionary(self, entry: str, span: Span) -> None:
        """Add the word or name that stands at `span`. Raises SoftspellError if it cannot be added."""
        is_new = dictionary.add([entry])
        gone: list[Mark] = []

        def take_effect() -> None:
            # Context may speak against even a known word, but here the writer has overruled it.
            line = self._lines.all[span.line]
            here = take_away(line, lambda finding: span.start <= finding.start < span.end, dismiss=True)
            gone[:] = [Mark(span.line, finding) for finding in here]
            gone.extend(self.drop(lambda finding: finding.text == entry))
            self.words_changed.emit()

        def undo() -> None:
            if is_new:
                self._stored(partial(dictionary.remove, [entry]))
            for mark in gone[:1]:
                self._take_back(
                    partial(self._decisions.reject, self._lines.all[mark.line].text, mark.finding)
                )
            self._bring_back(gone, next(iter(gone), None))
            self.words_changed.emit()

        def redo() -> None:
            self._stored(partial(dictionary.add, [entry]))
            take_effect()

        take_effect()
        self._editor.history.record(undo, redo)

    def drop(self, unwanted: Callable[[Finding], bool]) -> list[Mark]:
        """Take findings away at once, ahead of the check that will no longer make them."""
        self.stop_typing()
        gone = [
            Mark(number, finding)
            for number, line in enumerate(self._lines.all)
            if line.findings
            for finding in take_away(line, unwanted)
        ]
        self._announce()
        return gone

    def keep(self, mark: Mark) -> None:
        """Put back a finding that a new check has taken away while the writer was deciding on it."""
        line = self._lines.all[mark.line]
        span = [(mark.finding.start, mark.finding.end)]
        take_away(line, lambda finding: overlaps(finding, span))
        bring_back(line, [mark.finding])

    def start_over(self) -> None:
        """Forget what was rejected or ignored, and bring it back."""
        self.forget_decisions()
        for line in self._lines.all:
            line.answer = line.answer and line.answer._replace(dismissed=())
        self.scheduler.check_again()

    def forget_decisions(self) -> None:
        self._stored(self._decisions.forget)

    def store_decisions_under(self, path: Path, *, keep_old: bool) -> None:
        self._stored(partial(self._decisions.move_to, path, keep_old=keep_old))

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

    def _decide(self, mark: Mark, decide: Callable[[], Decision]) -> None:
        """Make a decision, and take away all that it hides, as a step that can be undone."""
        gone: list[Mark] = []
        word = bare(mark.finding.text)

        def make() -> None:
            self.stop_typing()
            self._stored(decide)
            texts = {finding.text for line in self._lines.all for finding in line.findings}
            forms = {text for text in texts if bare(text) == word}
            gone[:] = [
                Mark(number, finding)
                for number, line in enumerate(self._lines.all)
                if any(map(line.text.__contains__, forms))
                for finding in take_away(line, partial(hidden, line.text), dismiss=True)
            ]
            self._announce()

        def hidden(text: str, finding: Finding) -> bool:
            return bare(finding.text) == word and self._decisions.hides(text, finding)

        def undo() -> None:
            self._take_back(decide)
            # Also what checks have hidden since then.
            for line in self._lines.all:
                if line.answer and (
                    later := [each for each in line.answer.dismissed if bare(each.text) == word]
                ):
                    bring_back(
                        line, [each for each in later if not self._decisions.hides(line.answer.text, each)]
                    )
            self._bring_back(gone, mark)

        make()
        self._editor.history.record(undo, make)

    def _take_back(self, decide: Callable[[], Decision]) -> None:
        self._stored(lambda: self._decisions.take_back(decide()))

    def _bring_back(self, marks: list[Mark], shown: Mark | None) -> None:
        for number, finding in marks:
            bring_back(self._lines.all[number], [finding])
        self._announce()
        if shown:
            self.brought_back.emit(shown)

    def _stored(self, change: Callable[[], T]) -> T | None:
        try:
            return change()
        except SoftspellError as error:
            self.failed.emit(describe(error))
            return None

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

    def _receive(self, checked: list[Checked]) -> None:
        for passage, shares, uses in checked:
            if self.doubts_only:
                shares = [[replace(finding, certain=False) for finding in share] for share in shares]
            answers = zip(passage.lines, shares, uses, strict=True)
            self._take_in([(line, self.document_pass.take(line, own, used)) for line, own, used in answers])
            basis = passage.basis
            for line in passage.lines:
                line.basis = basis
        self._show({line for each in checked for line in each.passage.lines})

    def _restate(self, lines: list[tuple[Line, list[Finding]]]) -> None:
        self._take_in(lines)
        self._show({line for line, _ in lines})

    def _take_in(self, lines: list[tuple[Line, list[Finding]]]) -> None:
        def reject(text: str, finding: Finding) -> None:
            self._stored(partial(self._decisions.reject, text, finding))

        take_in(lines, self._decisions.hides, reject)

    def _show(self, answered: set[Line]) -> None:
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
        # The last letter, since the space or mark after it may have a finding of its own.
        found = (
            (self._lines.mark_at(Place(line, column - 1)), Place(line, column)) for line, column in places
        )
        marks = [mark for mark, end in found if mark and _is_sure(mark, end)]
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
