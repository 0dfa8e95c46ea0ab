"""The user's replacements, cut into tokens and indexed by the first."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from softspell_gui.engine.arabic.affixes import with_prefix
from softspell_gui.engine.arabic.morphology import prefixed
from softspell_gui.engine.personal.replacements import Replacement
from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.engine.text.segment import as_paragraphs, segment

_WORDS_REMEMBERED = 1 << 15


def folded(token: str) -> str:
    """Return a token as it is compared: without diacritics, Persian shapes or capitals."""
    return with_arabic_shapes(bare(token)).casefold()


@dataclass(frozen=True, slots=True)
class Phrase:
    """Tokens as typed and as `folded`, and whether each but the last touches the next."""

    typed: tuple[str, ...]
    keys: tuple[str, ...]
    touches_next: tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    replacement: Replacement
    written: Phrase
    preferred: Phrase


def _phrases(texts: list[str]) -> list[Phrase]:
    segmented = segment(as_paragraphs(texts))
    spans = list(zip(segmented.starts.tolist(), segmented.ends.tolist(), strict=True))
    phrases = []
    for before, after in np.flatnonzero(segmented.tokens.is_boundary).reshape(-1, 2).tolist():
        own = spans[before + 1 : after]
        typed = tuple(segmented.text[start:end] for start, end in own)
        touches = tuple(end == start for (_, end), (start, _) in pairwise(own))
        phrases.append(Phrase(typed, tuple(map(folded, typed)), touches))
    return phrases


class HouseStyle:
    def __init__(self, replacements: Iterable[Replacement] = ()) -> None:
        listed = [Replacement(*each) for each in replacements]
        self.preferred = [each.preferred for each in listed]
        self._by_first_token: dict[str, list[Entry]] = {}
        if listed:
            phrases = _phrases([each.written for each in listed]), _phrases(self.preferred)
            for entry in map(Entry, listed, *phrases):
                if entry.written.keys and entry.preferred.keys:
                    self._by_first_token.setdefault(entry.written.keys[0], []).append(entry)
        self.starting_with = lru_cache(_WORDS_REMEMBERED)(self._starting_with)

    def __bool__(self) -> bool:
        return bool(self._by_first_token)

    def _starting_with(self, key: str) -> tuple[tuple[str, Entry], ...]:
        """Return the entries that may start at a token, each after the particles that are attached to it.

        The longest come first, then those with the shortest prefix, then those with the most diacritics.
        """
        found = [
            (prefix, entry) for prefix, rest in prefixed(key) for entry in self._by_first_token.get(rest, ())
        ]
        found.sort(
            key=lambda each: (-len(each[1].written.keys), len(each[0]), -len(each[1].replacement.written))
        )
        return tuple(found)

    def undoes(self, words: list[str], fix: str) -> bool:
        """Tell whether a fix would turn words that the house style prefers into what it replaces."""
        first, *others = fix.split() or [""]
        return any(
            entry.written.keys[1:] == tuple(others)
            and with_prefix(prefix, " ".join(entry.preferred.keys)) == " ".join(words)
            for prefix, entry in self.starting_with(first)
        )
