"""Finds the words that must stay as written, whatever a network makes of them."""

import re

import numpy as np

from softspell_gui.engine.text.alphabet import BORROWED, Flags, Sign
from softspell_gui.engine.text.respell import position_form
from softspell_gui.engine.text.segment import Segmented

_QURANIC = re.compile(
    "[\u0671\u06d6-\u06ed]"  # alef wasla, small letters and signs of recitation
    "|\u0653(?<!ا.)|\u0654(?<=[\u0640\u064b-\u0652].)(?<!ا..)|\u0670(?<=[ىو\u0640].)"  # marks on other seats
    "|[\u064e\u0651](?:آ|ا\u0653)(?:[ءئؤ]|.[\u064b-\u0650]?\u0651|(?![\\w\u064b-\u0652]))"  # جَآءَ and مَآ
    "|\u0650\u0651?ى|ء\u064e(?<![\\w\u064b-\u0652]..)|\u064eء\u064e[اي]"  # فِى, ءَامَنَ and رَءَا
)
_VOWEL = re.compile("[\u064e-\u0652]")
_PRESENTATION_WORD = re.compile("[\ufe80-\ufefc]{2,}")
_PERSIAN_OR_URDU_LETTER = re.compile("[پچژگٹڈڑںےۀ]")
_PERSIAN_OR_URDU_WORD = re.compile(
    r"(?<!\w)(?:را|از|در|که|این|است|برای|شده?|بود|خود|هست|نیست|ها[یي]|می(?=[ \u200c])|با|کرد|یک"
    r"|ہے|ہیں|میں|کی|کے|کا|کو|اور|سے|نے|یہ)(?!\w)"
)
_PERSIAN_SHAPE = re.compile("[یکہھۃےپچژگ]")
_ARTICLE = re.compile(r"(?<!\w)(?:[وفبك]?ال|لل)\w\w|ة")


def _is_persian_or_urdu(paragraph: str) -> bool:
    """Tell such prose from Arabic typed on a Persian keyboard, by its small words and lack of articles."""
    if not _PERSIAN_SHAPE.search(paragraph):
        return False
    words, letters = _PERSIAN_OR_URDU_WORD.findall(paragraph), _PERSIAN_OR_URDU_LETTER.findall(paragraph)
    return len(words) + len(letters) // 2 > len(_ARTICLE.findall(paragraph))


def _is_in_visual_order(paragraph: str) -> bool:
    """Tell whether presentation forms stand reversed, as some PDF files give them."""
    words = _PRESENTATION_WORD.findall(paragraph)
    return any(position_form(word[0]) == "<final>" and position_form(word[-1]) != "<final>" for word in words)


def exempt_tokens(segmented: Segmented) -> Flags:
    """Flag the tokens in other languages or in reverse, and Quranic spelling."""
    tokens, text = segmented.tokens, segmented.text
    exempt = np.zeros(len(tokens), dtype=bool)
    exempt[tokens.owners(np.flatnonzero(tokens.codes == BORROWED))] = True
    if _PERSIAN_SHAPE.search(text) or _PRESENTATION_WORD.search(text):
        boundaries = np.flatnonzero(tokens.is_boundary)
        for first, last in boundaries.reshape(-1, 2):
            paragraph = text[segmented.starts[first] : segmented.starts[last]]
            if _is_persian_or_urdu(paragraph) or _is_in_visual_order(paragraph):
                exempt[first:last] = True
    quranic = segmented.tokens_with(_QURANIC)
    if len(quranic):
        # One such sign vouches for the whole run of vowelled words around it.
        vowelled = np.zeros(len(tokens), dtype=bool)
        vowelled[segmented.tokens_with(_VOWEL)] = vowelled[quranic] = True
        runs = np.cumsum(~vowelled & (tokens.is_word | tokens.is_boundary))
        exempt |= vowelled & np.isin(runs, runs[quranic])
    return exempt


def may_be_mistyped(segmented: Segmented) -> Flags:
    """Flag the words that may hold a typo: not those vowelled with care, nor pieces such as الـ."""
    starts, ends, points = segmented.starts, segmented.ends, segmented.points
    is_plain = points.take(ends - 1) != ord("ـ")
    is_plain[1:] &= points.take(starts[1:] - 1) != ord("ـ")
    # Letters that touch a number or a Latin word are a unit or a prefix: و5, 120م.
    is_code = segmented.tokens.first_codes >= Sign.NUMBER.value
    touches = ends[:-1] == starts[1:]
    is_plain[:-1] &= ~(touches & is_code[1:])
    is_plain[1:] &= ~(touches & is_code[:-1])
    vowels = np.flatnonzero((points >= 0x64B) & (points <= 0x652))
    marks = np.bincount(np.searchsorted(starts, vowels, side="right") - 1, minlength=len(starts))
    is_plain &= marks < 2
    return is_plain
