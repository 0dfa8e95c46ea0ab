"""Lists the wrong forms that writers give a right word, each with the edit that puts it right again.

Forms are paired by morphology, never by spelling alone: المعلمين is a case of المعلمون, but الدين is
no case of الدون.
"""

import re
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from model_training.grammar.analyser import (
    ADJECTIVE,
    IMPERATIVE,
    NAME,
    NOUN,
    PAST,
    PRESENT,
    Analyser,
    Reading,
    Stem,
)
from softspell_gui.engine.arabic.affixes import ARTICLES, PREPOSITIONS, PRONOUNS_BUT_ME
from softspell_gui.engine.networks.edits import Edit


class Setting(IntEnum):
    """Where a reading of a word can be believed, and so where its mistake may be injected."""

    ANYWHERE = 0
    BEFORE_GENITIVE = 1
    AFTER_NOUN = 2
    AFTER_LAM = 3
    AFTER_INVOCATION = 4
    AFTER_UNITS = 5
    AFTER_LA = 6


class Misinflection(NamedTuple):
    """`share` scales the rate at which writers need the edit."""

    edit: Edit
    wrong: str
    share: float = 1.0
    setting: Setting = Setting.ANYWHERE


_SELDOM = 0.25
_ADJECTIVE_TEMPLATE = re.compile(r"CaCiyC|CACi[Cy]|mCu.*|mCaCoCuwC|.*iy~|Cay~iC")
# The tag of an ending, its letters, and what writers put in their place.
_CASE_ENDINGS = {
    "PL_NOM": [("ون", "ين", Edit.PLURAL_NOMINATIVE, 1.0)],
    "PL_ACCGEN": [("ين", "ون", Edit.PLURAL_OBLIQUE, 1.0)],
    "DU_NOM": [("ان", "ين", Edit.DUAL_NOMINATIVE, 1.0)],
    "DU_ACCGEN": [("ين", "ان", Edit.DUAL_OBLIQUE, 1.0)],
}
_CONSTRUCT_ENDINGS = {
    "PL_NOM": [
        ("و", "ي", Edit.PLURAL_NOMINATIVE, 1.0),
        ("و", "ون", Edit.CONSTRUCT, 1.0),
        ("و", "ين", Edit.CONSTRUCT_NOMINATIVE, 1.0),
    ],
    "PL_ACCGEN": [("ي", "و", Edit.PLURAL_OBLIQUE, 1.0), ("ي", "ين", Edit.CONSTRUCT, 1.0)],
    "DU_NOM": [("ا", "ي", Edit.DUAL_NOMINATIVE, 1.0), ("ا", "ان", Edit.CONSTRUCT, _SELDOM)],
    "DU_ACCGEN": [("ي", "ا", Edit.DUAL_OBLIQUE, _SELDOM), ("ي", "ين", Edit.CONSTRUCT, 0.5)],
}
_MOOD_ENDINGS = {
    "MP_MOOD:I": ("ون", "وا", Edit.ADD_NUN),
    "MP_MOOD:SJ": ("وا", "ون", Edit.DROP_NUN),
    "D_MOOD:I": ("ان", "ا", Edit.ADD_NUN),
    "D_MOOD:SJ": ("ا", "ان", Edit.DROP_NUN),
    "2FS_MOOD:SJ": ("ي", "ين", Edit.DROP_NUN),
}
_LONG_WEAK, _SHORT_WEAK = ("IV_0hAnn", "IV_0_", "IV_h"), "IV_0hwnyn"
_SHORT_HOLLOW = ("IV_C", "IV-n")


def _ends_weak(stem: Stem) -> bool:
    return stem.category == "IV_0" or stem.category.startswith(_LONG_WEAK)


def _is_hollow(stem: Stem) -> bool:
    return (
        stem.category.startswith("IV_V") and stem.text[-2:-1] in ("ا", "و", "ي") and "~" not in stem.vowelled
    )


def is_adjective(stem: Stem) -> bool:
    takes_both_genders = stem.category.startswith(("Nall", "N-ap", "N/ap", "N0F", "NapAt", "NF"))
    has_the_shape = stem.category.startswith(("Nall", "N-ap", "N/ap")) and _ADJECTIVE_TEMPLATE.fullmatch(
        stem.template
    )
    return takes_both_genders and (stem.part_of_speech == ADJECTIVE or bool(has_the_shape))


def with_alef(word: str) -> str:
    return word[:-1] + "ئا" if word.endswith("يء") else word + "ا"


def without_alef(word: str, stem: Stem) -> str:
    """Return شيء for شيئا, but سيئ for سيئا."""
    return word[:-2] + "ء" if stem.vowelled.endswith(("yo}", "iy}")) else word[:-1]


