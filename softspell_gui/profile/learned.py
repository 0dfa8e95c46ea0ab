"""The words and successions learned from a user's documents.

Counts are kept for each document, so that learning it again replaces them and forgetting it removes them.
A paragraph belongs to the first document that it was met in, which is how a copy, edited or not, adds
only what is new in it.
"""

import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.documents import DocumentError, open_document, prose_of
from softspell_gui.documents.batch import CHARACTERS_IN_A_BATCH
from softspell_gui.documents.errors import naming
from softspell_gui.documents.prose import readable
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.engine.text.paragraphs import paragraph_spans
from softspell_gui.profile.dictionary import bare
from softspell_gui.profile.store import query, writing

if TYPE_CHECKING:
    from sqlite3 import Connection

    from softspell_gui.engine.checker import Checker

# The commonest successions. Loading the rest of a large archive's would cost each start a second.
_PAIRS_IN_USE = 30_000


@dataclass(frozen=True, slots=True)
class Lesson:
    """What learning one file added: the number of words read, none if all its text was known."""

    path: Path
    words: int
    already_known: bool


@dataclass(frozen=True, slots=True)
class LearnedWord:
    word: str
    count: int
    first_used: date


@dataclass(frozen=True, slots=True)
class LearnedDocument:
    path: Path
    words: int
    learned: date


@dataclass(frozen=True, slots=True)
class _File:
    """A file's prose: each paragraph after a digest that ignores how it is wrapped."""

    path: Path
    written: date
    paragraphs: list[tuple[bytes, str]]


def graph() -> PersonalGraph | None:
    """Return what is learned, for a checker, or None if nothing is."""
    rows = query("SELECT graph FROM summary")
    if not rows:
        return None
    import json

    counts, firsts, seconds, pair_counts = json.loads(rows[0][0])
    pairs = dict(zip(zip(firsts, seconds, strict=True), pair_counts, strict=True))
    return PersonalGraph(Counter(counts), Counter(pairs))


def words() -> list[LearnedWord]:
    """Return the learned words, the commonest first."""
    rows = query("SELECT word, sum(count), min(first_used) FROM words GROUP BY word ORDER BY 2 DESC, word")
    return [LearnedWord(word, count, date.fromisoformat(day)) for word, count, day in rows]


def documents() -> list[LearnedDocument]:
    rows = query(
        """SELECT path, (SELECT coalesce(sum(count), 0) FROM words WHERE document = id), learned
        FROM documents ORDER BY path"""
    )
    return [
        LearnedDocument(Path(os.fsdecode(path)), count, date.fromisoformat(day)) for path, count, day in rows
    ]


def learn(
    checker: "Checker", paths: Iterable[Path], encoding: str | None = None
) -> Iterator[Lesson | DocumentError]:
    """Learn each file in turn, and yield what it added or the error that kept it from being read."""
    has_read = False
    try:
        for batch in _batches(paths, encoding):
            files = [file for file in batch if isinstance(file, _File)]
            lessons = iter(_learn_files(checker, files) if files else ())
            has_read |= bool(files)
            yield from (next(lessons) if isinstance(file, _File) else file for file in batch)
    finally:
        if has_read:
            with writing() as store:
                _summarise(store)


def forget_words(old_words: Iterable[str]) -> int:
    """Forget words and their successions, and return how many were known."""
    with writing() as store:
        store.execute("CREATE TEMP TABLE old (word TEXT PRIMARY KEY)")
        store.executemany("INSERT OR IGNORE INTO old VALUES (?)", [(bare(word),) for word in old_words])
        (known,) = store.execute("SELECT count(DISTINCT word) FROM words WHERE word IN old").fetchone()
        store.execute("DELETE FROM words WHERE word IN old")
        store.execute("DELETE FROM pairs WHERE word IN old OR next_word IN old")
        _summarise(store)
        return int(known)


def forget_documents(paths: Iterable[Path]) -> int:
    """Forget what was learned from files, or from all under folders, and return the number of files."""
    targets = {Path(os.fsdecode(_key(path))) for path in paths}
    old = [
        (os.fsencode(document.path),)
        for document in documents()
        if not targets.isdisjoint((document.path, *document.path.parents))
    ]
    with writing() as store:
        forgotten = store.executemany("DELETE FROM documents WHERE path = ?", old).rowcount
        _summarise(store)
        return forgotten


def forget_all() -> None:
    with writing() as store:
        store.execute("DELETE FROM documents")
        _summarise(store)


