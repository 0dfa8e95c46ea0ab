"""Find the prose in a string that a program shows: all but its placeholders, tags and ICU syntax.

A file first masks its own escapes, so `&lt;b&gt;` in XLIFF and `\\u003cb\\u003e` in JSON are both `<b>` here.
"""

import re

from softspell_gui.documents.markup.html import HtmlReader
from softspell_gui.documents.markup.masks import (
    CLOSES,
    CONTINUED,
    HIDDEN,
    OBJECT,
    OPENS,
    UNREAD,
    Mask,
    boundary,
    closing,
    hidden,
    opaque,
    opening,
    readable,
    standing_for,
)

_LETTER = r"[\w\u064b-\u065f\u0670]"
# Letters that touch a placeholder are no word of their own: %sات.
_PLACEHOLDER = re.compile(
    rf"""(?: %% | %\#@\w++@ | %(?:\([^()]*+\)|<\w++>)?[-+\#0-9.*$']*+(?:[a-zA-Z_]++%?|@) | %\d++ | %\w++%
    | \{{\{{[^{{}}]*+\}}\}}++ | [%$\#]?\{{[^{{}}]*+\}} | \$t?\([^()]*+\) | \$\w++\$? | @(?:\.\w++)?:[\w.]++
    | (?<![\w:]):[a-zA-Z_]\w*+ | <\d++/> | `[^`]*+`
    | \[\[[^\[\]]*+\]\] | (?<=\])\([^()\s]*+\) ){_LETTER}*+
    | (?P<newline>\\[nr]) | (?P<separator>\|) | (?P<opens><\d++>) | (?P<closes></\d++>)""",
    re.VERBOSE,
)
_MASKS: dict[str | None, Mask] = {"separator": boundary, "opens": opening, "closes": closing}
_CHOICE = r"\{\s*+[^\s{},]++\s*+,\s*+(?P<choice>plural|selectordinal|select)\s*+,(?:\s*+offset:\s*+\d++)?"
_SELECTOR = re.compile(r"\s*+(?:[^\s{}]++\s*+\{|(?P<last>\}))")
_ICU = re.compile(rf"{_CHOICE}|[{{}}#]")
_HAS_SYNTAX = re.compile(r"[%{$@:<&`|\\\]]")
_READ = re.compile(f"[^{UNREAD}]")
_REST_OF_MARKUP = re.compile(f"(?<=[{OPENS}{CLOSES}{HIDDEN}{OBJECT}]){CONTINUED}+")
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u....|\\u(?P<point>[0-9a-fA-F]{4})|\\(?P<sign>.)", re.DOTALL)
_CONTROLS = {"n": "\n", "r": "\n", "t": "\t"}


def with_escapes_read(text: str) -> str:
    """Mask the escapes that start with a backslash, as JSON and Android have them."""
    return _ESCAPE.sub(_mask_escape, text) if "\\" in text else text


def _mask_escape(escape: re.Match[str]) -> str:
    sign = escape["sign"] or ""
    character = chr(int(escape["point"], 16)) if escape["point"] else _CONTROLS.get(sign, sign)
    if not character or (sign.isalnum() and sign not in _CONTROLS) or character in UNREAD:
        return opaque(len(escape[0]))
    return standing_for(character, len(escape[0]))


def mask_app_string(masked: str) -> str:
    """Mask what a program would fill in or obey, in a string whose own markup is masked already."""
    if not _HAS_SYNTAX.search(masked):
        return masked
    text = _PLACEHOLDER.sub(_mask_placeholder, _without_choices(readable(masked)))
    if "<" in text or "&" in text:
        text = HtmlReader(is_xml=True).mask(text)
    characters = iter(text)
    masked = _READ.sub(lambda _: next(characters), masked)
    return _REST_OF_MARKUP.sub(lambda rest: hidden(len(rest[0])), masked)


def _mask_placeholder(placeholder: re.Match[str]) -> str:
    length = len(placeholder[0])
    if placeholder["newline"]:
        return standing_for("\n", length)
    return _MASKS.get(placeholder.lastgroup, opaque)(length)


def _without_choices(text: str) -> str:
    """Mask the syntax of ICU's choices. In `{n, plural, one {كتاب} other {# كتب}}`, two words are prose."""
    pieces: list[str] = []
    # For each open brace, whether it holds one case of a choice.
    is_case: list[bool] = []
    done = 0
    while sign := _ICU.search(text, done):
        end, mask = sign.end(), sign[0]
        if sign["choice"] or (sign[0] == "}" and is_case and is_case.pop()):
            selector = _SELECTOR.match(text, end)
            if selector and not selector["last"]:
                is_case.append(True)
            end = selector.end() if selector else end
            mask = boundary(end - sign.start())
        elif sign[0] == "{":
            is_case.append(False)
        elif sign[0] == "#" and any(is_case):
            mask = OBJECT
        pieces += text[done : sign.start()], mask
        done = end
    return "".join(pieces) + text[done:]
