"""What a proofreader has rejected or ignored in each document, stored as hashes.

A rejection cannot be kept by its place, which any edit above it moves. It is kept by two anchors: its text
with the words before it in its sentence, and with those after. In «سجل اللاعب لامين هدفا رائعا», they are
«سجل اللاعب لامين» and «لامين هدفا رائعا». Either is enough, so it outlives an edit on one side. Neighbours
are read without their soft letters, so it also outlives the usual fixes on both. How anchors are read and
hashed is part of the stored format.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, NewType

from softspell_gui.engine.finding import Finding
from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.profile.store import query, writing

if TYPE_CHECKING:
    from sqlite3 import Connection

# The hashes of a decision's anchors, end to end.
Decision = NewType("Decision", bytes)

_HASH_SIZE = 12
_SALT_SIZE = 16
# Letters, since a fix may part or join the neighbours: about three words.
_ANCHOR_LETTERS = 10
_LEAST_ANCHOR_LETTERS = 4
_CHARACTERS_SEARCHED = 80
_SENTENCE_END = re.compile("[.!?؟\n]")
_SOFT_OR_NO_LETTER = re.compile(r"[\W_اأإآءؤئىيةه]+")
_FIRM = re.compile("[ب-غف-وa-zA-Z0-9]*")


class Decisions:
    """One document's decisions. Each change is stored at once, or only kept in memory without a path.

    A change that cannot be stored raises StoreError, and holds until the document is closed.
    """

    def __init__(self, path: Path | None) -> None:
        self._document = None if path is None else _document_key(path)
        rows = self._document and query(
            "SELECT salt, hashes FROM reviewed JOIN decisions USING (document) WHERE document = ?",
            self._document,
            since=2,
        )
        self._salt: bytes = rows[0][0] if rows else _first_salt(self._document)
        self._decisions = {Decision(hashes) for _, hashes in rows or ()}
        self._anchors = Counter(anchor for decision in self._decisions for anchor in _anchors_of(decision))

    def __bool__(self) -> bool:
        return bool(self._decisions)

    def reject(self, line: str, finding: Finding) -> Decision:
        """Hide one finding, whose offsets are in `line`."""
        return self.restore(self._rejection(line, finding))

    def ignore(self, text: str) -> Decision:
        """Hide every finding on this text, whatever its diacritics."""
        return self.restore(self._ignoring(text))

    def hides(self, line: str, finding: Finding) -> bool:
        return bool(self._decisions) and (
            self._ignoring(finding.text) in self._anchors
            or any(anchor in self._anchors for anchor in _anchors_of(self._rejection(line, finding)))
        )

    def restore(self, decision: Decision) -> Decision:
        """Make a decision again, after it was taken back."""
        if decision not in self._decisions:
            self._decisions.add(decision)
            self._anchors.update(_anchors_of(decision))
        if self._document:
            with writing(revises=False) as store:
                self._insert(store, [decision])
        return decision

    def take_back(self, decision: Decision) -> None:
        if decision in self._decisions:
            self._decisions.remove(decision)
            self._anchors -= Counter(_anchors_of(decision))
        if self._document:
            with writing(revises=False) as store:
                store.execute(
                    "DELETE FROM decisions WHERE document = ? AND hashes = ?", (self._document, decision)
                )
                store.execute("DELETE FROM reviewed WHERE document NOT IN (SELECT document FROM decisions)")

    def move_to(self, path: Path, *, keep_old: bool = False) -> None:
        """Go on under another name, in place of what was decided there. The old file may keep its own."""
        old, self._document = self._document, _document_key(path)
        if old != self._document and (self._decisions or _is_stored(self._document)):
            with writing(revises=False) as store:
                _delete(store, [self._document] if keep_old or not old else [self._document, old])
                self._insert(store, self._decisions)

    def forget(self) -> None:
        self._decisions.clear()
        self._anchors.clear()
        if self._document and _is_stored(self._document):
            with writing(revises=False) as store:
                _delete(store, [self._document])

    def _insert(self, store: "Connection", decisions: Iterable[Decision]) -> None:
        if rows := [(self._document, decision) for decision in decisions]:
            store.execute("INSERT OR IGNORE INTO reviewed VALUES (?, ?)", (self._document, self._salt))
            store.executemany("INSERT OR IGNORE INTO decisions VALUES (?, ?)", rows)

    def _ignoring(self, text: str) -> Decision:
        return Decision(self._hash("anywhere", bare(text)))

    def _rejection(self, line: str, finding: Finding) -> Decision:
        before = _SENTENCE_END.split(line[max(0, finding.start - _CHARACTERS_SEARCHED) : finding.start])[-1]
        after = _SENTENCE_END.split(line[finding.end : finding.end + _CHARACTERS_SEARCHED])[0]
        sides = {
            "before": _firm_letters(before)[-_ANCHOR_LETTERS:],
            "after": _firm_letters(after)[:_ANCHOR_LETTERS],
        }
        # A side that the sentence cuts short says little alone: many may open with the same word.
        anchors = [
            (side, letters) for side, letters in sides.items() if len(letters) >= _LEAST_ANCHOR_LETTERS
        ]
        anchors.append(("between", "\n".join(sides.values())))
        return Decision(b"".join(self._hash(side, letters, bare(finding.text)) for side, letters in anchors))

    def _hash(self, *parts: str) -> bytes:
        return blake2b("\0".join(parts).encode(), digest_size=_HASH_SIZE, key=self._salt).digest()


def forget(paths: Iterable[Path]) -> int:
    """Forget what was decided in these files, and return in how many there was something."""
    with writing(revises=False, erases=True) as store:
        return _delete(store, map(_document_key, paths))


def forget_all() -> int:
    with writing(revises=False, erases=True) as store:
        return store.execute("DELETE FROM reviewed").rowcount


def _document_key(path: Path) -> bytes:
    return blake2b(os.fsencode(os.path.normcase(os.path.realpath(path))), digest_size=_HASH_SIZE).digest()


def _first_salt(document: bytes | None) -> bytes:
    """Return a document's salt, which keeps one table of hashed words from serving for all documents."""
    # Two running copies that open the same file must agree on it.
    return blake2b(document, digest_size=_SALT_SIZE).digest() if document else os.urandom(_SALT_SIZE)


def _is_stored(document: bytes) -> bool:
    return bool(query("SELECT 1 FROM reviewed WHERE document = ?", document, since=2))


def _delete(store: "Connection", documents: Iterable[bytes]) -> int:
    return store.executemany("DELETE FROM reviewed WHERE document = ?", zip(documents)).rowcount


def _anchors_of(decision: Decision) -> list[bytes]:
    return [decision[start : start + _HASH_SIZE] for start in range(0, len(decision), _HASH_SIZE)]


def _firm_letters(text: str) -> str:
    letters = _SOFT_OR_NO_LETTER.sub("", text)
    return (
        letters if _FIRM.fullmatch(letters) else _SOFT_OR_NO_LETTER.sub("", with_arabic_shapes(bare(letters)))
    )
