"""Find the documents in folders, and count those that cannot be read."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from softspell_gui.documents.formats import Format, known_format
from softspell_gui.messages import Message, files

# Word keeps a lock file named ~$... beside each open document.
_NOT_DOCUMENTS = (".", "~$")
JSON_SUFFIXES = (".json", ".arb")
_PASSED_OVER = {
    suffix: kind
    for kind, suffixes in {
        files.KIND_PDF: ".pdf",
        files.KIND_TEXT: ".doc .docm .dot .dotx .rtf .ott .fodt .pages",
        files.KIND_SPREADSHEET: ".xls .xlsx .xlsm .ods .numbers .csv .tsv",
        files.KIND_SLIDES: ".ppt .pptm .pps .ppsx .odp",
        files.KIND_BOOK: ".mobi .azw .azw3 .djvu",
        files.KIND_JSON: " ".join(JSON_SUFFIXES),
    }.items()
    for suffix in suffixes.split()
}


def find_files(
    paths: Iterable[Path], format: Format | None = None, passed_over: Counter[Message] | None = None
) -> list[Path]:
    """Return each file named, and the documents at any depth in each folder named, without repeats.

    JSON files count only with that `format`, and then alone. Documents without a reader are counted by
    kind in `passed_over`.
    """
    found: dict[Path, None] = {}
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112
            found[path] = None
            continue
        for file, is_unlisted in _walk(path):
            suffix = file.suffix.lower()
            if is_unlisted or (suffix in JSON_SUFFIXES if format is Format.JSON else known_format(file)):
                # A broken link is kept, to be reported. A pipe or a device might never end.
                if is_unlisted or os.path.isfile(file) or not os.path.exists(file):  # noqa: PTH110, PTH113
                    found[file] = None
            elif passed_over is not None and suffix in _PASSED_OVER:
                passed_over[_PASSED_OVER[suffix]] += 1
    return list(found)


def passed_over_message(counts: Counter[Message]) -> Message:
    kinds = [files.COUNTED.format(kind=kind, count=f"{count:,}") for kind, count in counts.most_common()]
    listed = Message(", ".join(each.en for each in kinds), "، ".join(each.ar for each in kinds))
    return files.PASSED_OVER.format(kinds=listed)


def _walk(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Yield each entry that is not a folder, and whether it is after all one that cannot be listed."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        # Opening it fails in the same way, and that reports it among the other bad files.
        yield folder, True
        return
    for entry in entries:
        if entry.name.startswith(_NOT_DOCUMENTS):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(folder / entry.name)
        else:
            yield folder / entry.name, False
