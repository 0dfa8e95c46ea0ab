"""The codes that stand for letters, other tokens, and the spellings of a slot."""

import codecs
from enum import IntEnum
from itertools import product
from typing import cast

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Keys = NDArray[np.uint64]
Floats = NDArray[np.float32]

HAMZAS = "اأإآءؤئ"
SOFT_LETTERS = HAMZAS + "يىةهت"
# The last one stands for every letter that Arabic borrows, such as پ and گ.
LETTERS = SOFT_LETTERS + "بثجحخدذرزسشصضطظعغفقكلمنوپ"
CODE = {letter: code for code, letter in enumerate(LETTERS, 1)}
BORROWED = CODE["پ"]


class Sign(IntEnum):
    """The tokens that are not Arabic words. Each is one code long."""

    BOUNDARY = 40
    STOP = 41
    QUESTION = 42
    COMMA = 43
    SEMICOLON = 44
    COLON = 45
    OPEN = 46
    CLOSE = 47
    QUOTE = 48
    DASH = 49
    SYMBOL = 50
    NUMBER = 51
    FOREIGN = 52


class Slot(IntEnum):
    """The kinds of place that a soft mistake can touch. A skeleton has these in place of spellings."""

    RUN = 56  # alefs and hamzas inside a word, or at its start: س[ؤا]ل
    TAIL = 57  # the alefs, hamzas and yeh that end a word: سم[اء], ش[يء], عل[ى]
    WAW_TAIL = 58  # the same after a waw, where it may be empty: كتب[وا], يدع[و]
    TEH = 59  # a final ة, ه or ت


CODE_COUNT = 64
MAX_SLOTS = 6

_RUNS = [*HAMZAS, "اء", "ائ", "اؤ", "ءا", "ئا", "ؤا", "اءا", "أأ", "أإ", "أئ", "أؤ", "آء", "آئ"]
_YEH_TAILS = ["ي", "ى", "يء", "يئ", "اي", "أي", "إي", "آي", "أى", "ئي", "ءي", "ؤي", "ؤى", "ائي", "اءى"]
# What a network may write in a slot. Number 0 is "no slot", and the empty spelling follows a final waw.
_WRITABLE = ["-", "", "ة", "ه", "ت", *_RUNS, *_YEH_TAILS]
_MISSPELT = [
    "".join(run) + end
    for length in (0, 1, 2)
    for run in product(HAMZAS, repeat=length)
    for end in (("", "ي", "ى") if length else ("ىء", "ىئ", "ائا", "اءي", "ائى"))
]
SPELLINGS = [*dict.fromkeys(_WRITABLE + _MISSPELT), "?"]
SPELLING_NUMBER = {spelling: number for number, spelling in enumerate(SPELLINGS)}
WRITABLE_COUNT = len(_WRITABLE)
UNLISTED = SPELLING_NUMBER["?"]

_SIGNS = bytes(range(CODE_COUNT)).decode()
# A codec gives each letter a byte after ASCII, many times sooner than `str.translate` would give its code.
_TO_BYTES = codecs.charmap_build((_SIGNS.ljust(128, "\ufffe") + LETTERS).ljust(256, "\ufffe"))
_TO_CODES = bytes.maketrans(bytes(range(128, 128 + len(LETTERS))), bytes(CODE.values()))
_LETTER_BY_CODE = "".join(LETTERS[code - 1] if 0 < code <= len(LETTERS) else chr(code) for code in range(256))
_AS_BORROWED = "softspell.borrowed"
codecs.register_error(_AS_BORROWED, lambda error: ("پ", cast(UnicodeEncodeError, error).start + 1))


def to_codes(word: str) -> bytes:
    return codecs.charmap_encode(word, _AS_BORROWED, _TO_BYTES)[0].translate(_TO_CODES)


def to_letters(codes: bytes) -> str:
    return codecs.charmap_decode(codes, "strict", _LETTER_BY_CODE)[0]


def letter_flags(letters: str) -> Flags:
    """Return a table that tells for each code whether it is one of `letters`."""
    flags = np.zeros(CODE_COUNT, dtype=bool)
    flags[[CODE[letter] for letter in letters]] = True
    return flags


def fits(kind: Slot, spelling: str) -> bool:
    """Tell whether a slot of this kind can hold the spelling without becoming another kind."""
    if kind is Slot.TEH or spelling in ("ة", "ه", "ت"):
        return kind is Slot.TEH and spelling in ("ة", "ه", "ت")
    if spelling in ("-", "?"):
        return False
    if kind is Slot.RUN:
        return bool(spelling) and not spelling.strip(HAMZAS)
    return bool(spelling) or kind is Slot.WAW_TAIL
