"""Bytes to text and back."""

import codecs
import math
import re
from dataclasses import dataclass

from softspell_gui.documents.errors import Cause, DocumentError, UnencodableError

_BYTE_ORDER_MARK = "\ufeff"
# The strictest comes first: any bytes at all are valid Windows-1256.
_DETECTED = ["utf_8", "utf_16", "cp1256"]
_UTF8_ARABIC_WORD = re.compile(rb"(?:[\xd8\xd9][\x80-\xbf]){3}")
# In Windows-1256, an Arabic letter and then à, â, ç, è, é, ê, ë, î or ï.
_ARABIC_THEN_FRENCH = re.compile(rb"[\xc1-\xdf\xe1\xe3-\xe6\xec\xed][\xe0\xe2\xe7-\xeb\xee\xef]")
_ASCII_BYTES = bytes(range(128))
_CONTROL_BYTES = bytes([*range(9), *range(14, 26), *range(28, 32)])
_BINARY = "is a binary file"
_OTHER_FORMATS = {
    b"%PDF-": "is a PDF; copy its text into a text or Word file",
    b"\xd0\xcf\x11\xe0": "is an old .doc or a password-protected file; save it as .docx without a password",
    b"{\\rtf": "is an RTF file; save it as .docx",
}


@dataclass(frozen=True, slots=True)
class Encoding:
    """A Python codec with a fixed byte order, and whether the file starts with a byte order mark."""

    name: str = "utf-8"
    bom: bool = False

    def encode(self, text: str) -> bytes:
        try:
            return (_BYTE_ORDER_MARK + text if self.bom else text).encode(self.name)
        except UnicodeEncodeError as error:
            character = ord(error.object[error.start])
            message = f"{self.name} cannot hold the character U+{character:04X}"
            raise UnencodableError(message, Cause.UNENCODABLE) from error

    def holds(self, text: str) -> bool:
        return text.encode(self.name, "ignore").decode(self.name) == text


def codec_name(name: str) -> str:
    """Return Python's own name for a text encoding."""
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        raise DocumentError(f"unknown encoding: {name}") from error
    return codecs.lookup(name).name


def refuse_other_formats(data: bytes) -> None:
    for signature, message in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise DocumentError(message, Cause.OTHER_FORMAT)


class Decoder:
    """Decodes a whole file, or a stream piece by piece, and refuses what it could not write back."""

    def __init__(self, override: str | None = None) -> None:
        self.encoding = Encoding()
        self._override = override
        self._codec: codecs.IncrementalDecoder | None = None
        self._waiting = b""
        self._at_start = True
        self._line = 1

    def decode(self, data: bytes, *, final: bool = True) -> str:
        """Return the text so far, without a byte order mark."""
        data, self._waiting = self._waiting + data, b""
        if self._at_start:
            refuse_other_formats(data)
        if not self._codec:
            sample = data if final else _whole_characters(data)
            if self._override and (final or len(data) >= 4):
                self._choose(self._override, data)
            elif self._override or (sample.isascii() and not final):
                # ASCII reads the same in UTF-8 and Windows-1256, so the choice can wait.
                ready = b"" if self._override else sample
                self._waiting = data[len(ready) :]
                return self._accept(ready.decode("ascii"))
            else:
                self._choose(_detect(sample), data)
        assert self._codec
        if self.encoding.name == "cp1256" and not self._override:
            self._refuse_false_cp1256(data)
        try:
            return self._accept(self._codec.decode(data, final))
        except UnicodeError as error:
            raise self._damaged(self.encoding.name, data) from error

    def _choose(self, name: str, start: bytes) -> None:
        name = codec_name(name).removesuffix("-sig")
        if name in ("utf-16", "utf-32"):
            name += "-be" if start.startswith(_BYTE_ORDER_MARK.encode(f"{name}-be")) else "-le"
        self.encoding = Encoding(name)
        self._codec = codecs.getincrementaldecoder(name)()

    def _accept(self, text: str) -> str:
        if "\0" in text:
            line = self._line + text.count("\n", 0, text.index("\0"))
            message = f"{_BINARY} (a NUL in line {line}), or UTF-16 that needs its encoding named: utf-16-le"
            raise DocumentError(message, Cause.BINARY)
        if self._at_start and text:
            self._at_start = False
            self.encoding = Encoding(self.encoding.name, text.startswith(_BYTE_ORDER_MARK))
            text = text.removeprefix(_BYTE_ORDER_MARK)
        self._line += text.count("\n")
        return text

    def _refuse_false_cp1256(self, data: bytes) -> None:
        """Other encodings and binary data read as Arabic letters too, and correcting would ruin them."""
        if self._at_start and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise DocumentError(
                "is damaged UTF-16 text, or in another encoding that must be named", Cause.WRONG_ENCODING
            )
        if len(data) - len(data.translate(None, _CONTROL_BYTES)) > 2 + len(data) // 25:
            raise DocumentError(_BINARY, Cause.BINARY)
        if _UTF8_ARABIC_WORD.search(data):
            raise self._damaged("utf-8", data)
        if len(_ARABIC_THEN_FRENCH.findall(data)) > 1 + len(data.translate(None, _ASCII_BYTES)) // 50:
            message = "is not UTF-8, UTF-16 or Windows-1256; name its encoding, such as iso-8859-6"
            raise DocumentError(message, Cause.WRONG_ENCODING)

    def _damaged(self, name: str, data: bytes) -> DocumentError:
        text = data.decode(name, "replace")
        line = self._line + text.count("\n", 0, max(0, text.find("\ufffd")))
        message = f"is not valid {name} near line {line}: it is cut, damaged or in another encoding"
        return DocumentError(message, Cause.WRONG_ENCODING)


def _whole_characters(data: bytes) -> bytes:
    """Cut a stream's first bytes where no character is split."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data[:2]
    return data.rstrip(bytes(range(128, 256)))


def _detect(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library's own ranking takes UTF-8 with a few direction marks for Windows-1256.
    matches = from_bytes(data, cp_isolation=_DETECTED, threshold=math.inf)
    possible = {name for match in matches for name in match.could_be_from_charset}
    for name in _DETECTED:
        if name in possible:
            return name
    raise DocumentError(_BINARY, Cause.BINARY)
