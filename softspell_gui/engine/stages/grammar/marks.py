"""What a word's diacritics say of its ending, and what becomes of them when the ending changes.

In قلبًا the tanween goes with the alef, and in المسلمُونَ the damma goes with the و. Earlier marks stay.
"""

from softspell_gui.engine.arabic.vowels import (
    DAMMA,
    DAMMATAN,
    FATHA,
    FATHATAN,
    KASRA,
    KASRATAN,
    SHADDA,
    SUKUN,
    is_vowelled,
)
from softspell_gui.engine.networks.edits import PERSON_EDITS, Edit
from softspell_gui.engine.text.respell import letter_edits, read_letters, respell

_ENDING_VOWELS = {FATHATAN, DAMMATAN, KASRATAN, FATHA, DAMMA, KASRA, SUKUN}


def has_marked_ending(written: str) -> bool:
    """Tell whether the writer has vowelled the word, or just its ending: مستندًا, ألغِ."""
    letters = read_letters(written)
    on_the_ending = "".join(letter.marks for letter in letters[-2 if letters[-1].plain == "ا" else -1 :])
    return is_vowelled(letters) or not _ENDING_VOWELS.isdisjoint(on_the_ending)


def reinflected(written: str, word: str, edit: Edit) -> str | None:
    """Return `written` with the letters of `word`, or None if a shadda shows it to be another word: عاديّ."""
    letters = read_letters(written)
    edits = letter_edits("".join(letter.plain for letter in letters), word)
    if not edits:
        return None
    # The last change is the inflection. An earlier one is a soft fix, which keeps its vowels.
    kind, place, _ = edits[-1]
    if kind != "insert" and SHADDA in letters[place].marks:
        return None
    had_tanween = DAMMATAN in letters[-1].marks or KASRATAN in letters[-1].marks
    if edit not in PERSON_EDITS:
        for letter in letters[max(place - 1, 0) :]:
            letter.marks = SHADDA if SHADDA in letter.marks else ""
    result = respell("".join(letter.typed + letter.marks for letter in letters), word, arabic_shapes=False)
    return result[:-1] + FATHATAN + result[-1] if had_tanween and edit is Edit.ADD_ALEF else result