def _noun_cases(word: str, reading: Reading) -> Iterator[Misinflection]:
    prefix, stem, (_, ending, pronoun), _ = reading
    body, has_article = word.removesuffix(pronoun), "DET" in prefix.tags
    kind = ending.partition("_")[2]
    if kind in _CASE_ENDINGS and pronoun != "ي":
        is_construct = bool(pronoun) or not body.endswith("ن")
        setting = Setting.BEFORE_GENITIVE if is_construct and not pronoun else Setting.ANYWHERE
        for right, wrong, edit, share in (_CONSTRUCT_ENDINGS if is_construct else _CASE_ENDINGS)[kind]:
            if body.endswith(right) and not (is_construct and has_article):
                yield Misinflection(edit, body.removesuffix(right) + wrong + pronoun, share, setting)
    elif kind == "SG_ACC_INDEF" and word.endswith("ا"):
        yield Misinflection(Edit.ADD_ALEF, without_alef(word, stem), 1.0 if stem.category != "NF" else 0.5)
        if stem.vowelled.endswith("iy"):
            yield Misinflection(Edit.ADD_ALEF, word[:-2], _SELDOM)
    elif not (ending or pronoun or has_article):
        if stem.category.startswith("NK"):
            yield Misinflection(Edit.SHORTEN_DEFECTIVE_NOUN, word + "ي")
        elif word[-1] not in "اىةوأآ" and not word.endswith("اء") and not stem.vowelled.endswith("iy"):
            is_diptote = stem.category.startswith(("Ndip", "Nel"))
            yield Misinflection(Edit.DROP_DIPTOTE_ALEF if is_diptote else Edit.DROP_ALEF, with_alef(word))


def _adjective_genders(word: str, reading: Reading) -> Iterator[Misinflection]:
    prefix, stem, (_, ending, pronoun), _ = reading
    if pronoun or "PREP" in prefix.tags or not is_adjective(stem):
        return
    if ending == "FEM_SG":
        masculine = without_alef(word, stem)
        yield Misinflection(Edit.FEMININE_ADJECTIVE, masculine, 1.0, Setting.AFTER_NOUN)
        if not prefix.text:
            yield Misinflection(Edit.FEMININE_ADJECTIVE, with_alef(masculine), _SELDOM, Setting.AFTER_NOUN)
    elif not ending:
        yield Misinflection(Edit.MASCULINE_ADJECTIVE, with_alef(word)[:-1] + "ة", 1.0, Setting.AFTER_NOUN)
    elif ending == "MASC_SG_ACC_INDEF":
        yield Misinflection(Edit.MASCULINE_ACCUSATIVE, word[:-1] + "ة", 1.0, Setting.AFTER_NOUN)


def _present_forms(word: str, reading: Reading) -> Iterator[Misinflection]:
    prefix, stem, (_, ending, pronoun), _ = reading
    body = word.removesuffix(pronoun)
    if ending in _MOOD_ENDINGS:
        *spellings, edit = _MOOD_ENDINGS[ending]
        right, wrong = (each.replace("وا", "و") if pronoun else each for each in spellings)
        if body.endswith(right):
            yield Misinflection(edit, body.removesuffix(right) + wrong + pronoun)
    elif not ending:
        opening, rest = prefix.text[:-1], word[len(prefix.text) :]
        if prefix.text.endswith("ت"):
            yield Misinflection(Edit.FEMININE_PRESENT, opening + "ي" + rest)
        elif prefix.text.endswith("ي"):
            yield Misinflection(Edit.MASCULINE_PRESENT, opening + "ت" + rest)
        if _ends_weak(stem) and len(body) > 3:
            edit = Edit.LENGTHEN_TO_ALEF if body[-1] in "اى" else Edit.LENGTHEN_WEAK_VERB
            yield Misinflection(edit, body[:-1] + pronoun)
        elif _is_hollow(stem) and not pronoun:
            yield Misinflection(Edit.LENGTHEN_HOLLOW_VERB, body[:-2] + body[-1])


def _past_genders(word: str, reading: Reading) -> Iterator[Misinflection]:
    _, stem, (_, ending, pronoun), _ = reading
    body = word.removesuffix(pronoun)
    if ending == "3FS" and not stem.category.startswith("PV_ttAw"):
        yield Misinflection(Edit.FEMININE_PAST, body[:-1] + pronoun)
    elif ending == "3FS" and not pronoun:
        yield Misinflection(Edit.FEMININE_PAST, body[:-1] + ("ا" if stem.lemma.count("A-u") else "ى"))
    elif ending in ("3MS", ""):
        yield Misinflection(Edit.MASCULINE_PAST, (body[:-1] if body[-1] in "اى" else body) + "ت" + pronoun)


