"""The SQLite file that holds the dictionary, learned words, house style and decisions.

Every use opens its own connection and is one transaction, so any thread or running copy may call.
The default rollback journal is kept, because a write-ahead log makes even a reader create files.
"""

import errno
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from softspell_gui.messages import profile as messages
from softspell_gui.messages.files import READ_ONLY, SYSTEM_ERRORS
from softspell_gui.profile.folder import StoreError, accessing, data_folder, make_private_folder
from softspell_gui.profile.store import schema

if TYPE_CHECKING:
    from sqlite3 import Connection

_SECONDS_TO_WAIT_FOR_ANOTHER_COPY = 60


class StoreBusyError(StoreError):
    """Another running copy is writing."""


def store_path() -> Path:
    return data_folder() / "words.sqlite3"


@contextmanager
def reading(*, wait: bool = True) -> Iterator["Connection | None"]:
    """Yield the store as it is, of whatever version, or None if nothing is stored. It writes no file."""
    path = store_path()
    # Unlike Path.exists, this takes a home folder that cannot be entered for an empty one.
    if not os.path.exists(path):  # noqa: PTH110
        yield None
        return
    with _connected(path, wait=wait) as store:
        store.execute("BEGIN")
        yield store if _checked_version(store, path) else None


def query(sql: str, *parameters: object, since: int = 1) -> list[Any]:
    """Return the rows of a query, and none where the store is older than the version `since`."""
    with reading() as store:
        return (
            store.execute(sql, parameters).fetchall() if store and schema.version_of(store) >= since else []
        )


@contextmanager
def reading_upgraded() -> Iterator["Connection"]:
    """Yield the store with today's tables of learned words, which version 1 lacks.

    That one is upgraded in memory, so that it may be read-only.
    """
    import sqlite3

    with reading() as store, closing(sqlite3.connect(":memory:")) as copy:
        if store and schema.version_of(store) > 1:
            yield store
            return
        if store:
            store.backup(copy)
        schema.upgrade(copy)
        yield copy


@contextmanager
def writing(*, revises: bool = True, erases: bool = False) -> Iterator["Connection"]:
    """Yield a connection that holds the write lock, and commit unless the block fails or rolls back.

    A change `revises` the store unless it makes no difference to a checker. One that `erases` is followed
    by a rewrite of the file, since rows that SQLite once moved have left copies in its pages.
    """
    path = store_path()
    make_private_folder(path.parent)
    with accessing(path):
        # Closing any descriptor of the file would drop the locks that other threads hold on it.
        if not path.exists():
            path.touch(mode=0o600)
    with _connected(path) as store:
        store.execute("PRAGMA foreign_keys = ON")
        # What is forgotten must linger neither in the file's free pages nor in a temporary file.
        store.execute("PRAGMA secure_delete = ON")
        store.execute("PRAGMA temp_store = MEMORY")
        store.execute("BEGIN IMMEDIATE")
        version = _checked_version(store, path)
        if version < schema.VERSION:
            schema.upgrade(store)
            store.execute("COMMIT")
            if version == 1:
                _rewrite(store)
            store.execute("BEGIN IMMEDIATE")
        changes = store.total_changes
        yield store
        if store.in_transaction:
            has_changed = store.total_changes > changes
            if has_changed and revises:
                store.execute("UPDATE revision SET token = random()")
            store.execute("COMMIT")
            if has_changed and erases:
                _rewrite(store)


def revision() -> object:
    """Return a value that changes with the dictionary, the learned words or the house style.

    It never waits: while another copy commits, it raises StoreBusyError.
    """
    with reading(wait=False) as store:
        if store and schema.version_of(store) > 1:
            return store.execute("SELECT token FROM revision").fetchone()
        with accessing(store_path()):
            return store_path().stat().st_mtime_ns if store else None


def _rewrite(store: "Connection") -> None:
    import sqlite3

    # The change is stored by now, and must not be reported as failed for want of room or of the lock.
    with suppress(sqlite3.OperationalError):
        store.execute("VACUUM")


@contextmanager
def _connected(path: Path, *, wait: bool = True) -> Iterator["Connection"]:
    import sqlite3

    try:
        timeout = _SECONDS_TO_WAIT_FOR_ANOTHER_COPY if wait else 0
        with closing(sqlite3.connect(path, timeout=timeout, isolation_level=None)) as store:
            yield store
    except sqlite3.OperationalError as error:
        # The low byte is the kind of error, and the rest is detail.
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY:
                raise StoreBusyError(messages.BUSY, path) from error
            case sqlite3.SQLITE_READONLY:
                raise StoreError(READ_ONLY, path) from error
            case sqlite3.SQLITE_FULL:
                raise StoreError(SYSTEM_ERRORS[errno.ENOSPC], path) from error
        raise StoreError(messages.UNUSABLE.format(cause=error), path) from error
    except sqlite3.DatabaseError as error:
        raise StoreError(messages.DAMAGED, path) from error


def _checked_version(store: "Connection", path: Path) -> int:
    version = schema.version_of(store)
    if version > schema.VERSION:
        raise StoreError(messages.NEWER, path)
    if version < 0:
        raise StoreError(messages.DAMAGED, path)
    return version
