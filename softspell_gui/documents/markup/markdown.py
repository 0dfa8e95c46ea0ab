"""Find the prose in Markdown: everything but code, link targets, tags and front matter.

pulldown-cmark says where each piece of text stands, and whatever lies between two pieces is markup.
"""

import re
from functools import partial
from typing import Any

import pyromark

from softspell_gui.documents.markup.anchors import anchor_letters, links_in
from softspell_gui.documents.markup.html import TEMPLATE, HtmlReader
from softspell_gui.documents.markup.masks import (
    HIDDEN,
    LABEL,
    REFERRED_TO,
    UNREAD,
    Mask,
    Syntax,
    before_label,
    boundary,
    closing,
    entity,
    hidden,
    opaque,
    opening,
    standing_for,
    unwrapped,
)

_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
)
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*+[\r\n]++(?=#|[\w\"'-][\w\"' -]*+[:=]).*?[\r\n](?:\1|\.\.\.)[ \t]*+(?![^\r\n])",
    re.DOTALL,
)
_OTHER_LINE_END = re.compile("\r(?!\n)|\u2029")
_SURROGATE = re.compile("[\ud800-\udfff]")
# What CommonMark takes for text and other dialects do not: templates, attributes, formulas with blank lines,
# wiki links, notes and labels that are defined elsewhere, targets with spaces, the kind of a call-out, and
# bare addresses, which take in any mark that touches them.
_EXTENSIONS = re.compile(
    rf"""{TEMPLATE} | \{{[\#:.][^{{}}]*+\}} | \$\$[^$]++\$\$ | \[\[[^\[\]]*+\]\] | \[\^[^\[\]\s]++\]
    | \[[^\[\]\u2029]++\]\[\] | (?<=\])(?:\[[^\[\]\u2029]++\]|\((?:[^()\u2029]|\([^()\u2029]*+\))*+\))
    | (?<![^\u2029\n])(?::::+|!!!|\?\?\?)\ *+[\w-]*+ | (?:https?://|www\.)[^\s{UNREAD}]++""",
    re.VERBOSE,
)
_BRACKETED = re.compile(r"\[[^\[\]\u2029]++\]")
# What a heading does not show: the targets of its links, its tags and its notes.
_UNSHOWN = re.compile(r"(?<=\])(?:\([^()]*+\)|\[[^\[\]]*+\])|<[^<>]*+>|\[\^[^\[\]]*+\]|&\w++;")
_SIGNS = re.compile(r"[\\`*_~\[\]<>&|#$]")
_SPANS = ("Emphasis", "Strong", "Strikethrough", "Link")
_LINKS_WITH_OWN_TEXT = ("Inline", "Reference")
_OBJECTS = ("Code", "InlineMath", "DisplayMath", "FootnoteReference")


def mask_markdown(text: str, anchors: frozenset[str] = frozenset()) -> str:
    """`anchors` are the letters of the headings that other files link to."""
    front_matter = _FRONT_MATTER.match(text)
    start = front_matter.end() if front_matter else 0
    body = _SURROGATE.sub("\ufffd", _OTHER_LINE_END.sub("\n", text[start:]))
    masked = _Reader(body, anchors.union(anchor for _, anchor in links_in(text))).masked()
    # A fix could make bracketed text match a label, and so turn it into a link.
    has_arabic_labels = "]:" in body and not all(map(str.isascii, _PARSER.reference_definitions(body)))
    for pattern in (_EXTENSIONS, _BRACKETED) if has_arabic_labels else (_EXTENSIONS,):
        masked = pattern.sub(lambda markup: opaque(len(markup[0])), masked)
    return boundary(start) + unwrapped(masked)