def _summarise(store: "Connection") -> None:
    """Add up the documents' counts once, since every start of the checker reads the totals."""
    import json

    store.execute("DELETE FROM summary")
    if counts := dict(store.execute("SELECT word, sum(count) FROM words GROUP BY word")):
        pairs = store.execute(
            "SELECT word, next_word, sum(count) FROM pairs GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT ?",
            [_PAIRS_IN_USE],
        ).fetchall()
        columns = [[pair[column] for pair in pairs] for column in range(3)]
        store.execute("INSERT INTO summary VALUES (?)", [json.dumps([counts, *columns], ensure_ascii=False)])


def _batches(paths: Iterable[Path], encoding: str | None) -> Iterator[list[_File | DocumentError]]:
    """Group small files, since each check and each transaction has a cost of its own."""
    batch: list[_File | DocumentError] = []
    size = 0
    for path in paths:
        try:
            batch.append(file := _read(path, encoding))
            size += sum(len(text) for _, text in file.paragraphs)
        except DocumentError as error:
            batch.append(error)
        if size >= CHARACTERS_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    yield batch


def _read(path: Path, encoding: str | None) -> _File:
    from hashlib import blake2b

    document = open_document(path, encoding)
    prose = prose_of(document.text, document.format)
    texts = (" ".join(readable(prose[start:end]).split()) for start, end in paragraph_spans(prose))
    paragraphs = [
        (blake2b(text.encode(errors="replace"), digest_size=12).digest(), text) for text in texts if text
    ]
    with naming(path):
        written = date.fromtimestamp(min(max(path.stat().st_mtime, 86_400), time.time()))
    return _File(path, written, paragraphs)


def _learn_files(checker: "Checker", files: list[_File]) -> list[Lesson]:
    """Store the files' counts. A trial tells which paragraphs are each file's own, and so need studying.

    Studying holds no lock, so another running copy may claim some meanwhile, and call for another trial.
    """
    studied: dict[tuple[int, frozenset[bytes]], PersonalGraph] = {}
    while True:
        lessons, unstudied = [], {}
        with writing() as store:
            store.execute("SAVEPOINT trial")
            for number, file in enumerate(files):
                key = _key(file.path)
                own = _unclaimed(store, key, {digest for digest, _ in file.paragraphs})
                if own == _claimed(store, key):
                    lessons.append(Lesson(file.path, 0, already_known=bool(file.paragraphs)))
                    continue
                if (number, own) not in studied:
                    unstudied[number, own] = [text for digest, text in file.paragraphs if digest in own]
                counts = studied.get((number, own), PersonalGraph())
                _replace(store, key, own, counts, file.written)
                lessons.append(Lesson(file.path, counts.words.total(), already_known=False))
            if not unstudied:
                return lessons
            store.execute("ROLLBACK TO trial")
        studied |= zip(unstudied, checker.study_many(list(unstudied.values())), strict=True)


def _key(path: Path) -> bytes:
    # Bytes, because a file's name need not be valid Unicode.
    return os.fsencode(os.path.realpath(path))


def _claimed(store: "Connection", key: bytes) -> set[bytes]:
    rows = store.execute(
        "SELECT digest FROM paragraphs JOIN documents ON document = id WHERE path = ?", [key]
    )
    return {digest for (digest,) in rows}


def _unclaimed(store: "Connection", key: bytes, digests: set[bytes]) -> frozenset[bytes]:
    """Return the paragraphs that belong to no other document."""
    claim = "SELECT 1 FROM paragraphs JOIN documents ON document = id WHERE digest = ? AND path != ?"
    return frozenset(digest for digest in digests if not store.execute(claim, (digest, key)).fetchone())


def _replace(
    store: "Connection", key: bytes, own: frozenset[bytes], counts: PersonalGraph, written: date
) -> None:
    first_uses = dict(
        store.execute(
            "SELECT word, first_used FROM words JOIN documents ON document = id WHERE path = ?", [key]
        )
    )
    store.execute("DELETE FROM documents WHERE path = ?", [key])
    document = store.execute(
        "INSERT INTO documents (path, learned) VALUES (?, ?)", (key, date.today().isoformat())
    ).lastrowid
    day = written.isoformat()
    store.executemany("INSERT INTO paragraphs VALUES (?, ?)", ((document, digest) for digest in own))
    store.executemany(
        "INSERT INTO words VALUES (?, ?, ?, ?)",
        (
            (document, word, count, min(day, first_uses.get(word, day)))
            for word, count in counts.words.items()
        ),
    )
    store.executemany(
        "INSERT INTO pairs VALUES (?, ?, ?, ?)",
        ((document, *pair, count) for pair, count in counts.pairs.items()),
    )
