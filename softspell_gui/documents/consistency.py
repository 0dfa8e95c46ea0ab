"""The pass over a whole document, after its paragraphs: its consistency, and its long quotations."""

from collections.abc import Iterator, Sequence
from typing import Protocol, runtime_checkable

from softspell_gui.documents.finder import Finder
from softspell_gui.documents.formats import Format, prose_of
from softspell_gui.documents.markup.masks import readable, source_spans
from softspell_gui.documents.prose import Prose, check_prose, paragraphs_of
from softspell_gui.engine.consistency.ledger import Choice, Ledger, Way
from softspell_gui.engine.consistency.loose_ends import REACH, has_partner, is_loose_end
from softspell_gui.engine.consistency.use import Use
from softspell_gui.engine.finding import Category, Finding, shifted
from softspell_gui.messages.consistency import RULES

__all__ = [
    "REACH",
    "Choice",
    "Doubter",
    "Ledger",
    "Use",
    "Way",
    "check_document",
    "check_text",
    "is_loose_end",
    "runs_on",
    "uses_in",
    "wanted_rules",
    "with_whole_in_view",
]


@runtime_checkable
class Doubter(Protocol):
    """A finder that looks for doubts, as one that only adds vowels does not."""

    def reports(self, category: Category, rule: str) -> bool: ...


def check_text(checker: Finder, text: str, format: str = Format.TEXT) -> list[Finding]:
    """Return the findings that `softspell check` gives for a file with this text."""
    prose = Prose(text, prose_of(text, Format(format)), Format(format))
    placed = paragraphs_of(prose)
    answers = check_prose(checker, [paragraph for _, paragraph in placed])
    findings = [shifted(each, start) for (start, _), own in zip(placed, answers, strict=True) for each in own]
    return check_document(checker, prose, findings)


def check_document(checker: Finder, prose: Prose, findings: Sequence[Finding]) -> list[Finding]:
    """Return the findings of a document's paragraphs as the whole document leaves them."""
    return with_whole_in_view(prose, findings, *uses_in(checker, [prose]))


def with_whole_in_view(prose: Prose, findings: Sequence[Finding], uses: list[Use]) -> list[Finding]:
    masked = prose.masked
    kept = [
        each
        for each in findings
        if not is_loose_end(each)
        or not runs_on(
            each, masked[max(0, each.start - REACH) : each.start], masked[each.end : each.end + REACH]
        )
    ]
    ledger = Ledger()
    ledger.add(uses)
    return ledger.merged(uses, kept)


def runs_on(finding: Finding, before: str, after: str) -> bool:
    """Tell whether a loose end is closed or opened in another paragraph, given the masked text around it."""
    return has_partner(finding, readable(before[-REACH:]), readable(after[:REACH]))


def wanted_rules(checker: Finder) -> set[str]:
    if not isinstance(checker, Doubter):
        return set()
    return {rule for rule in RULES if checker.reports(Category.CONSISTENCY, rule)}


def uses_in(checker: Finder, proses: Sequence[Prose]) -> list[list[Use]]:
    """Return the uses of each piece, as spans of its source. Nothing outside a paragraph changes them."""
    wanted = wanted_rules(checker)
    if not wanted:
        return [[] for _ in proses]
    from softspell_gui.engine.consistency.sighting import find_uses

    texts = [readable(prose.masked) for prose in proses]
    return [
        uses if text == prose.source else list(_in_source(prose, uses))
        for prose, text, uses in zip(proses, texts, find_uses(texts, wanted.__contains__), strict=True)
    ]


def _in_source(prose: Prose, uses: list[Use]) -> Iterator[Use]:
    """Leave out the uses with markup inside. Any way that is suggested is then safe in the format."""
    starts = source_spans(prose.masked, [(use.start, use.start + 1) for use in uses])
    for use, (start, _) in zip(uses, starts, strict=True):
        if prose.source.startswith(use.text, start):
            yield use.shifted(start - use.start)
