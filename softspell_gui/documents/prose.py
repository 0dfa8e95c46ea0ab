"""Check masked text, and give the findings back in terms of the file's own text.

The checker reads `لايمكن` in `**لا**يمكن`, and suggests `لا يمكن`. That goes back around the markup as
`**لا** يمكن`. A suggestion that cannot go back without changing the markup is dropped.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from softspell_gui.documents.formats import Format, syntax_of
from softspell_gui.documents.markup.masks import (
    CLOSES,
    CONTINUED,
    HIDDEN,
    OBJECT,
    OPENS,
    REFERRED_TO,
    REVERSED,
    UNREAD,
    markup_spans,
    readable,
)
from softspell_gui.documents.splicing import splice
from softspell_gui.engine.finding import Category, Finding

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

_READ = re.compile(f"[^{UNREAD}]+")
# A character that is written as an entity or an escape, or a stretch of those that stand for themselves.
_PIECE = re.compile(f"[^{UNREAD}]{CONTINUED}+|(?:[^{UNREAD}](?!{CONTINUED}))+")
# Joining words across one of these would move text to another line or column.
_LAYOUT = re.compile("[\t\n\v\f\r\x85\u2028\u2029]")
_SEAM = re.compile(f"{OPENS}{HIDDEN}*{CLOSES}|{CLOSES}{HIDDEN}*{OPENS}")
_CLOSING_MARK = re.compile(rf"[ {UNREAD}]*[^\w\s(\[«{UNREAD}]")
_ARABIC_LETTERS = re.compile("[\u0621-\u065f\u0670-\u06d3]+")
# How far around a fix its markup is read again, in characters.
_REACH = 500


class Prose(NamedTuple):
    """A stretch of a file's text, and the same stretch with its markup masked."""

    source: str
    masked: str
    format: Format = Format.TEXT


def check_prose(checker: "Checker", pieces: Sequence[Prose | tuple[str, str]]) -> list[list[Finding]]:
    """Return the findings of each piece as spans of its source.

    Their suggestions carry whatever markup stands inside the span.
    """
    proses = [Prose(*piece) for piece in pieces]
    texts = [readable(prose.masked) for prose in proses]
    return [
        list(in_source(prose, text, findings)) if findings else []
        for prose, text, findings in zip(proses, texts, checker.check_many(texts), strict=True)
    ]


def in_source(prose: Prose, text: str, findings: list[Finding]) -> Iterator[Finding]:
    """Move findings from the `text` that was checked to the source, less those that markup rules out."""
    has_masks = len(text) != len(prose.masked)
    is_safe = REFERRED_TO not in prose.masked
    has_syntax = syntax_of(prose.format).mask_excerpt is not None
    spans = (
        _source_spans(prose.masked, findings) if has_masks else ((each.start, each.end) for each in findings)
    )
    for finding, (start, end) in zip(findings, spans, strict=True):
        if _LAYOUT.search(prose.source, start, end):
            continue
        if finding.category is Category.PUNCTUATION and _is_due_to_markup(prose, start, end):
            continue
        if not (has_masks or has_syntax):
            yield finding
            continue
        texts = (_written(prose, start, end, finding.text, each.text) for each in finding.suggestions)
        suggestions = [
            replace(each, text=new) if new is not None else None
            for new, each in zip(texts, finding.suggestions, strict=True)
        ]
        # The rule and the certainty are those of the first suggestion.
        if not suggestions or suggestions[0]:
            kept = tuple(filter(None, suggestions))
            written, certain = prose.source[start:end], finding.certain and is_safe
            yield replace(finding, start=start, end=end, text=written, suggestions=kept, certain=certain)


def _source_spans(masked: str, findings: list[Finding]) -> Iterator[tuple[int, int]]:
    stretches = _READ.finditer(masked)
    read = stretch_end = 0

    def place(offset: int) -> int:
        nonlocal read, stretch_end
        while offset >= read:
            start, stretch_end = next(stretches).span()
            read += stretch_end - start
        return stretch_end - (read - offset)

    for finding in findings:
        start, end = place(finding.start), place(finding.end - 1) + 1
        while masked.startswith(CONTINUED, end):
            end += 1
        yield start, end


def _is_due_to_markup(prose: Prose, start: int, end: int) -> bool:
    """Tell whether a mark or space may only look wrong because of what the checker does not see.

    That is so beside code, a picture or a note's mark, between elements or around an empty one, at the
    start of a line, which may follow something that was masked, and in a cue whose marks are reversed.
    """
    masked = prose.masked
    if REVERSED in masked:
        return True
    reach = max(0, start - _REACH)
    first = reach + len(masked[reach:start].rstrip(UNREAD + " "))
    following = masked[end : end + _REACH]
    last = end + len(following) - len(following.lstrip(UNREAD + " "))
    if OBJECT in masked[max(0, first - 1) : last + 1] or _SEAM.search(masked, first, last):
        return True
    starts_line = not first or _LAYOUT.search(prose.source, first - 1, start)
    return prose.format is not Format.TEXT and bool(starts_line and _CLOSING_MARK.match(masked, start))


