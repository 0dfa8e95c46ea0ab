"""The habits by which writers spell what they hear. Each is data, and its examples are its tests."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTION, OBJECT_PRONOUNS, PRONOUNS_BUT_ME, any_of
from softspell_gui.engine.arabic.morphology import VERB, Parse, Stem
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.stages.everyday import cues
from softspell_gui.engine.text.alphabet import CODE, CODE_COUNT, Flags, letter_flags
from softspell_gui.messages import Rule
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import MAKSURA_ONLY_FINAL, SEPARATE_WORDS, SOLAR_LAM


class Habit(NamedTuple):
    """`examples` are a word as typed, as meant, and any that fit the pattern and are right.

    `needs` is a test that some parse of the last word meant must pass. A real word is left alone, unless the
    network suspects it or the habit has a `cue`.
    """

    typed: str
    meant: str
    rule: Rule | None
    examples: str = ""
    needs: Callable[[Parse], bool] | None = None
    cue: Callable[[Batch, int], Cue | None] | None = None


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
_OBJECT = any_of(pronoun for pronoun in OBJECT_PRONOUNS if pronoun[0] != "ك")
_KASRA, _NUN, _LAMS = rules.FEMININE_KASRA, rules.TANWIN_NOT_NUN, rules.TWO_LAMS
_NEGATION, _PREPOSITION = rules.SEPARATE_NEGATION, rules.SHORTENED_PREPOSITION

# So few right words have these shapes that they are worth trying on one that the corpus has many times.
TELLING = (
    Habit("كي$(?<=....)", "ك", _KASRA, "أشكركي/أشكرك/شاركي", _has_kaf),
    Habit("تي$(?<=....)", "ت", _KASRA, "سافرتي/سافرت/رسالتي", _is_past, cues.verb_is_expected),
    Habit(f"تي(?<=....)({_OBJECT})$", r"ت\1", _KASRA, "وجدتيه/وجدته", _is_past, cues.verb_is_expected),
    Habit("ه[وي]$(?<=....)", "ه", rules.SHORT_VOWEL, "لأنهو/لأنه/ينتهي", _has_heh),
    Habit("ن$(?<=.[^اةويه]ن)", "ا", _NUN, "شكرن/شكرا/سفن", _is_noun, cues.no_women_act),
    Habit("[تة]ا$(?<=....)", "ة", rules.TANWIN_ON_MARBUTA, "خاصتا/خاصة/وقتا", None, cues.has_no_owner),
    Habit(
        _AND + "لا(?!ل)[اأ]?(?=..)",
        r"\1لا أ",
        _NEGATION,
        "لاعرف/لا أعرف/لاعب",
        _is_present,
        cues.negation_is_expected,
    ),
    Habit(_BEFORE_ARTICLE + "ال(?!ل)(?=.{2,4}$)", r"\1الل", _LAMS, "الون/اللون/الحب"),
    Habit(_AND + "مال(?=..)", r"\1ما ال", SEPARATE_WORDS, "مالفرق/ما الفرق/مالكها"),
    Habit(_AND + "عال(?=...)", r"\1على ال", _PREPOSITION, "عالطاولة/على الطاولة/عالمية", _is_noun),
    Habit("ؤ(?<=..)(?![وا]|$)", "ؤو", rules.WAW_AFTER_HAMZA, "مسؤلية/مسؤولية/مؤتمر"),
)
OTHERS = (
    Habit("ى(.)$", r"\1ى", None, "إىل/إلى"),
    Habit("و$(?<=..[^هي]و)", "ه", rules.HEH_OF_PRONOUN, "لأنو/لأنه/يدعو", _has_heh),
    Habit("يين$(?<=......)", "ين", rules.ONE_YEH_PLURAL, "المواطنيين/المواطنين/المصريين", _is_noun),
    Habit(_AND + "لا(?=[^األ].)", r"\1لا ", SEPARATE_WORDS, "لايستطيعون/لا يستطيعون/لاحظ"),
    Habit("ة$(?<=...)", "ى", rules.ALEF_NOT_MARBUTA, "المستشفة/المستشفى/دعوة"),
    Habit("ية$(?<=....)", "يا", rules.ALEF_NOT_MARBUTA, "الهداية/الهدايا"),
    Habit("ى(?=.)", "ي", MAKSURA_ONLY_FINAL, "ىغلق/يغلق"),
    Habit("ى(?=.)", "ئ", MAKSURA_ONLY_FINAL, "رىيس/رئيس"),
    Habit(f"ى(?={any_of(PRONOUNS_BUT_ME)}$)", "ا", rules.MAKSURA_STANDS_UP, "مستوىه/مستواه"),
    Habit("ى(?<=...)(?=..)", "ى ", SEPARATE_WORDS, "علىالبيت/على البيت"),
    Habit("[تة]ن$(?<=....)", "ة", _NUN, "فجأتن/فجأة"),
    Habit("ون$(?<=....)", "وا", _NUN, "عفون/عفوا/قانون", _is_noun),
    Habit("ين$(?<=.....)", "يا", _NUN, "نهائين/نهائيا/معلمين", _is_noun),
    Habit("ا[ءئأ]ن$", "اء", _NUN, "مسائن/مساء/كائن", _is_noun),
    Habit("^(و?ب.{2,}[^اةيو])ن$", r"\1", _NUN, "بشكلن/بشكل/باطن", _is_noun),
    Habit("ين$(?<=..[^ي]ين)", "يين", rules.NISBA_PLURAL, "السياسين/السياسيين/المعلمين", _is_noun),
    Habit("([كهت]م)و$", r"\1", rules.SHORT_VOWEL, "لأنكمو/لأنكم"),
    Habit("ه$(?<=...)", "ى", rules.ALEF_NOT_MARBUTA, "المستشفه/المستشفى/كتابه"),
    Habit(_BEFORE_ARTICLE + "ال(?!ل)(?=.{5})", r"\1الل", _LAMS, "الاجئين/اللاجئين/الاقتصاد"),
    Habit(_BEFORE_ARTICLE + "ا(?=[تثدذرزسشصضطظن]..)", r"\1ال", SOLAR_LAM, "اطاولة/الطاولة/انتقال", _is_noun),
    Habit("^([وف]?[بك]|[وف])ل(?=...)", r"\1ال", rules.ARTICLE_ALEF, "بلنسبة/بالنسبة/بلدية", _is_noun),
    Habit(_AND + "لل?ال(?=...)", r"\1لل", rules.ARTICLE_AFTER_LAM, "لالبيت/للبيت/لالتزام", _is_noun),
    Habit("^([وف])ال(?=[ينت]..)", r"\1ل", rules.LAM_OF_COMMAND, "فالنبدأ/فلنبدأ/فالنتيجة", _is_present),
    Habit("^(و?)فا?ل(?=...)", r"\1في ال", _PREPOSITION, "فلمدرسة/في المدرسة/فلسفة", _is_noun),
    Habit(_AND + "ما(?!ل)[اأ]?(?=...)", r"\1ما أ", _NEGATION, "مادري/ما أدري/ماهرة", _is_present),
    Habit("^(.?ا?ل?)[اإ](?=[^لي]ا.)", r"\1إي", rules.YEH_AFTER_HAMZA, "الاجابيات/الإيجابيات/إدارة", _is_noun),
)
# What a dialect makes of a letter, or the ear takes for it, and the letters that may have been meant.
_SOUNDS = {"ت": "ث", "س": "ث", "ز": "ذظ", "ذ": "زظ", "د": "ذض", "ض": "ظ", "ظ": "ضذ"}
_BY_SOUND = Habit("", "", None)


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
    return [(re.compile(habit.typed), habit) for habit in (TELLING + OTHERS if every else TELLING)]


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
