"""The house style: the user's own replacements."""

import io
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from softspell_gui.documents import write_atomically
from softspell_gui.engine.personal.replacements import Replacement
from softspell_gui.engine.text.characters import bare
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import profile as messages
from softspell_gui.profile.lists import read_list
from softspell_gui.profile.store import query, writing

__all__ = ["Replacement", "add", "cells_of", "export_file", "import_file", "remove", "replacements"]

_LONGEST_PHRASE = 100
_LONGEST_NOTE = 500
_INFLECTS = "inflects"
# A spreadsheet parts its cells by one of these, depending on its language.
_DELIMITERS = "\t;؛,،"
_FIRST_HEADINGS = {"written", "word", "phrase", "wrong", "from", "find", "الخطأ", "خطأ", "الكلمة", "المكتوب"}
_SECOND_HEADINGS = {
    "preferred",
    "replacement",
    "right",
    "to",
    "replace",
    "الصواب",
    "صواب",
    "البديل",
    "التصحيح",
}
_NOTE_HEADINGS = {"note", "notes", "comment", "ملاحظة", "ملاحظات", "الملاحظة", "السبب"}
_MOST_LINES_ABOVE_ENTRIES = 5  # a title, an empty row and the headings


def replacements() -> list[Replacement]:
    # Version 2 lacks the last column.
    rows = query("SELECT * FROM replacements ORDER BY written", since=2)
    return [
        Replacement(written, preferred, note, any(inflects)) for written, preferred, note, *inflects in rows
    ]


def add(entries: Iterable[Replacement]) -> int:
    """Add entries, each in place of any for the same words, and return how many were new or changed.

    Nothing is added if one of them is not valid.
    """
    rows = {entry.written: entry for entry in map(_validated, entries)}
    with writing() as store:
        return store.executemany(
            """INSERT INTO replacements VALUES (?, ?, ?, ?) ON CONFLICT (written) DO UPDATE
            SET preferred = excluded.preferred, note = excluded.note, inflects = excluded.inflects
            WHERE (preferred, note, inflects) != (excluded.preferred, excluded.note, excluded.inflects)""",
            rows.values(),
        ).rowcount


def remove(written: Iterable[str]) -> int:
    """Remove the entries for these words or phrases, and return how many were there."""
    rows = [(_pattern(each),) for each in written]
    with writing(erases=True) as store:
        return store.executemany("DELETE FROM replacements WHERE written = ?", rows).rowcount


def import_file(path: Path, encoding: str | None = None) -> int:
    """Add the rows of an export or a spreadsheet's table, and return how many were new or changed."""
    return add(_rows_of(path, encoding))


def export_file(path: Path) -> int:
    """Write the entries in UTF-8, with commas in a `.csv` file and else tabs, and return their number."""
    import csv

    is_csv = path.suffix.lower() == ".csv"
    entries, table = replacements(), io.StringIO()
    csv.writer(table, delimiter="," if is_csv else "\t", lineterminator="\n").writerows(
        map(cells_of, entries)
    )
    # Excel takes a CSV file without a byte order mark for the system's old encoding.
    write_atomically(path, table.getvalue().encode("utf-8-sig" if is_csv else "utf-8"))
    return len(entries)


def cells_of(entry: Replacement) -> list[str]:
    """Return an entry as a row of a table, which has a fourth cell only if the entry inflects."""
    return [entry.written, entry.preferred, entry.note, *[_INFLECTS] * entry.inflects]


def _rows_of(path: Path, encoding: str | None) -> Iterator[Replacement]:
    import csv

    text = read_list(path, encoding)
    # Some programs tell Excel their delimiter in a line such as "sep=;".
    lines = ["" if line.startswith(("# ", "sep=")) else line for line in io.StringIO(text, newline=None)]
    first, columns = next((line for line in lines if line.strip()), ""), None
    for number, line in enumerate(lines[:_MOST_LINES_ABOVE_ENTRIES], 1):
        if columns := _columns(line):
            first, lines[:number] = line, [""] * number
            break
        if sum(bool(cell.strip()) for cell in line.split(_delimiter(line))) > 1:
            break  # an entry, and no title
    reader = csv.reader(lines, delimiter=_delimiter(first), skipinitialspace=True)
    try:
        for row in reader:
            cells = _arranged(row, columns) if columns else row
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield _validated(_entry_of(cells))
    except (SoftspellError, csv.Error) as error:
        cause = error.message if isinstance(error, SoftspellError) else messages.NOT_A_ROW
        raise SoftspellError(messages.IN_LINE.format(line=reader.line_num, cause=cause), path) from error


def _delimiter(line: str) -> str:
    # The first cell is the shortest and plainest, so the mark that ends it is the table's.
    marks = (mark for mark in line.split('"', 2)[-1 if line.startswith('"') else 0] if mark in _DELIMITERS)
    return "\t" if "\t" in line else next(marks, "\t")


def _columns(line: str) -> tuple[int, int, int] | None:
    """Return the columns of what is replaced, what to write and the note, if the line has their headings."""
    names = [bare(cell).strip().strip('"').lower() for cell in line.split(_delimiter(line))]
    written, preferred, note = (
        next((column for column, name in enumerate(names) if name in headings), None)
        for headings in (_FIRST_HEADINGS, _SECOND_HEADINGS, _NOTE_HEADINGS)
    )
    if written is None or preferred is None:
        return None
    return written, preferred, max(written, preferred) + 1 if note is None else note


def _arranged(row: list[str], columns: tuple[int, int, int]) -> list[str]:
    cells = [row[column] if column < len(row) else "" for column in columns]
    others = (cell for column, cell in enumerate(row) if column not in columns)
    return cells + [_INFLECTS] * any(cell.strip().lower() == _INFLECTS for cell in others)


def _entry_of(cells: list[str]) -> Replacement:
    match cells:
        case [written, preferred]:
            return Replacement(written, preferred)
        case [written, preferred, note]:
            return Replacement(written, preferred, note)
        case [written, preferred, note, mark] if mark.strip().lower() == _INFLECTS:
            return Replacement(written, preferred, note, inflects=True)
    raise SoftspellError(messages.NOT_A_ROW)


def _one_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") else each for each in text)
    return " ".join(filter(None, spaced.split(" "))).strip()


def _pattern(written: str) -> str:
    """Return what is replaced as it is stored: with its diacritics, but without invisible characters."""
    visible = "".join(each for each in _one_line(written) if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).split())


def _validated(entry: Replacement) -> Replacement:
    written, preferred, note = _pattern(entry.written), _one_line(entry.preferred), _one_line(entry.note)
    shown = written[:_LONGEST_PHRASE]
    if len(written) > _LONGEST_PHRASE or not any(map(str.isalpha, bare(written))):
        raise SoftspellError(messages.NOT_A_PATTERN.format(entry=shown, most=_LONGEST_PHRASE))
    if len(preferred) > _LONGEST_PHRASE or preferred == written or not bare(preferred).strip():
        raise SoftspellError(messages.NOT_A_REPLACEMENT.format(entry=shown, most=_LONGEST_PHRASE))
    if len(note) > _LONGEST_NOTE:
        raise SoftspellError(messages.NOTE_TOO_LONG.format(entry=shown, most=_LONGEST_NOTE))
    return Replacement(written, preferred, note, bool(entry.inflects))
