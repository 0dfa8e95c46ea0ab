"""The personal dictionary: words, and names of several words, that the user vouches for."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from softspell_gui.documents import write_atomically
from softspell_gui.engine.personal.entries import LONGEST_NAME, SortedEntries
from softspell_gui.engine.text import characters
from softspell_gui.errors import SoftspellError
from softspell_gui.messages.profile import NOT_AN_ENTRY
from softspell_gui.profile.lists import read_list
from softspell_gui.profile.store import query, writing

_LONGEST_WORD = 100
_LISTED_ENTRY = re.compile(r"[^\t,،;؛\"]+")


def bare(entry: str) -> str:
    """Return an entry as it is stored: in plain letters, with one space between words."""
    return " ".join(characters.bare(entry).split())


def words() -> list[str]:
    return [word for (word,) in query("SELECT word FROM dictionary ORDER BY word")]


def entries() -> SortedEntries:
    """Return the words as a checker takes them, much sooner than `words`."""
    # The table is stored, and so read, in the order of its words. ORDER BY would add half to the time.
    lines = query("SELECT CAST(group_concat(word, char(10)) AS BLOB) FROM dictionary")
    return SortedEntries((lines and lines[0][0]) or b"")


def add(new_words: Iterable[str]) -> int:
    """Add words or names, and return how many were new. Nothing is added if one of them is neither."""
    rows = []
    for word in new_words:
        if not _is_entry(stored := bare(word)):
            raise SoftspellError(NOT_AN_ENTRY.format(most=LONGEST_NAME, entry=stored[:_LONGEST_WORD]))
        rows.append((stored,))
    with writing() as store:
        return store.executemany("INSERT OR IGNORE INTO dictionary VALUES (?)", rows).rowcount


def remove(old_words: Iterable[str]) -> int:
    """Remove words, and return how many were there."""
    rows = [(bare(word),) for word in old_words]
    with writing(erases=True) as store:
        return store.executemany("DELETE FROM dictionary WHERE word = ?", rows).rowcount


def import_file(path: Path, encoding: str | None = None) -> int:
    """Add the words of a list, such as an export or a Word or Hunspell `.dic`; return how many were new."""
    lines = read_list(path, encoding).splitlines()
    # Hunspell puts a word's flags after a slash, and LibreOffice ends a header with dashes.
    entries = lines[lines.index("---") + 1 :] if lines[:1] == ["OOoUserDict1"] and "---" in lines else lines
    return add(listed for entry in entries if not entry.startswith("#") for listed in _listed(entry))


def _listed(line: str) -> Iterator[str]:
    for item in map(bare, _LISTED_ENTRY.findall(line.partition("/")[0])):
        # What is no name may be a row of words, or a word with its count.
        yield from [item] if _is_entry(item) else filter(_is_entry, item.split())


def export_file(path: Path) -> int:
    """Write the entries one a line in UTF-8, and return their number."""
    stored = words()
    write_atomically(path, "".join(f"{word}\n" for word in stored).encode())
    return len(stored)


def _is_entry(entry: str) -> bool:
    words = entry.split(" ")
    return len(words) <= LONGEST_NAME and all(word.isalpha() and len(word) <= _LONGEST_WORD for word in words)
