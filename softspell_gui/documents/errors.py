"""What can go wrong with a user's file."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Message


class Cause(Enum):
    """The kind of a failure, by which the editor words it in the user's language."""

    MISSING = auto()
    NO_PERMISSION = auto()
    READ_ONLY = auto()
    DISK_FULL = auto()
    TOO_LARGE = auto()
    BINARY = auto()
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


class DocumentError(SoftspellError):
    """A file cannot be read or written. The message names the file and the cause."""

    def __init__(self, message: Message | str, cause: Cause = Cause.OTHER) -> None:
        super().__init__(message)
        self.cause = cause


class UnencodableError(DocumentError):
    """The text holds a character that the file's encoding lacks."""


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
        failure = DocumentError(error.strerror or str(error), _SYSTEM_CAUSES.get(error.errno, Cause.OTHER))
        failure.file = file
        raise failure from error
