"""Finds marks that no Arabic word can carry, and what may have been meant: كَتَبََ, الكتابٌ, إلاّ, شكراَ.

Some have one repair. For the rest, a letter's vowel is left open, and the network chooses it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.marking import (
    ARTICLE,
    DOUBLED,
    FATHA,
    FATHATAN,
    SHADDA,
    SUKUN,
    SUN_LETTERS,
    TANWINS,
    WITHOUT_MARKS,
    Mark,
    mark_of,
    vowel_of,
)
from softspell_gui.engine.text.alphabet import Floats
from softspell_gui.engine.text.respell import Letter, read_letters
from softspell_gui.engine.vowelling.typed import marks_of
from softspell_gui.engine.vowelling.writing import remarked
from softspell_gui.messages import Rule
from softspell_gui.messages import vowels as rules

_SHORT = (Mark.A, Mark.U, Mark.I)
# The odds in favour of a vowel that the writer typed, or nearly did.
_TYPED = 30.0
_LEAST_OFFERED, _SURE, _CERTAIN = 0.05, 0.7, 0.98
# A word that only looks as if it had the article, as والدٌ does, gives a tanwin more than this.
_LEAST_TANWIN = 0.02
# Beside a long alef, a tanwin that has this probability was meant.
_TANWIN_MEANT = 0.3


class Fault(NamedTuple):
    """`text` is the word repaired but for the letter `at`, whose vowel is one of `odds`, if any is open."""

    rule: Rule
    text: str
    at: int = 0
    odds: dict[int, float] | None = None
    # With `odds`, the network must be sure too.
    certain: bool = False
    # The repair to make instead, if the network doubles the letter `at`.
    if_doubled: str = ""


def _joined(letters: list[Letter]) -> str:
    return "".join(letter.typed + letter.marks for letter in letters)


def _with_shadda(letters: list[Letter], at: int) -> str:
    doubled = replace(letters[at], marks=SHADDA + letters[at].marks.replace(SHADDA, ""))
    return _joined([*letters[:at], doubled, *letters[at + 1 :]])


def _vowels(letter: Letter) -> list[int]:
    return [vowel for sign in letter.marks if (vowel := vowel_of(mark_of(sign)))]


def _misplaced(letters: list[Letter], word: str, tanwin_follows_alef: bool) -> Iterator[Fault]:
    """Yield what can be repaired without the network. Each repair is made in `letters` too."""
    for at, letter in enumerate(letters):
        once = "".join(
            s for i, s in enumerate(letter.marks) if ord(s) not in WITHOUT_MARKS or s not in letter.marks[:i]
        )
        if once != letter.marks:
            letter.marks = once
            yield Fault(rules.DOUBLED_MARK, _joined(letters), certain=True)
        if at and letter.plain in "اى" and FATHATAN in letter.marks and FATHATAN in letters[at - 1].marks:
            spare = letters[at - 1] if tanwin_follows_alef else letter
            spare.marks = spare.marks.replace(FATHATAN, "")
            yield Fault(rules.DOUBLED_MARK, _joined(letters), certain=True)
        if letter.plain in "اآ" and SHADDA in letter.marks and letter.typed:
            article = ARTICLE.match(word)
            starts_word = at == 0 or word[:at] in ("و", "ف") or (article and article.end() == at)
            letter.marks = letter.marks.replace(SHADDA, "")
            # Inside a word, it may be the next letter's: ماّدة.
            on_next = _with_shadda(letters, at + 1) if at + 1 < len(word) else ""
            if not starts_word:
                # Old type sets both marks of لَّا after the alef.
                before, fatha = letters[at - 1], FATHA * (FATHA in letter.marks)
                before.marks = SHADDA + before.marks.replace(SHADDA, "") + fatha * (not _vowels(before))
                letter.marks = letter.marks.replace(FATHA, "")
            certain = at > 0 and word[at - 1 :] == "لا"
            yield Fault(rules.SHADDA_ON_ALEF, _joined(letters), at + 1, None, certain, on_next)


def _on_last_alef(letters: list[Letter], word: str) -> Fault | None:
    """A vowel on a last alef or ى is a tanwin that was mistyped, or belongs to the letter before it."""
    own, before = _vowels(letters[-1]), _vowels(letters[-2])
    if word[-1] == "ى" and own != [Mark.A]:
        return None
    if set(own) - {Mark.AN, Mark.SUKUN} or set(before) & {Mark.UN, Mark.IN}:
        odds: dict[int, float] = {Mark.AN: _TYPED if own == [Mark.A] else 1.0, Mark.A: 1.0, Mark.NONE: 1.0}
        return Fault(rules.VOWEL_ON_ALEF, _joined(letters), len(word) - 2, odds, certain=True)
    return None


def _undecided(letters: list[Letter], word: str) -> Fault | None:
    text, last = _joined(letters), len(word) - 1
    if last and word[-1] in "اى" and (fault := _on_last_alef(letters, word)):
        return fault
    any_short: dict[int, float] = dict.fromkeys(_SHORT, 1.0)
    for at, letter in enumerate(letters):
        vowels = _vowels(letter)
        if letter.plain in "اىآ":
            continue
        if len(vowels) > 1:
            rule = rules.VOWEL_AND_SUKUN if Mark.SUKUN in vowels else rules.TWO_VOWELS
            return Fault(rule, text, at, any_short | dict.fromkeys(vowels, _TYPED))
        if SHADDA in letter.marks and SUKUN in letter.marks and at < last:
            return Fault(rules.VOWEL_AND_SUKUN, text, at, any_short | {Mark.SUKUN: 1.0})
        if letter.plain == "إ" and vowels and vowels[0] not in (Mark.I, Mark.IN):
            return Fault(rules.HAMZA_TAKES_KASRA, remarked(text, {at: Mark.I}, False))
        # A tanwin before more letters ends a word that is joined to the next, or stands before a silent one.
        ends_word = at == last or word[at] in "ةء" or word[at + 1] in "اى" or word[at + 1 :] == "و"
        if vowels and vowels[0] in TANWINS and not ends_word:
            return Fault(
                rules.TANWIN_INSIDE,
                text,
                at,
                any_short | {Mark.SUKUN: 1.0, vowels[0] - Mark.AN + Mark.A: _TYPED},
            )
    marks, article = marks_of(text), ARTICLE.match(word)
    at = last - (word[-1] in "اى" and last > 0)
    has_article = article and vowel_of(marks[article.end() - 1]) in (Mark.NONE, Mark.SUKUN)
    if has_article and vowel_of(marks[at]) in TANWINS:
        return Fault(rules.TANWIN_WITH_ARTICLE, text, at, any_short)
    if word[-1] == "ى" and letters[-1].marks == SHADDA and last:
        # The ى of علىّ is a ي without its dots, so only a word such as حتىّ has a repair.
        return Fault(rules.SHADDA_ON_ALEF, "", at, if_doubled=_with_shadda(letters, at)[:-1])
    return None


def _shows_article(word: str, marks: bytes) -> bool:
    """Tell whether the typed marks are those of the article: الْقمر and الشّمس, but not الْتزام."""
    article = ARTICLE.match(word)
    assert article
    first = article.end()
    return marks[first] >= DOUBLED if word[first] in SUN_LETTERS else marks[first - 1] == Mark.SUKUN


def _is_right_as_typed(fault: Fault, word: str, by_vowel: Floats) -> bool:
    """Tell whether the network sees a word in which these marks are no fault."""
    if fault.rule is rules.TANWIN_WITH_ARTICLE:
        has_tanwin = by_vowel[list(TANWINS)].sum() > _LEAST_TANWIN
        return has_tanwin and not _shows_article(word, marks_of(fault.text))
    if fault.rule is not rules.VOWEL_ON_ALEF:
        return False
    # Old type sets the fatha of لا and لى after both letters.
    is_old_type = fault.text.endswith(FATHA) and (word[-2] == "ل" or word[-1] == "ى")
    return is_old_type and bool(by_vowel[Mark.AN] < _TANWIN_MEANT)


def fault_of(written: str, tanwin_follows_alef: bool) -> Fault | None:
    letters = read_letters(written)
    word = "".join(letter.plain for letter in letters)
    ending = _vowels(letters[-1])
    repairs = list(_misplaced(letters, word, tanwin_follows_alef))
    if fault := _undecided(letters, word):
        return fault
    if len(ending) == 2 and ending[0] in _SHORT and word[-1] not in "اىآ":
        # Two of a vowel look like its tanwin, and some type it so: خاصةََ.
        odds = {ending[0]: 1.0, ending[0] - Mark.A + Mark.AN: 1.0}
        return Fault(rules.DOUBLED_MARK, _joined(letters), len(word) - 1, odds, certain=True)
    return repairs[-1]._replace(certain=all(each.certain for each in repairs)) if repairs else None


def settled(
    fault: Fault, word: str, chances: Floats, tanwin_follows_alef: bool
) -> tuple[list[tuple[str, float]], bool]:
    """Return the repairs, given the chances of the open letter's marks, and whether the first is certain."""
    if not fault.odds:
        doubled = float(chances[DOUBLED:].sum())
        text, chance = (fault.if_doubled, doubled) if doubled >= _SURE else (fault.text, 1 - doubled)
        return [(text, chance)] if text else [], False
    by_vowel = np.append(chances, 0).reshape(2, DOUBLED).sum(axis=0)
    if _is_right_as_typed(fault, word, by_vowel):
        return [], False
    weights = {vowel: odds * (float(by_vowel[vowel]) + 1e-9) for vowel, odds in fault.odds.items()}
    shares = sorted(
        ((weight / sum(weights.values()), vowel) for vowel, weight in weights.items()), reverse=True
    )
    best, typed = shares[0][1], marks_of(fault.text)[fault.at]
    repairs = []
    for chance, vowel in shares:
        mark = vowel + DOUBLED * (typed >= DOUBLED and vowel != Mark.SUKUN)
        text = remarked(fault.text, {fault.at: mark}, tanwin_follows_alef)
        if fault.rule is rules.TANWIN_WITH_ARTICLE and word[-1] == "ا":
            text = text.removesuffix("ا")
        if chance >= _LEAST_OFFERED:
            repairs.append((text, chance))
    is_plain = best == Mark.AN or fault.rule is not rules.VOWEL_ON_ALEF
    return repairs, fault.certain and is_plain and bool(by_vowel[best] >= _CERTAIN)
