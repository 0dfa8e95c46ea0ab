"""The personal dictionary: words that are never flagged."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from softspell_gui.documents import Format, open_document, write_atomically
from softspell_gui.errors import SoftspellError
from softspell_gui.profile.store import query, writing

_LONGEST_WORD = 100
_MARKS = re.compile("[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u08d3-\u08ff]")
_LISTED_WORD = re.compile(r"[^\s,،;؛\"]+")


def bare(word: str) -> str:
    """Return a word as it is stored: in plain letters, without diacritics, tatweel or invisible marks."""
    visible = "".join(letter for letter in word.strip() if unicodedata.category(letter) not in ("Cf", "Cs"))
    return _MARKS.sub("", unicodedata.normalize("NFKC", visible))


def words() -> list[str]:
    return [word for (word,) in query("SELECT word FROM dictionary ORDER BY word")]


def add(new_words: Iterable[str]) -> int:
    """Add words, and return how many were new. Nothing is added if one of them is not a single word."""
    rows = []
    for word in new_words:
        if not _is_word(stored := bare(word)):
            raise SoftspellError(f"not a single word: {word[:_LONGEST_WORD]!r}")
        rows.append((stored,))
    with writing() as store:
        return store.executemany("INSERT OR IGNORE INTO dictionary VALUES (?)", rows).rowcount


def remove(old_words: Iterable[str]) -> int:
    """Remove words, and return how many were there."""
    rows = [(bare(word),) for word in old_words]
    with writing() as store:
        return store.executemany("DELETE FROM dictionary WHERE word = ?", rows).rowcount


def import_file(path: Path) -> int:
    """Add the words of a list, such as an export or a Word or Hunspell `.dic`; return how many were new."""
    lines = open_document(path, format=Format.TEXT).text.splitlines()
    # Hunspell puts a word's flags after a slash, and LibreOffice ends a header with dashes.
    entries = lines[lines.index("---") + 1 :] if lines[:1] == ["OOoUserDict1"] and "---" in lines else lines
    listed = (
        word
        for entry in entries
        if not entry.startswith("#")
        for word in _LISTED_WORD.findall(entry.partition("/")[0])
    )
    return add(word for word in listed if _is_word(bare(word)))


def export_file(path: Path) -> int:
    """Write the words one a line in UTF-8, and return their number."""
    stored = words()
    write_atomically(path, "".join(f"{word}\n" for word in stored).encode())
    return len(stored)


def _is_word(word: str) -> bool:
    return word.isalpha() and len(word) <= _LONGEST_WORD
