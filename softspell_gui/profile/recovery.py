"""Drafts: copies of unsaved text, which outlive a crash.

A draft is one line of JSON and then the text in UTF-8, so that a person can rescue it by hand too.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from softspell_gui.documents import write_atomically
from softspell_gui.profile.store import StoreError, data_folder

VERSION = 1
_SUFFIX = ".draft"


@dataclass(frozen=True, slots=True)
class Origin:
    """The file that a draft was made from, as it was when last read or written."""

    path: Path
    encoding: str | None
    digest: str


@dataclass(frozen=True, slots=True)
class Draft:
    origin: Origin | None
    text: str


def new_draft_path() -> Path:
    """Return an unused name in the recovery folder, which this makes if need be."""
    folder = _folder()
    try:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise StoreError(f"{folder}: {error.strerror}") from error
    return folder / f"{uuid4().hex}{_SUFFIX}"


def draft_paths() -> list[Path]:
    return sorted(_folder().glob(f"*{_SUFFIX}"))


def write_draft(path: Path, origin: Origin | None, lines: Iterable[str]) -> None:
    header: dict[str, object] = {"version": VERSION}
    if origin:
        header |= {"path": str(origin.path), "encoding": origin.encoding, "digest": origin.digest}
    # Line by line, because one long call would keep the interpreter from the thread that handles keys.
    data = b"\n".join([json.dumps(header).encode(), *(line.encode() for line in lines)])
    write_atomically(path, data, private=True)


def read_draft(path: Path) -> Draft:
    """Raises StoreError for a damaged or newer one."""
    try:
        first_line, _, text = path.read_bytes().partition(b"\n")
        header = json.loads(first_line)
        if header["version"] > VERSION:
            raise StoreError(f"{path}: written by a newer version of Softspell")
        if "path" not in header:
            return Draft(None, text.decode())
        return Draft(Origin(Path(header["path"]), header["encoding"], header["digest"]), text.decode())
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError) as error:
        raise StoreError(f"{path}: the recovery file is damaged") from error


def _folder() -> Path:
    return data_folder() / "recovery"
