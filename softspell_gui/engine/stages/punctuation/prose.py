"""Tells Arabic prose from the text whose marks must stay: code, rows of data, English, reversed subtitles."""

import re
from typing import NamedTuple

from softspell_gui.messages import Rule

LETTER = "ء-غف-يیک"
# Diacritics, direction marks, and what stands in for a tag such as <b>.
UNSEEN = "\u064b-\u065f\u0670\u200c-\u200f\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufffe\uffff"
SPACES = " \u00a0"
CLOSERS = ')\\]»”"'
# A wider gap is layout.
WIDEST_GAP = 2

_CODE = "|".join(
    [
        r"[A-Za-z_]\w*+\([^)]*+\)",  # a call
        r"""[\[({] *(?:["'][^"']*+["'] *[,:] *)++[^\])}]*+[\])}]""",  # a list of strings
        r"`[^`]*+`",
        r"\[\[.*?]]",  # a wiki link
    ]
)
_STATEMENT = r"""[A-Za-z_\])] *[-+:=!]?=|["'] *: *["'\d\[{]|\{ *\Z|\A\s*(?://|/\*)"""
# Some players need a line's last mark stored first, and its opening dash last: ".مرحبا -".
_REVERSED = f'(?:\\A|\r)[{UNSEEN}"]*[.,،!?؟:]+[ "{UNSEEN}]*[{LETTER}]| -[{UNSEEN}]*(?:\r|\\Z)'
_SEPARATOR = r"[,;،؛](?![\s\d])|(?<!\d)[,;،؛](?=\d)"
_SENTENCE_END = f"[.!?؟][{CLOSERS}{UNSEEN}\\s]*\\Z"
# Fields of data have at most so many words on average.
_WORDS_IN_A_FIELD = 3


class Fix(NamedTuple):
    """What to put in place of some characters of a paragraph."""

    start: int
    end: int
    text: str
    rule: Rule
    certain: bool = True


def ends_a_sentence(paragraph: str) -> bool:
    return re.search(_SENTENCE_END, paragraph) is not None


def is_data(paragraph: str) -> bool:
    """Tell a row such as أحمد,محمد,علي by its short fields, which no space parts."""
    first, *others = re.split(_SEPARATOR, paragraph)
    if all(field.startswith("و") for field in others):
        return False
    if ends_a_sentence(paragraph) and (len(others) == 1 or "،" in paragraph):
        return False
    # The first and last of many may run on into a sentence.
    fields = others[:-1] or [first, *others]
    return sum(len(field.split()) for field in fields) <= _WORDS_IN_A_FIELD * len(fields)


def in_prose(paragraph: str, fixes: list[Fix]) -> list[Fix]:
    """Return those of a paragraph's fixes that lie in Arabic prose."""
    if not fixes or re.search(_REVERSED, paragraph) or re.search(_STATEMENT, paragraph):
        return []
    latin = len(re.findall("[A-Za-z]", paragraph))
    if latin and latin >= len(re.findall(f"[{LETTER}]", paragraph)):
        return []
    code = [match.span() for match in re.finditer(_CODE, paragraph)]
    return [fix for fix in fixes if not any(start < fix.end and fix.start < end for start, end in code)]
