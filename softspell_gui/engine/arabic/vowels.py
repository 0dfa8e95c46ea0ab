"""Reads the diacritics that a writer typed as evidence of the spelling that was meant."""

from softspell_gui.engine.text.respell import Letter, letter_edits

FATHATAN, DAMMATAN, KASRATAN, FATHA, DAMMA, KASRA, SHADDA, SUKUN = map(chr, range(0x64B, 0x653))
_TANWIN = frozenset(FATHATAN + DAMMATAN + KASRATAN)
_VOWELS = _TANWIN | {FATHA, DAMMA, KASRA, SHADDA, SUKUN}


def _vowels(letter: Letter) -> frozenset[str]:
    return _VOWELS.intersection(letter.marks)


def is_vowelled(letters: list[Letter]) -> bool:
    """Tell whether most letters that could carry a vowel do, as in scripture and poetry."""
    carriers = [letter for letter in letters if letter.plain not in "اويىآ" or _vowels(letter)]
    return 2 * sum(bool(_vowels(letter)) for letter in carriers) > len(carriers)


def _can_carry(plain: str, own: frozenset[str], before: frozenset[str], *, is_last: bool) -> bool:
    """Tell whether a letter can stand with these marks on itself and on the letter before it."""
    if plain == "ى":
        return own <= {FATHATAN} and before <= {FATHA, FATHATAN, SHADDA}
    if plain == "ي" and is_last:
        return FATHATAN not in own | before and (FATHA not in before or bool(own))
    if plain == "ه" and is_last:
        return not own & _TANWIN
    if plain == "ة":
        return not own & {SUKUN, SHADDA} and before <= {FATHA, SHADDA}
    if plain == "ا":
        is_long = own <= {FATHATAN} and not before & {KASRA, DAMMA}
        return not own & {FATHA, SUKUN, SHADDA} and (is_long or not is_last)
    return not own & {"أ": {KASRA}, "إ": {FATHA, DAMMA, SUKUN}, "آ": _VOWELS}.get(plain, set())


def marks_allow(letters: list[Letter], spelling: str) -> bool:
    """Tell whether the typed marks suit a new spelling: عليَّ is not على, and فِى is not a slip for في."""
    for edit, old, new in letter_edits("".join(letter.plain for letter in letters), spelling):
        before = _vowels(letters[old - 1]) if old else frozenset()
        own = _vowels(letters[old]) if edit != "insert" else frozenset()
        if edit == "delete":
            # The alef of tanwin goes only after اء: مساءً, but قبوًا.
            has_tanwin = letters[old].plain == "ا" and FATHATAN in own | before
            if own - {FATHATAN} or (has_tanwin and not spelling.endswith(("اء", "أ", "ة"))):
                return False
        elif not _can_carry(spelling[new], own, before, is_last=new == len(spelling) - 1):
            return False
        elif edit == "insert":
            # The silent alef follows a long vowel, not the consonant of هُوَ.
            if letters[old - 1].plain == "و" and before - {SUKUN}:
                return False
        elif letters[old].plain == "ى" and spelling[new] == "ي" and (own or KASRA in before):
            return False
    return True


def marks_refute(letters: list[Letter], spelling: str) -> bool:
    """Tell whether the typed marks rule out a letter that the new spelling replaces, as in حديقهٌ."""
    return any(
        edit == "replace"
        and letters[old].plain != "ى"
        and not _can_carry(
            letters[old].plain, _vowels(letters[old]), frozenset(), is_last=old == len(letters) - 1
        )
        for edit, old, _ in letter_edits("".join(letter.plain for letter in letters), spelling)
    )
