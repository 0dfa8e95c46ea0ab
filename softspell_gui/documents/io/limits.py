"""The sizes, in bytes, past which a file is refused before it can fill the memory."""

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.messages import Message, files

_MB = 1 << 20

LARGEST_TEXT = 64 * _MB
LARGEST_ARCHIVE = 256 * _MB
LARGEST_UNPACKED = 512 * _MB
LARGEST_XML = 64 * _MB
LONGEST_WITHOUT_SPACE = 4 * _MB


def refuse_past(limit: int, size: int, what: Message = files.TOO_LARGE) -> None:
    if size > limit:
        raise DocumentError(files.OVER_LIMIT.format(what=what, megabytes=limit // _MB), Cause.TOO_LARGE)
