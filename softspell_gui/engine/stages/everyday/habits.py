"""The habits by which writers spell what they hear: each is a pattern, and what was meant by it."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTION, PRONOUNS_BUT_ME, any_of
from softspell_gui.engine.arabic.morphology import VERB, Parse, Stem
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.everyday import cues
from softspell_gui.engine.text.alphabet import CODE, CODE_COUNT, Flags, letter_flags
from softspell_gui.messages import Rule
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import MAKSURA_ONLY_FINAL, SEPARATE_WORDS, SOLAR_LAM

# How often a writer who means a word types it so.
_USUAL, _OCCASIONAL, _RARE, _VERY_RARE, _NEVER = 0.1, 0.01, 0.001, 0.0001, 0.0


class Habit(NamedTuple):
    """`rate` holds where the typed word is no inflection of anything, and `real_word_rate` where it is one.

    `needs` is a test that some parse of the last word meant must pass, and `cue` a factor on the rate.
    """

    typed: str
    meant: str
    rule: Rule | None
    rate: float
    real_word_rate: float
    needs: Callable[[Parse], bool] | None = None
    cue: Callable[[Batch, int], float] | None = None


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
_KASRA, _NUN, _LAMS = rules.FEMININE_KASRA, rules.TANWIN_NOT_NUN, rules.TWO_LAMS
_NEGATION, _PREPOSITION = rules.SEPARATE_NEGATION, rules.SHORTENED_PREPOSITION

# So few right words have these shapes that they are worth trying on one that the corpus has many times.
_TELLING = (
    Habit("كي$(?<=....)", "ك", _KASRA, _USUAL, _OCCASIONAL, _has_kaf, cues.kaf_is_a_pronoun),  # أشكركي
    Habit("تي$(?<=....)", "ت", _KASRA, _USUAL, _RARE * 3, _is_past, cues.verb_is_expected),  # تأخرتي
    Habit(f"تي(?<=....)({_OBJECT})$", r"ت\1", _KASRA, _USUAL, _RARE, _is_past, cues.verb_is_expected),
    Habit("ه[وي]$(?<=....)", "ه", rules.SHORT_VOWEL, _USUAL, _VERY_RARE, _has_heh),  # لأنهو
    Habit("ن$(?<=.[^اةويه]ن)", "ا", _NUN, _USUAL * 5, _USUAL * 5, _is_noun, cues.no_women_act),  # شكرن
    Habit("[تة]ا$(?<=....)", "ة", rules.TANWIN_ON_MARBUTA, _OCCASIONAL, _RARE, None, cues.is_no_dual),
    Habit(
        _AND + "لا(?!ل)[اأ]?(?=..)",
        r"\1لا أ",
        _NEGATION,
        _USUAL,
        _RARE,
        _is_present,
        cues.negation_is_expected,
    ),
    Habit(_BEFORE_ARTICLE + "ال(?!ل)(?=.{2,4}$)", r"\1الل", _LAMS, _USUAL, _RARE * 3),  # الون
    Habit(_AND + "مال(?=..)", r"\1ما ال", SEPARATE_WORDS, _USUAL, _VERY_RARE),  # مالفرق
    Habit(_AND + "عال(?=...)", r"\1على ال", _PREPOSITION, _OCCASIONAL, _NEVER, _is_noun),  # عالطاولة
    Habit("ؤ(?<=..)(?![وا]|$)", "ؤو", rules.WAW_AFTER_HAMZA, _USUAL / 2, _USUAL / 2),  # مسؤلية
)
_OTHERS = (
    Habit("ى(.)$", r"\1ى", None, _USUAL, _USUAL),  # إىل
    Habit(
        "و$(?<=..[^هي]و)",
        "ه",
        rules.HEH_OF_PRONOUN,
        _OCCASIONAL * 3,
        _VERY_RARE,
        _has_heh,
        cues.is_no_plural_verb,
    ),  # لأنو
    Habit("يين$(?<=......)", "ين", rules.ONE_YEH_PLURAL, _OCCASIONAL, _RARE, _is_noun),  # المواطنيين
    Habit(_AND + "لا(?=[^األ].)", r"\1لا ", SEPARATE_WORDS, _USUAL * 10, _NEVER),  # لاشك
    Habit("ة$(?<=...)", "ى", rules.ALEF_NOT_MARBUTA, _USUAL, _OCCASIONAL * 3),  # شكوة
    Habit("ية$(?<=....)", "يا", rules.ALEF_NOT_MARBUTA, _RARE * 3, _RARE),  # الدنية
    Habit("ى(?=.)", "ي", MAKSURA_ONLY_FINAL, 1.0, 1.0),  # ىغلق
    Habit("ى(?=.)", "ئ", MAKSURA_ONLY_FINAL, _OCCASIONAL, _OCCASIONAL),  # رىيس
    Habit(f"ى(?={any_of(PRONOUNS_BUT_ME)}$)", "ا", rules.MAKSURA_STANDS_UP, _USUAL, _USUAL),  # مستوىه
    Habit("ى(?<=...)(?=..)", "ى ", SEPARATE_WORDS, _OCCASIONAL, _OCCASIONAL),  # علىالبيت
    Habit("[تة]ن$(?<=....)", "ة", _NUN, _USUAL / 2, _OCCASIONAL),  # فجأتن
    Habit("ون$(?<=....)", "وا", _NUN, _OCCASIONAL, _OCCASIONAL, _is_noun),  # عفون
    Habit("ين$(?<=.....)", "يا", _NUN, _RARE, _RARE, _is_noun),  # نهائين
    Habit("ا[ءئأ]ن$", "اء", _NUN, _USUAL, _RARE, _is_noun),  # مسائن
    Habit("^(و?ب.{2,}[^اةيو])ن$", r"\1", _NUN, _OCCASIONAL, _NEVER, _is_noun),  # بشكلن
    Habit("ين$(?<=..[^ي]ين)", "يين", rules.NISBA_PLURAL, _OCCASIONAL * 3, _OCCASIONAL, _is_noun),  # سياسين
    Habit("([كهت]م)و$", r"\1", rules.SHORT_VOWEL, _OCCASIONAL, _NEVER),  # لأنكمو
    Habit("ه$(?<=...)", "ى", rules.ALEF_NOT_MARBUTA, _OCCASIONAL, _VERY_RARE),  # المستشفه
    Habit(_BEFORE_ARTICLE + "ال(?!ل)(?=.{5})", r"\1الل", _LAMS, _USUAL, _RARE),  # الاجئين
    Habit(_BEFORE_ARTICLE + "ا(?=[تثدذرزسشصضطظن]..)", r"\1ال", SOLAR_LAM, _RARE, _NEVER, _is_noun),
    Habit("^([وف]?[بك]|[وف])ل(?=...)", r"\1ال", rules.ARTICLE_ALEF, _OCCASIONAL, _NEVER, _is_noun),  # بلنسبة
    Habit(_AND + "لل?ال(?=...)", r"\1لل", rules.ARTICLE_AFTER_LAM, _OCCASIONAL, _NEVER, _is_noun),  # لالبيت
    Habit("^([وف])ال(?=[ينت]..)", r"\1ل", rules.LAM_OF_COMMAND, _USUAL, _VERY_RARE, _is_present),  # فالنبدأ
    Habit("^(و?)فا?ل(?=...)", r"\1في ال", _PREPOSITION, _RARE * 3, _NEVER, _is_noun),  # فلبيت
    Habit(_AND + "ما(?!ل)[اأ]?(?=...)", r"\1ما أ", _NEGATION, _OCCASIONAL, _NEVER, _is_present),  # مادري
    Habit("^(.?ا?ل?)[اإ](?=[^لي]ا.)", r"\1إي", rules.YEH_AFTER_HAMZA, _OCCASIONAL, _RARE * 3, _is_noun),
)
# What a dialect makes of a letter, or the ear takes for it, and the letters that may have been meant.
_SOUNDS = {"ت": "ث", "س": "ث", "ز": "ذظ", "ذ": "زظ", "د": "ذض", "ض": "ظ", "ظ": "ضذ"}
_BY_SOUND = Habit("", "", None, _OCCASIONAL * 3, _RARE)


@cache
def telling_endings() -> Flags:
    """Flag the last two letters of the telling habits that end a word, by their codes."""
    flags = np.zeros((CODE_COUNT, CODE_COUNT), dtype=bool)
    flags[:, CODE["ن"]] = ~letter_flags("اةويه")
    for first, second in ("كي", "تي", "هو", "هي", "تا"):
        flags[CODE[first], CODE[second]] = True
    return flags


def hides_a_habit(word: str) -> bool:
    """Tell a word whose likely soft fix may be wrong: لاعرف is not لأعرف, nor الون ألون, nor انتي إنتي."""
    bare = word.lstrip("وف")
    is_swapped = bare.lstrip("بك").startswith(("اال", "األ", "اإل", "اآل", "لأل", "لإل", "لآل"))
    is_short_noun = bare.startswith("ال") and 3 < len(bare) < 6
    return (
        is_short_noun
        or bare.startswith("لا")
        or is_swapped
        or word.endswith(("كي", "تي", "هو", "هي", "نو", "ين"))
    )


@cache
def _compiled(*, every: bool) -> list[tuple[re.Pattern[str], Habit]]:
    return [(re.compile(habit.typed), habit) for habit in (_TELLING + _OTHERS if every else _TELLING)]


def _by_sound(word: str) -> Iterator[str]:
    for place, letter in enumerate(word):
        if letter in _SOUNDS:
            for meant in _SOUNDS[letter]:
                yield word[:place] + meant + word[place + 1 :]
                if letter in word[place + 1 :]:
                    yield word.replace(letter, meant)


@lru_cache(maxsize=1 << 10)
def habits_in(word: str, *, every: bool) -> list[tuple[str, Habit]]:
    """Return what each habit, or each telling one, makes of a word."""
    found = [
        (pattern.sub(habit.meant, word), habit)
        for pattern, habit in _compiled(every=every)
        if pattern.search(word)
    ]
    return found + [(meant, _BY_SOUND) for meant in _by_sound(word)] if every else found
