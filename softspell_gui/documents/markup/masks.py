"""What markup is replaced with before a text is checked.

A mask has the length of what it covers, so an offset in the prose is an offset in the file.
`<b>ا</b>خذ` becomes three hidden characters, `ا`, four more and `خذ`, and the checker reads `اخذ`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from softspell_gui.engine.text.paragraphs import LINE_BREAK, PARAGRAPH_SEPARATOR, may_continue

# Unicode reserves these for a program's own use. The checker reads none of them.
HIDDEN = "\uffff"
OPENS = "\ufdd2"
CLOSES = "\ufdd3"
CONTINUED = "\ufffe"
# A mark that is stored at the wrong end of its line on purpose. The punctuation around it is left alone.
REVERSED = "\ufdd4"
# Markup at text that something else refers to by its spelling. A fix there is only a doubt.
REFERRED_TO = "\ufdd5"
# Markup at a heading, a cell or the like. Where there is no markup, a space says it. See labels.py.
LABEL, IN_A_LABEL = "\ufde2", "\ufde3"
UNREAD = HIDDEN + OPENS + CLOSES + CONTINUED + REVERSED + REFERRED_TO + LABEL
# A space where a link or field starts or ends, and one beside what could come to show text. See seams.py.
AT_AN_EDGE = "\ufde0"
AT_A_VOID = "\ufde1"
# The checker reads this as a word in another script.
OBJECT = "\ufffc"
# Joining words across one of these would move text to another line or column.
LAYOUT = re.compile("[\t\n\v\f\r\x85\u2028\u2029]")

ENTITY = r"&(?:\#[0-9]{1,7}|\#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});"

Mask = Callable[[int], str]


class Syntax(NamedTuple):
    """What a format's reader offers."""

    mask: Callable[[str], str]
    # Masks a stretch of prose on its own, to see whether a fix would change its markup.
    mask_excerpt: Callable[[str], str] | None = None
    # Writes new text so that none of it is taken for markup.
    escape: Callable[[str], str] = str


def hidden(length: int) -> str:
    """Mask markup that may stand inside a word, such as a comment."""
    return HIDDEN * length


def opening(length: int) -> str:
    """Mask markup that belongs with the letters after it, such as `<b>`."""
    return OPENS.ljust(length, HIDDEN)[:length]


def closing(length: int) -> str:
    """Mask markup that belongs with the letters before it, such as `</b>`."""
    return CLOSES.ljust(length, HIDDEN)[:length]


def opaque(length: int) -> str:
    """Mask something that takes a word's place in the sentence, such as inline code."""
    return OBJECT.ljust(length, HIDDEN)[:length]


def boundary(length: int) -> str:
    """Mask something that no sentence runs across, such as a block of code."""
    return PARAGRAPH_SEPARATOR.ljust(length - 1)[: length - 1] + PARAGRAPH_SEPARATOR if length else ""


def before_label(length: int) -> str:
    return boundary(length - 1) + LABEL if length > 1 else boundary(length)


def standing_for(character: str, length: int) -> str:
    """Mask another way to write a character, such as an escape."""
    return character.ljust(length, CONTINUED)


def entity(reference: str) -> str:
    """Mask a character reference such as `&#1575;` with the character that it stands for."""
    from html import unescape

    character = unescape(reference)
    if len(character) != 1 or LINE_BREAK.match(character):
        return opaque(len(reference))
    return standing_for(character, len(reference))


def readable(masked: str) -> str:
    """Return masked text as the checker reads it."""
    for mask in UNREAD:
        masked = masked.replace(mask, "")
    return without_seams(masked)


def without_seams(masked: str) -> str:
    return masked.replace(AT_AN_EDGE, " ").replace(AT_A_VOID, " ").replace(IN_A_LABEL, " ")


def source_spans(masked: str, spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Move spans of the readable text, which are in order and do not overlap, to the masked text."""
    stretches = re.finditer(f"[^{UNREAD}]+", masked)
    read = stretch_end = 0

    def place(offset: int) -> int:
        nonlocal read, stretch_end
        while offset >= read:
            start, stretch_end = next(stretches).span()
            read += stretch_end - start
        return stretch_end - (read - offset)

    for first, last in spans:
        start, end = place(first), place(last - 1) + 1
        while masked.startswith(CONTINUED, end):
            end += 1
        yield start, end


def markup_spans(source: str, masked: str) -> list[tuple[int, int]]:
    """Return the start and end of each stretch of `source` that is not prose."""
    if source == masked:
        return []
    spans: list[tuple[int, int]] = []
    for masks in re.finditer(f"[{UNREAD}{OBJECT}{PARAGRAPH_SEPARATOR} ]+", masked):
        start, end = masks.span()
        if masks[0] == source[start:end]:
            continue
        if masks[0].startswith(CONTINUED) and start:
            start -= 1
        covered = source[start:end]
        if not covered.isspace():
            spans.append((end - len(covered.lstrip()), start + len(covered.rstrip())))
    return spans


def lines_with_ends(text: str) -> Iterator[tuple[str, str]]:
    """Return each line and its line break. The last has none."""
    parts = re.split(f"({LINE_BREAK.pattern})", text)
    return zip_longest(parts[::2], parts[1::2], fillvalue="")


def unwrapped(masked: str) -> str:
    """Turn into spaces the line breaks that a sentence may run across."""
    lines = list(lines_with_ends(masked))
    pieces: list[str] = []
    for (line, end), (next_line, _) in zip_longest(lines, lines[1:], fillvalue=("", "")):
        joins = end != PARAGRAPH_SEPARATOR and line and next_line and may_continue(line, next_line)
        pieces += line, standing_for(" ", len(end)) if joins else end
    return "".join(pieces)
