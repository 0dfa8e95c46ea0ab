"""The learned words and their numbers. This is the only place where a learned word's letters are stored.

When SQLite moves rows between pages it leaves copies behind, which not even `secure_delete` erases. So
these rows never move: they are only appended, and a forgotten one is overwritten with zeros where it lies.
The index, whose rows do move, holds just two bytes of each word's checksum.
"""

import zlib
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection


class Vocabulary(dict[str, int]):
    """The words' numbers, for one transaction. A word that is new to the store is added to it."""

    def __init__(self, store: "Connection") -> None:
        self._store = store

    def __missing__(self, word: str) -> int:
        insert = "INSERT INTO vocabulary (bucket, word) VALUES (?, ?)"
        number = number_of(self._store, word) or self._store.execute(insert, _row(word)).lastrowid
        assert number
        return self.setdefault(word, number)


def number_of(store: "Connection", word: str) -> int | None:
    row = store.execute("SELECT id FROM vocabulary WHERE bucket = ? AND word = ?", _row(word)).fetchone()
    return row[0] if row else None


def spellings(store: "Connection") -> list[str]:
    """Return the word that each number stands for, and an empty one for a number that is not in use."""
    rows = store.execute("SELECT word FROM vocabulary ORDER BY id")
    return ["", *(word.rstrip(b"\0").decode() for (word,) in rows)]


def erase(store: "Connection", numbers: Iterable[int]) -> None:
    """Overwrite words. Their numbers are never given again, because the documents' counts keep them."""
    store.executemany(
        "UPDATE vocabulary SET bucket = zeroblob(2), word = zeroblob(length(word)) WHERE id = ?", zip(numbers)
    )


def _row(word: str) -> tuple[bytes, bytes]:
    letters = word.encode()
    return zlib.crc32(letters).to_bytes(4)[:2], letters
