"""What can go wrong with a user's file."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Message, files


class Cause(Enum):
    """The kind of a failure, by which a program can tell what to offer."""

    MISSING = auto()
    NO_PERMISSION = auto()
    READ_ONLY = auto()
    IN_USE = auto()
    DISK_FULL = auto()
    TOO_LARGE = auto()
    BINARY = auto()
    CODE = auto()
    OTHER_FORMAT = auto()
    WRONG_ENCODING = auto()
    UNENCODABLE = auto()
    DAMAGED = auto()
    CHANGED = auto()
    OTHER = auto()


_SYSTEM_CAUSES: dict[int | None, Cause] = {
    errno.ENOENT: Cause.MISSING,
    errno.EACCES: Cause.NO_PERMISSION,
    errno.EPERM: Cause.NO_PERMISSION,
    errno.EROFS: Cause.READ_ONLY,
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
}
_SHARING_VIOLATION, _LOCK_VIOLATION = 32, 33
_SHARE_ALL = 0x7


class DocumentError(SoftspellError):
    """A file cannot be read or written. The message names the file and the cause."""

    def __init__(
        self, message: Message | str, cause: Cause = Cause.OTHER, file: Path | str | None = None
    ) -> None:
        super().__init__(message, file)
        self.cause = cause


class UnencodableError(DocumentError):
    """The text holds a character that the file's encoding lacks."""


def system_message(error: OSError) -> Message:
    """Return an error of the system in both languages."""
    if _is_in_use(error):
        return files.IN_USE
    return files.SYSTEM_ERRORS.get(error.errno) or files.OTHER_SYSTEM_ERROR.format(
        detail=error.strerror or error, code=errno.errorcode.get(error.errno or 0, type(error).__name__)
    )


@contextmanager
def naming(file: Path | str) -> Iterator[None]:
    """Raise a failure inside the block as a DocumentError about `file`, unless it is about another."""
    try:
        yield
    except DocumentError as error:
        error.file = error.file or file
        raise
    except BrokenPipeError:
        raise
    except OSError as error:
        message = system_message(error)
        cause = Cause.IN_USE if message is files.IN_USE else _SYSTEM_CAUSES.get(error.errno, Cause.OTHER)
        raise DocumentError(message, cause, file) from error


def _is_in_use(error: OSError) -> bool:
    """Tell whether a failure comes from another program holding the file open, as only Windows lets one."""
    if sys.platform == "win32":
        import _winapi

        if isinstance(error, PermissionError) and error.filename:
            # `open` reports that as a lack of permission, so Windows is asked again directly.
            name, access = os.fsdecode(error.filename), _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
            try:
                _winapi.CloseHandle(
                    _winapi.CreateFile(name, access, _SHARE_ALL, 0, _winapi.OPEN_EXISTING, 0, 0)
                )
            except OSError as exact:
                error = exact
        return error.winerror in (_SHARING_VIOLATION, _LOCK_VIOLATION)
    return False
