"""Which entries of the user's dictionary a written word can be a form of.

A word is taken apart in every way that Arabic allows, and what remains is looked up: وبمأسستها is
و, ب, مأسسة and ها. The article and a pronoun never meet, so المدرسه is no form of مدرس.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import ARTICLES, CONJUNCTIONS, FUTURE, PREFIXES, PRONOUNS
from softspell_gui.engine.personal.entries import SortedEntries
from softspell_gui.engine.text.characters import PERSIAN_SHAPES, with_arabic_shapes
from softspell_gui.engine.text.patterns import lazy_pattern

ARTICLE = "ال"
_ARABIC_LETTER = lazy_pattern("[\u0621-\u06d3]")
_OPENING_ARTICLE = lazy_pattern("ال\u0652?(?=..)")
_PREFIXES_BY_INITIAL = {
    initial: list(group) for initial, group in groupby(sorted(filter(None, PREFIXES)), key=itemgetter(0))
}
_ACCUSATIVE_ALEF = "ا"
_FUTURE_PREFIXES = tuple(conjunction + FUTURE for conjunction in ("", *CONJUNCTIONS))
_PRESENT_TENSE_LETTERS = ("أ", "ن", "ي", "ت")
# What a word's last letter may have been before a pronoun came: مأسستها, مستشفاه, سماؤه and سمائه.
_UNBOUND = {"ت": "ة", "ا": "ى", "ؤ": "ء", "ئ": "ء"}
# What ال leaves of الذي or الم is no word.
_SHORTEST_WITHOUT_ARTICLE = 3
_SHORTEST_STEM = 2
_WORDS_REMEMBERED = 1 << 13


class Form(NamedTuple):
    """A word read as an entry, and the pronoun or ending after it."""

    entry: str
    suffix: str


def prefixed(word: str) -> Iterator[tuple[str, str]]:
    """Yield each run of particles that a word may open with, and the rest, starting with none."""
    yield "", word
    for prefix in _PREFIXES_BY_INITIAL.get(word[:1], ()):
        rest = word[len(prefix) :]
        if word.startswith(prefix) and len(rest) >= _SHORTEST_STEM:
            yield prefix, rest
            if prefix.endswith("لل"):
                # ل takes the article's alef, and three lams are written as two: للغة is ل and اللغة.
                yield from ((prefix, "ل" + rest), (prefix[:-1], ARTICLE + rest), (prefix[:-1], "الل" + rest))


def with_prefix(prefix: str, word: str) -> str:
    """Attach particles to a word, which keeps one article: ل and الكتاب give للكتاب."""
    if not prefix:
        return word
    if not _ARABIC_LETTER.match(word):
        return f"{prefix}ـ{word}" if prefix[-1] != "و" else prefix + word
    if article := _OPENING_ARTICLE.match(word):
        prefix = prefix if prefix.endswith(ARTICLES) else prefix + ("ل" if prefix[-1] == "ل" else ARTICLE)
        word = word[article.end() :]
    return prefix[:-1] + word if prefix.endswith("لل") and word[0] == "ل" else prefix + word


def _possible_forms(word: str) -> Iterator[Form]:
    stems = [(stem, prefix.endswith(ARTICLES)) for prefix, stem in prefixed(word)]
    futures = (word.removeprefix(prefix) for prefix in _FUTURE_PREFIXES if word.startswith(prefix))
    stems += [(stem, False) for stem in futures if stem.startswith(_PRESENT_TENSE_LETTERS)]
    for stem, has_article in stems:
        yield Form(stem, "")
        if not has_article:
            for base, suffix in [(stem, ""), *_without_suffix(stem)]:
                if not base.startswith(ARTICLE):
                    yield Form(base, suffix)
                if len(base) >= _SHORTEST_WITHOUT_ARTICLE:
                    yield Form(ARTICLE + base, suffix)


def _without_suffix(stem: str) -> Iterator[tuple[str, str]]:
    for suffix in (*PRONOUNS, _ACCUSATIVE_ALEF):
        base = stem.removesuffix(suffix)
        if _SHORTEST_STEM <= len(base) < len(stem) and base[-1] not in "ةى":
            yield base, suffix
            if suffix != _ACCUSATIVE_ALEF and base[-1] in _UNBOUND:
                yield base[:-1] + _UNBOUND[base[-1]], suffix


class Dictionary:
    """The user's `entries`, and the spellings that their house style `prefers`."""

    def __init__(self, entries: Iterable[str] = (), preferred: Iterable[str] = ()) -> None:
        stored = SortedEntries.of(entries)
        # An entry typed on a Persian keyboard stands for its Arabic letters too.
        retyped = map(with_arabic_shapes, chain.from_iterable(map(stored.holding, PERSIAN_SHAPES)))
        self._lists = [each for each in (stored, SortedEntries.of(chain(retyped, preferred))) if each]
        self.has_names = any(next(each.holding(" "), None) for each in self._lists)
        self.forms_of = lru_cache(_WORDS_REMEMBERED)(self._forms_of)
        self.names_from = lru_cache(_WORDS_REMEMBERED)(self._names_from)

    def __bool__(self) -> bool:
        return bool(self._lists)

    def _forms_of(self, word: str) -> list[Form]:
        """Return the ways in which a bare word is a form of an entry."""
        forms = dict.fromkeys(_possible_forms(word))
        return [form for form in forms if any(form.entry in each for each in self._lists)]

    def _names_from(self, word: str) -> dict[int, set[tuple[str, ...]]]:
        """Return what follows in the names of several words that can start with this one, by its length."""
        firsts = {form.entry for form in _possible_forms(word) if not form.suffix}
        rests: dict[int, set[tuple[str, ...]]] = {}
        for name in (
            name for first in firsts for each in self._lists for name in each.starting_with(first + " ")
        ):
            _, *rest = name.split()
            rests.setdefault(len(rest), set()).add(tuple(rest))
        return rests
