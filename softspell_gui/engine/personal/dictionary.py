"""Which entries of the user's dictionary a written word can be a form of.

The analyser takes a word's clitics off, and what remains is looked up: وبمأسستها is
و, ب, مأسسة and ها. The article and a pronoun never meet, so المدرسه is no form of مدرس.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import ARTICLE
from softspell_gui.engine.arabic.morphology import hosts
from softspell_gui.engine.personal.entries import SortedEntries
from softspell_gui.engine.text.characters import PERSIAN_SHAPES, with_arabic_shapes

# What ال leaves of الذي or الم is no word.
_SHORTEST_WITHOUT_ARTICLE = 3
_WORDS_REMEMBERED = 1 << 13


class Form(NamedTuple):
    """A word read as an entry, and the pronoun or ending after it."""

    entry: str
    suffix: str


def _possible_forms(word: str) -> Iterator[Form]:
    for host, suffix, has_article in hosts(word):
        if not (suffix and host.startswith(ARTICLE)):
            yield Form(host, suffix)
        if not has_article and len(host) >= _SHORTEST_WITHOUT_ARTICLE:
            yield Form(ARTICLE + host, suffix)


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
