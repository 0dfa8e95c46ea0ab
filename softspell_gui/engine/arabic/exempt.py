"""Finds the words that must stay as written, whatever a network makes of them."""

import re

import numpy as np

from softspell_gui.engine.arabic.languages import foreign_tokens
from softspell_gui.engine.arabic.not_prose import Reading, word_readings
from softspell_gui.engine.arabic.quran import quran_tokens
from softspell_gui.engine.text.alphabet import BORROWED, Flags, Indices, Sign
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import position_form
from softspell_gui.engine.text.segment import Segmented, as_paragraphs, segment
from softspell_gui.engine.text.tokens import Tokens

_PRESENTATION_WORD = lazy_pattern("[\ufe80-\ufefc]{2,}")
_LETTER = "[\u0621-\u0652]"
# A name that a program reads must keep its letters, even where they are wrong. These give one away.
_SIGN_OF_A_NAME = lazy_pattern(
    rf"""[\\/._&~$%] (?:
        (?<=\\)                                        # C:\ملفاتي
      | (?<={_LETTER}[_&~]) (?=\w)                     # اسم_الملف, الإ&طارات
      | (?<=/) (?<![^\s"'(«=:.~].) (?=\w)              # /بيت
      | (?<=/) (?=[^\s/]{{0,99}}[^\s/\d]/) | (?<=[a-zA-Z]/)  # أ/ب/ج, docs/دليل
      | (?<=[\w\u064b-\u0652]\.) (?=[a-z][a-z0-9]{{0,4}}\b | [A-Z]{{3,4}}\b)  # تقرير.pdf
      | (?<=\$) (?={_LETTER}) | (?<=%) (?=\({_LETTER})  # $اسم, %(اسم)s
    )""",
    re.VERBOSE,
)
_PLACEHOLDER = lazy_pattern(r"\{(?:\{[^{}\n]{1,200}\}|%[^{}\n]{1,200}%|\s?[^\s{}]+(?: [^\s{}]+){0,2}\s?)\}")
_IN_A_NAME = lazy_pattern(r"[^\s\[\]«»\"،؛؟]*")
_LONGEST_NAME = 300
# Some short lines of any language in the script could be Arabic.
_MOSTLY = 0.7


def _name_length(text: str, start: int) -> int:
    match = _IN_A_NAME.match(text, start)
    return len(match[0]) if match else 0


def _name_spans(text: str) -> list[tuple[int, int]]:
    """Return the spans of paths, file names, identifiers and placeholders."""
    spans = [placeholder.span() for placeholder in _PLACEHOLDER.finditer(text)]
    end = 0
    while sign := _SIGN_OF_A_NAME.search(text, end):
        before = text[max(end, sign.start() - _LONGEST_NAME) : sign.start()]
        start = sign.start() - _name_length(before[::-1], 0)
        end = sign.end() + _name_length(text, sign.end())
        spans.append((start, end))
    return spans


def _is_in_visual_order(paragraph: str) -> bool:
    """Tell whether presentation forms stand reversed, as some PDF files give them."""
    words = _PRESENTATION_WORD.findall(paragraph)
    return any(position_form(word[0]) == "<final>" and position_form(word[-1]) != "<final>" for word in words)


def _touches(segmented: Segmented, others: Flags) -> Flags:
    """Flag the tokens that have one of `others` beside them, with no space between."""
    touches_next = segmented.ends[:-1] == segmented.starts[1:]
    return np.append(touches_next & others[1:], False) | np.append(False, touches_next & others[:-1])


def exempt_tokens(segmented: Segmented) -> Flags:
    """Flag the Quran, other languages, names that programs read, and text in reverse."""
    tokens, text, starts = segmented.tokens, segmented.text, segmented.starts
    is_exempt = quran_tokens(segmented) | foreign_tokens(segmented)
    # A letter or two inside a Latin word are a prefix, or an accent that was read in the wrong encoding.
    is_exempt |= (
        (tokens.lengths <= 2) & tokens.is_word & _touches(segmented, tokens.first_codes == Sign.FOREIGN)
    )
    for start, end in _name_spans(text):
        is_exempt[starts.searchsorted(start) : starts.searchsorted(end)] = True
    if _PRESENTATION_WORD.search(text):
        for first, last in np.flatnonzero(tokens.is_boundary).reshape(-1, 2):
            is_exempt[first:last] |= _is_in_visual_order(text[starts[first] : starts[last]])
    return is_exempt


def verbatim_tokens(segmented: Segmented) -> tuple[Flags, Flags]:
    """Flag what must stay, and the words that may be data or code, whose findings are doubts at most."""
    readings = word_readings(segmented)
    return exempt_tokens(segmented) | (readings == Reading.VERBATIM.value), readings == Reading.UNSURE.value


def words_with_borrowed_letters(tokens: Tokens) -> Indices:
    """Return the words with a letter such as پ or ڤ, whose spelling no rule of Arabic decides."""
    return tokens.owners(np.flatnonzero(tokens.codes == BORROWED))


def may_be_mistyped(segmented: Segmented) -> Flags:
    """Flag the words that may hold a typo: not those vowelled with care, nor pieces such as الـ."""
    starts, ends, points = segmented.starts, segmented.ends, segmented.points
    is_plain = points.take(ends - 1) != ord("ـ")
    is_plain[1:] &= points.take(starts[1:] - 1) != ord("ـ")
    # Letters that touch a number or a Latin word are a unit or a prefix: و5, 120م.
    is_plain &= ~_touches(segmented, segmented.tokens.first_codes >= Sign.NUMBER.value)
    vowels = np.flatnonzero((points >= 0x64B) & (points <= 0x652))
    marks = np.bincount(np.searchsorted(starts, vowels, side="right") - 1, minlength=len(starts))
    is_plain &= marks < 2
    return is_plain


def is_arabic(text: str) -> bool:
    """Tell whether a good part of the words in the Arabic script are in the Arabic language."""
    segmented = segment(as_paragraphs(text.splitlines()))
    is_word = segmented.tokens.is_word
    if not is_word.any():
        return False
    is_foreign = is_word & foreign_tokens(segmented)
    return bool(is_foreign.sum() < _MOSTLY * is_word.sum())
