"""Rows, keys, headers of mail and the letters of a list."""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.not_prose.stretch import Reading, Stretch
from softspell_gui.engine.text.layout import (
    ENDS_A_SENTENCE,
    KEY,
    LIST_LETTER,
    SEPARATORS,
    WORDS_IN_A_FIELD,
    Layout,
    are_tight,
    fields_of,
    is_code_or_number,
    is_short,
)
from softspell_gui.engine.text.patterns import lazy_pattern

_ADDRESS_HEADER = lazy_pattern(r"(?i)(?:\A|\r)(?:to|from|b?cc|reply-to|sender):[^\r]*")
_LATIN_KEY = lazy_pattern(r"\s*+(?:- +)?[A-Za-z][-\w.]*+:\s")
# What is an entry even between blank lines: a nested key, or a short key before what is no sentence.
_LONE_ENTRY = lazy_pattern(
    r""" {2,}(?:- )?[^\s:]++:(?!\S)|(?:- )?\w++(?: \w++)?: (?:[-\w.]++(?: [-\w]++)?|[|>]-?|\[.*\])(?<!\.)\Z"""
    r"""|ال\w++(?: \w++)?: ".*"\Z"""
)
_QUOTED_FIELDS = lazy_pattern(
    r"""\A[\s(\[]*(["'])[^"']*+\1 ?[,;](?: ?["'\d]|\S)|[,;](["'])[^"']*+\2(?:[,;]|\Z)"""
)
_TIGHT_SEPARATOR = lazy_pattern(r"[,;،؛](?![\s\d])|(?<!\d)[,;،؛](?=\d)")
_THOUSANDS = lazy_pattern(r"(?<=\s\d)[,،](?=\d)|(?<=\s\d\d)[,،](?=\d)")
_MOST_WORDS_IN_A_ROW = 40
_FEWEST_WORDS_IN_A_SENTENCE = 8


def label_stretches(paragraph: str, layout: Layout) -> Iterator[Stretch]:
    """Yield what names a line: its key, its header or its letter."""
    if letter := LIST_LETTER.match(paragraph):
        if layout is Layout.LETTERED:
            yield Stretch(0, letter.end() - 1, Reading.VERBATIM, Reading.VERBATIM)
        elif letter[1] == "ب" or (letter[1] == "س" and paragraph.rstrip().endswith(("؟", "?"))):
            # Alone it may still be the second of a list, or stand for "question".
            yield Stretch(*letter.span(1), Reading.PROSE, Reading.UNSURE)
    if (layout is Layout.ENTRY or (":" in paragraph and _LONE_ENTRY.match(paragraph))) and (
        key := KEY.match(paragraph)
    ):
        yield Stretch(0, key.end(), Reading.VERBATIM, Reading.UNSURE)
    if ":" in paragraph:
        for header in _ADDRESS_HEADER.finditer(paragraph):
            yield Stretch(*header.span(), Reading.VERBATIM, Reading.UNSURE)


def row_stretches(paragraph: str, layout: Layout) -> Iterator[Stretch]:
    """Yield the separators of what may be a row or a list of values, and all of what surely is one."""
    if layout is Layout.ROW or _QUOTED_FIELDS.search(paragraph):
        yield Stretch(0, len(paragraph), Reading.VERBATIM)
        return
    if _has_short_tight_fields(paragraph):
        for match in _TIGHT_SEPARATOR.finditer(paragraph):
            yield Stretch(*match.span(), Reading.VERBATIM)
    is_value = layout is Layout.ENTRY or _LATIN_KEY.match(paragraph)
    for separator in SEPARATORS:
        if separator in paragraph and (
            (is_value and separator.isascii()) or _may_be_a_row(paragraph, separator)
        ):
            for match in re.finditer(separator, paragraph):
                yield Stretch(*match.span(), Reading.UNSURE)


def _are_joined_by_waw(fields: list[str]) -> bool:
    return all(field.lstrip().startswith("و") for field in fields[1:])


def _has_short_tight_fields(paragraph: str) -> bool:
    """Tell a row such as أحمد,محمد,علي, even in the middle of a sentence."""
    first, *others = fields = _TIGHT_SEPARATOR.split(paragraph)
    if _are_joined_by_waw(fields):
        return False
    if ENDS_A_SENTENCE.search(paragraph[-9:]) and (len(others) == 1 or "،" in paragraph):
        return False
    # The first and last of many may run on into a sentence.
    fields = others[:-1] or [first, *others]
    return sum(len(field.split()) for field in fields) <= WORDS_IN_A_FIELD * len(fields)


def _may_be_a_row(paragraph: str, separator: str) -> bool:
    fields = fields_of(_THOUSANDS.sub("", paragraph), separator)
    if len(fields) < 2:
        return False
    # Counted so, the words are as many before the spaces are put right as after.
    words = len(re.findall(r"[\w\u064b-\u0652]+", paragraph))
    is_sentence = bool(ENDS_A_SENTENCE.search(paragraph[-9:]))
    has_value = any(map(is_code_or_number, fields))
    if are_tight(fields):
        if has_value or not separator.isascii():
            return has_value or (len(fields) > 2 and is_short(fields[0]) and not _are_joined_by_waw(fields))
        if _are_joined_by_waw(fields) and " " in fields[0] and (len(fields) > 2 or not is_short(fields[0])):
            return not is_sentence and words < _FEWEST_WORDS_IN_A_SENTENCE
        return words <= _MOST_WORDS_IN_A_ROW or is_short(fields[0])
    if not separator.isascii() or _are_joined_by_waw(fields):
        return False
    if has_value and words <= _MOST_WORDS_IN_A_ROW:
        return True
    return not is_sentence and all(map(is_short, fields))