def _unshortened(word: str, reading: Reading, analyser: Analyser) -> Iterator[tuple[Edit, str]]:
    """Yield a jussive or an imperative with its weak letter kept: يبقى for يبق, يقول for يقل."""
    _, stem, (_, ending, pronoun), _ = reading
    if ending or stem.part_of_speech not in (PRESENT, IMPERATIVE):
        return
    body, is_command = word.removesuffix(pronoun), stem.part_of_speech == IMPERATIVE
    for long in analyser.lemma_stems[stem.lemma]:
        if long.part_of_speech != PRESENT or long.is_passive != stem.is_passive:
            continue
        if stem.category.startswith(_SHORT_WEAK) and _ends_weak(long) and stem.text.endswith(long.text[:-1]):
            weak = long.text[-1].replace("ى", "ا") if pronoun else long.text[-1]
            yield Edit.SHORTEN_IMPERATIVE if is_command else Edit.SHORTEN_WEAK_VERB, body + weak + pronoun
        is_hollow = stem.category.startswith(_SHORT_HOLLOW) and long.category.startswith("IV_V")
        if is_hollow and not is_command and long.text[:-2] + long.text[-1] == stem.text:
            yield Edit.SHORTEN_HOLLOW_VERB, body[:-1] + long.text[-2:] + pronoun


def _closed_classes() -> dict[str, list[Misinflection]]:
    """Return the mistakes in the five nouns, the demonstratives, the relatives and the numbers."""
    table: dict[str, list[Misinflection]] = {}

    def add(edit: Edit, right: str, wrong: str, prefixes: tuple[str, ...], **how: object) -> None:
        for prefix in ("", *prefixes):
            forms = (prefix + (word[1:] if prefix + word[:2] == "لال" else word) for word in (right, wrong))
            table.setdefault(next(forms), []).append(Misinflection(edit, next(forms), **how))  # type: ignore[arg-type]

    cases = {"و": Edit.FIVE_NOUNS_NOMINATIVE, "ا": Edit.FIVE_NOUNS_ACCUSATIVE, "ي": Edit.FIVE_NOUNS_GENITIVE}
    for right, edit in cases.items():
        prefixes = PREPOSITIONS if right == "ي" else ()
        for wrong in sorted(cases.keys() - {right}):
            share = 1.0 if wrong == "و" else _SELDOM
            for noun in ("أب", "أخ", "ذ"):
                add(edit, noun + right, noun + wrong, prefixes, share=share, setting=Setting.BEFORE_GENITIVE)
            for noun, pronoun in ((n, p) for n in ("أب", "أخ") for p in PRONOUNS_BUT_ME):
                add(edit, noun + right + pronoun, noun + wrong + pronoun, prefixes, share=share)
    for noun in ("ذو", "أول"):
        add(Edit.PLURAL_NOMINATIVE, noun + "و", noun + "ي", ())
        add(Edit.PLURAL_OBLIQUE, noun + "ي", noun + "و", PREPOSITIONS, setting=Setting.BEFORE_GENITIVE)
    # By its letters جار is "a neighbour", but before a noun it is "under way".
    add(Edit.SHORTEN_DEFECTIVE_NOUN, "جار", "جاري", (), setting=Setting.BEFORE_GENITIVE)
    for dual in ("هذ", "هات", "اللذ", "اللت", "اثن", "اثنت"):
        add(Edit.DUAL_NOMINATIVE, dual + "ان", dual + "ين", ())
        add(Edit.DUAL_OBLIQUE, dual + "ين", dual + "ان", PREPOSITIONS)
    for twelve in ("اثن", "اثنت"):
        add(Edit.DUAL_NOMINATIVE, twelve + "ا", twelve + "ي", ())
        add(Edit.DUAL_OBLIQUE, twelve + "ي", twelve + "ا", PREPOSITIONS)

    def add_genders(
        edits: tuple[Edit, Edit], pairs: list[tuple[str, str]], prefixes: tuple[str, ...], **how: object
    ) -> None:
        for masculine, feminine in pairs:
            add(edits[0], masculine, feminine, prefixes, **how)
            add(edits[1], feminine, masculine, prefixes, **how)

    demonstratives = Edit.MASCULINE_DEMONSTRATIVE, Edit.FEMININE_DEMONSTRATIVE
    add_genders(demonstratives, [("هذا", "هذه")], PREPOSITIONS)
    add_genders(demonstratives, [("ذلك", "تلك")], ("ب", "ل"), share=0.5, setting=Setting.BEFORE_GENITIVE)
    add_genders((Edit.MASCULINE_RELATIVE, Edit.FEMININE_RELATIVE), [("الذي", "التي")], ())
    add(Edit.PLURAL_RELATIVE, "الذين", "الذي", ())
    add_genders((Edit.MASCULINE_PAST, Edit.FEMININE_PAST), [("ليس", "ليست")], ())
    # From three to ten, a number takes ة when the noun that it counts is masculine.
    units = [(unit + "ة", unit) for unit in ("ثلاث", "أربع", "خمس", "ست", "سبع", "تسع", "ثماني")]
    numbers = Edit.NUMBER_FOR_MASCULINE, Edit.NUMBER_FOR_FEMININE
    add_genders(numbers, [*units, ("عشرة", "عشر")], PREPOSITIONS, setting=Setting.BEFORE_GENITIVE)
    add_genders(numbers, [(masculine, feminine + "ا") for masculine, feminine in units], (), share=_SELDOM)
    add(Edit.NUMBER_FOR_MASCULINE, "ثمانية", "ثمان", PREPOSITIONS, setting=Setting.BEFORE_GENITIVE)
    teens = Edit.TEEN_FOR_MASCULINE, Edit.TEEN_FOR_FEMININE
    add_genders(teens, [("عشر", "عشرة")], (), setting=Setting.AFTER_UNITS)
    one_and_two = [("أحد", "إحدى"), ("اثنا", "اثنتا"), ("اثني", "اثنتي")]
    add_genders(teens, one_and_two, ("ب", "ل"), share=0.5, setting=Setting.BEFORE_GENITIVE)
    return table


