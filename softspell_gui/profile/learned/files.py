"""A file as it is learned: its paragraphs, and the document that each of them belongs to."""

import os
import time
from collections import Counter
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from softspell_gui.documents import open_document, refuse_nonsense
from softspell_gui.documents.errors import naming
from softspell_gui.documents.markup.masks import readable
from softspell_gui.engine.text.paragraphs import paragraph_spans

if TYPE_CHECKING:
    from sqlite3 import Connection

    from softspell_gui.engine.checker import Checker


class File(NamedTuple):
    """A file's prose: each paragraph after a digest that ignores how it is wrapped."""

    path: Path
    written: date
    paragraphs: list[tuple[bytes, str]]

    @property
    def digests(self) -> set[bytes]:
        return {digest for digest, _ in self.paragraphs}


def read_file(path: Path, encoding: str | None, checker: "Checker | None" = None) -> File:
    """Read a file. With a `checker`, refuse one that is in another encoding than it seems to be."""
    from hashlib import blake2b

    document = open_document(path, encoding)
    if checker:
        with naming(path):
            refuse_nonsense(checker, document)
    prose = document.mask(document.text)
    texts = (" ".join(readable(prose[start:end]).split()) for start, end in paragraph_spans(prose))
    paragraphs = [
        (blake2b(text.encode(errors="replace"), digest_size=12).digest(), text) for text in texts if text
    ]
    with naming(path):
        written = date.fromtimestamp(min(max(path.stat().st_mtime, 86_400), time.time()))
    return File(path, written, paragraphs)


def path_key(path: Path) -> bytes:
    # Bytes, because a file's name need not be valid Unicode.
    return os.fsencode(os.path.realpath(path))


def claimed(store: "Connection", key: bytes) -> set[bytes]:
    """Return the paragraphs that belong to a document."""
    rows = store.execute(
        "SELECT digest FROM paragraphs JOIN documents ON document = id WHERE path = ?", [key]
    )
    return {digest for (digest,) in rows}


def unclaimed(store: "Connection", key: bytes, digests: set[bytes]) -> frozenset[bytes]:
    """Return the paragraphs that belong to no other document."""
    claim = "SELECT 1 FROM paragraphs JOIN documents ON document = id WHERE digest = ? AND path != ?"
    return frozenset(digest for digest in digests if not store.execute(claim, (digest, key)).fetchone())


def originals(store: "Connection", file: File) -> dict[int, bytes]:
    """Return the documents, with their paths, that this file may be a copy or a new name of."""
    owner = "SELECT id, path FROM paragraphs JOIN documents ON document = id WHERE digest = ? AND path != ?"
    key = path_key(file.path)
    shared = Counter(row for digest in file.digests for row in store.execute(owner, (digest, key)))
    return {
        document: path
        for (document, path), count in shared.most_common()
        if is_half(count, claimed(store, path))
    }


def is_half(count: int, paragraphs: set[bytes]) -> bool:
    return 2 * count >= len(paragraphs)
