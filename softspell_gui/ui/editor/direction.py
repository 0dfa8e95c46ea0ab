"""Which way a paragraph runs.

Unicode goes by the first letter, which sends «Docker أداة لتشغيل الحاويات» the wrong way. Counting words
gets that right, and leaves `print("مرحبا")` and "The word كتاب means book" running left to right.
"""

import re
from collections.abc import Iterable, Sequence

RIGHT_TO_LEFT_LETTER = re.compile("[\u05d0-\u05f2\u0621-\u064a\u066e-\u06d3\ufb50-\ufdfb\ufe70-\ufefc]")
_LETTER = re.compile(r"[^\W\d_]")
_QUOTED = re.compile(r""" "[^"]*" | (?<!\w)'[^']*' """, re.VERBOSE)
# What shows a line without letters to be subtitle times or code.
_SIGNS_OF_CODE = re.compile(r"-->|[{};]")
_TAG = re.compile("<[^<>]*>")
_CHARACTERS_READ = 400
# The share of its words in a right-to-left script from which a paragraph runs that way, by its first letter.
_SHARE_AFTER_ARABIC, _SHARE_AFTER_LATIN = 1 / 5, 1 / 3


def code_in(text: str, markup: Sequence[tuple[int, int]]) -> Sequence[tuple[int, int]]:
    """Return the markup that is code. In a sentence that is left unchecked, that is only its tags."""
    if len(markup) != 1 or _LETTER.search(text, 0, markup[0][0]) or _LETTER.search(text, markup[0][1]):
        return markup
    is_sentence = RIGHT_TO_LEFT_LETTER.match(_TAG.sub("", text[:_CHARACTERS_READ]).lstrip(" \t«"))
    return [tag.span() for tag in _TAG.finditer(text)] if is_sentence else markup


def runs_right_to_left(text: str, markup: Iterable[tuple[int, int]] = ()) -> bool:
    """Judge by the prose alone. A line without letters runs right to left, ready for Arabic."""
    pieces, done = [], 0
    for start, end in markup:
        pieces.append(text[done:start])
        done = end
    prose = " ".join([*pieces, text[done:]])[:_CHARACTERS_READ]
    first = _LETTER.search(prose)
    if first is None:
        return not (pieces or _SIGNS_OF_CODE.search(prose))
    if RIGHT_TO_LEFT_LETTER.match(first[0]):
        return _share_of_words(prose) >= _SHARE_AFTER_ARABIC
    return _share_of_words(_QUOTED.sub(" ", prose)) >= _SHARE_AFTER_LATIN


def _share_of_words(prose: str) -> float:
    words = list(filter(_LETTER.search, prose.split()))
    return sum(1 for _ in filter(RIGHT_TO_LEFT_LETTER.search, words)) / max(len(words), 1)
