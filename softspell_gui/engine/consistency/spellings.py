"""Finds the words that have another accepted spelling, and the part of each that differs."""

import re
from functools import cache
from itertools import compress

from softspell_gui.engine.arabic.affixes import ARTICLES, PREFIX, any_of
from softspell_gui.engine.arabic.morphology import Parse, Stem, possible_parses, prefixed
from softspell_gui.engine.consistency.native import are_native, shows_arabic, telling_word
from softspell_gui.engine.consistency.transcription import foreign_key
from softspell_gui.engine.consistency.use import Form
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages.consistency import TWO_SPELLINGS

# The stems that no rule pairs, since they look Arabic or differ in another way. The usual one comes first.
_LISTED = """
    أمريك أميرك أميريك | أوروب أورب | أفريق إفريق | إسبان أسبان | أيرلند إيرلند | إسطنبول إستانبول إستنبول
    | أسترال أوسترال | بوتين بوتن | غوغل جوجل قوقل | إنجليز إنكليز إنغليز | إنجلتر إنكلتر | يوغ يوج
    | دكتاتور ديكتاتور | جنيف جينيف | طوكيو توكيو | أوكران أكران | أكسجين أوكسجين أكسيجين أوكسيجين
    | فيديو فديو | سيجار سيكار | موسيقى موسيقا | داود داوود | طاووس طاوس | إسحاق إسحق | سماوات سموات
    | كيلومتر كيلو_متر | كيلوغرام كيلوجرام كيلو_غرام كيلو_جرام | فيسبوك فيس_بوك | واتساب واتس_آب واتس_أب
    | نيويورك نيو_يورك | أبوظبي أبو_ظبي | بورسعيد بور_سعيد | سريلانكا سري_لانكا | هونغ هونج
    | سوريا سورية | نيوزيلندا نيوزلندا | نيودلهي نيو_دلهي | يوتيوب يو_تيوب | آيفون أيفون
    | مئة مائة | مئتي مائتي | مئتان مائتان
"""
_ENDING = r"(?:ي?(?:ة|ات|ون|ين|تان|تين)|يان|ي?ا|ي)?"
_LISTED_ENDING = lazy_pattern(f"{_ENDING}|ن")
# These make a name or a number with the next word, which is also written as one.
_BEFORE_DIN = ("نور", "صلاح", "عز", "سيف", "علاء", "بدر", "خير", "نجم", "سعد", "عماد", "جمال", "كمال", "شمس")
_UNITS = ("ثلاث", "أربع", "خمس", "ست", "سبع", "ثمان", "تسع")
_COMPOUND = lazy_pattern(f"عبد ?ال.{{2,}}|{any_of(_BEFORE_DIN)} ?الدين|{any_of(_UNITS)} ?ما?ئة")
# A hamza before a long و has two seats after a letter that joins the next, and three after one that does not.
_SEAT = lazy_pattern("(.*[^اأدذرزو])([ؤئ])(و.)|(.+[ادذرزو]|[دذرز])([ؤء]|أ(?=و[ان]$))(و.)")
# Transcriptions hardly use the sounds that only Arabic has, or a hamza inside a word.
_FOREIGN_STEM = "[^احعضظصذءؤئةى][^حعضظصذءأإآؤئةى]{3,}?"
_FOREIGN = lazy_pattern(f"({_FOREIGN_STEM})((?:يون)?(?:ي(?:ون|ين|ان|تان|تين)|ي?(?:ة|ات|ا)|ي)?)")
_MAY_BE_FOREIGN = lazy_pattern(rf"(?!.*(.)\1\1){PREFIX}{_FOREIGN_STEM}ة?")
_BEFORE_A_PLACE = frozenset("في من إلى الى على عن مع بين إن أن داخل خارج شمال جنوب شرق غرب".split())
_WORDS_REMEMBERED = 1 << 16

_remembered: dict[str, Form | None] = {}


@cache
def _listed() -> dict[str, tuple[str, int]]:
    """Return each listed stem's key and rank."""
    groups = [[stem.replace("_", " ") for stem in group.split()] for group in _LISTED.split("|")]
    return {stem: (group[0], rank) for group in groups for rank, stem in enumerate(group)}


@cache
def _sign_of_a_rule() -> re.Pattern[str]:
    """Return what quickly rules out most words."""
    return re.compile("|".join(["عبد|الدين|[ؤئءأ]و", *(stem for stem in _listed() if " " not in stem)]))


@cache
def first_words() -> tuple[str, ...]:
    """Return the words that may open a compound."""
    return (*(stem.split()[0] for stem in _listed() if " " in stem), "عبد", *_BEFORE_DIN, *_UNITS)


