"""Each learned document's counts, stored as arrays in which a word is its number in the vocabulary.

So forgetting a word erases one row however often it was used, and leaves a number that stands for nothing.
"""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.personal.graph import PackedGraph
from softspell_gui.engine.personal.learning import pack, unpack_counts
from softspell_gui.profile.store.vocabulary import Vocabulary, erase, spellings

if TYPE_CHECKING:
    from sqlite3 import Connection

Rows = NDArray[np.uint32]

# A row is a word, its count and the ordinal of its first day; or two words and their count.
_CELL = np.dtype("<u4")
_COLUMNS = 3
# The commonest successions. The rest of a large archive's would slow each start.
_PAIRS_IN_USE = 30_000


def insert(
    store: "Connection",
    vocabulary: Vocabulary,
    document: int,
    words: Iterable[tuple[str, int, date]],
    pairs: Iterable[tuple[str, str, int]],
) -> None:
    word_rows = [(vocabulary[word], count, day.toordinal()) for word, count, day in words]
    pair_rows = [(vocabulary[word], vocabulary[next_word], count) for word, next_word, count in pairs]
    blobs = (np.array(rows, dtype=_CELL).tobytes() for rows in (word_rows, pair_rows))
    store.execute("INSERT INTO counts VALUES (?, ?, ?)", (document, *blobs))


def first_uses(store: "Connection", document: int) -> dict[int, date]:
    """Return the day on which a document first had each word, by the word's number."""
    rows = _stacked(store.execute("SELECT words FROM counts WHERE document = ?", [document]))
    return {number: date.fromordinal(day) for number, _, day in rows.tolist()}


def word_totals(store: "Connection", words: list[str]) -> tuple[NDArray[np.int64], Rows]:
    """Return for each of the `spellings` its count in all documents, and the ordinal of its first day."""
    numbers, counts, days = _stacked(store.execute("SELECT words FROM counts")).T
    first_days = np.full(len(words), date.max.toordinal(), dtype=_CELL)
    np.minimum.at(first_days, numbers, days)
    return np.bincount(numbers, counts, len(words)).astype(np.int64) * _in_use(words), first_days


def pair_totals(store: "Connection", words: list[str]) -> Rows:
    """Return the commonest pairs of the `spellings`, with their counts in all documents."""
    rows, in_use = _stacked(store.execute("SELECT pairs FROM counts")), _in_use(words)
    rows = rows[in_use[rows[:, 0]] & in_use[rows[:, 1]]]
    pairs, groups = np.unique(rows[:, 0].astype(np.int64) * len(words) + rows[:, 1], return_inverse=True)
    counts = np.bincount(groups, rows[:, 2])
    commonest = np.argsort(-counts, kind="stable")[:_PAIRS_IN_USE]
    return np.column_stack([*np.divmod(pairs[commonest], len(words)), counts[commonest]]).astype(_CELL)


def document_sizes(store: "Connection") -> dict[int, int]:
    """Return how many words each document counts, without the forgotten ones."""
    in_use = _in_use(spellings(store))
    tables = (
        (document, _rows(blob)) for document, blob in store.execute("SELECT document, words FROM counts")
    )
    return {document: int(rows[in_use[rows[:, 0]], 1].sum()) for document, rows in tables}


def totals(store: "Connection", words: list[str]) -> PackedGraph:
    return pack(words, word_totals(store, words)[0], pair_totals(store, words))


def add_up(store: "Connection") -> None:
    """Store the totals, which every start reads, and erase the words that no document has any more."""
    graph = totals(store, words := spellings(store))
    store.execute("DELETE FROM totals")
    store.execute("INSERT INTO totals VALUES (?, ?, ?)", (graph.LAYOUT, graph.words, graph.pairs))
    erase(store, np.flatnonzero(_in_use(words) & (unpack_counts(graph) == 0)).tolist())


def _in_use(words: list[str]) -> NDArray[np.bool_]:
    return np.fromiter(map(bool, words), dtype=bool, count=len(words))


def _rows(blob: bytes) -> Rows:
    return np.frombuffer(blob, dtype=_CELL).reshape(-1, _COLUMNS)


def _stacked(blobs: Iterable[Any]) -> Rows:
    return _rows(b"".join(blob for (blob,) in blobs))
