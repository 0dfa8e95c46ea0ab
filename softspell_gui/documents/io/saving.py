"""Write a file so that a failure leaves the old one whole."""

import os
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from softspell_gui.documents.errors import Cause, DocumentError, naming
from softspell_gui.messages import files


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace or create `path`, keeping its permissions, owner and links. Refuse a read-only file.

    A new `private` file can be read by its owner alone.
    """
    with naming(path), replacing(path, private=private) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Yield a file whose content takes the place of `path` once the block ends without an error."""
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):
        # A device or a pipe has no content to protect, and must not be replaced.
        with path.open("wb") as file:
            yield file
        return
    # The mode is read too, because the system lets an administrator write anything.
    if old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise DocumentError(files.READ_ONLY, Cause.READ_ONLY)

    target = path.resolve()
    draft = target.with_name(f".softspell-{os.urandom(6).hex()}.tmp")
    mode = 0o600 if old or private else 0o666
    with _ending_in_order():
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if old:
                _take_place(target, old, draft)
            else:
                draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _ending_in_order() -> Iterator[None]:
    """Let the block clean up before SIGTERM or SIGHUP ends the program, as it then does."""
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            raise SystemExit(128 + number)

    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if is_main and hasattr(signal, name)]
    unhandled = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    try:
        for number in unhandled:
            signal.signal(number, unwind)
        yield
    finally:
        for number in unhandled:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


def _take_place(target: Path, old: os.stat_result, draft: Path) -> None:
    if old.st_nlink > 1 or not _copy_attributes(target, old, draft):
        _overwrite(target, draft.read_bytes())
    elif sys.platform == "win32":
        from softspell_gui.documents.io.systems import replace_file

        replace_file(draft, target)
    else:
        draft.replace(target)


def _copy_attributes(original: Path, status: os.stat_result, draft: Path) -> bool:
    """Tell whether the draft now has all that the original has, beside its content."""
    if hasattr(os, "chown"):
        # Only an administrator may give a file away, but anyone may keep a group of their own.
        for owner in (-1, status.st_uid):
            with suppress(OSError):
                os.chown(draft, owner, status.st_gid)
    # Some removable and network drives have no permissions to set.
    with suppress(PermissionError):
        shutil.copystat(original, draft)
    os.utime(draft)
    if sys.platform == "darwin":
        from softspell_gui.documents.io.systems import copy_macos_attributes

        if not copy_macos_attributes(original, draft):
            return False
    return draft.stat().st_uid == status.st_uid


def _overwrite(target: Path, data: bytes) -> None:
    """Write into the file itself, since a rename would part it from its hard links, owner or tags."""
    old = target.read_bytes()
    try:
        _fill(target, data)
    except BaseException:
        _fill(target, old)
        raise


def _fill(target: Path, data: bytes) -> None:
    # The file is cut only afterwards, so that on a full disk the old text still has its room.
    with target.open("r+b") as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())