CLOSED_CLASSES = _closed_classes()
_CLOSED_STEMS = re.compile(f"(?:{'|'.join(ARTICLES)})(?:ثلاث|أربع|خمس|ست|سبع|ثماني|تسع|عشر)ة?")
_LEAST_SHARE = 0.03
_UNAMBIGUOUS = 0.8


def misinflections(
    word: str, readings: list[tuple[Reading, float]], analyser: Analyser, counts: Mapping[str, int]
) -> list[Misinflection]:
    """Return the wrong forms of a word without a conjunction. Shares follow the chances of its readings."""
    shares: dict[tuple[Edit, str, Setting], float] = {}

    def note(mistake: Misinflection, chance: float) -> None:
        key = mistake.edit, mistake.wrong, mistake.setting
        shares[key] = shares.get(key, 0) + mistake.share * chance

    for mistake in CLOSED_CLASSES.get(word, ()):
        note(mistake, 1)
    if _CLOSED_STEMS.fullmatch(word):
        return []
    long_forms: dict[tuple[Edit, str], float] = {}
    for reading, chance in readings:
        part = reading.stem.part_of_speech
        if reading.has_conjunction:
            continue
        if part in (NOUN, ADJECTIVE, "ADV"):
            for mistake in _noun_cases(word, reading):
                # Before a genitive, شركتي is a dual, however often it is "my company" elsewhere.
                is_settled = (
                    mistake.setting is Setting.BEFORE_GENITIVE
                    and readings[0][0].stem == reading.stem
                    and word.endswith("ي")
                    and 2 * counts.get(word + "ن", 0) > counts[word]
                )
                if word not in CLOSED_CLASSES or mistake.edit in (Edit.ADD_ALEF, Edit.DROP_ALEF):
                    note(mistake, 1 if is_settled else chance)
        if part != NAME and word not in CLOSED_CLASSES:
            inflect = {PRESENT: _present_forms, PAST: _past_genders}.get(part, _adjective_genders)
            for mistake in inflect(word, reading):
                note(mistake, chance)
        for form in set(_unshortened(word, reading, analyser)):
            long_forms[form] = long_forms.get(form, 0) + chance

    # A short verb has many readings. After لم, its long forms show by their counts which one is meant.
    total = sum(counts.get(wrong, 0) for _, wrong in long_forms)
    for (edit, wrong), chance in sorted(long_forms.items()):
        by_count = (counts.get(wrong, 0) + chance) / (total + 1)
        if chance >= _UNAMBIGUOUS:
            note(Misinflection(edit, wrong), chance)
        elif chance >= _LEAST_SHARE and edit is Edit.SHORTEN_IMPERATIVE:
            note(Misinflection(edit, wrong, 1, Setting.AFTER_INVOCATION), by_count)
        elif edit is not Edit.SHORTEN_IMPERATIVE:
            note(Misinflection(edit, wrong, 1, Setting.AFTER_LAM), by_count)
            if word.startswith("ت"):
                note(Misinflection(edit, wrong, 1, Setting.AFTER_LA), min(2 * chance, by_count))
    return [
        Misinflection(edit, wrong, min(share, 1), setting)
        for (edit, wrong, setting), share in shares.items()
        if share >= _LEAST_SHARE and wrong != word and len(wrong) > 1
    ]
