"""A document's findings as diagnostics. A paragraph is checked, and put into JSON, once until it changes."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from threading import Event, Lock
from typing import TYPE_CHECKING, NamedTuple

from lsprotocol import types

from softspell_gui.documents import Format, Prose, check_prose, prose_of
from softspell_gui.documents.consistency import (
    REACH,
    Choice,
    Ledger,
    Use,
    Way,
    is_loose_end,
    runs_on,
    uses_in,
)
from softspell_gui.documents.prose import paragraphs_of
from softspell_gui.engine.finding import Category, Finding, shifted
from softspell_gui.messages import Language
from softspell_gui.servers.checking import batches
from softspell_gui.servers.lsp.buffer import Position

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker


Located = tuple[Position, Position, Finding]


class Diagnostic(NamedTuple):
    start: Position
    end: Position
    finding: Finding
    # The members of its JSON object, other than the range.
    members: str
    choice: Choice | None


class Diagnostics:
    """Those of a document, kept as those of each paragraph after its position.

    A careless book has thousands, all sent again at each edit, so sending them makes no object for each.
    """

    def __init__(self, text: str = "", encoding: str = "utf-16") -> None:
        self._text = text
        self._encoding = encoding
        # Each paragraph's uses of what may be written in two ways, after its offset.
        self.uses: list[tuple[int, list[Use]]] = []
        self.by_paragraph: list[tuple[Position, list[Diagnostic]]] = []

    def __iter__(self) -> Iterator[Diagnostic]:
        for origin, known in self.by_paragraph:
            for start, end, finding, members, choice in known:
                yield Diagnostic(
                    start.counted_from(origin), end.counted_from(origin), finding, members, choice
                )

    def unified(self, choice: Choice, way: Way) -> Iterator[Located]:
        """Yield the changes that write the whole document in one way."""
        changes = (shifted(each, offset) for offset, uses in self.uses for each in choice.unified(uses, way))
        return _located(self._text, changes, self._encoding)

    def notification(self, uri: str, version: int | None) -> bytes:
        """Return the message that publishes them, with its header."""
        about = json.dumps({"uri": uri} | ({} if version is None else {"version": version}))[1:-1]
        listed = ",".join(
            f'{{"range":{{"start":{{"line":{top + line},"character":{column + (0 if line else left)}}},'
            f'"end":{{"line":{top + last},"character":{end + (0 if last else left)}}}}},{members}}}'
            for (top, left), known in self.by_paragraph
            for (line, column), (last, end), _, members, _ in known
        )
        body = (
            f'{{"jsonrpc":"2.0","method":"{types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS}",'
            f'"params":{{{about},"diagnostics":[{listed}]}}}}'
        ).encode(errors="backslashreplace")
        return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


@dataclass(eq=False, slots=True)
class _Paragraph:
    """What is known of a paragraph. Positions here are counted from its start."""

    own: list[Finding]
    uses: list[Use]
    keys: frozenset[str]
    loose_ends: list[Finding]
    # By the starts of the loose ends that are spared, which differ where the same paragraph stands twice.
    described: dict[tuple[int, ...], list[Diagnostic]] = field(default_factory=dict)


class Diagnoser:
    """Serves one document, for as long as the checker and the language of messages stay the same."""

    def __init__(self, checker: "Checker", language: Language, format: Format, encoding: str) -> None:
        self._checker = checker
        self._language = language
        self._format = format
        self._encoding = encoding
        self._lock = Lock()
        self._known: dict[Prose, _Paragraph] = {}
        self._ledger = Ledger()
        self._counted: Counter[_Paragraph] = Counter()

    def serves(self, checker: "Checker", language: Language) -> bool:
        return checker is self._checker and language == self._language

    def diagnose(self, text: str, abandoned: Event) -> Diagnostics:
        masked = prose_of(text, self._format)
        placed = paragraphs_of(Prose(text, masked, self._format))
        diagnostics = Diagnostics(text, self._encoding)
        origin, done = Position(), 0
        # An abandoned check may still be finishing a batch, which this one then need not repeat.
        with self._lock:
            known = self._checked([paragraph for _, paragraph in placed], abandoned)
            self._count(known)
            for (offset, prose), paragraph in zip(placed, known, strict=True):
                spared = (
                    tuple(_running_on(paragraph.loose_ends, masked, offset)) if paragraph.loose_ends else ()
                )
                if spared not in paragraph.described:
                    paragraph.described[spared] = list(self._described(prose.source, paragraph, spared))
                if paragraph.uses:
                    diagnostics.uses.append((offset, paragraph.uses))
                if described := paragraph.described[spared]:
                    origin, done = origin.after(text, done, offset, self._encoding), offset
                    diagnostics.by_paragraph.append((origin, described))
        return diagnostics

    def _checked(self, proses: list[Prose], abandoned: Event) -> list[_Paragraph]:
        changed = [prose for prose in proses if prose not in self._known]
        for batch in batches(changed, abandoned):
            answers = zip(
                batch, check_prose(self._checker, batch), uses_in(self._checker, batch), strict=True
            )
            for prose, own, uses in answers:
                keys = frozenset(use.key for use in uses)
                self._known[prose] = _Paragraph(own, uses, keys, list(filter(is_loose_end, own)))
        known = [self._known[prose] for prose in proses]
        self._known = dict(zip(proses, known, strict=True))
        return known

    def _count(self, paragraphs: list[_Paragraph]) -> None:
        """Bring the ledger up to date, and forget the diagnostics that its changes have outdated."""
        earlier, self._counted = self._counted, Counter([each for each in paragraphs if each.uses])
        for paragraph in (earlier - self._counted).elements():
            self._ledger.remove(paragraph.uses)
        for paragraph in (self._counted - earlier).elements():
            self._ledger.add(paragraph.uses)
        if keys := self._ledger.take_changes():
            for paragraph in self._counted:
                if not keys.isdisjoint(paragraph.keys):
                    paragraph.described = {}

    def _described(self, source: str, paragraph: _Paragraph, spared: tuple[int, ...]) -> Iterator[Diagnostic]:
        own = [finding for finding in paragraph.own if finding.start not in spared]
        uses = {use.start: use for use in paragraph.uses}
        for start, end, finding in _located(source, self._ledger.merged(paragraph.uses, own), self._encoding):
            severity = (
                types.DiagnosticSeverity.Warning if finding.certain else types.DiagnosticSeverity.Information
            )
            members = {
                "severity": severity.value,
                "code": finding.rule,
                "source": "softspell",
                "message": finding.message(self._language),
            }
            is_choice = finding.category is Category.CONSISTENCY
            choice = self._ledger.choice(uses[finding.start]) if is_choice else None
            yield Diagnostic(start, end, finding, json.dumps(members, ensure_ascii=False)[1:-1], choice)


def _running_on(loose_ends: list[Finding], masked: str, offset: int) -> Iterator[int]:
    for finding in loose_ends:
        start, end = offset + finding.start, offset + finding.end
        if runs_on(finding, masked[max(start - REACH, 0) : start], masked[end : end + REACH]):
            yield finding.start


def _located(text: str, findings: Iterable[Finding], encoding: str) -> Iterator[Located]:
    end, done = Position(), 0
    for finding in findings:
        start = end.after(text, done, finding.start, encoding)
        end, done = start.after(text, finding.start, finding.end, encoding), finding.end
        yield start, end, finding
