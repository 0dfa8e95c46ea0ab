"""The user's replacements, cut into tokens and indexed by the first."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.affixes import with_prefix
from softspell_gui.engine.arabic.morphology import prefixed
from softspell_gui.engine.personal.replacements import Replacement
from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.engine.text.segment import as_paragraphs, segment


def folded(token: str) -> str:
    """Return a token as it is compared: without diacritics, Persian shapes or capitals."""
    return with_arabic_shapes(bare(token)).casefold()


class Phrase(NamedTuple):
    """Tokens as typed and as `folded`, and whether each but the last touches the next."""

    typed: tuple[str, ...]
    keys: tuple[str, ...]
    touches_next: tuple[bool, ...]


class Entry(NamedTuple):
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
        self.entries: list[Entry] = []
        self._by_first_token: dict[str, list[Entry]] = {}
        if listed:
            phrases = _phrases([each.written for each in listed]), _phrases(self.preferred)
            self.entries = [
                each for each in map(Entry, listed, *phrases) if each.written.keys and each.preferred.keys
            ]
        for entry in self.entries:
            self._by_first_token.setdefault(entry.written.keys[0], []).append(entry)

    def __bool__(self) -> bool:
        return bool(self._by_first_token)

    def undoes(self, words: list[str], fix: str) -> bool:
        """Tell whether a fix would turn words that the house style prefers into what it replaces."""
        first, *others = fix.split() or [""]
        return any(
            entry.written.keys[1:] == tuple(others)
            and with_prefix(prefix, " ".join(entry.preferred.keys)) == " ".join(words)
            for prefix, rest in prefixed(first)
            for entry in self._by_first_token.get(rest, ())
        )
