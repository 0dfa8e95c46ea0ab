"""Drafts: copies of unsaved text, which outlive a crash.

A draft is one line of JSON and then the text in UTF-8, so that a person can rescue it by hand too.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from softspell_gui.documents import write_atomically
from softspell_gui.messages.profile import DAMAGED_DRAFT, NEWER
from softspell_gui.profile.folder import StoreError, accessing, data_folder, make_private_folder

VERSION = 2
_SUFFIX = ".draft"


@dataclass(frozen=True, slots=True)
class Origin:
    """The file that a draft was made from, as it was when last read or written.

    It holds all that is needed to write the file as it was saved, should it be gone by then.
    """

    path: Path
    encoding: str | None
    digest: str
    bom: bool = False
    line_end: str = "\n"


@dataclass(frozen=True, slots=True)
class Draft:
    origin: Origin | None
    text: str


def new_draft_path() -> Path:
    """Return an unused name in the recovery folder, which this makes if need be."""
    folder = _folder()
    make_private_folder(folder.parent)
    make_private_folder(folder)
    return folder / f"{uuid4().hex}{_SUFFIX}"


def draft_paths() -> list[Path]:
    return sorted(_folder().glob(f"*{_SUFFIX}"))


def write_draft(path: Path, origin: Origin | None, lines: Iterable[str]) -> None:
    header: dict[str, object] = {"version": VERSION}
    if origin:
        header |= asdict(origin) | {"path": str(origin.path)}
    # Line by line, because one long call would keep the interpreter from the thread that handles keys.
    data = b"\n".join([json.dumps(header).encode(), *(line.encode() for line in lines)])
    write_atomically(path, data, private=True)


def read_draft(path: Path) -> Draft:
    """Raises StoreError for a damaged or newer one."""
    with accessing(path):
        first_line, _, text = path.read_bytes().partition(b"\n")
    try:
        header = json.loads(first_line)
        if header["version"] > VERSION:
            raise StoreError(NEWER, path)
        return Draft(_origin(header) if "path" in header else None, text.decode())
    except (ValueError, TypeError, KeyError) as error:
        raise StoreError(DAMAGED_DRAFT, path) from error


def _origin(header: dict[str, Any]) -> Origin:
    if header["version"] == 1:
        # It kept neither. Without its mark, a UTF-16 file would not be recognised again.
        header |= {"bom": str(header["encoding"]).startswith("utf-16"), "line_end": "\n"}
    return Origin(
        Path(header["path"]), header["encoding"], header["digest"], header["bom"], header["line_end"]
    )


def _folder() -> Path:
    return data_folder() / "recovery"
