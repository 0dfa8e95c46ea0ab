"""Open a file of any supported kind."""

import os
import stat
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from softspell_gui.documents.code import is_code
from softspell_gui.documents.document import Document
from softspell_gui.documents.errors import DocumentError, naming
from softspell_gui.documents.formats import Format, container_of, format_of, refuse_unreadable
from softspell_gui.documents.io.limits import LARGEST_ARCHIVE, LARGEST_TEXT, refuse_past
from softspell_gui.documents.io.signatures import ZIP, refuse_other_formats
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.messages import files

_BLOCK = 1 << 20
_SECONDS_FOR_A_WRITER = 2


def open_document(path: Path, encoding: str | None = None, format: Format | None = None) -> Document:
    """Read a file, in the format of its suffix and the encoding detected, unless they are given."""
    with naming(path):
        status = path.stat()
        is_pipe = stat.S_ISFIFO(status.st_mode) and os.name == "posix"
        blocks = _pipe_blocks(path) if is_pipe else _file_blocks(path)
        document = read_document(blocks, format or format_of(path), encoding, status.st_size)
    is_unknown = format is None and document.format is Format.TEXT
    if is_unknown and isinstance(document, TextDocument) and is_code(path, document.text):
        return replace(document, is_code=True)
    return document


def read_document(
    blocks: Iterable[bytes], format: Format, encoding: str | None = None, size: int = 0
) -> Document:
    """`size` is what the blocks will come to, where that is known. A pipe has none to ask for."""
    gathered = bytearray()
    for block in blocks:
        if not gathered and not (format.is_container and block.startswith(ZIP)):
            refuse_other_formats(block)
        gathered += block
        refuse_past(_largest(format), max(size, len(gathered)))
    data = bytes(gathered)
    del gathered
    if format.is_container:
        return _read_container(data, format)
    document = TextDocument.from_bytes(data, format, encoding)
    refuse_unreadable(document.text, format)
    return document


def _read_container(data: bytes, format: Format) -> Document:
    container = container_of(format)
    try:
        document: Document = container.from_bytes(data)
    except DocumentError:
        refuse_other_formats(data, unless=container.kind)
        raise
    return document


def blocks_of(file: BinaryIO) -> Iterator[bytes]:
    return iter(partial(file.read, _BLOCK), b"")


def _file_blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from blocks_of(file)


def _pipe_blocks(path: Path) -> Iterator[bytes]:
    """Read a named pipe. Opening one in the usual way waits for ever if no program writes to it."""
    from select import select

    with open(
        path, "rb", buffering=0, opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)
    ) as pipe:
        is_ready = select([pipe], [], [], _SECONDS_FOR_A_WRITER)[0]
        # A slow writer gives None here.
        first = pipe.read(_BLOCK)
        if first == b"" and not is_ready:
            raise DocumentError(files.SILENT_PIPE)
        os.set_blocking(pipe.fileno(), True)
        yield from chain([first or b""], blocks_of(pipe))


def _largest(format: Format) -> int:
    return LARGEST_ARCHIVE if format.is_container else LARGEST_TEXT
