"""Find the prose in HTML: the text between tags, outside code.

`html.parser` gives no offsets and is quadratic on some damaged pages, hence this scanner. Whatever is
left open runs to the end of the text, as in a browser, so no character is read twice.
"""

import re
from functools import cache

from softspell_gui.documents.markup.masks import ENTITY, boundary, entity, hidden, masked, opaque

_TOKEN = re.compile(
    rf"""<!--(?:-?>|.*?(?:--!?>|\Z)) | <!\[CDATA\[.*?(?:\]\]>|\Z) | <\?(?:php|=).*?(?:\?>|\Z) | <[!?][^>]*+>?
    | <(?P<closing>/)?(?P<name>[a-zA-Z][^\s/>]*+)(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+>?
    | (?P<entity>{ENTITY}) | (?P<newline>[\r\n]+)""",
    re.DOTALL | re.VERBOSE,
)
_WITHIN_WORDS = frozenset(
    {"a", "abbr", "b", "bdi", "bdo", "big", "cite", "dfn", "em", "font", "i", "ins", "mark", "nobr"}
    | {"s", "small", "span", "strike", "strong", "time", "u", "wbr"}
)
_BETWEEN_WORDS = frozenset({"del", "img", "input", "q", "sub", "sup"})
_INLINE_CODE = frozenset({"code", "kbd", "math", "samp", "tt", "var"})
_RAW_TEXT = frozenset({"script", "style", "textarea", "xmp"})
_CODE = _INLINE_CODE | _RAW_TEXT | {"pre"}


def mask_html(text: str) -> str:
    return masked(text, _TOKEN, _mask_token)


def _mask_token(token: re.Match[str]) -> str:
    length = len(token[0])
    if token["name"]:
        return mask_tag(token)
    if token["entity"]:
        return entity(token)
    if token["newline"]:
        return " " * length
    return hidden(length) if token[0].startswith("<!--") else opaque(length)


def mask_tag(tag: re.Match[str]) -> str:
    """Mask a tag with groups `closing` and `name`. The mask of a code element covers its content too."""
    name = tag["name"].lower()
    length = len(tag[0])
    if name in _CODE:
        if not tag["closing"] and not tag[0].endswith("/>"):
            length = _element_end(tag.string, tag.end(), name) - tag.start()
        return opaque(length) if name in _INLINE_CODE else boundary(length)
    if name == "br":
        return "\n".ljust(length)
    # Links side by side are the items of a menu, not one word.
    if name == "a" and not tag["closing"] and tag.string.endswith(("</a>", "</A>"), 0, tag.start()):
        return boundary(length)
    if name in _WITHIN_WORDS:
        return hidden(length)
    return opaque(length) if name in _BETWEEN_WORDS else boundary(length)


def _element_end(text: str, start: int, name: str) -> int:
    depth = 1
    for tag in _tags_named(name).finditer(text, start):
        if tag["closing"]:
            depth -= 1
        elif name not in _RAW_TEXT:
            depth += 1
        if not depth:
            return tag.end()
    return len(text)


@cache
def _tags_named(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(?P<closing>/)?{name}(?=[\s/>])\s*+>?", re.IGNORECASE)
