"""A checked document: its findings, its corrected text, and saving it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from softspell_gui.documents.document import Document
from softspell_gui.documents.errors import Cause, DocumentError, naming
from softspell_gui.documents.io.saving import write_atomically
from softspell_gui.engine.finding import Finding, apply_certain
from softspell_gui.engine.text.paragraphs import LINE_BREAK
from softspell_gui.messages import files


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

    def corrected_bytes(self, *, track_changes: bool = False) -> bytes:
        with naming(self.path):
            refuse_code(self.document)
            return self.document.to_bytes(self.corrected_text(), track_changes=track_changes)

    def save(self, target: Path | None = None, *, track_changes: bool = False) -> None:
        """Write the corrected file to `target`, or over the file itself if there is something to fix."""
        if target is None and not self.fixes and not self.document.is_code:
            return
        corrected = self.corrected_bytes(track_changes=track_changes)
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
