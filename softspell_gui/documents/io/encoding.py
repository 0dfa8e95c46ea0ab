"""Bytes to text and back."""

import codecs
import math
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from softspell_gui.documents.errors import Cause, DocumentError, UnencodableError
from softspell_gui.documents.io.signatures import refuse_other_formats
from softspell_gui.messages import files

_BYTE_ORDER_MARK = "\ufeff"
_DECLARATION = rb"""(?ix) (?: <meta\s[^<>]*?charset | <\?xml\s[^<>]*?encoding | "Content-Type:[^"]*?charset )
    \s*=\s*["']?\s*([\w.:-]+)"""
_DECLARATION_WITHIN = 1 << 14


@dataclass(frozen=True, slots=True)
class Encoding:
    """A Python codec with a fixed byte order, and whether the file starts with a byte order mark."""

    name: str = "utf-8"
    bom: bool = False
    # Any bytes at all are valid Windows-1256, so only the text can tell whether that guess was right.
    is_guess: bool = field(default=False, compare=False)

    def encode(self, text: str) -> bytes:
        try:
            return (_BYTE_ORDER_MARK + text if self.bom else text).encode(self.name)
        except UnicodeEncodeError as error:
            message = files.UNENCODABLE.format(encoding=self.name, point=ord(error.object[error.start]))
            raise UnencodableError(message, Cause.UNENCODABLE) from error

    def holds(self, text: str) -> bool:
        return text.encode(self.name, "ignore").decode(self.name) == text


def codec_name(name: str) -> str:
    """Return Python's own name for a text encoding."""
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        raise DocumentError(files.UNKNOWN_ENCODING.format(encoding=name)) from error
    return codecs.lookup(name).name


def declared_encoding(data: bytes) -> str | None:
    """Return the encoding that a page or a catalogue names for itself, if it can be the true one."""
    if not (declaration := re.search(_DECLARATION, data[:_DECLARATION_WITHIN])):
        return None
    try:
        name = codec_name(declaration[1].decode())
    except DocumentError:
        return None
    # Editors used to write Latin-1 into every page, but no Western word has five accents in a row.
    is_left_over = name in ("iso8859-1", "cp1252") and re.search(rb"[\xc1-\xed]{5}", data)
    return None if name.startswith("utf") or is_left_over else name


def undecodable(name: str, data: bytes, first_line: int = 1) -> DocumentError:
    """Return the error that names the line where `data` stops being valid."""
    text = data.decode(name, "replace")
    line = first_line + text.count("\n", 0, max(0, text.find("\ufffd")))
    return DocumentError(files.UNDECODABLE.format(encoding=name, line=line), Cause.WRONG_ENCODING)


class Decoder:
    """Decodes a whole file, or a stream piece by piece, and refuses what it could not write back."""

    def __init__(self, override: str | None = None, declared: str | None = None) -> None:
        self.encoding = Encoding()
        self._override = override
        self._declared = declared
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
                self._choose(_detect(sample, self._declared), data)
        assert self._codec
        try:
            return self._accept(self._codec.decode(data, final))
        except UnicodeError as error:
            raise undecodable(self.encoding.name, data, self._line) from error

    def _choose(self, name: str, start: bytes) -> None:
        name = codec_name(name).removesuffix("-sig")
        if name in ("utf-16", "utf-32"):
            name += "-be" if start.startswith(_BYTE_ORDER_MARK.encode(f"{name}-be")) else "-le"
        self.encoding = Encoding(name, is_guess=name == "cp1256" and not self._override)
        self._codec = codecs.getincrementaldecoder(name)()

    def _accept(self, text: str) -> str:
        if "\0" in text:
            line = self._line + text.count("\n", 0, text.index("\0"))
            raise DocumentError(files.BINARY.format(line=line), Cause.BINARY)
        if self._at_start and text:
            self._at_start = False
            self.encoding = replace(self.encoding, bom=text.startswith(_BYTE_ORDER_MARK))
            text = text.removeprefix(_BYTE_ORDER_MARK)
        self._line += text.count("\n")
        return text


def _whole_characters(data: bytes) -> bytes:
    """Cut a stream's first bytes where no character is split."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data[:2]
    return data.rstrip(bytes(range(128, 256)))


def _detect(data: bytes, declared: str | None) -> str:
    if declared and data.isascii():
        return declared
    # Most files end here, and so do not wait for the library's import.
    with suppress(UnicodeError):
        data.decode()
        return "utf-8"
    from charset_normalizer import from_bytes

    # The strictest comes first, whatever the library's own ranking.
    candidates = ["utf-16", *filter(None, [declared]), "cp1256"]
    matches = from_bytes(data, cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False)
    possible = {codec_name(name) for match in matches for name in match.could_be_from_charset}
    return next((name for name in candidates if name in possible), "cp1256")
