"""Which letters a character is read as: one rule, without numpy, for the segmenter and for stored words."""

import re
import unicodedata
from functools import cache

PERSIAN_SHAPES = {"ی": "ي", "ک": "ك", "ہ": "ه", "ھ": "ه", "ۃ": "ة"}
COMPOSED = {"ا\u0653": "آ", "ا\u0654": "أ", "ا\u0655": "إ", "و\u0654": "ؤ", "ي\u0654": "ئ", "ى\u0654": "ئ"}
HAMZA_MARKS = "\u0653\u0654\u0655"

_BARE = re.compile("[ ء-غف-ي]*")
_TO_ARABIC_SHAPES = str.maketrans(PERSIAN_SHAPES)


@cache
def unshaped(character: str) -> str:
    """Return a character as ordinary ones: لا for the ligature ﻻ, and none for a mark or a tatweel."""
    plain = unicodedata.normalize("NFKC", character)
    is_shaped_mark = character >= "\ufb50" and len(plain) > 1 and plain[0] in " ـ"
    is_silent = unicodedata.category(character) in ("Mn", "Me", "Cf", "Cs") or character in "ـۥۦ"
    return "" if is_silent or is_shaped_mark else plain


def with_arabic_shapes(text: str) -> str:
    return text.translate(_TO_ARABIC_SHAPES)


def bare(text: str) -> str:
    """Return text without what does not change which word is meant: أَتْمَتـــة and ﺃﺗﻤﺘﺔ are أتمتة.

    Persian shapes stay, since a name such as کوردي may be meant to have them.
    """
    if _BARE.fullmatch(text):
        return text
    letters: list[str] = []
    for character in text:
        if character in HAMZA_MARKS and letters:
            letters[-1] = COMPOSED.get(with_arabic_shapes(letters[-1]) + character, letters[-1])
        else:
            letters += unshaped(character)
    return "".join(letters)
