"""Name a file that is not what it was opened as, by what it starts with."""

import re

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.messages import Message, files

ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument."
_LOOKED_AT = 1 << 20


def _stream(name: str) -> bytes:
    return name.encode("utf-16-le")


# For each start, the names inside that tell its kinds apart, and what to say if it has none of them.
_KINDS: dict[bytes, tuple[dict[bytes, Message], Message]] = {
    b"%PDF-": ({}, files.PDF),
    b"{\\rtf": ({}, files.RTF),
    _OLE: (
        {
            _stream("EncryptedPackage"): files.PASSWORD,
            _stream("WordDocument"): files.OLD_WORD,
            _stream("Workbook"): files.SPREADSHEET,
            _stream("PowerPoint Document"): files.OTHER_SLIDES,
        },
        files.OLD_OFFICE,
    ),
    ZIP: (
        {
            _OPEN_DOCUMENT + b"text": files.MISNAMED.format(
                kind=files.OPEN_DOCUMENT, suffix=".odt", type="odt"
            ),
            _OPEN_DOCUMENT + b"spreadsheet": files.SPREADSHEET,
            _OPEN_DOCUMENT + b"presentation": files.OTHER_SLIDES,
            b"mimetypeapplication/epub": files.MISNAMED.format(kind=files.BOOK, suffix=".epub", type="epub"),
            b"word/": files.MISNAMED.format(kind=files.WORD, suffix=".docx", type="word"),
            b"ppt/": files.MISNAMED.format(kind=files.SLIDES, suffix=".pptx", type="pptx"),
            b"xl/w": files.SPREADSHEET,
            b".iwa": files.IWORK,
        },
        files.ARCHIVE,
    ),
}


def refuse_other_formats(data: bytes, unless: Message | None = None) -> None:
    """Refuse what is not text. With `unless`, pass an archive of that kind, or of one that does not show."""
    for start, (names, otherwise) in _KINDS.items():
        if data.startswith(start):
            found = re.search(b"|".join(map(re.escape, names)), data[:_LOOKED_AT]) if names else None
            message = names[found[0]] if found else otherwise
            if not (unless and (message is files.ARCHIVE or unless.en in message.en)):
                raise DocumentError(message, Cause.OTHER_FORMAT)
