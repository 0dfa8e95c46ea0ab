"""Fit the findings of masked text into the source, around its markup.

The checker reads `لايمكن` in `**لا**يمكن`, and suggests `لا يمكن`. That goes back as `**لا** يمكن`.
A suggestion that cannot go back without changing the markup is dropped.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from operator import eq

from softspell_gui.documents.markup.masks import (
    CLOSES,
    CONTINUED,
    HIDDEN,
    LAYOUT,
    OBJECT,
    OPENS,
    REFERRED_TO,
    REVERSED,
    UNREAD,
    Syntax,
    markup_spans,
    readable,
    source_spans,
)
from softspell_gui.documents.splicing import splice
from softspell_gui.engine.finding import Category, Finding

# A character that is written as an entity or an escape, or a stretch of those that stand for themselves.
_PIECE = re.compile(f"[^{UNREAD}]{CONTINUED}+|(?:[^{UNREAD}](?!{CONTINUED}))+")
_SEAM = re.compile(f"{OPENS}{HIDDEN}*{CLOSES}|{CLOSES}{HIDDEN}*{OPENS}")
_CLOSING_MARK = re.compile(rf"[ {UNREAD}]*[^\w\s(\[«{UNREAD}]")
_INDENT = re.compile(r"\A\s+|(?<=[\r\n])[ \t>]+")
_ARABIC_LETTERS = re.compile("[\u0621-\u065f\u0670-\u06d3]+")
_PAIRING_SIGNS = "*_~"
# How far around a fix its markup is read again, in characters.
_REACH = 500


class Fitter:
    def __init__(self, source: str, masked: str, syntax: Syntax) -> None:
        self._source, self._masked, self._syntax = source, masked, syntax

    def fitted(self, findings: list[Finding]) -> Iterator[Finding]:
        """Move findings from the readable text to the source, less those that markup rules out."""
        may_be_certain = REFERRED_TO not in self._masked
        spans = source_spans(self._masked, [(finding.start, finding.end) for finding in findings])
        for finding, (start, end) in zip(findings, spans, strict=True):
            if OBJECT in finding.text or LAYOUT.search(self._source, start, end):
                continue
            if finding.category is Category.PUNCTUATION and self._explains_punctuation(start, end):
                continue
            # Spaces that markup parts, or that stand for some, are not doubled in the file.
            if finding.text.isspace() and self._source[start:end] != finding.text:
                continue
            texts = [self._replacement(start, end, finding.text, each.text) for each in finding.suggestions]
            # The rule and the certainty are those of the first suggestion.
            if texts and texts[0] is None:
                continue
            suggestions = zip(finding.suggestions, texts, strict=True)
            yield replace(
                finding,
                start=start,
                end=end,
                text=self._source[start:end],
                suggestions=tuple(replace(each, text=text) for each, text in suggestions if text is not None),
                certain=finding.certain and may_be_certain,
            )

    def _explains_punctuation(self, start: int, end: int) -> bool:
        """Tell whether a mark or space may only look wrong because of what the checker does not see.

        That is so beside code, a picture or a note's mark, between elements or around an empty one, at the
        start of a line, which may follow something that was masked, and in a cue whose marks are reversed.
        """
        masked = self._masked
        reach = max(0, start - _REACH)
        first = reach + len(masked[reach:start].rstrip(UNREAD + " "))
        following = masked[end : end + _REACH]
        last = end + len(following) - len(following.lstrip(UNREAD + " "))
        if (
            REVERSED in masked
            or OBJECT in masked[max(0, first - 1) : last + 1]
            or _SEAM.search(masked, first, last)
        ):
            return True
        starts_line = not first or LAYOUT.search(self._source, first - 1, start)
        return bool(starts_line and _CLOSING_MARK.match(masked, start))

    def _replacement(self, start: int, end: int, old: str, new: str) -> str | None:
        """Return what to write at `start:end` to turn its text from `old` to `new`, if anything can."""
        # No format gives Arabic letters a meaning, so a change of nothing else is safe.
        is_respelling = _ARABIC_LETTERS.sub("ا", old) == _ARABIC_LETTERS.sub("ا", new)
        if is_respelling and self._source[start:end] == old:
            return new
        replacement = self._around_markup(start, end, new)
        if replacement is None or is_respelling:
            return replacement
        return replacement if self._keeps_markup(start, end, replacement, len(new) - len(old)) else None

    def _around_markup(self, start: int, end: int, new: str) -> str | None:
        source, masked = self._source, self._masked
        spans = list(self._with_gaps([piece.span() for piece in _PIECE.finditer(masked, start, end)]))
        pieces = [readable(masked[first:last]) for first, last in spans]
        # A page that spells its letters as entities may declare an encoding without Arabic.
        letters = _ARABIC_LETTERS.search(masked, start, end) or _ARABIC_LETTERS.search(masked)
        notation = source[letters.start()] if letters else ""
        result: list[str] = []
        done = start
        for (first, last), old, share in zip(spans, pieces, splice(pieces, new), strict=True):
            written = source[first:last]
            if old and old in share:
                before, _, after = share.partition(old)
                spelt = self._spelt(before, notation) + written + self._spelt(after, notation)
            elif written != old and not written.startswith(("&", "\\u")):
                return None  # an escape, such as \N
            elif old and not share.strip() and self._is_all_of_an_element(first, last):
                return None  # a link, say, would vanish
            else:
                spelt = "".join(
                    each if each in old and each in written else self._spelt(each, notation) for each in share
                )
            result += source[done:first], spelt
            done = last
        return "".join(result)

    def _spelt(self, text: str, notation: str) -> str:
        """Write new text as the letters around it are written, which start with `notation`."""
        text = self._syntax.escape(text)
        if notation == "\\":
            return re.sub("[\x80-\uffff]", lambda character: f"\\u{ord(character[0]):04x}", text)
        return text.encode("ascii", "xmlcharrefreplace").decode() if notation == "&" else text

    def _with_gaps(self, spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Add an empty span wherever markup parts two, after what closes and before what opens."""
        yield spans[0]
        for (_, end), (start, next_end) in pairwise(spans):
            if start > end:
                opens = self._masked.find(OPENS, max(end, self._masked.rfind(CLOSES, end, start)), start)
                gap = start if opens < 0 else opens
                yield gap, gap
            yield start, next_end

    def _is_all_of_an_element(self, start: int, end: int) -> bool:
        return self._masked.startswith(CLOSES, end) and self._masked[:start].rstrip(HIDDEN).endswith(OPENS)

    def _keeps_markup(self, start: int, end: int, replacement: str, growth: int) -> bool:
        """Read the surroundings of a fix with it and without, and tell whether only the prose differs.

        The fix is meant to lengthen the prose by `growth` characters.
        """
        source, mask = self._source, self._syntax.mask_excerpt
        if mask is None:
            return True
        # A sign that is text here might come to pair with one out of sight.
        if any(sign in self._masked[max(0, start - 1) : end + 1] for sign in _PAIRING_SIGNS):
            return False
        # Without its indent, a line shows what a fix could start there, such as a list.
        head = _INDENT.sub("", source[max(0, start - _REACH) : start])
        tail = source[end : end + _REACH]
        old, new = head + source[start:end] + tail, head + replacement + tail
        old_masked, new_masked = mask(old), mask(new)
        # Markup at the fix that the excerpt does not show as such depends on text further off.
        first, last = start - bool(head), end + bool(tail[:1].strip())
        known = map(eq, source[first:last], self._masked[first:last])
        seen = map(eq, *(text[len(head) - bool(head) :] for text in (old, old_masked)))
        if not all(map(eq, known, seen)):
            return False
        has_grown = len(readable(new_masked)) - len(readable(old_masked)) == growth
        return has_grown and _markup(old, old_masked) == _markup(new, new_masked)


def _markup(source: str, masked: str) -> tuple[str, str]:
    """Return the markup of a text, less escapes and entities, and the order of its openings and closings."""
    masked = re.sub(f".{CONTINUED}+", lambda escape: "ا" * len(escape[0]), masked, flags=re.DOTALL)
    signs = "".join(source[start:end] for start, end in markup_spans(source, masked))
    return signs.replace(" ", ""), re.sub(f"[^{OPENS}{CLOSES}]+", "", masked)
