"""Find the prose in SubRip (.srt) and WebVTT (.vtt) subtitles: the text of the cues, without tags."""

import re
from itertools import zip_longest

from softspell_gui.documents.markup.languages import is_another_language
from softspell_gui.documents.markup.masks import (
    ENTITY,
    REVERSED,
    UNREAD,
    Syntax,
    boundary,
    closing,
    entity,
    hidden,
    lines_with_ends,
    opaque,
    opening,
    standing_for,
    unwrapped,
)

_TIMES = re.compile(r"\W{0,9}\d{1,9}:[\d:.,\s]{1,20}-->")
_WEBVTT_BLOCK = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)(?!\S)")
_MARKUP = re.compile(
    rf"""(?P<entity>{ENTITY}) | (?P<line_break>\\[Nn]|<br\s?/?>) | (?P<space>\\h) | (?P<arrow>-->)
    | </?[a-zA-Z0-9][^<>]*+> | \{{(?:\\|[a-zA-Z]:)[^{{}}]*+\}}""",
    re.VERBOSE,
)
# It ends with its cue at the latest.
_LANGUAGE_SPAN = re.compile(
    r"<lang[^\s<>]*+[ \t]++([^\s<>]++)[^<>]*+>(?:(?!</lang>|\r?\n\r?\n|\r\r).)*+", re.DOTALL
)
# For players without right-to-left text, the mark that ends a line is stored at its start, as in ".مرحبا",
# and the dash that starts one at its end.
_UNSEEN = f"{UNREAD}\u200e\u200f\u202a-\u202e"
_REVERSED_MARKS = re.compile(
    rf"""((?<![^\r\n\u2029])[{_UNSEEN}\ "]*+)([.,،؛;:!?؟…)]++)
    | (?<=\ )-(?=[{_UNSEEN}]*+(?![^\r\n\u2029]))""",
    re.VERBOSE,
)


def _mask(text: str) -> str:
    is_webvtt = text.lstrip().startswith("WEBVTT")
    lines = list(lines_with_ends(_LANGUAGE_SPAN.sub(_mask_language, text)))
    pieces = []
    starts_block = True
    in_note = False
    for (line, end), (next_line, _) in zip_longest(lines, lines[1:], fillvalue=("", "")):
        is_times = bool(_TIMES.match(line))
        if starts_block or is_times:
            in_note = is_webvtt and bool(_WEBVTT_BLOCK.match(line))
        is_cue_name = is_webvtt and starts_block and _TIMES.match(next_line)
        if is_times or in_note or is_cue_name or line.strip().isdigit():
            pieces.append(boundary(len(line) + len(end)))
        else:
            pieces += _mask_cue(line), end
        starts_block = not line.strip()
    return as_dialogue("".join(pieces))


def as_dialogue(masked: str) -> str:
    """Hide the reversed marks of masked cues, and join the lines of each."""
    return unwrapped(
        _REVERSED_MARKS.sub(lambda marks: (marks[1] or "").ljust(len(marks[0]), REVERSED), masked)
    )


def _mask_language(span: re.Match[str]) -> str:
    return opaque(len(span[0])) if is_another_language(span[1]) else span[0]


def _mask_cue(text: str) -> str:
    return _MARKUP.sub(_mask_markup, text)


def _mask_markup(markup: re.Match[str]) -> str:
    length = len(markup[0])
    if markup["entity"]:
        return entity(markup[0])
    if markup["line_break"] or markup["space"]:
        return standing_for(" " if markup["space"] else "\n", length)
    if markup["arrow"]:
        return opaque(length)
    if markup[0].startswith("<"):
        return closing(length) if markup[0].startswith("</") else opening(length)
    return hidden(length)


SYNTAX = Syntax(_mask, _mask_cue)
