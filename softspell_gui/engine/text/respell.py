"""Puts a new spelling into a word as it was typed, changing only the letters that differ."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import chain

from softspell_gui.engine.text.characters import COMPOSED, HAMZA_MARKS, with_arabic_shapes
from softspell_gui.engine.text.segment import PRESENTATION_FORMS, plain_letters, reads_as

_PLAIN = re.compile("[ ء-غف-ي]+")


@dataclass(slots=True)
class Letter:
    """A plain letter, the character that it was typed as, and the marks that follow it."""

    plain: str
    typed: str
    marks: str = ""


def letter_edits(old: str, new: str) -> list[tuple[str, int, int]]:
    """Return each "replace", "insert" or "delete" with its place in both words."""
    # Imported late, since plain text with nothing but soft mistakes never needs it.
    from rapidfuzz.distance import Levenshtein

    return [(edit.tag, edit.src_pos, edit.dest_pos) for edit in Levenshtein.editops(old, new)]


def read_letters(written: str) -> list[Letter]:
    """Take a word apart as the segmenter reads it. The second letter of a ligature is typed as nothing."""
    letters: list[Letter] = []
    for character in written:
        plain = " " if character.isspace() else reads_as(character)
        if plain:
            letters.append(Letter(plain[0], character))
            letters += [Letter(second, "") for second in plain[1:]]
        else:
            letters[-1].plain = COMPOSED.get(letters[-1].plain + character, letters[-1].plain)
            letters[-1].marks += character
    return letters


def position_form(character: str) -> str:
    """Return "<initial>", "<medial>", "<final>" or "<isolated>" for a presentation form, else ""."""
    form = unicodedata.decomposition(character).partition(" ")[0]
    return form if form.startswith("<") else ""


@cache
def _presentation_forms() -> dict[tuple[str, str], str]:
    characters = map(chr, chain(*PRESENTATION_FORMS))
    return {(plain_letters(character), position_form(character)): character for character in characters}


def _retype(letters: list[Letter], index: int, new: str) -> None:
    """Replace a letter. A presentation form stays one, since plain letters do not join to it."""
    letter = letters[index]
    letter.plain, letter.marks = new, "".join(mark for mark in letter.marks if mark not in HAMZA_MARKS)
    is_ligature = not letter.typed or len(reads_as(letter.typed)) > 1
    first = index - (not letter.typed)
    group = letters[first : first + 1 + is_ligature]
    form = position_form(group[0].typed)
    shaped = form and _presentation_forms().get(("".join(each.plain for each in group), form))
    for each in group:
        each.typed = "" if shaped else each.plain
    if shaped:
        group[0].typed = shaped


def respell(written: str, spelling: str, arabic_shapes: bool) -> str:
    """Return `written` with the letters of `spelling`, which may hold a space, and with all its own marks."""
    if _PLAIN.fullmatch(written):
        return spelling
    letters = read_letters(written)
    inserted = [""] * (len(letters) + 1)
    for edit, old, new in letter_edits("".join(letter.plain for letter in letters), spelling):
        if edit == "insert":
            if old < len(letters) and not letters[old].typed:
                letters[old - 1].typed, letters[old].typed = letters[old - 1].plain, letters[old].plain
            inserted[old] += spelling[new]
        else:
            _retype(letters, old, spelling[new] if edit == "replace" else "")
    result = "".join(
        before + letter.typed + letter.marks for before, letter in zip(inserted, letters, strict=False)
    )
    result += inserted[-1]
    return with_arabic_shapes(result) if arabic_shapes else result
