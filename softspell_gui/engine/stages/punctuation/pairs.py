"""Brackets and quotation marks: ( دمشق ) → (دمشق), and و "نادر" → و"نادر"."""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.not_prose.stretch import LETTER, SPACES, UNSEEN
from softspell_gui.engine.stages.punctuation.fix import WIDEST_GAP, Fix
from softspell_gui.messages.punctuation import SPACE_IN_BRACKETS, WAW_BEFORE_QUOTATION

_PAIRS = (r"\([^()]*\)", r"\[[^\]\[]*\]", "«[^«»]*»", "“[^“”]*”")
_QUOTATIONS = '"[^"]*"'
_WAW_BEFORE = f"(?<![^\\s،])و\u064e?[{SPACES}]\\Z"
_WORD = f"[{LETTER}][{UNSEEN}]*[{LETTER}]"


def _fixes(paragraph: str, pair: re.Match[str]) -> Iterator[Fix]:
    (start, end), opener, inside, closer = pair.span(), pair[0][0], pair[0][1:-1], pair[0][-1]
    before, after = paragraph[start - 1 : start], paragraph[end : end + 1]
    is_emoticon = opener == "(" and (before in (":", ";") or inside.endswith((":", ";", ":-")))
    # What lies between two pairs that are stored reversed looks like a pair too: )دمشق( و )حلب(.
    if is_emoticon or (before.isalpha() and after.isalpha() and before != "و"):
        return
    leading, trailing = len(inside) - len(inside.lstrip(SPACES)), len(inside) - len(inside.rstrip(SPACES))
    if max(leading, trailing) > WIDEST_GAP or not re.search(_WORD, inside):
        leading = trailing = 0
    if opener in '"«“' and re.compile(_WAW_BEFORE).search(paragraph, max(0, start - 3), start):
        yield Fix(start - 1, start + 1 + leading, opener, WAW_BEFORE_QUOTATION)
    elif leading:
        # Against a word, the space was typed on the wrong side.
        is_misplaced = start > 1 and paragraph[start - 2 : start].isalpha()
        yield Fix(start, start + 1 + leading, " " * is_misplaced + opener, SPACE_IN_BRACKETS)
    if trailing:
        yield Fix(end - 1 - trailing, end, closer + " " * after.isalpha(), SPACE_IN_BRACKETS)


def pair_fixes(paragraph: str) -> Iterator[Fix]:
    pairs = [pair for kind in _PAIRS for pair in re.finditer(kind, paragraph)]
    # Of an odd number, nothing tells which ones open.
    if paragraph.count('"') % 2 == 0:
        pairs += re.finditer(_QUOTATIONS, paragraph)
    return (fix for pair in pairs for fix in _fixes(paragraph, pair))
