"""The words and successions learned from a user's documents.

Counts are kept for each document, so that learning it again replaces them and forgetting it removes them.
A paragraph belongs to the first document that it was met in, which is how a copy, edited or not, adds
only what is new in it.
"""

import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.documents import DocumentError, find_files, open_document, prose_of
from softspell_gui.documents.batch import CHARACTERS_IN_A_BATCH
from softspell_gui.documents.errors import naming
from softspell_gui.documents.prose import readable
from softspell_gui.engine.personal.graph import PackedGraph, PersonalGraph
from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.engine.text.paragraphs import paragraph_spans
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.schema import version_1_graph, version_of
from softspell_gui.profile.store import query, reading, reading_upgraded, writing

if TYPE_CHECKING:
    from sqlite3 import Connection

    from softspell_gui.engine.checker import Checker
    from softspell_gui.profile.counts import Vocabulary

# A start would take noticeably longer to add up this many words than to read their totals.
_MANY_WORDS = 10_000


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
    """Return what is learned, or None if nothing is."""
    if not query("SELECT 1 FROM documents LIMIT 1"):
        return None
    from softspell_gui.profile import counts

    with reading_upgraded() as store:
        spellings = counts.spellings(store)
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
        elif _has_totals(store):
            # Unlike a query, this makes no second copy of them.
            words, pairs = (
                store.blobopen("totals", part, PackedGraph.LAYOUT, readonly=True)
                for part in ("words", "pairs")
            )
            with words, pairs:
                return PackedGraph(words.read(), pairs.read())
        else:
            from softspell_gui.profile import counts

            totals = counts.totals(store)
    if len(totals.words) > _MANY_WORDS * PackedGraph.WORD_SIZE:
        with suppress(StoreError), writing(revises=False) as store:
            if not _has_totals(store):
                _add_up(store)
    return totals


def words() -> list[LearnedWord]:
    """Return the learned words, the commonest first."""
    from softspell_gui.profile import counts

    with reading_upgraded() as store:
        spellings = counts.spellings(store)
        totals, days = (column.tolist() for column in counts.word_totals(store, spellings))
    rows = sorted(zip(spellings, totals, days, strict=True), key=lambda row: (-row[1], row[0]))
    return [LearnedWord(word, count, date.fromordinal(day)) for word, count, day in rows if count]


