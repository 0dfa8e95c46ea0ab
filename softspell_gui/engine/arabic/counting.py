"""What a number asks of the noun that it counts: 5 ملفات, 15 ملفا, 100 ملف."""

from enum import Enum, auto

from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.segment import Segmented

_YEARS = range(1300, 2100)
_LONGEST_NUMBER, _LONGEST_BROKEN_PLURAL = 9, 6


class Counted(Enum):
    PLURAL = auto()
    ACCUSATIVE = auto()  # a singular too
    SINGULAR = auto()


def may_be_plural(word: str) -> bool:
    """A long loanword is none, though a dictionary may list it under another spelling: كيلوغرام."""
    return len(word) <= _LONGEST_BROKEN_PLURAL or word.endswith(("ات", "ون", "ين", "اء"))


def counted_by(segmented: Segmented, token: int) -> Counted | None:
    """Return the form that follows a number in digits, or None if it is free or may count nothing."""
    digits = segmented.written(token)
    # A sign that touches the number makes it part of a decimal, a time or a range.
    touches = segmented.ends[token - 1] == segmented.starts[token]
    is_part = touches and segmented.tokens.first_codes[token - 1] > Sign.BOUNDARY
    if is_part or not digits.isdecimal() or len(digits) > _LONGEST_NUMBER or int(digits) in _YEARS:
        return None
    rest = int(digits) % 100
    if rest in (1, 2) or not int(digits):
        return None
    return Counted.SINGULAR if not rest else Counted.PLURAL if rest <= 10 else Counted.ACCUSATIVE
