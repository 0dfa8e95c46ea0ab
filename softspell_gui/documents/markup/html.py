"""Find the prose in HTML: the text between tags, outside code and what is marked as not to be checked.

`html.parser` gives no offsets and is quadratic on some damaged pages, hence this scanner. Whatever is
left open runs to the end of the text, as in a browser, so no character is read twice.
"""

import re
from collections import Counter
from functools import cache, partial
from html import escape
from typing import NamedTuple

from softspell_gui.documents.markup.languages import is_another_language, shares_the_script
from softspell_gui.documents.markup.masks import (
    ENTITY,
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
)

TEMPLATE = r"\{\{[^{}]*+\}\}|\{%[^{}]*+\}"

_TOKEN = re.compile(
    rf"""(?=[<&{{\r\n])(?:
    <!--(?:-?>|.*?(?:--!?>|\Z)) | <!\[CDATA\[.*?(?:\]\]>|\Z) | <\?(?:php|=).*?(?:\?>|\Z) | <[!?][^>]*+>?
    | <%[=@\s-].*?(?:%>|\Z) | {TEMPLATE}
    | <(?P<closing>/)?(?P<name>[a-zA-Z][^\s/>]*+)(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+>?
    | (?P<entity>{ENTITY}) | (?P<newline>[\r\n][ \t\r\n]*+))""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s"'<>/=]++)(?:\s*+=\s*+("[^"]*+"|'[^']*+'|[^\s>]*+))?""")
_XHTML = re.compile(r"<\?xml\s|xmlns=.http://www.w3.org/1999/xhtml")
_HEAD = 2000  # characters
_ABOUT_CHECKING = re.compile("lang|spellcheck|translate", re.IGNORECASE)

_WITHIN_WORDS = frozenset(
    {"a", "abbr", "b", "bdi", "bdo", "big", "cite", "dfn", "em", "font", "i", "ins", "mark", "nobr"}
    | {"s", "small", "span", "strike", "strong", "time", "u", "wbr"}
)
_INLINE_CODE = frozenset({"code", "kbd", "math", "samp", "tt", "var"})
_BETWEEN_WORDS = _INLINE_CODE | {"del", "img", "input", "q", "sub", "sup"}
_INLINE = _WITHIN_WORDS | _BETWEEN_WORDS | {"br", "button", "label", "rp", "rt", "ruby", "select", "svg"}
_RAW_TEXT = frozenset({"script", "style", "textarea", "xmp"})
_CODE = _INLINE_CODE | _RAW_TEXT | {"pre"}
_LABELS = frozenset(
    "title h1 h2 h3 h4 h5 h6 td th caption figcaption li dt label button option summary".split()
)
_FOREIGN = ("svg", "math")
_VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
)
# The open elements that each start tag ends. Any other that is not inline ends a `p`.
_ENDS = {
    "li": ("li", "p"),
    "dt": ("dt", "dd", "p"),
    "dd": ("dt", "dd", "p"),
    "td": ("td", "th", "p"),
    "th": ("td", "th", "p"),
    "tr": ("tr", "td", "th", "p"),
    "option": ("option",),
    "body": ("head",),
}


class _Element(NamedTuple):
    name: str = ""
    # Why its text is left alone: it is "code", or the attribute that says so. Children inherit these.
    reasons: frozenset[str] = frozenset()
    mask: Mask | None = None


