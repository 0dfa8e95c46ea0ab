"""Which prefixes, endings and pronouns go together, and what each combination asks of its stem.

A noun takes the article or a pronoun, never both. A present tense takes the endings of its person: ت|كتب|ين
is a word, and ي|كتب|ين is none.
"""

from collections.abc import Iterable
from enum import IntFlag
from functools import cache

from softspell_gui.engine.arabic.affixes import (
    ARTICLES,
    CONJUNCTIONS,
    FUTURE,
    OBJECT_PRONOUNS,
    POSSESSIVE_PRONOUNS,
    PREFIXES,
)


class Stem(IntFlag):
    """What a stem can be. The table keeps the four kinds of noun under one key, and verbs under another."""

    MASCULINE = 1  # كتاب
    FEMININE = 2  # مدرس|ة
    SOUND_PLURAL = 4  # معلم|ون
    NAME = 8  # باريس: it takes particles, and no endings
    PRESENT = 16  # ي|ستقبل
    PAST = 32  # استقبل|وا
    IMPERATIVE = 64  # ا|ستقبل|ي: it has the stem of the present tense, so the table does not list it


_M, _F, _PLURAL, _NAME, _PRESENT, _PAST, _IMPERATIVE = (kind.value for kind in Stem)
# The endings of a noun that can have the article, of one before its owner, and of one that has neither.
_DEFINITE = {"": _M | _NAME, "ة": _F, "ات": _F, "ان": _M, "ين": _M, "تان": _F, "تين": _F, "ون": _PLURAL}
_CONSTRUCT = {"ا": _M, "ي": _M, "و": _PLURAL, "تا": _F, "تي": _F}
_INDEFINITE = _DEFINITE | _CONSTRUCT
_BOUND = _CONSTRUCT | {"": _M, "ت": _F, "ات": _F, "يت": _M | _F, "يات": _M | _F}
# Any noun or name makes an adjective with ي.
_NISBA = {"ي" + ending: _M | _F | _NAME for ending in _DEFINITE}
_INDEFINITE_NISBA = _NISBA | {"يا": _M | _F | _NAME}
NISBA_ENDINGS = frozenset({*_INDEFINITE_NISBA, "يت"} - {"ين"})
# No genitive ends like this. The grammar, and not the spelling, is at fault in بالمعلمون.
_NO_GENITIVE = ("ا", "يا", "تا", "و")

_PAST_ENDINGS = ("", "ت", "ا", "تا", "وا", "ن", "نا", "تم", "تما", "تن")
# Each person's endings in the indicative, and those that only the other moods have.
_PERSONS = {
    "ي": (("", "ون", "ان", "ن"), ("وا", "ا")),
    "ت": (("", "ون", "ان", "ن", "ين"), ("وا", "ا", "ي")),
    "أ": (("",), ()),
    "ن": (("",), ()),
}
_IMPERATIVE_ENDINGS = ("", "وا", "ي", "ا", "ن")
_SECOND_PERSON_ENDINGS = ("تم", "تما", "تن", "ين", "ي")
_BEFORE_OBJECT = {"وا": "و", "تم": "تمو"}
_OBJECTS = ("", *OBJECT_PRONOUNS)
# The أ of a question comes before the conjunction: أفتظن.
_QUESTIONS = tuple("أ" + conjunction for conjunction in CONJUNCTIONS)

# An ending, a pronoun, and the kinds of stem that take them.
_Suffix = tuple[str, str, int]
Suffixes = dict[str, list[_Suffix]]


def _by_spelling(suffixes: Iterable[_Suffix]) -> Suffixes:
    table: Suffixes = {}
    for suffix in suffixes:
        table.setdefault(suffix[0] + suffix[1], []).append(suffix)
    return table


def _endings(*tables: dict[str, int]) -> list[_Suffix]:
    return [(ending, "", kinds) for table in tables for ending, kinds in table.items()]


def _verb_suffixes(endings: Iterable[str], kinds: int) -> Suffixes:
    """No verb has its own subject for an object: كتبتمكم and كتبناني are no words."""
    return _by_spelling(
        (_BEFORE_OBJECT.get(ending, ending) if pronoun else ending, pronoun, kinds)
        for ending in endings
        for pronoun in _OBJECTS
        if not (pronoun.startswith("ك") and (kinds & _IMPERATIVE or ending in _SECOND_PERSON_ENDINGS))
        and not (pronoun.startswith("ن") and ending == "نا")
    )


def _nouns() -> Iterable[tuple[str, Suffixes]]:
    owned = [(ending, pronoun, kinds) for ending, kinds in _BOUND.items() for pronoun in POSSESSIVE_PRONOUNS]
    without_article = _endings(_INDEFINITE, _INDEFINITE_NISBA) + owned
    definite, indefinite = _by_spelling(_endings(_DEFINITE, _NISBA)), _by_spelling(without_article)
    genitive = _by_spelling(suffix for suffix in without_article if suffix[0] not in _NO_GENITIVE)
    for prefix in PREFIXES:
        if prefix.endswith(ARTICLES):
            yield from ((prefix, definite), (prefix + "لا", definite))
        else:
            # ل may be for emphasis, and then governs no case.
            yield prefix, genitive if prefix.endswith(("ب", "ك")) else indefinite


def _verbs() -> Iterable[tuple[str, Suffixes]]:
    conjunctions = ("", *CONJUNCTIONS)
    with_lam = [conjunction + "ل" for conjunction in conjunctions]
    past = _verb_suffixes(_PAST_ENDINGS, _PAST)
    yield from ((prefix, past) for prefix in (*conjunctions, *with_lam, *_QUESTIONS))
    imperative = _verb_suffixes(_IMPERATIVE_ENDINGS, _PRESENT | _IMPERATIVE)
    yield from ((conjunction + alef, imperative) for conjunction in conjunctions for alef in ("", "ا", "أ"))
    for person, (indicative, others) in _PERSONS.items():
        future = _verb_suffixes(indicative, _PRESENT)
        any_mood = _verb_suffixes((*indicative, *others), _PRESENT) if others else future
        # After ل, every person can have the nun of emphasis: لأكتبن.
        emphatic = any_mood if others else _verb_suffixes(("", "ن"), _PRESENT)
        yield from ((conjunction + FUTURE + person, future) for conjunction in conjunctions)
        yield from ((prefix + person, any_mood) for prefix in (*conjunctions, "أ", *_QUESTIONS))
        yield from ((prefix + person, emphatic) for prefix in with_lam)


@cache
def suffixes_by_prefix() -> dict[str, Suffixes]:
    """Return the suffixes that go with each prefix, by their spelling."""
    table: dict[str, Suffixes] = {}
    for prefix, new in (*_nouns(), *_verbs()):
        old = table.get(prefix)
        table[prefix] = old | new | {each: old[each] + new[each] for each in old.keys() & new} if old else new
    return table


@cache
def every_suffix() -> frozenset[str]:
    return frozenset().union(*suffixes_by_prefix().values())
