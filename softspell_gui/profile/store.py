"""The user's data folder, and the SQLite file in it that holds the dictionary and learned words.

Every use opens its own connection and is one transaction, so any thread or running copy may call.
The default rollback journal is kept, because a write-ahead log makes even a reader create files.
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from softspell_gui.errors import SoftspellError

if TYPE_CHECKING:
    from sqlite3 import Connection

_VERSION = 1
_SECONDS_TO_WAIT_FOR_ANOTHER_COPY = 30
_SCHEMA = (
    "CREATE TABLE dictionary (word TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE documents (id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE, learned TEXT NOT NULL)",
    """CREATE TABLE paragraphs (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE, digest BLOB NOT NULL UNIQUE,
        PRIMARY KEY (document, digest)
    ) WITHOUT ROWID""",
    """CREATE TABLE words (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        word TEXT NOT NULL, count INTEGER NOT NULL, first_used TEXT NOT NULL,
        PRIMARY KEY (document, word)
    ) WITHOUT ROWID""",
    """CREATE TABLE pairs (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        word TEXT NOT NULL, next_word TEXT NOT NULL, count INTEGER NOT NULL,
        PRIMARY KEY (document, word, next_word)
    ) WITHOUT ROWID""",
    "CREATE TABLE summary (graph TEXT NOT NULL)",
    f"PRAGMA user_version = {_VERSION}",
)


class StoreError(SoftspellError):
    """The stored words are damaged, of a newer format, or cannot be written."""


def data_folder() -> Path:
    """Return the folder for everything that Softspell stores. It may not exist yet."""
    if home := os.environ.get("SOFTSPELL_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("softspell", appauthor=False)


def store_path() -> Path:
    return data_folder() / "words.sqlite3"


def query(sql: str, *parameters: object) -> list[Any]:
    """Return the rows of a query, and none where nothing is stored yet. It creates no file."""
    path = store_path()
    # Unlike Path.exists, this takes a home folder that cannot be entered for an empty one.
    if not os.path.exists(path):  # noqa: PTH110
        return []
    with _connected(path) as connection:
        return connection.execute(sql, parameters).fetchall() if _has_tables(connection, path) else []


@contextmanager
def writing() -> Iterator["Connection"]:
    """Yield a connection that holds the write lock, and commit if the block ends without an error."""
    path = store_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Closing any descriptor of the file would drop the locks that other threads hold on it.
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    with _connected(path) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        # Forgotten words must not linger in the file's free pages.
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("BEGIN IMMEDIATE")
        if not _has_tables(connection, path):
            for statement in _SCHEMA:
                connection.execute(statement)
        yield connection
        connection.execute("COMMIT")


@contextmanager
def _connected(path: Path) -> Iterator["Connection"]:
    import sqlite3

    try:
        with closing(
            sqlite3.connect(path, timeout=_SECONDS_TO_WAIT_FOR_ANOTHER_COPY, isolation_level=None)
        ) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        raise StoreError(f"{path}: {error}") from error
    except sqlite3.DatabaseError as error:
        raise StoreError(f"{path}: is damaged ({error}); move it away to start afresh") from error


def _has_tables(connection: "Connection", path: Path) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > _VERSION:
        raise StoreError(f"{path}: was written by a newer Softspell; update Softspell to use it")
    return bool(version)
