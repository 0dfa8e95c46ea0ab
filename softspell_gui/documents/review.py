"""A checked document: its findings, its corrected text, and saving it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict, Unpack

from softspell_gui.documents.document import Comment, Document, Revising
from softspell_gui.documents.errors import Cause, DocumentError, naming
from softspell_gui.documents.io.saving import write_atomically
from softspell_gui.documents.remarks import comment_on
from softspell_gui.engine.finding import Finding, apply_certain
from softspell_gui.engine.text.paragraphs import LINE_BREAK
from softspell_gui.messages import Language, files


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a file. Lines and columns count from 1, and the offset in code points from 0."""

    line: int = 1
    column: int = 1
    offset: int = 0

    def after(self, text: str) -> "Position":
        *lines, rest = LINE_BREAK.split(text)
        column = len(rest) + (1 if lines else self.column)
        return Position(self.line + len(lines), column, self.offset + len(text))


_START = Position()


class Marking(TypedDict, total=False):
    """How a file shows its author what was done, where its format can."""

    # Without it, or with None, changes are tracked if the file asks for that.
    track_changes: bool | None
    # Whether doubts become comments, and in which language.
    comments: bool
    language: Language
    author: str


def refuse_code(document: Document) -> None:
    if document.is_code:
        raise DocumentError(files.CODE, Cause.CODE)


@dataclass(frozen=True, slots=True)
class Review:
    """The findings in `document.text`, which begins at `start` when it is one part of a stream."""

    path: Path
    document: Document
    findings: list[Finding]
    start: Position = _START

    @property
    def fixes(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.certain]

    def located(self) -> Iterator[tuple[int, int, Finding]]:
        """Yield each finding after its line and column."""
        position = self.start
        done = 0
        for finding in self.findings:
            position = position.after(self.document.text[done : finding.start])
            done = finding.start
            yield position.line, position.column, finding

    def corrected_text(self) -> str:
        return apply_certain(self.document.text, self.findings)

    def corrected_bytes(self, **marking: Unpack[Marking]) -> bytes:
        # Where nothing may be edited, a fix can still be a comment.
        if self._has_comments(marking) and self.document.is_protected and self.fixes:
            doubts = [replace(finding, certain=False) for finding in self.findings]
            return replace(self, findings=doubts).corrected_bytes(**marking)
        comments = list(self._comments(marking.get("language", "en"))) if self._has_comments(marking) else []
        revising = Revising(marking.get("track_changes"), marking.get("author", ""), comments)
        with naming(self.path):
            refuse_code(self.document)
            return self.document.to_bytes(self.corrected_text(), revising)

    def _has_comments(self, marking: Marking) -> bool:
        return marking.get("comments", False) and self.document.format.can_hold_comments

    def _comments(self, language: Language) -> Iterator[Comment]:
        """Yield a comment for each doubt, at its place in the corrected text."""
        growth = last_line = 0
        for line, column, finding in self.located():
            growth, last_line = growth if line == last_line else 0, line
            if finding.certain:
                growth += len(finding.suggestions[0].text) - len(finding.text)
            else:
                yield comment_on(finding, line - 1, column - 1 + growth, language)

    def save(self, target: Path | None = None, **marking: Unpack[Marking]) -> None:
        """Write the corrected file to `target`, or over the file itself if there is something to change."""
        if target is None and not (self.fixes or self.document.is_code or self._has_comments(marking)):
            return
        corrected = self.corrected_bytes(**marking)
        if target is None:
            with naming(self.path):
                if not self.path.is_file():
                    raise DocumentError(files.NOT_REPLACEABLE)
                now = self.path.read_bytes()
                # Another link to the same file may have been corrected already.
                if now == corrected:
                    return
                if now != self.document.to_bytes(self.document.text):
                    raise DocumentError(files.CHANGED, Cause.CHANGED)
        write_atomically(target or self.path, corrected)
