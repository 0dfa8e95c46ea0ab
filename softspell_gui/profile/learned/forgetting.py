"""Forgets words and files, so that they linger nowhere in the store."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.documents import DocumentError, find_files
from softspell_gui.engine.personal.graph import PackedGraph
from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.profile.learned.files import File, claimed, is_half, originals, path_key, read_file
from softspell_gui.profile.learned.totals import add_up, has_totals
from softspell_gui.profile.store import query, reading, vocabulary, writing

if TYPE_CHECKING:
    pass


def forget_words(old_words: Iterable[str]) -> int:
    """Forget words and their successions, and return how many were known."""
    with writing() as store:
        spellings = {with_arabic_shapes(bare(word)).strip() for word in old_words}
        numbers = [number for word in spellings if (number := vocabulary.number_of(store, word))]
        vocabulary.erase(store, numbers)
        store.execute("DELETE FROM totals WHERE layout != ?", [PackedGraph.LAYOUT])
        if has_totals(store):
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
    targets = {Path(os.fsdecode(path_key(path))) for path in paths}
    stored = {Path(os.fsdecode(key)): document for document, key in query("SELECT id, path FROM documents")}
    old = {document for path, document in stored.items() if not targets.isdisjoint((path, *path.parents))}
    if len(old) < len(stored):
        for path in find_files(paths):
            if Path(os.fsdecode(path_key(path))) not in stored:
                old.update(_under_former_names(path, encoding))
    with writing(erases=True) as store:
        forgotten = store.executemany("DELETE FROM documents WHERE id = ?", zip(old)).rowcount
        if forgotten:
            add_up(store)
        return forgotten


def _under_former_names(path: Path, encoding: str | None) -> list[int]:
    """Return the documents whose text has moved to this file. One that still has its text was only copied."""
    file = _readable(path, encoding)
    with reading() as store:
        if not (store and file):
            return []
        candidates = [
            (document, key, claimed(store, key)) for document, key in originals(store, file).items()
        ]
    return [
        document
        for document, key, paragraphs in candidates
        if not (now := _readable(Path(os.fsdecode(key)), encoding))
        or not is_half(len(paragraphs & now.digests), paragraphs)
    ]


def _readable(path: Path, encoding: str | None) -> File | None:
    try:
        return read_file(path, encoding)
    except DocumentError:
        return None


def forget_all() -> None:
    with writing(erases=True) as store:
        for table in ("documents", "vocabulary", "totals"):
            store.execute(f"DELETE FROM {table}")
