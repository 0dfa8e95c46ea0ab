"""Open a file of any supported kind."""

from io import BufferedIOBase
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from softspell_gui.documents.errors import naming
from softspell_gui.documents.formats import Format, format_of
from softspell_gui.documents.io.encoding import refuse_other_formats
from softspell_gui.documents.io.limits import LARGEST_TEXT, LARGEST_WORD_FILE, refuse_past
from softspell_gui.documents.plain_text import TextDocument

if TYPE_CHECKING:
    from softspell_gui.documents.word.document import WordDocument

Document: TypeAlias = "TextDocument | WordDocument"

_BLOCK = 1 << 20


def open_document(path: Path, encoding: str | None = None, format: Format | None = None) -> Document:
    """Read a file, in the format of its suffix and the encoding detected, unless they are given."""
    format = format or format_of(path)
    with naming(path), path.open("rb") as file:
        refuse_past(_largest(format), path.stat().st_size)
        return read_document(file, format, encoding)


def read_document(file: BufferedIOBase, format: Format, encoding: str | None = None) -> Document:
    blocks = []
    # A pipe has no size to ask for beforehand.
    while block := file.read(_BLOCK):
        blocks.append(block)
        refuse_past(_largest(format), (len(blocks) - 1) * _BLOCK + len(block))
    data = b"".join(blocks)
    del blocks
    if format is not Format.WORD:
        return TextDocument.from_bytes(data, format, encoding)
    refuse_other_formats(data)
    from softspell_gui.documents.word.document import WordDocument

    return WordDocument.from_bytes(data)


def _largest(format: Format) -> int:
    return LARGEST_WORD_FILE if format is Format.WORD else LARGEST_TEXT