def _written(prose: Prose, start: int, end: int, old: str, new: str) -> str | None:
    """Return what takes the place of `start:end` to turn its text from `old` to `new`, if anything can."""
    if prose.source[start:end] == old and _is_respelling(old, new):
        return new
    replacement = _around_markup(prose, start, end, new)
    if replacement is None or _is_respelling(old, new):
        return replacement
    return replacement if _keeps_markup(prose, start, end, replacement, len(new) - len(old)) else None


def _is_respelling(old: str, new: str) -> bool:
    """No format gives Arabic letters a meaning, so a change of nothing else is safe."""
    return _ARABIC_LETTERS.sub("ا", old) == _ARABIC_LETTERS.sub("ا", new)


def _around_markup(prose: Prose, start: int, end: int, new: str) -> str | None:
    source, masked, format = prose
    spans = list(_with_gaps(masked, [piece.span() for piece in _PIECE.finditer(masked, start, end)]))
    pieces = [readable(masked[first:last]) for first, last in spans]
    shares = splice(pieces, new)
    # A page that spells its letters as entities may declare an encoding without Arabic.
    letters = _ARABIC_LETTERS.search(masked, start, end) or _ARABIC_LETTERS.search(masked)
    as_entities = letters is not None and source[letters.start()] == "&"
    result: list[str] = []
    done = start
    for (first, last), old, share in zip(spans, pieces, shares, strict=True):
        spelt = source[first:last]
        if share != old:
            is_escape = spelt != old and not spelt.startswith("&")
            if (is_escape and old not in share) or (
                old and not share.strip() and _is_enclosed(masked, first, last)
            ):
                return None
            kept = share.partition(old) if old and old in share else (share, "", "")
            head, tail = (_spelt(part, format, as_entities) for part in kept[::2])
            spelt = head + (spelt if kept[1] else "") + tail
        result += source[done:first], spelt
        done = last
    return "".join(result)


def _spelt(text: str, format: Format, as_entities: bool) -> str:
    text = syntax_of(format).escape(text)
    return text.encode("ascii", "xmlcharrefreplace").decode() if as_entities else text


def _with_gaps(masked: str, spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Add an empty span wherever markup parts two, after what closes and before what opens."""
    yield spans[0]
    for (_, end), (start, next_end) in pairwise(spans):
        if start > end:
            opens = masked.find(OPENS, max(end, masked.rfind(CLOSES, end, start)), start)
            gap = start if opens < 0 else opens
            yield gap, gap
        yield start, next_end


def _is_enclosed(masked: str, start: int, end: int) -> bool:
    """Tell whether a stretch is all the text of an element, such as a link, that would vanish with it."""
    return masked.startswith(CLOSES, end) and masked[:start].rstrip(HIDDEN).endswith(OPENS)


def _keeps_markup(prose: Prose, start: int, end: int, replacement: str, growth: int) -> bool:
    """Read the surroundings of a fix with it and without, and tell whether only the prose differs.

    The fix is meant to lengthen the prose by `growth` characters.
    """
    mask = syntax_of(prose.format).mask_excerpt
    if mask is None:
        return True
    head, tail = prose.source[max(0, start - _REACH) : start].lstrip(), prose.source[end : end + _REACH]
    old, new = head + prose.source[start:end] + tail, head + replacement + tail
    old_masked, new_masked = mask(old), mask(new)
    # Markup at the fix that the excerpt does not show as such depends on text further off.
    first, last = start - bool(head), end + bool(tail[:1].strip())
    shown = zip(
        prose.source[first:last], prose.masked[first:last], old_masked[len(head) - bool(head) :], strict=False
    )
    if any((character == known) != (character == seen) for character, known, seen in shown):
        return False
    has_grown = len(readable(new_masked)) - len(readable(old_masked)) == growth
    return has_grown and _markup(old, old_masked) == _markup(new, new_masked)


def _markup(source: str, masked: str) -> tuple[str, str]:
    """Return the markup of a text, less escapes and entities, and the order of its openings and closings."""
    masked = re.sub(f".{CONTINUED}+", lambda escape: "ا" * len(escape[0]), masked, flags=re.DOTALL)
    signs = "".join(source[start:end] for start, end in markup_spans(source, masked))
    return signs.replace(" ", ""), re.sub(f"[^{OPENS}{CLOSES}]+", "", masked)
