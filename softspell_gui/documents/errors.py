"""What can go wrong with a user's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from softspell_gui.errors import SoftspellError


class DocumentError(SoftspellError):
    """A file cannot be read or written. The message names the file and the cause."""


class UnencodableError(DocumentError):
    """The text holds a character that the file's encoding lacks."""


@contextmanager
def naming(file: Path | str) -> Iterator[None]:
    """Raise a failure inside the block as a DocumentError whose message starts with the file's name."""
    try:
        yield
    except DocumentError as error:
        raise type(error)(f"{file}: {error}") from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise DocumentError(f"{file}: {error.strerror or error}") from error
