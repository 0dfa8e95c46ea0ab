"""A Python copy of a document's lines, each with its findings, kept in step with every edit.

Painting, searching and checking read this copy, and never walk Qt's blocks. One thing always holds:
a line's findings match its text. An edit makes a new `Line`, so an answer that was computed for
the old text has nowhere to land.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor, QTextDocument

from softspell_gui.documents.consistency import Use
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.ui.editor.direction import code_in, runs_right_to_left
from softspell_gui.ui.editor.positions import Positions

BLOCK_SEPARATOR = "\u2029"


class Place(NamedTuple):
    line: int
    column: int


class Span(NamedTuple):
    line: int
    start: int
    end: int


class Mark(NamedTuple):
    """A finding, and the number of the line from whose start it is measured."""

    line: int
    finding: Finding

    @property
    def span(self) -> Span:
        return Span(self.line, self.finding.start, self.finding.end)


class Answer(NamedTuple):
    """What the last check made of a line, in the text that the line had then."""

    text: str
    shown: tuple[Finding, ...] = ()
    # Those of `shown` that only an earlier check found.
    lingering: tuple[Finding, ...] = ()
    dismissed: tuple[Finding, ...] = ()


class Share(NamedTuple):
    """A line's part in the pass over the whole document."""

    own: tuple[Finding, ...]
    uses: tuple[Use, ...]
    keys: frozenset[str]
    has_loose_ends: bool


@dataclass(eq=False, slots=True)
class Line:
    text: str
    findings: tuple[Finding, ...] = ()
    # Whether the scheduler has still to look at the line.
    pending: bool = True
    # A hash of the paragraph in which the findings were made.
    basis: int | None = None
    answer: Answer | None = None
    share: Share | None = None
    markup: tuple[tuple[int, int], ...] = ()
    # In an office file, what is masked is text that is left alone, and it is laid out as any other.
    markup_is_text: bool = False
    # Whether the writer has turned it right to left, or the other way, with the direction keys.
    turned: bool | None = None
    _right_to_left: bool | None = field(default=None, init=False)
    _positions: Positions | None = field(default=None, init=False)
    _words: int | None = field(default=None, init=False)

    def set_markup(self, spans: tuple[tuple[int, int], ...], *, is_text: bool = False) -> None:
        self.markup, self.markup_is_text, self._right_to_left = spans, is_text, None

    def use_at(self, start: int) -> Use | None:
        return next((use for use in self.share.uses if use.start == start), None) if self.share else None

    @property
    def code(self) -> Sequence[tuple[int, int]]:
        """The markup that does not read as text."""
        return () if self.markup_is_text else code_in(self.text, self.markup)

    @property
    def right_to_left(self) -> bool:
        if self._right_to_left is None:
            self._right_to_left = runs_right_to_left(self.text, self.code)
        return self._right_to_left

    @property
    def positions(self) -> Positions:
        if self._positions is None:
            self._positions = Positions(self.text)
        return self._positions

    @property
    def words(self) -> int:
        if self._words is None:
            self._words = len(self.text.split())
        return self._words


def is_word_character(character: str) -> bool:
    return bool(character) and unicodedata.category(character)[0] in "LM"


def insert_verbatim(cursor: QTextCursor, text: str) -> None:
    """Replace the cursor's selection. PySide would take a leading U+FEFF or U+FFFE for a byte order mark."""
    if not text.startswith(("\ufeff", "\ufffe")):
        cursor.insertText(text)
        return
    start = cursor.selectionStart()
    cursor.beginEditBlock()
    cursor.insertText(" " + text)
    cursor.setPosition(start + 1)
    cursor.deletePreviousChar()
    cursor.endEditBlock()


