"""Tells an Arabic word from a foreign one, by whether it is a known root in one of the language's patterns.

تراجم is ر ج م in the pattern تفاعل. ترامب has that pattern too, but no verb has the root ر م ب.
"""

import re
from functools import cache

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.patterns import lazy_pattern

# The digits stand for the letters of a root.
_PATTERNS = """123 1ا23 12ا3 12ي3 12و3 1ا2و3 1و23 1ي23 1وا23 1وا2ي3 12ائ3 123ان 123اء 123ى 12ا3ى 123وت
    أ123 أ12ا3 إ12ا3 أ12و3 إ12ي3 أ1ا23 أ1ا2ي3 أ123اء ت123 ت12ي3 ت12ا3 ت1ا23 ت1ا2ي3
    م123 م12و3 م12ا3 م12ي3 م1ا23 م1ا2ي3 مت123 مت1ا23 م1ت23 من123 مست123 ي123 ي12و3 ي1ا2ي3 ن123
    1234 123ا4 123ي4 123و4 12ا34 12ا3ي4 م1234 ت1234 مت1234"""
# A hollow root shows only two of its letters: إطار.
_HOLLOW = lazy_pattern("إ.ا.")
_BROKEN_PLURAL = lazy_pattern("..ا.ي?.")
# Levels of the graph: about eight times in the corpus, and about a thousand.
_COMMON, _EVERYDAY = 30, 100
_WEAK = frozenset("اويىأإآءؤئ")


@cache
def _patterns(length: int) -> list[re.Pattern[str]]:
    return [re.compile(re.sub(r"\d", "(.)", each)) for each in _PATTERNS.split() if len(each) == length]


def _roots(stem: str) -> list[str]:
    return ["".join(match.groups()) for each in _patterns(len(stem)) if (match := each.fullmatch(stem))]


def _verbs(root: str) -> list[str]:
    """Return the present tenses, any of which shows that a root exists."""
    if len(root) > 3:
        return [] if _WEAK.intersection(root) - {"و", "ي"} else ["ي" + root, "يت" + root]
    if root[1] == root[2]:
        root = root[:2]
    return ["ي" + root, "يت" + root, f"ي{root[0]}ا{root[1:]}", f"ي{root[0]}ت{root[1:]}", "يست" + root]


def are_native(stems: list[str], graph: WordGraph) -> list[bool]:
    verbs = [[verb for root in _roots(stem) for verb in _verbs(root)] for stem in stems]
    distinct = list({verb for each in verbs for verb in each})
    levels = graph.levels_of(distinct).tolist() if distinct else []
    known = {verb for verb, level in zip(distinct, levels, strict=True) if level >= _COMMON}
    return [
        not known.isdisjoint(each) or bool(_HOLLOW.fullmatch(stem))
        for stem, each in zip(stems, verbs, strict=True)
    ]


def telling_word(stem: str) -> str | None:
    """Return a word that, if it is common, shows a stem without a root to be Arabic all the same.

    الكوكب and الفنادق show nouns that take Arabic patterns, and زالت shows مازالت to be two words.
    """
    if stem.startswith(("ما", "لا", "يا")) and len(stem) > 4:
        return stem[2:]
    return "ال" + stem if _BROKEN_PLURAL.fullmatch(stem) or len(stem) == 4 else None


def shows_arabic(stem: str, level: int) -> bool:
    """Tell whether the stem's telling word, which has this level, is common enough."""
    word = telling_word(stem)
    return word is not None and level >= (_COMMON if word.endswith(stem) else _EVERYDAY)
