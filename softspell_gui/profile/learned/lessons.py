"""Learns files."""

import os
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from softspell_gui.documents import DocumentError
from softspell_gui.documents.batch import CHARACTERS_IN_A_BATCH
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.profile.learned.files import File, claimed, originals, path_key, read_file, unclaimed
from softspell_gui.profile.learned.totals import add_up, has_totals
from softspell_gui.profile.store import writing
from softspell_gui.profile.store.vocabulary import Vocabulary

if TYPE_CHECKING:
    from sqlite3 import Connection

    from softspell_gui.engine.checker import Checker


class Lesson(NamedTuple):
    """What learning one file added: the number of words read, none if all its text was known."""

    path: Path
    words: int
    already_known: bool


def learn(
    checker: "Checker", paths: Iterable[Path], encoding: str | None = None
) -> Iterator[Lesson | DocumentError]:
    """Learn each file in turn, and yield what it added or the error that kept it from being read."""
    has_read = False
    try:
        for batch in _batches(checker, paths, encoding):
            files = [file for file in batch if isinstance(file, File)]
            lessons = iter(_learn_files(checker, files) if files else ())
            has_read |= bool(files)
            yield from (next(lessons) if isinstance(file, File) else file for file in batch)
    finally:
        if has_read:
            with writing(revises=False) as store:
                if not has_totals(store):
                    add_up(store)


def _batches(
    checker: "Checker", paths: Iterable[Path], encoding: str | None
) -> Iterator[list[File | DocumentError]]:
    """Group small files, since each check and each transaction has a cost of its own."""
    batch: list[File | DocumentError] = []
    size = 0
    for path in paths:
        try:
            batch.append(file := read_file(path, encoding, checker))
            size += sum(len(text) for _, text in file.paragraphs)
        except DocumentError as error:
            batch.append(error)
        if size >= CHARACTERS_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    yield batch


def _learn_files(checker: "Checker", files: list[File]) -> list[Lesson]:
    """Store the files' counts. A trial tells which paragraphs are each file's own, and so need studying.

    Studying holds no lock, so another running copy may claim some meanwhile, and call for another trial.
    """
    studied: dict[tuple[int, frozenset[bytes]], PersonalGraph] = {}
    while True:
        lessons, unstudied = [], {}
        with writing() as store:
            vocabulary = Vocabulary(store)
            for number, file in enumerate(files):
                key = path_key(file.path)
                for document, old_key in originals(store, file).items():
                    if not os.path.exists(old_key):  # noqa: PTH110
                        store.execute("UPDATE OR IGNORE documents SET path = ? WHERE id = ?", (key, document))
                own = unclaimed(store, key, file.digests)
                if own == claimed(store, key):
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


def _replace(
    store: "Connection", vocabulary: Vocabulary, file: File, own: frozenset[bytes], graph: PersonalGraph
) -> None:
    from softspell_gui.profile.store import counts

    key = path_key(file.path)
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
