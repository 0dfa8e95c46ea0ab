"""What markup is replaced with before a text is checked.

A mask has the length of what it covers, so an offset in the prose is an offset in the file.
`<b>ا</b>خذ` becomes three hidden characters, `ا`, four more and `خذ`, and the checker reads `اخذ`.
"""

import re
from collections.abc import Callable, Iterator
from itertools import zip_longest

from softspell_gui.engine.text.paragraphs import LINE_BREAK, PARAGRAPH_SEPARATOR, may_continue

# Unicode reserves these two for a program's own use.
HIDDEN = "\uffff"
REST_OF_ENTITY = "\ufffe"
FOREIGN_TOKEN = "\ufffc"


def hidden(length: int) -> str:
    """Mask markup that may stand inside a word, such as a bold tag."""
    return HIDDEN * length


def opaque(length: int) -> str:
    """Mask something that takes a word's place in the sentence, such as inline code."""
    return FOREIGN_TOKEN + hidden(length - 1)


def boundary(length: int) -> str:
    """Mask something that no sentence runs across, such as a block of code."""
    return PARAGRAPH_SEPARATOR.ljust(length - 1)[: length - 1] + PARAGRAPH_SEPARATOR if length else ""


def masked(text: str, tokens: re.Pattern[str], mask_of: Callable[[re.Match[str]], str]) -> str:
    """Mask each token. The search goes on after the mask, which may cover more or less than the token."""
    pieces: list[str] = []
    done = 0
    while token := tokens.search(text, done):
        mask = mask_of(token)
        pieces += text[done : token.start()], mask
        done = token.start() + len(mask)
    return "".join(pieces) + text[done:]


def lines_with_ends(text: str) -> Iterator[tuple[str, str]]:
    """Yield each line and its line break. The last has none."""
    start = 0
    for line_break in LINE_BREAK.finditer(text):
        yield text[start : line_break.start()], line_break[0]
        start = line_break.end()
    yield text[start:], ""


def unwrapped(prose: str) -> str:
    """Turn into spaces the line breaks that a sentence may run across."""
    lines = list(lines_with_ends(prose))
    return "".join(
        line + (" " * len(end) if end != PARAGRAPH_SEPARATOR and may_continue(line, next_line) else end)
        for (line, end), (next_line, _) in zip_longest(lines, lines[1:], fillvalue=("", ""))
    )


ENTITY = r"&(?:\#[0-9]{1,7}|\#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});"


def entity(match: re.Match[str]) -> str:
    """Mask a character reference such as `&#1575;` with the character that it stands for."""
    from html import unescape

    character = unescape(match[0])
    if len(character) != 1 or LINE_BREAK.match(character):
        return opaque(len(match[0]))
    return character.ljust(len(match[0]), REST_OF_ENTITY)