class _Reader:
    """Masks a text from start to end, as the parser's events arrive. Their places count bytes."""

    def __init__(self, text: str, anchors: frozenset[str]) -> None:
        self._text = text
        self._data = text.encode()
        self._done = 0
        self._pieces: list[str] = []
        self._html = HtmlReader()
        # The mask for whatever stands before the next event.
        self._gap: Mask = boundary
        self._after_heading: Mask = boundary
        self._link_end = -1
        self._anchors = anchors

    def masked(self) -> str:
        for event, place in _PARSER.events_with_range(self._text):
            start, end = place["start"], place["end"]
            kind, detail = _unpacked(event)
            if kind == "End":
                self._end(_unpacked(detail)[0], end)
            elif start < self._done:
                continue
            elif kind == "Start":
                self._start(*_unpacked(detail), start, end)
            else:
                self._leaf(kind, detail, start, end)
        self._cover(len(self._data), boundary)
        return "".join(self._pieces)

    def _start(self, name: str, detail: Any, start: int, end: int) -> None:
        if name in ("Link", "Image") and detail["link_type"] not in _LINKS_WITH_OWN_TEXT:
            # Its text is its address, or the label of its definition.
            self._cover(start, self._gap)
            self._cover(end, opaque)
            self._gap = hidden
        elif name in _SPANS:
            self._cover(start, self._gap)
            # Links side by side are the items of a menu, not one word.
            self._gap = boundary if name == "Link" and start == self._link_end else opening
        elif name == "Heading":
            heading = self._data[start:end].decode()
            # Its anchor is made from its text, so a fix would break a link to it.
            is_linked = self._anchors and anchor_letters(_UNSHOWN.sub("", heading)) in self._anchors
            mark = REFERRED_TO if is_linked else LABEL
            # The mark goes where there is sure to be markup: on the # before, or on the line under it.
            is_underlined = "\n" in heading.rstrip()
            self._gap = boundary if is_underlined else partial(_before_heading, mark)
            self._after_heading = partial(_under_heading, mark) if is_underlined else boundary
        elif name == "HtmlBlock":
            self._cover(start, boundary)
            self._pieces.append(self._html.mask(self._take(end).rstrip("\r\n")))
            self._done = start + len(self._data[start:end].rstrip(b"\r\n"))
        else:
            self._cover(end if name == "CodeBlock" else self._done, boundary)
            is_label = name in ("Item", "TableCell") or (name == "Paragraph" and self._gap is before_label)
            self._gap = before_label if is_label else boundary

    def _end(self, name: str, end: int) -> None:
        if name in _SPANS:
            self._cover(end, boundary if self._gap is boundary else closing)
            self._gap = hidden
            self._link_end = end if name == "Link" else -1
        elif name == "Image":
            self._cover(end, boundary)
            self._gap = hidden
        else:
            if name == "Heading" and self._after_heading is not boundary:
                self._cover(end, self._after_heading)
            self._gap = boundary
            if name != "HtmlBlock":
                self._html.end_block()

    def _leaf(self, kind: str, content: Any, start: int, end: int) -> None:
        is_escaped = kind == "Text" and start > self._done and self._data[start - 1] == ord("\\")
        self._cover(start - is_escaped, self._gap)
        source = self._take(end)
        self._gap = hidden
        if is_escaped:
            mask = self._html.mask_text(standing_for(source[1:2], 2) + source[2:])
        elif kind == "Text":
            mask = self._html.mask_text(source if source == content else entity(source))
        elif kind == "InlineHtml":
            mask = self._html.mask(source)
        elif kind in ("SoftBreak", "HardBreak"):
            marks = len(source.rstrip("\r\n"))
            mask = hidden(marks) + source[marks:]
        else:
            mask = opaque(len(source)) if kind in _OBJECTS else boundary(len(source))
        self._pieces.append(mask[: len(source)])

    def _cover(self, end: int, mask: Mask) -> None:
        if end > self._done:
            self._pieces.append(mask(len(self._take(end))))

    def _take(self, end: int) -> str:
        source = self._data[self._done : end].decode()
        self._done = max(end, self._done)
        return source


def _before_heading(mark: str, length: int) -> str:
    return boundary(length - 1) + mark


def _under_heading(mark: str, length: int) -> str:
    return (HIDDEN + mark + boundary(max(length - 2, 0)))[:length]


def _unpacked(item: Any) -> tuple[str, Any]:
    """Return the name and content of an event or tag. One without content is only its name."""
    return (item, None) if isinstance(item, str) else next(iter(item.items()))


SYNTAX = Syntax(mask_markdown, mask_markdown, partial(_SIGNS.sub, r"\\\g<0>"))
