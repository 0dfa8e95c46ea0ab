"""The sums over all learned documents: for a checker, and as lists for the user."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from softspell_gui.engine.personal.graph import PackedGraph, PersonalGraph
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.store import query, reading, reading_upgraded, vocabulary, writing
from softspell_gui.profile.store.schema import version_1_graph, version_of

if TYPE_CHECKING:
    from sqlite3 import Connection


# A start would take noticeably longer to add up this many words than to read their totals.
_MANY_WORDS = 10_000


@dataclass(frozen=True, slots=True)
class LearnedWord:
    word: str
    count: int
    first_used: date


class LearnedDocument(NamedTuple):
    path: Path
    words: int
    learned: date


def graph() -> PersonalGraph | None:
    """Return what is learned, or None if nothing is."""
    if not query("SELECT 1 FROM documents LIMIT 1"):
        return None
    from softspell_gui.profile.store import counts

    with reading_upgraded() as store:
        spellings = vocabulary.spellings(store)
        totals = counts.word_totals(store, spellings)[0].tolist()
        pairs = counts.pair_totals(store, spellings).tolist()
    graph = PersonalGraph(
        +Counter(dict(zip(spellings, totals, strict=True))),
        Counter({(spellings[word], spellings[next_word]): count for word, next_word, count in pairs}),
    )
    return graph if graph.words else None


def packed_graph() -> PackedGraph | None:
    """Return what is learned as a checker takes it, much sooner than `graph`.

    The totals are missing from a store of version 1, and after a `learn` that was killed. They are then
    made here, and if they are large also stored, where the folder allows it.
    """
    with reading() as store:
        if not store or not store.execute("SELECT 1 FROM documents").fetchone():
            return None
        if version_of(store) == 1:
            from softspell_gui.engine.personal.learning import packed

            totals = packed(version_1_graph(store))
        elif has_totals(store):
            # Unlike a query, this makes no second copy of them.
            words, pairs = (
                store.blobopen("totals", part, PackedGraph.LAYOUT, readonly=True)
                for part in ("words", "pairs")
            )
            with words, pairs:
                return PackedGraph(words.read(), pairs.read())
        else:
            from softspell_gui.profile.store import counts

            totals = counts.totals(store, vocabulary.spellings(store))
    if len(totals.words) > _MANY_WORDS * PackedGraph.WORD_SIZE:
        with suppress(StoreError), writing(revises=False) as store:
            if not has_totals(store):
                add_up(store)
    return totals


def words() -> list[LearnedWord]:
    """Return the learned words, the commonest first."""
    from softspell_gui.profile.store import counts

    with reading_upgraded() as store:
        spellings = vocabulary.spellings(store)
        totals, days = (column.tolist() for column in counts.word_totals(store, spellings))
    rows = sorted(zip(spellings, totals, days, strict=True), key=lambda row: (-row[1], row[0]))
    return [LearnedWord(word, count, date.fromordinal(day)) for word, count, day in rows if count]


def documents() -> list[LearnedDocument]:
    from softspell_gui.profile.store import counts

    with reading_upgraded() as store:
        sizes = counts.document_sizes(store)
        rows = store.execute("SELECT id, path, learned FROM documents ORDER BY path").fetchall()
    return [
        LearnedDocument(Path(os.fsdecode(path)), sizes[document], date.fromisoformat(day))
        for document, path, day in rows
    ]


def has_totals(store: "Connection") -> bool:
    return bool(store.execute("SELECT 1 FROM totals WHERE layout = ?", [PackedGraph.LAYOUT]).fetchone())


def add_up(store: "Connection") -> None:
    from softspell_gui.profile.store import counts

    counts.add_up(store)
