"""Tells whether a word that the corpus lacks is still a possible form of a word that it has.

فسيستقبلونهما is in no book, but it parses as ف|س|ي|ستقبل|ون|هما. Each parse asks something of its stem: this
one, that ستقبل is the stem of a present tense. A table says what each stem of the corpus was seen to be.
"""

import zlib
from collections.abc import Iterable, Iterator
from enum import IntFlag
from functools import cache
from typing import NamedTuple

import numpy as np

from softspell_gui import ASSETS
from softspell_gui.engine.arabic.affixes import (
    ARTICLES,
    CONJUNCTIONS,
    FUTURE,
    POSSESSIVE_PRONOUNS,
    PREFIXES,
    PRONOUNS_BUT_ME,
)
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.text.alphabet import Keys
from softspell_gui.engine.text.hashing import BucketTable, mix

STEMS = ASSETS / "lexicon" / "stems.npy"


class Stem(IntFlag):
    """What a stem can be. The table keeps the four kinds of noun under one key, and verbs under another."""

    MASCULINE = 1  # كتاب
    FEMININE = 2  # مدرس|ة
    SOUND_PLURAL = 4  # معلم|ون
    NAME = 8  # باريس: it takes particles, and no endings
    PRESENT = 16  # ي|ستقبل
    PAST = 32  # استقبل|وا


VERB_SHIFT = 4
VERB = Stem.PRESENT | Stem.PAST


class Parse(NamedTuple):
    """`ending` marks gender, number or person. `kinds` are the `Stem`s, any of which takes these affixes."""

    prefix: str
    stem: str
    ending: str
    pronoun: str
    kinds: int


_M, _F, _PLURAL, _NAME, _PRESENT, _PAST = (kind.value for kind in Stem)
# The endings of a noun that can have the article, of one that cannot, and of one before a pronoun.
_DEFINITE = {"": _M, "ة": _F, "ات": _F, "ان": _M, "ين": _M, "تان": _F, "تين": _F, "ون": _PLURAL}
_INDEFINITE = _DEFINITE | {"": _M | _NAME, "ا": _M, "ي": _M, "و": _PLURAL, "تا": _F, "تي": _F}
_BOUND = {"": _M, "ت": _F, "ات": _F, "ا": _M, "ي": _M, "و": _PLURAL, "تا": _F, "تي": _F}
# Any noun or name makes an adjective with ي.
_NISBA = {"ي" + ending: _M | _F | _NAME for ending in _DEFINITE}
_NISBA_ONLY = {*_NISBA, "يا", "يت"} - {"ين"}
_PAST_ENDINGS = ("", "ت", "ا", "تا", "وا", "ن", "نا", "تم", "تما", "تن")
_THIRD_PERSON = ("", "ون", "وا", "ان", "ا", "ن")
_PRESENT_ENDINGS = {"ي": _THIRD_PERSON, "ت": (*_THIRD_PERSON, "ين", "ي"), "أ": ("", "ن"), "ن": ("", "ن")}
_IMPERATIVE_ENDINGS = ("", "وا", "ي", "ا", "ن")
# The أ of a question comes before the conjunction: أفتظن.
_QUESTIONS = tuple("أ" + conjunction for conjunction in CONJUNCTIONS)
_BEFORE_OBJECT = {"وا": "و", "تم": "تمو"}
# A stem's last letter changes with what follows it: مستواه and مستوى, أبناؤه and أبناء.
_LAST_LETTERS = {"ى": "ا", "ؤ": "ء", "ئ": "ء", "أ": "ء"}
_SHORTEST_STEM, _LONGEST = 2, 24
_LONGEST_PREFIX, _LONGEST_SUFFIX = 6, 7

_Suffixes = dict[str, list[tuple[str, str, int]]]


def _noun_suffixes(endings: dict[str, int], pronouns: Iterable[str] = ()) -> list[tuple[str, str, int]]:
    bound = _BOUND | {"ي" + ending: _M | _F for ending in ("ت", "ات")}
    return [(ending, "", kinds) for ending, kinds in endings.items()] + [
        (ending, pronoun, kinds) for ending, kinds in bound.items() for pronoun in pronouns
    ]


def _verb_suffixes(endings: Iterable[str], kind: int) -> list[tuple[str, str, int]]:
    return [
        (_BEFORE_OBJECT.get(ending, ending) if pronoun else ending, pronoun, kind)
        for ending in endings
        for pronoun in ("", *PRONOUNS_BUT_ME, "ني")
    ]


def _by_spelling(suffixes: list[tuple[str, str, int]]) -> _Suffixes:
    table: _Suffixes = {}
    for suffix in suffixes:
        table.setdefault(suffix[0] + suffix[1], []).append(suffix)
    return table


def _merged(first: _Suffixes, second: _Suffixes) -> _Suffixes:
    return first | second | {suffix: first[suffix] + second[suffix] for suffix in first.keys() & second}


