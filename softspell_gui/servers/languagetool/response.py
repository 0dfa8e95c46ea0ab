"""Writes languages and findings as LanguageTool's clients expect them. Offsets count UTF-16 units."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

from softspell_gui import ASSETS
from softspell_gui.engine.finding import Category, Finding
from softspell_gui.messages import Language, Message
from softspell_gui.messages import servers as says
from softspell_gui.messages.categories import CATEGORY_NAMES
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
    category: _Group(id, issue_type, CATEGORY_NAMES[category])
    for category, id, issue_type in (
        (Category.GRAMMAR, "GRAMMAR", "grammar"),
        (Category.PUNCTUATION, "PUNCTUATION", "typographical"),
        (Category.HOUSE_STYLE, "STYLE", "style"),
        (Category.USAGE, "USAGE", "style"),
        (Category.CONSISTENCY, "CONSISTENCY", "inconsistency"),
        (Category.VOWELS, "VOWELS", "typographical"),
    )
}
# The browser add-on tells spelling by the id alone. Only then is it red, with "Add to dictionary".
_SPELLER_SUFFIX = "_SPELLER_RULE"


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
    # A package records no date of its own, so this is when its files were laid down.
    built = datetime.fromtimestamp(ASSETS.stat().st_mtime, UTC)
    return {
        "name": "Softspell",
        "version": version("softspell"),
        "buildDate": f"{built:%Y-%m-%d %H:%M:%S %z}",
        "apiVersion": 1,
        "premium": False,
    }


def configuration(longest_text: int, language: Language) -> dict[str, object]:
    """Describe the server. Its categories stand as the rules that a client may switch off."""
    rules = [
        {
            "ruleId": category,
            "description": CATEGORY_NAMES[category].in_language(language),
            "categoryId": group.id,
            "categoryName": group.name.in_language(language),
            "locQualityIssueType": group.issue_type,
        }
        for category in Category
        for group in [_GROUPS.get(category, _SPELLING)]
    ]
    return {"software": _software(), "parameter": {"maxTextLength": longest_text}, "rules": rules}


def _matches(request: CheckRequest, findings: Iterable[Finding], language: Language) -> Iterator[object]:
    source, padding = request.text.source, request.padding
    done = units = 0
    for finding in findings:
        subject = _GROUPS.get(finding.category, _SPELLING)
        group = subject if finding.certain else _DOUBTS
        is_spelling = group is _SPELLING or finding.category is Category.UNKNOWN
        ids = finding.rule, finding.rule + _SPELLER_SUFFIX
        names = set(map(str.lower, (*ids, finding.category, subject.id, group.id)))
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
                "id": ids[is_spelling and request.is_from_add_on],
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