def may_be_an_adjective(form: Form, written: str, before: str) -> bool:
    """Tell مصادر سورية and كاتبًا سوريًا from the country, whose name they share."""
    if form.key != "سوريا":
        return False
    is_governed = form.head.endswith(("ب", "ل")) or before in _BEFORE_A_PLACE or before.startswith(ARTICLES)
    is_free = is_governed or not before.isalpha() or form.way == form.key
    return "\u064b" in written or form.head.endswith(ARTICLES) or bool(form.tail) or not is_free


def form_by_rule(word: str) -> Form | None:
    """Return the form of a listed word, a compound, or a word whose hamza has two seats."""
    cuts = [(head, rest) for head, rest in prefixed(word) if head + rest == word]
    for head, rest in cuts:
        for length in range(len(rest), max(2, len(rest) - 5), -1):
            if rest[:length] in _listed() and _LISTED_ENDING.fullmatch(rest, length):
                key, rank = _listed()[rest[:length]]
                return Form(TWO_SPELLINGS, key, rest[:length], head, rest[length:], rank)
        if _COMPOUND.fullmatch(rest):
            key = rest.replace(" ", "").replace("مائة", "مئة")
            return Form(TWO_SPELLINGS, key, rest, head, rank=" " not in rest)
    for head, rest in reversed(cuts):
        if " " not in rest and (seat := _SEAT.match(rest)):
            before, hamza, after = filter(None, seat.groups())
            return Form(TWO_SPELLINGS, f"{before}ؤ{after}", seat[0], head, rest[seat.end() :], hamza != "ؤ")
    return None


def forms_of(words: list[str], graph: WordGraph) -> dict[str, Form | None]:
    """Return the form of each word in plain letters, or None for one that has a single spelling."""
    # Another thread may replace the memory meanwhile, so it is read once.
    global _remembered
    memory, distinct = _remembered, set(words)
    forms = {word: memory[word] for word in distinct if word in memory}
    new = {
        word: form_by_rule(word) if _sign_of_a_rule().search(word) else None
        for word in distinct.difference(forms)
    }
    new |= _foreign_forms(
        [word for word, form in new.items() if not form and _MAY_BE_FOREIGN.fullmatch(word)], graph
    )
    if len(_remembered) > _WORDS_REMEMBERED:
        _remembered = {}
    _remembered.update(new)
    return forms | new


def _is_inflected(parse: Parse) -> bool:
    """Tell a verb, or a noun with a pronoun. A short stem is found in too many names by chance."""
    return len(parse.stem) > 2 and (parse.pronoun not in ("", "ي") or parse.kinds >= Stem.PRESENT)


def _foreign_forms(words: list[str], graph: WordGraph) -> dict[str, Form]:
    cuts = {
        word: [(head, rest) for head, rest in prefixed(word) if head + rest == word and len(rest) > 2]
        for word in words
    }
    rests = list({rest for own in cuts.values() for _, rest in own})
    levels = dict(zip(rests, graph.levels_of(rests).tolist(), strict=True)) if rests else {}
    found: list[tuple[str, str, str, str]] = []
    for word, own in cuts.items():
        # Only the corpus knows that وترامب has a particle, and that بوتين and كاليفورنيا have none.
        is_whole = word.startswith("كال") and levels[word] > levels.get(word[3:], 0)
        head, rest = (
            own[0]
            if is_whole
            else max(own, key=lambda cut: (cut[0].endswith(ARTICLES), levels[cut[1]], cut[0] == "و"))
        )
        if match := _FOREIGN.fullmatch(rest):
            found.append((word, head, match[1], match[2]))
    stems = list({stem for _, _, stem, _ in found})
    # A name may end as a sound plural does, so the ending stays in its stem: واشنطون.
    singulars = [re.sub("(?<=....)[وي]ن$", "", stem) for stem in stems]
    natives = set(compress(stems, are_native(singulars, graph)))
    found = [each for each in found if each[2] not in natives]
    parses = possible_parses([stem + tail for _, _, stem, tail in found])
    found = [each for each, own in zip(found, parses, strict=True) if not _looks_arabic(own)]
    if not found:
        return {}
    probes = [
        (telling_word(stem) or stem, stem, stem + "ا", stem + "يا", f"ال{stem}ية") for _, _, stem, _ in found
    ]
    seen = graph.levels_of([word for each in probes for word in each]).reshape(len(found), -1).tolist()
    return {
        word: Form(TWO_SPELLINGS, foreign_key(stem), stem, head, tail, -max(usual))
        for (word, head, stem, tail), (telling, *usual) in zip(found, seen, strict=True)
        if not shows_arabic(stem, telling)
    }


def _looks_arabic(parses: list[Parse]) -> bool:
    if any(parse.kinds == Stem.NAME and not parse.prefix for parse in parses):
        return False
    return any(_is_inflected(parse) or len(parse.stem) <= 3 for parse in parses)
