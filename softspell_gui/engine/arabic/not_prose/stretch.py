"""What the modules of this package report, and the classes of characters that they share with the stages."""

from enum import IntEnum
from typing import NamedTuple

LETTER = "ء-غف-يیک"
# Diacritics, direction marks, and what stands in for a tag such as <b>.
UNSEEN = "\u064b-\u065f\u0670\u200c-\u200f\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufffe\uffff"
SPACES = " \u00a0"
CLOSERS = ')\\]»”"'
# Marks that are Latin, touch the next letter, or follow a space, with that space.
ODD_MARKS = f"((?<![{SPACES}])[{SPACES}]++|(?<![،؛؟!:.])(?=[،؛؟!:.]*+[,;?{LETTER}]))([,;?،؛؟!:.]++)"

_FOLDED = str.maketrans("أإآىة", "ااايه", "".join(map(chr, range(0x64B, 0x653))) + "ـ")


class Reading(IntEnum):
    PROSE = 0
    UNSURE = 1  # it may be something else, so a finding there is a doubt at most
    VERBATIM = 2  # nothing is reported there


class Stretch(NamedTuple):
    start: int
    end: int
    marks: Reading
    words: Reading = Reading.PROSE


def folded(text: str) -> str:
    """Return text as the lists of cues spell it, so that a cue counts before its spelling is fixed too."""
    return text.translate(_FOLDED)
