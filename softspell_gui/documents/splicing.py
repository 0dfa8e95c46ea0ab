"""Carry a correction into text that is stored in pieces, such as the runs of a Word paragraph."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from unicodedata import combining


def splice(pieces: Sequence[str], corrected: str) -> list[str]:
    """Return the pieces with the fewest letters changed that make them join into `corrected`.

    `["ا", "خذ"]` and `"أخذ"` give `["أ", "خذ"]`, so a bold first letter stays bold.
    """
    from rapidfuzz.distance import Levenshtein

    written = "".join(pieces)
    owners = [index for index, piece in enumerate(pieces) for _ in piece]
    lengths = [len(piece) for piece in pieces]
    for edit in Levenshtein.editops(written, corrected, score_hint=32):
        if edit.tag == "delete":
            lengths[owners[edit.src_pos]] -= 1
        elif edit.tag == "insert":
            lengths[owners[_host(written, edit.src_pos)]] += 1
    return [corrected[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]


def _host(written: str, place: int) -> int:
    """Return the character whose piece takes a new letter: the one before it, except at a word's start."""
    if place == 0:
        return 0
    before = written[place - 1]
    starts_word = written[place : place + 1].isalpha() and not (before.isalpha() or combining(before))
    return place if starts_word else place - 1
