"""The user's data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from softspell_gui.documents.errors import system_message
from softspell_gui.errors import SoftspellError


class StoreError(SoftspellError):
    """Something that the user has stored is damaged, of a newer format, or cannot be written."""


def data_folder() -> Path:
    """Return the folder for everything that Softspell stores. It may not exist yet."""
    if home := os.environ.get("SOFTSPELL_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("softspell", appauthor=False)


@contextmanager
def accessing(path: Path) -> Iterator[None]:
    """Raise the system's refusal inside the block as a StoreError about `path`."""
    try:
        yield
    except OSError as error:
        raise StoreError(system_message(error), path) from error


def make_private_folder(folder: Path) -> None:
    with accessing(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