def documents() -> list[LearnedDocument]:
    from softspell_gui.profile import counts

    with reading_upgraded() as store:
        sizes = counts.document_sizes(store)
        rows = store.execute("SELECT id, path, learned FROM documents ORDER BY path").fetchall()
    return [
        LearnedDocument(Path(os.fsdecode(path)), sizes[document], date.fromisoformat(day))
        for document, path, day in rows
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
            with writing(revises=False) as store:
                if not _has_totals(store):
                    _add_up(store)


def forget_words(old_words: Iterable[str]) -> int:
    """Forget words and their successions, and return how many were known."""
    with writing() as store:
        found = (
            store.execute(
                "SELECT id FROM vocabulary WHERE word = ?", [with_arabic_shapes(bare(word)).strip()]
            )
            for word in old_words
        )
        numbers = {number for rows in found for (number,) in rows}
        store.executemany("DELETE FROM vocabulary WHERE id = ?", zip(numbers))
        store.execute("DELETE FROM totals WHERE layout != ?", [PackedGraph.LAYOUT])
        if _has_totals(store):
            with store.blobopen("totals", "words", PackedGraph.LAYOUT) as records:
                for number in numbers:
                    records.seek(number * PackedGraph.WORD_SIZE)
                    records.write(bytes(PackedGraph.WORD_SIZE))
        return len(numbers)


def forget_documents(paths: Iterable[Path], encoding: str | None = None) -> int:
    """Forget what was learned from files, or from all under folders, and return the number of files.

    A file that was renamed or moved since is known by its text.
    """
    paths = list(paths)
    targets = {Path(os.fsdecode(_key(path))) for path in paths}
    stored = {Path(os.fsdecode(key)): document for document, key in query("SELECT id, path FROM documents")}
    old = {document for path, document in stored.items() if not targets.isdisjoint((path, *path.parents))}
    if any(document not in old and not os.path.exists(path) for path, document in stored.items()):  # noqa: PTH110
        for path in find_files(paths):
            with suppress(DocumentError):
                file = _read(path, encoding)
                with reading() as store:
                    old.update(_former_selves(store, file) if store else ())
    with writing() as store:
        forgotten = store.executemany("DELETE FROM documents WHERE id = ?", zip(old)).rowcount
        if forgotten:
            _add_up(store)
        return forgotten


def forget_all() -> None:
    with writing() as store:
        for table in ("documents", "vocabulary", "totals", "sqlite_sequence"):
            store.execute(f"DELETE FROM {table}")


def _has_totals(store: "Connection") -> bool:
    return bool(store.execute("SELECT 1 FROM totals WHERE layout = ?", [PackedGraph.LAYOUT]).fetchone())


def _add_up(store: "Connection") -> None:
    from softspell_gui.profile import counts

    counts.add_up(store)


def _former_selves(store: "Connection", file: _File) -> list[int]:
    """Return the documents that are gone from their place, and of whose paragraphs this file has most."""
    owner = "SELECT id, path FROM paragraphs JOIN documents ON document = id WHERE digest = ?"
    digests = {digest for digest, _ in file.paragraphs}
    shared = Counter(row for digest in digests for row in store.execute(owner, [digest]))
    return [
        document
        for (document, key), count in shared.most_common()
        if not os.path.exists(key) and 2 * count >= len(_claimed(store, key))  # noqa: PTH110
    ]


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
    from softspell_gui.profile.counts import Vocabulary

    studied: dict[tuple[int, frozenset[bytes]], PersonalGraph] = {}
    while True:
        lessons, unstudied = [], {}
        with writing() as store:
            vocabulary = Vocabulary(store)
            for number, file in enumerate(files):
                key = _key(file.path)
                for document in _former_selves(store, file)[:1]:
                    store.execute("UPDATE OR IGNORE documents SET path = ? WHERE id = ?", (key, document))
                own = _unclaimed(store, key, {digest for digest, _ in file.paragraphs})
                if own == _claimed(store, key):
                    lessons.append(Lesson(file.path, 0, already_known=bool(file.paragraphs)))
                    continue
                if (number, own) not in studied:
                    unstudied[number, own] = [text for digest, text in file.paragraphs if digest in own]
                graph = studied.get((number, own), PersonalGraph())
                _replace(store, vocabulary, file, own, graph)
                lessons.append(Lesson(file.path, graph.words.total(), already_known=False))
            if not unstudied:
                return lessons
            store.execute("ROLLBACK")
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
    store: "Connection", vocabulary: "Vocabulary", file: _File, own: frozenset[bytes], graph: PersonalGraph
) -> None:
    from softspell_gui.profile import counts

    key = _key(file.path)
    store.execute(
        "INSERT INTO documents (path, learned) VALUES (?, ?)"
        " ON CONFLICT (path) DO UPDATE SET learned = excluded.learned",
        (key, date.today().isoformat()),
    )
    (document,) = store.execute("SELECT id FROM documents WHERE path = ?", [key]).fetchone()
    first_uses = counts.first_uses(store, document)
    for table in ("paragraphs", "counts"):
        store.execute(f"DELETE FROM {table} WHERE document = ?", [document])
    store.executemany("INSERT INTO paragraphs VALUES (?, ?)", ((document, digest) for digest in own))
    dated = (
        (word, count, min(file.written, first_uses.get(vocabulary[word], file.written)))
        for word, count in graph.words.items()
    )
    counts.insert(store, vocabulary, document, dated, ((*pair, count) for pair, count in graph.pairs.items()))
    # Totals that lack this document must not outlive a process that is killed before it adds them up.
    store.execute("DELETE FROM totals")
