"""Remembers what was worked out for words, where that is done for many at once."""

from collections.abc import Callable
from typing import Generic, TypeVar

Fact = TypeVar("Fact")


class WordMemory(Generic[Fact]):
    """Asks `find` about the words that are new to it. Past `size` words, it starts afresh."""

    def __init__(self, find: Callable[[list[str]], dict[str, Fact]], size: int) -> None:
        self._find, self._size = find, size
        self._known: dict[str, Fact] = {}

    def __call__(self, words: list[str]) -> list[Fact]:
        if len(self._known) > self._size:
            self._known = {}
        # Another thread may start afresh meanwhile, which leaves this dictionary whole.
        known = self._known
        if new := [word for word in dict.fromkeys(words) if word not in known]:
            known.update(self._find(new))
        return list(map(known.__getitem__, words))
