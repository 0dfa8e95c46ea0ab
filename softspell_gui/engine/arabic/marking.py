"""What one letter can carry, and the one way in which a word's sounds are written here.

Writers leave out what goes without saying, each in their own way: كِتاباً, كِتَابًا and كِتَاْباً are one word.
`spelt_out` turns them all into the form that publishers print, so that they can be counted and compared.
"""

from enum import IntEnum

from softspell_gui.engine.text.patterns import lazy_pattern

FATHATAN, DAMMATAN, KASRATAN, FATHA, DAMMA, KASRA, SHADDA, SUKUN = map(chr, range(0x64B, 0x653))
WITHOUT_MARKS = dict.fromkeys(range(0x64B, 0x653))
SUN_LETTERS = "تثدذرزسشصضطظلن"
ARTICLE = lazy_pattern("[وف]?(?:[بك]?ال|لل)(?=..)")
_GOD = lazy_pattern("[وف]?(?:[بت]?ال|ل)ل(?=هم?$)")
# عبدالله is two words, though it is often written as one.
_SERVANT = lazy_pattern("[وف]?[بل]?عبد(?=ال..)")
_BEFORE_WASL = lazy_pattern("[وف]?[بل](?=ا...)")


class Mark(IntEnum):
    """A letter's vowel. Adding `DOUBLED` gives the same with a shadda. Model files hold these."""

    NONE = 0
    A = 1
    U = 2
    I = 3  # noqa: E741
    AN = 4
    UN = 5
    IN = 6
    SUKUN = 7


DOUBLED = 8
# A shadda takes no sukun, which frees that number for a vowel that is not given.
OPEN = DOUBLED + Mark.SUKUN
MARK_COUNT = OPEN
TANWINS = (Mark.AN, Mark.UN, Mark.IN)

_SIGNS = ("", FATHA, DAMMA, KASRA, FATHATAN, DAMMATAN, KASRATAN, SUKUN)
WRITTEN = (*_SIGNS, *(SHADDA + sign for sign in _SIGNS[:-1]), "")
_VOWEL_OF = {sign: number for number, sign in enumerate(_SIGNS) if sign}
LONG = {"ا": Mark.A, "ى": Mark.A, "و": Mark.U, "ي": Mark.I}


def vowel_of(mark: int) -> int:
    return mark % DOUBLED


def mark_of(signs: str) -> int:
    """Return the mark that these characters make. Of several vowels, the first counts."""
    vowel = next((_VOWEL_OF[sign] for sign in signs if sign in _VOWEL_OF), Mark.NONE)
    if SHADDA in signs:
        return DOUBLED + (Mark.NONE if vowel == Mark.SUKUN else vowel)
    return vowel


def tanwin_follows_alef(text: str) -> bool | None:
    """Tell whether a text mostly has اً rather than ًا, or None if it does not show."""
    after, before = (text.count(pair) for pair in ("ا" + FATHATAN, FATHATAN + "ا"))
    return None if after == before else after > before


def moved_off_alefs(word: str, typed: list[int]) -> list[int]:
    """Give the letter before an alef what was typed on the alef for it: كتاباً, إلاّ, لاَ, لاِبنه."""
    marks = list(typed)
    for at, letter in enumerate(word):
        if letter in "اىآ" and (own := marks[at]):
            marks[at] = Mark.NONE
            if at and letter != "آ":
                is_moved = vowel_of(own) in (Mark.A, Mark.AN) or (own == Mark.I and word[at - 1] in "بل")
                vowel = vowel_of(own) if is_moved else Mark.NONE
                before = marks[at - 1]
                vowel = vowel if vowel == Mark.AN else vowel_of(before) or vowel
                marks[at - 1] = vowel + DOUBLED * (max(own, before) >= DOUBLED and vowel != Mark.SUKUN)
    return marks


def _spell_out_article(word: str, marks: list[int], is_settled: list[bool]) -> None:
    if match := _GOD.match(word):
        lam = match.end() - 1
        if marks[lam] in (Mark.NONE, DOUBLED):
            marks[lam] = DOUBLED + Mark.A
        is_settled[lam - 1] = word[lam - 2 : lam - 1] == "ا"
    elif match := ARTICLE.match(word):
        lam = match.end() - 1
        if marks[lam] not in (Mark.NONE, Mark.SUKUN):
            return
        if word[lam + 1] == "ا":
            marks[lam] = Mark.I
        elif word[lam + 1] not in SUN_LETTERS:
            marks[lam] = Mark.SUKUN
        elif marks[lam + 1] >= DOUBLED:
            marks[lam], is_settled[lam] = Mark.NONE, True
        if lam > 1 and word[lam - 2 : lam] == "با" and not marks[lam - 2]:
            marks[lam - 2] = Mark.I


def spelt_out(word: str, typed: list[int]) -> list[int]:
    """Return a vowelled word's marks with all that they imply. A vowel that is not given is `OPEN`."""
    if servant := _SERVANT.match(word):
        cut = servant.end()
        return spelt_out(word[:cut], typed[:cut]) + spelt_out(word[cut:], typed[cut:])
    marks, is_settled = moved_off_alefs(word, typed), [letter in "اىآ" for letter in word]
    _spell_out_article(word, marks, is_settled)
    if (particle := _BEFORE_WASL.match(word)) and marks[particle.end() + 1] == Mark.SUKUN:
        marks[particle.end() - 1] = marks[particle.end() - 1] or Mark.I
    for at, letter in enumerate(word):
        if letter == "إ" and not marks[at]:
            marks[at] = Mark.I
        if not at:
            continue
        is_bare_before = not vowel_of(marks[at - 1]) and not is_settled[at - 1]
        is_glide = letter in "وي" and word[at + 1 : at + 2] in ("ا", "ى", "ة") and word[at:] != "وا"
        if letter in "اىة" and is_bare_before and word[at - 1 :] != "وا":
            marks[at - 1] += Mark.A
        elif letter in "وي" and marks[at] in (Mark.NONE, Mark.SUKUN) and not is_glide:
            if is_bare_before and not marks[at]:
                marks[at - 1] += LONG[letter]
            if vowel_of(marks[at - 1]) == LONG[letter]:
                marks[at], is_settled[at] = Mark.NONE, True
    return [
        mark if vowel_of(mark) or settled else OPEN for mark, settled in zip(marks, is_settled, strict=True)
    ]