class HtmlReader:
    """Masks the pieces of one page in order, and knows which elements are open between them."""

    def __init__(self, is_xml: bool = False) -> None:
        self._is_xml = is_xml
        self._open = [_Element()]
        self._open_names: Counter[str] = Counter()

    def mask(self, html: str) -> str:
        pieces: list[str] = []
        done = 0
        while token := _TOKEN.search(html, done):
            pieces += self.mask_text(html[done : token.start()]), self._mask_token(token)
            done = token.start() + len(pieces[-1])
        return "".join(pieces) + self.mask_text(html[done:])

    def mask_text(self, text: str) -> str:
        mask = self._open[-1].mask
        return mask(len(text)) if mask else text

    def end_block(self) -> None:
        """Close the inline elements that were left open."""
        while self._open[-1].name in _INLINE:
            self._pop()

    def _mask_token(self, token: re.Match[str]) -> str:
        length = len(token[0])
        if token["name"]:
            return self._mask_tag(token)
        if token["entity"]:
            return self.mask_text(entity(token[0]))
        if token["newline"]:
            return standing_for(" ", length)
        return hidden(length) if token[0].startswith("<!--") else opaque(length)

    def _mask_tag(self, tag: re.Match[str]) -> str:
        name, length = tag["name"].lower(), len(tag[0])
        if tag["closing"]:
            while self._open_names[name] and self._pop() != name:
                pass
        elif name not in _VOID and not self._closes_itself(name, tag):
            self._push(name, tag[0])
            if name in _RAW_TEXT:
                end = _end_tag(name).search(tag.string, tag.end())
                length = (end.start() if end else len(tag.string)) - tag.start()
        if name == "br":
            return standing_for("\n", length)
        # Links side by side are the items of a menu, not one word.
        if name == "a" and not tag["closing"] and tag.string.endswith(("</a>", "</A>"), 0, tag.start()):
            return boundary(length)
        if name in _WITHIN_WORDS:
            return closing(length) if tag["closing"] else opening(length)
        if name in _LABELS and not tag["closing"]:
            return before_label(length)
        return opaque(length) if name in _BETWEEN_WORDS else boundary(length)

    def _closes_itself(self, name: str, tag: re.Match[str]) -> bool:
        """A browser ignores the slash in `<script/>`, except in XML, a drawing or a formula."""
        if not tag[0].endswith("/>"):
            return False
        if name in _RAW_TEXT:
            # XHTML that is served as HTML shows that by an end tag of its own.
            following = _either_tag(name).search(tag.string, tag.end())
            if following and following["closing"]:
                return False
        return self._is_xml or any(name == each or self._open_names[each] for each in _FOREIGN)

    def _push(self, name: str, tag: str) -> None:
        while name not in _INLINE and self._open[-1].name in _ENDS.get(name, ("p",)):
            self._pop()
        _, reasons, mask = self._open[-1]
        if name in _CODE:
            reasons |= {"code"}
        if _ABOUT_CHECKING.search(tag):
            said = _reasons_given(name, tag)
            reasons = reasons.difference(said).union(reason for reason, holds in said.items() if holds)
        mask = (mask or (opaque if name in _INLINE else boundary)) if reasons else None
        self._open.append(_Element(name, reasons, mask))
        self._open_names[name] += 1

    def _pop(self) -> str:
        name = self._open.pop().name
        self._open_names[name] -= 1
        return name


def _reasons_given(name: str, tag: str) -> dict[str, bool]:
    """Return each attribute that decides about checking, and whether it says to leave the text alone."""
    attributes = {
        attribute.lower().removeprefix("xml:"): value.strip("\"' ").lower()
        for attribute, value in _ATTRIBUTE.findall(tag, len(name) + 1)
    }
    said = {
        attribute: attributes[attribute] == refusal
        for attribute, refusal in (("spellcheck", "false"), ("translate", "no"))
        if attribute in attributes
    }
    if "lang" in attributes:
        may_be_left_over = name in ("html", "body") or attributes.get("dir") == "rtl"
        said["lang"] = (shares_the_script if may_be_left_over else is_another_language)(attributes["lang"])
    return said


@cache
def _end_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"</{name}(?=[\s/>])", re.IGNORECASE)


@cache
def _either_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(?P<closing>/)?{name}(?=[\s/>])", re.IGNORECASE)


def _mask(html: str) -> str:
    return HtmlReader(is_xml=bool(_XHTML.search(html, 0, _HEAD))).mask(html)


SYNTAX = Syntax(_mask, _mask, partial(escape, quote=False))
