"""A document's findings as diagnostics. A paragraph is checked, and put into JSON, once until it changes."""

import json
from collections.abc import Iterator
from threading import Event, Lock
from typing import TYPE_CHECKING, NamedTuple

from lsprotocol import types

from softspell_gui.documents import Format, Prose, prose_of
from softspell_gui.documents.prose import paragraphs_of
from softspell_gui.engine.finding import Finding
from softspell_gui.messages import Language
from softspell_gui.servers.checking import check_paragraphs
from softspell_gui.servers.lsp.buffer import Position

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker


class Diagnostic(NamedTuple):
    start: Position
    end: Position
    finding: Finding
    # The members of its JSON object, other than the range.
    members: str


class Diagnostics:
    """Those of a document, kept as those of each paragraph after its position.

    A careless book has thousands, all sent again at each edit, so sending them makes no object for each.
    """

    def __init__(self) -> None:
        self.by_paragraph: list[tuple[Position, list[Diagnostic]]] = []

    def __iter__(self) -> Iterator[Diagnostic]:
        for origin, known in self.by_paragraph:
            for start, end, finding, members in known:
                yield Diagnostic(start.counted_from(origin), end.counted_from(origin), finding, members)

    def notification(self, uri: str, version: int | None) -> bytes:
        """Return the message that publishes them, with its header."""
        about = json.dumps({"uri": uri} | ({} if version is None else {"version": version}))[1:-1]
        listed = ",".join(
            f'{{"range":{{"start":{{"line":{top + line},"character":{column + (0 if line else left)}}},'
            f'"end":{{"line":{top + last},"character":{end + (0 if last else left)}}}}},{members}}}'
            for (top, left), known in self.by_paragraph
            for (line, column), (last, end), _, members in known
        )
        body = (
            f'{{"jsonrpc":"2.0","method":"{types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS}",'
            f'"params":{{{about},"diagnostics":[{listed}]}}}}'
        ).encode(errors="backslashreplace")
        return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


class Diagnoser:
    """Serves one document, for as long as the checker and the language of messages stay the same."""

    def __init__(self, checker: "Checker", language: Language, format: Format, encoding: str) -> None:
        self._checker = checker
        self._language = language
        self._format = format
        self._encoding = encoding
        self._lock = Lock()
        # Positions here are counted from the start of the paragraph.
        self._known: dict[Prose, list[Diagnostic]] = {}

    def serves(self, checker: "Checker", language: Language) -> bool:
        return checker is self._checker and language == self._language

    def diagnose(self, text: str, abandoned: Event) -> Diagnostics:
        placed = paragraphs_of(Prose(text, prose_of(text, self._format), self._format))
        # An abandoned check may still be finishing a batch, which this one then need not repeat.
        with self._lock:
            changed = [paragraph for _, paragraph in placed if paragraph not in self._known]
            for paragraph, findings in check_paragraphs(self._checker, changed, abandoned):
                self._known[paragraph] = list(self._described(paragraph.source, findings))
            self._known = by_paragraph = {paragraph: self._known[paragraph] for _, paragraph in placed}
        diagnostics = Diagnostics()
        origin, done = Position(), 0
        for offset, paragraph in placed:
            if known := by_paragraph[paragraph]:
                origin, done = origin.after(text, done, offset, self._encoding), offset
                diagnostics.by_paragraph.append((origin, known))
        return diagnostics

    def _described(self, source: str, findings: list[Finding]) -> Iterator[Diagnostic]:
        end, done = Position(), 0
        for finding in findings:
            start = end.after(source, done, finding.start, self._encoding)
            end, done = start.after(source, finding.start, finding.end, self._encoding), finding.end
            severity = (
                types.DiagnosticSeverity.Warning if finding.certain else types.DiagnosticSeverity.Information
            )
            members = {
                "severity": severity.value,
                "code": finding.rule,
                "source": "softspell",
                "message": finding.message(self._language),
            }
            yield Diagnostic(start, end, finding, json.dumps(members, ensure_ascii=False)[1:-1])
