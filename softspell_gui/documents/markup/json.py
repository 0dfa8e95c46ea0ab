"""Find the prose in JSON: its string values. Comments and trailing commas, as editors allow, are read too."""

import re
from functools import partial

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.markup.app_strings import mask_app_string, with_escapes_read
from softspell_gui.documents.markup.masks import Syntax, boundary
from softspell_gui.messages import files

_COMMENT = r"//[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_TOKEN = re.compile(
    rf""""(?P<string>(?:[^"\\\r\n]++|\\.)*+)"(?P<key>(?:\s|{_COMMENT})*+:)? | {_COMMENT}
    | (?P<opens>[\[{{]) | (?P<closes>[\]}}]) | [-+.\w]++ | (?P<stray>"[^\r\n]*+|[^\s,])""",
    re.VERBOSE,
)
_LITERAL = re.compile(r"/.*|true|false|null|NaN|-?(?:Infinity|[0-9][-+.eE0-9]*)", re.DOTALL)


def _mask(text: str) -> str:
    pieces: list[str] = []
    done = 0
    for token in _TOKEN.finditer(text):
        if token["string"] and not token["key"]:
            start, end = token.span("string")
            pieces += boundary(start - done), mask_app_string(with_escapes_read(token["string"]))
            done = end
    return "".join(pieces) + boundary(len(text) - done)


def refuse_unreadable(text: str) -> None:
    """Refuse a text in which a lost quotation mark or bracket could make a key look like a value."""
    depth = place = 0
    for token in _TOKEN.finditer(text):
        depth, place = depth + bool(token["opens"]) - bool(token["closes"]), token.start()
        if depth < 0 or token["stray"] or not (token.lastgroup or _LITERAL.fullmatch(token[0])):
            break
    else:
        if not depth:
            return
    line = text.count("\n", 0, place) + 1
    raise DocumentError(files.MALFORMED.format(syntax="JSON", line=line), Cause.DAMAGED)


SYNTAX = Syntax(_mask, escape=partial(re.compile(r'["\\]').sub, r"\\\g<0>"))
