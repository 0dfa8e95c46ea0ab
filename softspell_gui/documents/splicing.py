"""Carry a correction into text that is stored in pieces, such as the runs of a Word paragraph."""

from collections.abc import Sequence
from itertools import accumulate
from unicodedata import combining


def respell(pieces: Sequence[str], corrected: str) -> list[str]:
    """Return the pieces with the fewest letters changed that make them join into `corrected`.

    `["ا", "خذ"]` and `"أخذ"` give `["أ", "خذ"]`, so a bold first letter stays bold.
    """
    from rapidfuzz.distance import Levenshtein

    written = "".join(pieces)
    ends = list(accumulate(map(len, pieces)))
    letters = list(written)
    for kind, at, source in Levenshtein.editops(written, corrected, score_hint=32).as_list()[::-1]:
        # Going backwards, whatever was inserted at a later place is already behind the letter.
        if kind != "insert":
            letters[at] = (corrected[source] if kind == "replace" else "") + letters[at][1:]
        elif at == 0 or (at < len(written) and written[at].isalpha() and not _in_word(written[at - 1])):
            letters[at] = corrected[source] + letters[at]
        else:
            letters[at - 1] = letters[at - 1][0] + corrected[source] + letters[at - 1][1:]
    return ["".join(letters[end - len(piece) : end]) for piece, end in zip(pieces, ends, strict=True)]


def _in_word(character: str) -> bool:
    return character.isalpha() or bool(combining(character))
