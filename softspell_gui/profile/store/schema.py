"""The tables of the store, and the steps that bring an older store up to date."""

from collections import Counter
from typing import TYPE_CHECKING

from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.profile.store.vocabulary import Vocabulary

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 3

_SINCE_VERSION_1 = (
    "CREATE TABLE dictionary (word TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE documents (id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE, learned TEXT NOT NULL)",
    """CREATE TABLE paragraphs (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE, digest BLOB NOT NULL UNIQUE,
        PRIMARY KEY (document, digest)
    ) WITHOUT ROWID""",
)
_SINCE_VERSION_2 = (
    "CREATE TABLE vocabulary (id INTEGER PRIMARY KEY, bucket BLOB NOT NULL, word BLOB NOT NULL)",
    "CREATE INDEX buckets ON vocabulary (bucket)",
    """CREATE TABLE counts (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        words BLOB NOT NULL, pairs BLOB NOT NULL
    )""",
    "CREATE TABLE totals (layout INTEGER PRIMARY KEY, words BLOB NOT NULL, pairs BLOB NOT NULL)",
    """CREATE TABLE replacements (
        written TEXT PRIMARY KEY, preferred TEXT NOT NULL, note TEXT NOT NULL
    ) WITHOUT ROWID""",
    "CREATE TABLE reviewed (document BLOB PRIMARY KEY, salt BLOB NOT NULL) WITHOUT ROWID",
    """CREATE TABLE decisions (
        document BLOB NOT NULL REFERENCES reviewed ON DELETE CASCADE, hashes BLOB NOT NULL,
        PRIMARY KEY (document, hashes)
    ) WITHOUT ROWID""",
    "CREATE TABLE revision (token INTEGER NOT NULL)",
    "INSERT INTO revision VALUES (random())",
)
_SINCE_VERSION_3 = ("ALTER TABLE replacements ADD COLUMN inflects INTEGER NOT NULL DEFAULT 0",)


def version_of(store: "Connection") -> int:
    """Return the store's format version, which is 0 for an empty file."""
    return int(store.execute("PRAGMA user_version").fetchone()[0])


def upgrade(store: "Connection") -> None:
    """Bring a store of any earlier version up to date, within the caller's transaction."""
    for step in _STEPS[version_of(store) :]:
        step(store)
    store.execute(f"PRAGMA user_version = {VERSION}")


def version_1_graph(store: "Connection") -> PersonalGraph:
    """Return the totals of a store of version 1, without the time that it takes to upgrade it."""
    import json

    for (summary,) in store.execute("SELECT graph FROM summary"):
        counts, firsts, seconds, pair_counts = json.loads(summary)
        pairs = dict(zip(zip(firsts, seconds, strict=True), pair_counts, strict=True))
        return PersonalGraph(Counter(counts), Counter(pairs))
    return PersonalGraph()


def _from_nothing(store: "Connection") -> None:
    for statement in _SINCE_VERSION_1:
        store.execute(statement)


def _from_version_1(store: "Connection") -> None:
    """Version 1 had a row for each word and each pair of each document, and the totals as JSON."""
    for statement in _SINCE_VERSION_2:
        store.execute(statement)
    if documents := store.execute("SELECT id FROM documents").fetchall():
        from datetime import date

        from softspell_gui.profile.store import counts

        vocabulary = Vocabulary(store)
        for (document,) in documents:
            words = store.execute("SELECT word, count, first_used FROM words WHERE document = ?", [document])
            pairs = store.execute("SELECT word, next_word, count FROM pairs WHERE document = ?", [document])
            dated = [(word, count, date.fromisoformat(day)) for word, count, day in words]
            counts.insert(store, vocabulary, document, dated, pairs)
        counts.add_up(store)
    for table in ("words", "pairs", "summary"):
        store.execute(f"DROP TABLE IF EXISTS {table}")


def _from_version_2(store: "Connection") -> None:
    """An entry of the house style covered no inflections, and goes on so."""
    for statement in _SINCE_VERSION_3:
        store.execute(statement)


_STEPS = (_from_nothing, _from_version_1, _from_version_2)
