"""Find the prose in SubRip (.srt) and WebVTT (.vtt) subtitles: the text of the cues, without tags."""

import re
from itertools import zip_longest

from softspell_gui.documents.markup.masks import ENTITY, boundary, entity, hidden, lines_with_ends, unwrapped

_TIMES = re.compile(r"\W{0,9}\d{1,9}:[\d:.,\s]{1,20}-->")
_WEBVTT_BLOCK = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)(?!\S)")
_MARKUP = re.compile(
    rf"(?P<entity>{ENTITY})|(?P<space>\\[Nnh]|<br\s?/?>)|</?[a-zA-Z0-9][^<>]*+>|\{{(?:\\|[a-zA-Z]:)[^{{}}]*+\}}"
)


def mask_subtitles(text: str) -> str:
    is_webvtt = text.lstrip().startswith("WEBVTT")
    lines = list(lines_with_ends(text))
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
            pieces += _MARKUP.sub(_mask_markup, line), end
        starts_block = not line.strip()
    return unwrapped("".join(pieces))


def _mask_markup(markup: re.Match[str]) -> str:
    if markup["entity"]:
        return entity(markup)
    return "\n".ljust(len(markup[0])) if markup["space"] else hidden(len(markup[0]))
