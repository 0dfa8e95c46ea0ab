"""Writes languages and findings as LanguageTool's clients expect them. Offsets count UTF-16 units."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

from softspell_gui.engine.finding import Category, Finding
from softspell_gui.messages import Language, Message
from softspell_gui.messages import servers as says
from softspell_gui.servers.language import primary_tag
from softspell_gui.servers.languagetool.request import CheckRequest
from softspell_gui.servers.units import count_units

# LibreOffice asks only about a paragraph whose exact locale is listed. That is the locale of its first
# character, so an Arabic paragraph that opens with a digit has the document's Western one.
_LOCALES = {
    ("ar", "Arabic"): "AE BH DJ DZ EG ER IL IQ JO KM KW LB LY MA MR OM PS QA SA SD SO SY TD TN YE",
    ("en", "Arabic in English text"): "AU CA GB US",
    ("fr", "Arabic in French text"): "CA FR",
}
LANGUAGES = [
    {"name": "Arabic", "code": "ar", "longCode": "ar"},
    *(
        {"name": f"{name} ({region})", "code": code, "longCode": f"{code}-{region}"}
        for (code, name), regions in _LOCALES.items()
        for region in regions.split()
    ),
]

_CONTEXT_CHARACTERS = 40
_SENTENCE_REACH = 200
_SENTENCE_BREAK = re.compile(r"(?<=[.!?؟])\s|[\n\r\u2029]")


class _Group(NamedTuple):
    """One of LanguageTool's categories, by which a client colours and filters."""

    id: str
    issue_type: str
    name: Message


_SPELLING = _Group("TYPOS", "misspelling", says.SPELLING)
_DOUBTS = _Group("DOUBTS", "uncategorized", says.DOUBT)
_GROUPS = {
    Category.GRAMMAR: _Group("GRAMMAR", "grammar", says.GRAMMAR),
    Category.PUNCTUATION: _Group("PUNCTUATION", "typographical", says.PUNCTUATION),
    Category.HOUSE_STYLE: _Group("STYLE", "style", says.HOUSE_STYLE),
    Category.USAGE: _Group("USAGE", "style", says.USAGE),
    Category.CONSISTENCY: _Group("CONSISTENCY", "inconsistency", says.CONSISTENCY),
    Category.VOWELS: _Group("VOWELS", "typographical", says.VOWELS),
}


def answer(request: CheckRequest, findings: Iterable[Finding], language: Language) -> bytes:
    """Return the JSON for findings in the order of the text, with messages in `language`."""
    code = "ar" if request.language == "auto" else request.language
    checked_as = {"name": "Arabic" if primary_tag(code) == "ar" else code, "code": code}
    head = {
        "software": _software(),
        "warnings": {"incompleteResults": False},
        "language": checked_as | {"detectedLanguage": checked_as},
    }
    # One at a time, since a single call for a whole book would keep every other thread waiting.
    matches = ",".join(_json(match) for match in _matches(request, findings, language))
    # Half of a surrogate pair, which JSON can carry and UTF-8 cannot, goes back as the escape that it was.
    return f'{_json(head)[:-1]},"matches":[{matches}]}}'.encode(errors="backslashreplace")


_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@cache
def _software() -> dict[str, object]:
    return {"name": "Softspell", "version": version("softspell"), "apiVersion": 1, "premium": False}


def _matches(request: CheckRequest, findings: Iterable[Finding], language: Language) -> Iterator[object]:
    source, padding = request.text.source, request.padding
    done = units = 0
    for finding in findings:
        subject = _GROUPS.get(finding.category, _SPELLING)
        group = subject if finding.certain else _DOUBTS
        names = {finding.rule.lower(), finding.category.value, subject.id.lower(), group.id.lower()}
        padded = bisect_left(padding, finding.start)
        if not request.wants(names) or padded != bisect_left(padding, finding.end):
            continue
        units += count_units(source[done : finding.start])
        done = finding.start
        title, message = group.name.in_language(language), finding.message(language)
        yield {
            "message": message,
            "shortMessage": title,
            "replacements": [{"value": suggestion.text} for suggestion in finding.suggestions],
            "offset": units - padded,
            "length": count_units(finding.text),
            "context": _context(source, finding),
            "sentence": _sentence(source, finding),
            "type": {"typeName": "UnknownWord" if group is _SPELLING else "Other"},
            "rule": {
                "id": finding.rule,
                "description": message,
                "issueType": group.issue_type,
                "category": {"id": group.id, "name": title},
            },
        }


def _context(source: str, finding: Finding) -> dict[str, object]:
    start, end = max(finding.start - _CONTEXT_CHARACTERS, 0), finding.end + _CONTEXT_CHARACTERS
    before = ("..." if start else "") + source[start : finding.start]
    after = source[finding.end : end] + ("..." if end < len(source) else "")
    return {
        "text": (before + finding.text + after).replace("\n", " "),
        "offset": count_units(before),
        "length": count_units(finding.text),
    }


def _sentence(source: str, finding: Finding) -> str:
    before = _SENTENCE_BREAK.split(source[max(finding.start - _SENTENCE_REACH, 0) : finding.start])[-1]
    after = _SENTENCE_BREAK.split(source[finding.end : finding.end + _SENTENCE_REACH], maxsplit=1)[0]
    return before.lstrip() + finding.text + after
