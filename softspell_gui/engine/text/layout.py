"""Tells the lines that their neighbours show to be no prose.

`7,وصلت الشحنة,التغليف جيد.` could be a careless sentence, until a header with as many fields stands above it.
In the same way `ب القاهرة` is an item after `أ دمشق`, and `المدينه: جدة` has a key beside another such line.
Only the next line and the one before count, so an editor and a stream need to look no further.
"""

import re
from enum import Enum, auto

from softspell_gui.engine.text.patterns import lazy_pattern


class Layout(Enum):
    PROSE = auto()
    ROW = auto()  # fields between separators
    ENTRY = auto()  # a key and its value, as in YAML and INI files, or what is nested under one
    LETTERED = auto()  # an item of a list, after its letter


SEPARATORS = ",;،؛"
# A short field has at most so many words.
WORDS_IN_A_FIELD = 3

_KEY_WORD = r"""[^\s:=#"',;?!()\u060c\u061b\u061f]++"""
KEY = lazy_pattern(
    rf"""[ \t]*+(?:-\ ++)?(?:"[^"\r\n]{{1,80}}"|'[^'\r\n]{{1,80}}'|{_KEY_WORD}(?:\ {_KEY_WORD}){{0,3}})
    (?=\ *+(?::(?!\S)|=))""",
    re.VERBOSE,
)
LIST_LETTER = lazy_pattern(r"\s*+([\u0621-\u064a])\u0640?[ \t]++\S")
ENDS_A_SENTENCE = lazy_pattern(r"""[.!?\u061f\u2026][)\]»”"\u064b-\u0652\u200c-\u200f\s]*\Z""")

_QUOTED_FIELD = lazy_pattern(r'"[^"]*+"')
_CODE_OR_NUMBER = lazy_pattern(r"\s*[\dA-Za-z][-\dA-Za-z_./:]*\s*")
_AROUND_ENTRIES = lazy_pattern(r"---\s*\Z|#|\[[^\]]+\]\s*\Z| {2,}\S")
_ORDERS_OF_LETTERS = ("ابجدهوزحطيكلمنسعفصقرشتثخذضظغ", "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", "سجس")
_ORDINALS = ("اول", "ثاني", "ثالث", "رابع", "خامس", "سادس", "سابع", "ثامن", "تاسع", "عاشر", "اخير")
_PLAIN_ALEF = str.maketrans("أإ", "اا", "\u064b ")
_LONGEST_ENTRY = 300


def shared_layout(line: str, next_line: str) -> Layout:
    """Return what two neighbouring lines show each other to be."""
    if _are_rows(line, next_line):
        return Layout.ROW
    if _are_entries(line, next_line):
        return Layout.ENTRY
    return Layout.LETTERED if are_lettered(line, next_line) else Layout.PROSE


def may_share_layout(line: str) -> bool:
    """Tell whether any next line could show this one to be no prose."""
    return bool(
        any(_has_separator(line, separator) for separator in SEPARATORS)
        or _has_key(line)
        or _AROUND_ENTRIES.match(line)
        or LIST_LETTER.match(line)
    )


def are_lettered(line: str, next_line: str) -> bool:
    first = LIST_LETTER.match(line)
    second = first and LIST_LETTER.match(next_line)
    if not (first and second):
        return False
    letters = (first[1] + second[1]).translate(_PLAIN_ALEF)
    return any(letters in order for order in _ORDERS_OF_LETTERS)


def fields_of(line: str, separator: str) -> list[str]:
    return _QUOTED_FIELD.sub('""', line).split(separator)


def are_tight(fields: list[str]) -> bool:
    """Tell whether no space follows any separator, as one does in prose."""
    return any(fields[1:]) and not any(field[:1].isspace() for field in fields[1:])


def is_short(field: str) -> bool:
    return len(field.split(maxsplit=WORDS_IN_A_FIELD)) <= WORDS_IN_A_FIELD


def is_code_or_number(field: str) -> bool:
    return bool(_CODE_OR_NUMBER.fullmatch(field))


def _has_separator(line: str, separator: str) -> bool:
    # Nearly all prose has Arabic commas, each before a space.
    return separator in line and (separator.isascii() or separator + " " not in line)


def _is_plainly_a_row(line: str, fields: list[str]) -> bool:
    if are_tight(fields):
        return is_short(fields[0])
    is_bare_list = len(fields) > 2 and all(map(is_short, fields)) and not ENDS_A_SENTENCE.search(line[-9:])
    return len(fields) > 1 and fields[-1] != "" and (is_bare_list or fields[0].strip().isdigit())


def _are_rows(line: str, next_line: str) -> bool:
    for separator in SEPARATORS:
        if _has_separator(line, separator) and _has_separator(next_line, separator):
            fields, next_fields = fields_of(line, separator), fields_of(next_line, separator)
            if len(fields) == len(next_fields) and (
                _is_plainly_a_row(line, fields) or _is_plainly_a_row(next_line, next_fields)
            ):
                return True
    return False


def _has_key(line: str) -> bool:
    key = len(line) <= _LONGEST_ENTRY and (":" in line or "=" in line) and KEY.match(line)
    return bool(key and key[0].translate(_PLAIN_ALEF).removesuffix("ا") not in _ORDINALS)


def _are_entries(line: str, next_line: str) -> bool:
    if _has_key(line):
        opens_a_list = (
            line.endswith(":") and " " not in line and next_line.startswith("- ") and is_short(next_line)
        )
        return opens_a_list or _has_key(next_line) or bool(_AROUND_ENTRIES.match(next_line))
    return _has_key(next_line) and bool(_AROUND_ENTRIES.match(line))
