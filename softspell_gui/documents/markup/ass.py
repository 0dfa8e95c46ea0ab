"""Find the prose in SubStation Alpha subtitles (.ass and .ssa): the last field of each `Dialogue` line."""

import re

from softspell_gui.documents.markup.masks import (
    Syntax,
    boundary,
    hidden,
    lines_with_ends,
    opaque,
    standing_for,
)
from softspell_gui.documents.markup.subtitles import as_dialogue

_USUAL_FIELDS = 10
_MARKUP = re.compile(
    r"""(?P<drawing>\{(?=[^{}]*?\\p[1-9])[^{}]*+\}(?:[^{]++|\{(?![^{}]*?\\p0))*+)
    | (?P<override>\{[^}]*+\}?) | \\(?P<escape>.)""",
    re.VERBOSE,
)
_ESCAPES = {"N": "\n", "n": "\n", "h": " "}


def _mask(text: str) -> str:
    pieces: list[str] = []
    section = ""
    field_count = _USUAL_FIELDS
    for line, end in lines_with_ends(text):
        kind, _, fields = line.strip().lower().partition(":")
        speech = ""
        if kind.startswith("["):
            section = kind
        elif kind == "format" and section == "[events]":
            field_count = fields.count(",") + 1
        elif kind == "dialogue" and fields.count(",") >= field_count - 1:
            speech = line.partition(":")[2].split(",", field_count - 1)[-1]
        pieces += boundary(len(line) - len(speech)), _mask_speech(speech), boundary(len(end))
    return as_dialogue("".join(pieces))


def _mask_speech(speech: str) -> str:
    return _MARKUP.sub(_mask_markup, speech)


def _mask_markup(markup: re.Match[str]) -> str:
    length = len(markup[0])
    if markup["escape"] in _ESCAPES:
        return standing_for(_ESCAPES[markup["escape"]], length)
    return hidden(length) if markup["override"] else opaque(length)


SYNTAX = Syntax(_mask, _mask_speech)