class Lines(QObject):
    edited = Signal(int)  # the first line that is pending again
    replaced = Signal(int, object, object)  # the number of the first, the lines that were, and those that are

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._document = document
        self.all = [Line(text) for text in self._read(0, document.blockCount() - 1)]
        document.contentsChange.connect(self._follow)

    def text(self) -> str:
        return "\n".join([line.text for line in self.all])

    def position(self, place: Place) -> int:
        """Return Qt's position in the document."""
        offset = self.all[place.line].positions.to_qt(place.column)
        return self._document.findBlockByNumber(place.line).position() + offset

    def place(self, position: int) -> Place:
        block = self._document.findBlock(position)
        number = block.blockNumber()
        return Place(number, self.all[number].positions.from_qt(position - block.position()))

    def cursor(self, span: Span) -> QTextCursor:
        """Return a cursor that selects the span."""
        cursor = QTextCursor(self._document)
        self.select(cursor, span)
        return cursor

    def replace_everything(self, text: str) -> None:
        cursor = QTextCursor(self._document)
        cursor.select(QTextCursor.SelectionType.Document)
        insert_verbatim(cursor, text)

    def marks(self) -> Iterator[Mark]:
        return (Mark(number, finding) for number, line in enumerate(self.all) for finding in line.findings)

    def mark_at(self, place: Place) -> Mark | None:
        """Return the finding that contains or touches the place; of two that meet there, the second."""
        findings = self.all[place.line].findings
        touching = [finding for finding in findings if finding.start <= place.column <= finding.end]
        return Mark(place.line, touching[-1]) if touching else None

    def holds(self, mark: Mark) -> bool:
        """Tell whether the mark, which may be from before an edit, still stands where it says."""
        findings = self.all[mark.line].findings if mark.line < len(self.all) else ()
        index = bisect_left(findings, mark.finding.start, key=attrgetter("start"))
        return (
            index < len(findings)
            and findings[index].start == mark.finding.start
            and (findings[index].text == mark.finding.text)
        )

    def select(self, cursor: QTextCursor, span: Span) -> None:
        start = self._document.findBlockByNumber(span.line).position()
        positions = self.all[span.line].positions
        cursor.setPosition(start + positions.to_qt(span.start))
        cursor.setPosition(start + positions.to_qt(span.end), QTextCursor.MoveMode.KeepAnchor)

    def _read(self, first: int, last: int) -> list[str]:
        block = self._document.findBlockByNumber(last)
        cursor = QTextCursor(self._document.findBlockByNumber(first))
        cursor.setPosition(block.position() + block.length() - 1, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText().split(BLOCK_SEPARATOR)

    def _follow(self, position: int, _removed: int, added: int) -> None:
        document = self._document
        end = document.characterCount() - 1
        first = document.findBlock(min(position, end)).blockNumber()
        last = document.findBlock(min(position + added, end)).blockNumber()
        replaced = slice(first, last + 1 - (document.blockCount() - len(self.all)))
        old = self.all[replaced]
        self.all[replaced] = new = _successors(old, self._read(first, last))
        self.replaced.emit(first, old, new)
        # The lines on either side may have joined this paragraph, or left it.
        first = max(first - 1, 0)
        for line in self.all[first : last + 2]:
            line.pending = True
        self.edited.emit(first)


def _successors(old: list[Line], texts: list[str]) -> list[Line]:
    """Make the lines that take the place of `old`. Untouched words keep their underlines meanwhile."""
    if len(old) == len(texts):
        return [_successor(line, text) for line, text in zip(old, texts, strict=True)]
    lines = [Line(text) for text in texts]
    lines[-1] = _successor(old[-1], texts[-1])
    if len(lines) > 1 or not lines[0].findings:
        lines[0] = _successor(old[0], texts[0])
    return lines


def _successor(old: Line, text: str) -> Line:
    if text == old.text:
        return replace(old, pending=True)
    kept = []
    done = 0
    for finding in old.findings:
        for shift in (0, len(text) - len(old.text)):
            if finding.start + shift >= done and stands_at(finding, text, finding.start + shift):
                kept.append(shifted(finding, shift))
                done = finding.end + shift
                break
    markup = _moved_markup(old, text)
    return replace(old, text=text, findings=tuple(kept), pending=True, basis=None, share=None, markup=markup)


def stands_at(finding: Finding, text: str, start: int) -> bool:
    """Tell whether the finding's text is there, and not as a part of a longer word."""
    if start < 0 or not text.startswith(finding.text, start):
        return False
    end = start + len(finding.text)
    joints = ((text[start - 1 : start], finding.text[:1]), (finding.text[-1:], text[end : end + 1]))
    return not any(is_word_character(before) and is_word_character(after) for before, after in joints)


def _moved_markup(old: Line, text: str) -> tuple[tuple[int, int], ...]:
    """Keep the markup in place around an edit, until it has been read again."""
    if not old.markup:
        return ()
    edit = bisect_left(range(len(old.text)), True, key=lambda at: not text.startswith(old.text[: at + 1]))
    growth = len(text) - len(old.text)
    moved = (
        (
            start if start < edit else max(start + growth, edit),
            end if end <= edit else max(end + growth, edit),
        )
        for start, end in old.markup
    )
    return tuple((start, end) for start, end in moved if start < end)
