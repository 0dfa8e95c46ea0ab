"""Writes marks into a word as it was typed. It only ever adds characters."""

import unicodedata
from functools import lru_cache
from itertools import takewhile

from softspell_gui.engine.arabic.marking import (
    DOUBLED,
    FATHATAN,
    SHADDA,
    WITHOUT_MARKS,
    WRITTEN,
    Mark,
    vowel_of,
)
from softspell_gui.engine.text.characters import HAMZA_MARKS
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.vowelling.typed import marks_of


def _signs(word: str, marks: bytes, tanwin_follows_alef: bool) -> list[str]:
    """Return what follows each letter. An alef or ى has none of its own, even where it stands for أ or ي."""
    signs = ["" if letter in "اى" else WRITTEN[mark] for letter, mark in zip(word, marks, strict=True)]
    if tanwin_follows_alef and word[-1] in "اى" and len(word) > 1 and signs[-2].endswith(FATHATAN):
        signs[-2:] = signs[-2][:-1], FATHATAN
    return signs


@lru_cache(maxsize=1 << 14)
def with_marks(written: str, word: str, marks: bytes, tanwin_follows_alef: bool) -> str:
    """Return `written`, whose plain letters are `word`, with those of `marks` that it lacks."""
    if written == word:
        return "".join(map(str.__add__, word, _signs(word, marks, tanwin_follows_alef)))
    letters, typed = read_letters(written), marks_of(written)
    if len(letters) != len(word):
        return written
    missing = bytes(
        (Mark.NONE if vowel_of(own) else vowel_of(mark))
        + DOUBLED * (own < DOUBLED <= mark and own != Mark.SUKUN)
        for own, mark in zip(typed, marks, strict=True)
    )
    pieces: list[str] = []
    for at, (letter, signs) in enumerate(
        zip(letters, _signs(word, missing, tanwin_follows_alef), strict=True)
    ):
        # Nothing can stand between the two letters of a ligature.
        if at + 1 < len(letters) and not letters[at + 1].typed:
            signs = ""
        on_letter = "".join(takewhile(unicodedata.combining, letter.marks))
        shadda = SHADDA if SHADDA in signs and vowel_of(typed[at]) else ""
        pieces += letter.typed, shadda, on_letter, signs.removeprefix(shadda), letter.marks[len(on_letter) :]
    return "".join(pieces)


def remarked(written: str, marks: dict[int, int], tanwin_follows_alef: bool) -> str:
    """Return `written` with other marks on some of its letters, given by their places."""
    letters = read_letters(written)
    for at, mark in sorted(marks.items(), reverse=True):
        letter, signs = letters[at], WRITTEN[mark]
        following = letters[at + 1] if at + 1 < len(letters) else None
        # What stands on an alef belongs to the letter before it.
        if following and following.plain in "اى":
            following.marks = following.marks.translate(WITHOUT_MARKS)
            if (tanwin_follows_alef and signs.endswith(FATHATAN)) or not following.typed:
                signs, following.marks = signs[:-1], signs[-1:] + following.marks
        others = letter.marks.translate(WITHOUT_MARKS)
        hamza = "".join(takewhile(HAMZA_MARKS.__contains__, others))
        letter.marks = hamza + signs + others[len(hamza) :]
    return "".join(letter.typed + letter.marks for letter in letters)