@cache
def _affixes() -> dict[str, _Suffixes]:
    """Return the suffixes that go with each prefix."""
    definite = _by_spelling(_noun_suffixes(_DEFINITE | {"": _M | _NAME}) + _noun_suffixes(_NISBA))
    indefinite = _by_spelling(
        _noun_suffixes(_INDEFINITE, POSSESSIVE_PRONOUNS) + _noun_suffixes(_NISBA | {"يا": _NISBA["ي"]})
    )
    past = _by_spelling(_verb_suffixes(_PAST_ENDINGS, _PAST))
    imperative = _by_spelling(_verb_suffixes(_IMPERATIVE_ENDINGS, _PRESENT))
    pairs = [(prefix, definite if prefix.endswith(ARTICLES) else indefinite) for prefix in PREFIXES]
    pairs += [(prefix + "لا", definite) for prefix in PREFIXES if prefix.endswith(ARTICLES)]
    conjunctions = ("", *CONJUNCTIONS)
    pairs += [(conjunction + rest, past) for conjunction in conjunctions for rest in ("", "ل")]
    pairs += [(question, past) for question in _QUESTIONS]
    pairs += [(conjunction + "ا", imperative) for conjunction in conjunctions]
    # Other imperatives are spelt like a past tense, but for the feminine: شاركي, أمسكي.
    feminine = _by_spelling(_verb_suffixes(["ي"], _PRESENT))
    pairs += [(conjunction + alef, feminine) for conjunction in conjunctions for alef in ("", "أ")]
    for person, endings in _PRESENT_ENDINGS.items():
        present = _by_spelling(_verb_suffixes(endings, _PRESENT))
        particles = [conjunction + rest for conjunction in conjunctions for rest in ("", FUTURE, "ل")]
        pairs += [(particle + person, present) for particle in (*particles, "أ", *_QUESTIONS)]
    affixes: dict[str, _Suffixes] = {}
    for prefix, suffixes in pairs:
        affixes[prefix] = _merged(affixes[prefix], suffixes) if prefix in affixes else suffixes
    return affixes


@cache
def _every_suffix() -> frozenset[str]:
    return frozenset().union(*_affixes().values())


def plain_stem(stem: str) -> str:
    return stem[:-1] + _LAST_LETTERS.get(stem[-1], stem[-1])


def _is_far_fetched(parse: Parse) -> bool:
    """Tell a nisba of a short stem or name. Too many slips would pass for one."""
    return parse.ending in _NISBA_ONLY and len(parse.stem) < (5 if parse.kinds == _NAME else 3)


def parses(word: str) -> Iterator[Parse]:
    """Yield each way to take a word apart, whatever its stem."""
    affixes, every_suffix, length = _affixes(), _every_suffix(), len(word)
    ends = range(max(_SHORTEST_STEM, length - _LONGEST_SUFFIX), length + 1)
    suffixes = [(end, suffix) for end in ends if (suffix := word[end:]) in every_suffix]
    for start in range(min(_LONGEST_PREFIX, length - _SHORTEST_STEM) + 1):
        prefix = word[:start]
        # The article comes once, and loses its alef after ل.
        if prefix in affixes and not (prefix.endswith("ل") and word.startswith("ال", start)):
            for end, suffix in suffixes:
                if suffix in affixes[prefix] and end - start >= _SHORTEST_STEM:
                    stem = plain_stem(word[start:end])
                    for ending, pronoun, kinds in affixes[prefix][suffix]:
                        yield Parse(prefix, stem, ending, pronoun, kinds)


def stem_keys(stems: Iterable[tuple[str, bool]]) -> Keys:
    """Return the table's key for each stem, as a verb's or a noun's."""
    return mix(np.array([zlib.crc32(stem.encode(), is_verb) for stem, is_verb in stems], dtype=np.uint64))


@cache
def _stems() -> BucketTable:
    return BucketTable(np.asarray(np.load(STEMS, mmap_mode="r")))


def possible_parses(words: list[str]) -> list[list[Parse]]:
    """Return the parses of each word whose stems are known, each with the kinds that its stem has."""
    allowed = (
        (index, word) for index, word in enumerate(words) if len(word) < _LONGEST and not is_forbidden(word)
    )
    tried = [(index, parse) for index, word in allowed for parse in parses(word)]
    possible: list[list[Parse]] = [[] for _ in words]
    if tried:
        values = _stems().find(stem_keys((parse.stem, parse.kinds >= _PRESENT) for _, parse in tried))[1]
        for (index, parse), value in zip(tried, values.tolist(), strict=True):
            if value and (kinds := parse.kinds & (value << VERB_SHIFT if parse.kinds >= _PRESENT else value)):
                known = Parse(*parse[:-1], kinds)
                if not _is_far_fetched(known):
                    possible[index].append(known)
    return possible


def has_sure_stem(known: list[Parse]) -> bool:
    """Tell whether some parse is more than a name, which a common mistake passes for too."""
    return any(parse.kinds != _NAME for parse in known)


def are_inflections(words: list[str]) -> list[bool]:
    """Tell for each word whether it is a possible form of a known word."""
    return [bool(each) for each in possible_parses(words)]
