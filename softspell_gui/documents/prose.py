"""Check masked text, and give the findings back in terms of the file's own text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from softspell_gui.documents.markup.masks import HIDDEN, REST_OF_ENTITY
from softspell_gui.documents.splicing import splice
from softspell_gui.engine.finding import Finding, Suggestion

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

_CHARACTER = re.compile(f"[^{HIDDEN}{REST_OF_ENTITY}]{REST_OF_ENTITY}*")
# Joining words across one of these would move text to another line or column.
_LAYOUT = re.compile("[\t\n\v\f\r\x85\u2028\u2029]")


def readable(prose: str) -> str:
    """Return masked text as the checker reads it."""
    return prose.replace(HIDDEN, "").replace(REST_OF_ENTITY, "")


def check_prose(checker: "Checker", pieces: Sequence[tuple[str, str]]) -> list[list[Finding]]:
    """Check pairs of a source text and its prose from `prose_of`.

    Each finding is a span of the source. Its suggestions carry whatever markup stands inside the span.
    """
    texts = [readable(prose) for _, prose in pieces]
    results = []
    for (source, prose), text, findings in zip(pieces, texts, checker.check_many(texts), strict=True):
        if findings and len(text) != len(prose):
            spans = [character.span() for character in _CHARACTER.finditer(prose)]
            findings = [_in_source(found, source, spans[found.start : found.end]) for found in findings]
        results.append([found for found in findings if not _LAYOUT.search(source, found.start, found.end)])
    return results


def _in_source(finding: Finding, source: str, spans: list[tuple[int, int]]) -> Finding:
    """Move a finding to the source, where `spans` are the places of its characters."""
    start, end = spans[0][0], spans[-1][1]
    suggestions = finding.suggestions
    if end - start != len(spans):
        suggestions = tuple(
            Suggestion(_with_markup(finding.text, suggestion.text, source, spans), suggestion.probability)
            for suggestion in suggestions
        )
    return replace(finding, start=start, end=end, text=source[start:end], suggestions=suggestions)


def _with_markup(written: str, corrected: str, source: str, spans: list[tuple[int, int]]) -> str:
    # A page that spells its letters as entities may declare an encoding without Arabic.
    as_entities = not any(end - start == 1 and source[start] > "\x7f" for start, end in spans)
    pieces: list[str] = []
    done = spans[0][0]
    for (start, end), old, new in zip(spans, written, splice(written, corrected), strict=True):
        spelt = new.encode("ascii", "xmlcharrefreplace").decode() if as_entities else new
        pieces += source[done:start], source[start:end] if new == old else spelt
        done = end
    return "".join(pieces)
