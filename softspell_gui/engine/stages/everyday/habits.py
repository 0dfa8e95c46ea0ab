"""The habits by which writers spell what they hear: each is a pattern, and what was meant by it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import CONJUNCTION, PRONOUNS_BUT_ME, any_of
from softspell_gui.engine.arabic.morphology import VERB, Parse, Stem
from softspell_gui.engine.finding import Category
from softspell_gui.engine.stages.guesses import Guess
from softspell_gui.messages import Rule
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import MAKSURA_ONLY_FINAL, SEPARATE_WORDS, SOLAR_LAM

_USUAL, _OCCASIONAL, _RARE, _NEVER = 0.1, 0.01, 0.001, 0.0


class Habit(NamedTuple):
    """`rate` holds where the typed word is no inflection of anything, and `real_word_rate` where it is one.

    `needs` is a test that some parse of the last word meant must pass.
    """

    typed: str
    meant: str
    rule: Rule | None
    rate: float
    real_word_rate: float
    needs: Callable[[Parse], bool] | None = None
    category: Category = Category.TYPO


def _has_kaf(parse: Parse) -> bool:
    return parse.pronoun == "ك"


def _has_heh(parse: Parse) -> bool:
    return parse.pronoun == "ه"


def _is_past(parse: Parse) -> bool:
    return parse.kinds == Stem.PAST and parse.ending == "ت"


def _is_noun(parse: Parse) -> bool:
    return not parse.kinds & VERB and parse.kinds != Stem.NAME and not parse.pronoun


def _is_present(parse: Parse) -> bool:
    return parse.kinds == Stem.PRESENT


_AND = f"^({CONJUNCTION}?)"
_BEFORE_ARTICLE = f"^({CONJUNCTION}?[بك]?)"
_OBJECT = any_of(pronoun for pronoun in (*PRONOUNS_BUT_ME, "ني") if pronoun[0] != "ك")

# These are so particular that they are worth trying on a word that the corpus has many times.
_NARROW = (
    Habit("(?<=..)كي$", "ك", rules.FEMININE_KASRA, _USUAL, _RARE / 10, _has_kaf),
    Habit("(?<=..)تي$", "ت", rules.FEMININE_KASRA, _USUAL, _RARE * 3, _is_past),
    Habit(f"(?<=..)تي({_OBJECT})$", r"ت\1", rules.FEMININE_KASRA, _OCCASIONAL, _RARE, _is_past),
    Habit("(?<=..)ه[وي]$", "ه", rules.SHORT_VOWEL, _USUAL, _RARE / 10, _has_heh),
    Habit("(?<=..)[تة]ن$|(?<=..)ةا$", "ة", rules.TANWIN_NOT_NUN, _OCCASIONAL, _RARE),
    Habit("(?<=..)[تة]ا$", "ة", rules.TANWIN_ON_MARBUTA, _OCCASIONAL, _RARE),
    Habit(
        _AND + "(ل)ا(?!ل)[اأ]?(?=...)",
        r"\1\2ا أ",
        rules.SEPARATE_NEGATION,
        _USUAL,
        _RARE,
        _is_present,
        Category.SPACING,
    ),
    Habit(_BEFORE_ARTICLE + "ال(?!ل)(?=.{2,4}$)", r"\1الل", rules.TWO_LAMS, _USUAL / 2, _RARE * 3),
    Habit(_AND + "مال(?=..)", r"\1ما ال", SEPARATE_WORDS, _USUAL, _RARE / 10, None, Category.SPACING),
    Habit(_AND + "عال(?=...)", r"\1على ال", rules.SHORTENED_PREPOSITION, _OCCASIONAL, _NEVER, _is_noun),
    Habit("ى(?=.)", "ي", MAKSURA_ONLY_FINAL, _USUAL, _USUAL),
    Habit("ى(?=.)", "ئ", MAKSURA_ONLY_FINAL, _OCCASIONAL, _OCCASIONAL),
    Habit(f"ى(?={any_of(PRONOUNS_BUT_ME)}$)", "ا", MAKSURA_ONLY_FINAL, _USUAL, _USUAL),
    Habit("(?<=..)ى(?=..)", "ى ", SEPARATE_WORDS, _OCCASIONAL, _OCCASIONAL, None, Category.SPACING),
)
# What a dialect makes of a letter, or the ear takes for it, and the letters that may have been meant.
_SOUNDS = {"ت": "ث", "س": "ث", "ز": "ذظ", "ذ": "زظ", "د": "ذض", "ض": "ظ", "ظ": "ضذ"}
_BROAD = (
    Habit("(?<=..)(?<![اةي])ن$", "ا", rules.TANWIN_NOT_NUN, _USUAL / 2, _OCCASIONAL, _is_noun),
    Habit("(?<=...ي)ن$", "ا", rules.TANWIN_NOT_NUN, _RARE, _RARE, _is_noun),
    Habit("(?<=...)(?<!ي)ين$", "يين", rules.NISBA_PLURAL, _OCCASIONAL * 3, _OCCASIONAL, _is_noun),
    Habit("(?<=..)ا[ءئأ]ن$", "اء", rules.TANWIN_NOT_NUN, _USUAL / 2, _RARE, _is_noun),
    Habit("^(و?ب.{2,}[^اةيو])ن$", r"\1", rules.TANWIN_NOT_NUN, _OCCASIONAL, _NEVER, _is_noun),
    Habit("(?<=..)ة$", "ى", rules.ALEF_NOT_MARBUTA, _USUAL, _OCCASIONAL),
    Habit("(?<=..)ه$", "ى", rules.ALEF_NOT_MARBUTA, _OCCASIONAL, _RARE / 10),
    Habit("(?<=..)ة$", "ا", rules.ALEF_NOT_MARBUTA, _RARE * 3, _NEVER),
    Habit("(?<=...)[ىا]$", "ة", rules.MARBUTA_NOT_ALEF, _RARE, _NEVER),
    Habit(_BEFORE_ARTICLE + "ال(?!ل)(?=.{5})", r"\1الل", rules.TWO_LAMS, _USUAL / 2, _RARE),
    Habit(_BEFORE_ARTICLE + "ا(?=[تثدذرزسشصضطظن]..)", r"\1ال", SOLAR_LAM, _RARE * 3, _NEVER, _is_noun),
    Habit(
        f"^({CONJUNCTION}?[بك]|{CONJUNCTION})ل(?=...)",
        r"\1ال",
        rules.ARTICLE_ALEF,
        _OCCASIONAL,
        _NEVER,
        _is_noun,
    ),
    Habit(_AND + "لل?ال(?=...)", r"\1لل", rules.ARTICLE_AFTER_LAM, _OCCASIONAL, _NEVER, _is_noun),
    Habit(f"^({CONJUNCTION})ال(?=[ينت]..)", r"\1ل", rules.LAM_OF_COMMAND, _USUAL, _NEVER, _is_present),
    Habit("^(و?)فا?ل(?=...)", r"\1في ال", rules.SHORTENED_PREPOSITION, _RARE * 3, _NEVER, _is_noun),
    Habit(
        _AND + "(م)ا(?!ل)[اأ]?(?=...)",
        r"\1\2ا أ",
        rules.SEPARATE_NEGATION,
        _USUAL,
        _NEVER,
        _is_present,
        Category.SPACING,
    ),
)
_SOUND_RATE = _OCCASIONAL


@cache
def narrow_pattern() -> re.Pattern[str]:
    """Return a pattern that finds a narrow habit's shape in words, one to a line."""
    shapes = r"(?:[كته]ي|هو|[تة][نا])$|تي[هن].{0,2}$|ى.|^[وف]?(?:[لمع]ا...|[بك]?ال[^ل\n].{1,3}$)"
    return re.compile(shapes, re.MULTILINE)


@cache
def _compiled(*, broad: bool) -> list[tuple[re.Pattern[str], Habit]]:
    return [(re.compile(habit.typed), habit) for habit in _NARROW + _BROAD * broad]


def _by_sound(word: str) -> Iterator[str]:
    for place, letter in enumerate(word):
        for meant in _SOUNDS.get(letter, ""):
            yield word[:place] + meant + word[place + 1 :]
            if letter in word[place + 1 :]:
                yield word.replace(letter, meant)


def habits_in(word: str, *, broad: bool) -> list[tuple[Guess, Habit]]:
    """Return what each habit makes of a word. The broad ones match so many that they are for odd words."""
    found = []
    for pattern, habit in _compiled(broad=broad):
        if pattern.search(word):
            found.append(
                (Guess(pattern.sub(habit.meant, word), habit.rate, habit.rule, habit.category), habit)
            )
    if broad:
        habit = Habit("", "", None, _SOUND_RATE, _RARE / 3)
        found += [(Guess(meant, habit.rate), habit) for meant in _by_sound(word)]
    return found
