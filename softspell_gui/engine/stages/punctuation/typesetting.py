"""Doubts that a copy editor would raise: a bracket left open, << >>, 40درهما and a doubled space."""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import PREFIXES
from softspell_gui.engine.arabic.not_prose.stretch import LETTER
from softspell_gui.engine.stages.punctuation.fix import Fix
from softspell_gui.engine.text.brackets import MIRRORED, QUOTATION_MARKS, paired_marks
from softspell_gui.engine.text.characters import bare
from softspell_gui.engine.text.digits import digit_set, with_digits
from softspell_gui.messages import punctuation as rules

_ANGLE_QUOTATION = r"(?<![<>])(?:(<< ?)[^<>]*?[^<>\s]( ?>>)|(>>)[^<>\s](?:[^<>]*?[^<>\s])?(<<))(?![<>])"
_WORD = f"[{LETTER}][{LETTER}\u0640\u064b-\u0652]*+"
_NUMBER = r"\d++(?:[.,:/٫٬]\d++)*+"
_WORD_BEFORE = f"(?<![\\w\u064b-\u0652]){_WORD}\\Z"
# Shorter words are units and abbreviations, which may touch a number: 120م, ص15.
_SHORTEST_WORD = 3
_UNITS = frozenset("كغم كجم كلم ملم مغم مجم ملغ ملج ملغم ملجم".split())
_LONGEST_WORD = 30


def bracket_doubts(paragraph: str) -> Iterator[Fix]:
    for place, opens, partner, is_optional in paired_marks(paragraph):
        mark = paragraph[place]
        if partner is None and not is_optional:
            if mark in QUOTATION_MARKS:
                rule = rules.UNCLOSED_QUOTATION if opens else rules.UNOPENED_QUOTATION
            else:
                rule = rules.UNCLOSED_BRACKET if opens else rules.UNOPENED_BRACKET
            yield Fix(place, place + 1, None, rule, certain=False)
        elif partner is not None and mark in MIRRORED and opens != (mark in "([«"):
            yield Fix(place, place + 1, MIRRORED[mark], rules.REVERSED_BRACKET, certain=False)
    if "<<" in paragraph:
        for quotation in re.finditer(_ANGLE_QUOTATION, paragraph):
            if re.search(_WORD, quotation[0]):
                first = 1 if quotation[1] else 3
                yield Fix(*quotation.span(first), "«", rules.ANGLE_QUOTATION, certain=False)
                yield Fix(*quotation.span(first + 1), "»", rules.ANGLE_QUOTATION, certain=False)


def _stands_apart(word: re.Match[str] | None) -> bool:
    letters = bare(word[0]) if word else ""
    return len(letters) >= _SHORTEST_WORD and letters not in _UNITS and letters not in PREFIXES


def number_doubts(paragraph: str) -> Iterator[Fix]:
    for number in re.finditer(_NUMBER, paragraph):
        start, end = number.span()
        sets = [digit_set(digit) for digit in number[0] if digit.isdecimal()]
        if len(set(sets)) > 1:
            usual = max(sets, key=sets.count)
            yield Fix(start, end, with_digits(number[0], usual), rules.MIXED_DIGITS, certain=False)
        elif paragraph[start - 1 : start].strip() or paragraph[end : end + 1].isalpha():
            before = re.compile(_WORD_BEFORE).search(paragraph, max(0, start - _LONGEST_WORD), start)
            after = re.compile(_WORD).match(paragraph, end)
            head = before[0] if before and _stands_apart(before) else ""
            tail = after[0] if after and _stands_apart(after) else ""
            if head or tail:
                spaced = f"{head} {number[0]} {tail}".strip()
                yield Fix(
                    start - len(head), end + len(tail), spaced, rules.NUMBER_TOUCHES_WORD, certain=False
                )


def space_doubts(paragraph: str) -> Iterator[Fix]:
    # A tab or a wide gap shows that the spaces line something up, or part the halves of a verse.
    if "  " in paragraph and "\t" not in paragraph and not re.search(r"\S {4,}\S", paragraph):
        for gap in re.finditer(r"(?<=[^\s|])(?<!\A[-*+•])(?<!\A\d\.) {2,3}(?=[^\s|])", paragraph):
            yield Fix(*gap.span(), " ", rules.DOUBLED_SPACE, certain=False)
