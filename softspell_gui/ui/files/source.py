"""The file behind a tab, as it was when last read or written."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from softspell_gui.documents import (
    Document,
    Encoding,
    Format,
    Revising,
    TextDocument,
    open_document,
    write_atomically,
)
from softspell_gui.errors import SoftspellError
from softspell_gui.profile.recovery import Origin

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1256": "Windows-1256",
    "iso8859-6": "ISO 8859-6",
    "cp720": "DOS 720",
}
_FORMAT_NAMES = {
    Format.WORD: "Word",
    Format.ODT: "OpenDocument",
    Format.PPTX: "PowerPoint",
    Format.EPUB: "EPUB",
}
_ABSENT = ""
_SAMPLE = 20_000  # characters
_GUESSED_ENCODING = "cp1256"


@dataclass(frozen=True)
class Source:
    path: Path | None = None
    document: Document = field(default_factory=TextDocument)
    digest: str = _ABSENT
    # None until the writer has been asked, or the file asks for it.
    track_changes: bool | None = None

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "Source":
        document = open_document(path, encoding)
        # Not of the file, which another program may have gone on writing since.
        digest = hashlib.sha256(document.to_bytes(document.text)).hexdigest()
        return cls(path, document, digest if path.is_file() else _ABSENT, document.tracks(None) or None)

    @classmethod
    def of_draft(cls, origin: Origin | None) -> "Source":
        """Return a draft's file as the draft knew it, so that a change since then is noticed."""
        if origin is None:
            return cls()
        try:
            source = cls.read(origin.path, origin.encoding)
        except SoftspellError:
            if origin.encoding is None:
                return cls()
            gone = TextDocument(origin.line_end, Encoding(origin.encoding, origin.bom))
            source = cls(origin.path, gone.renamed(origin.path) or gone)
        # Such edits fit only the very file that they were made in.
        if source.document.has_fixed_paragraphs and source.digest != origin.digest:
            return cls()
        document = source.document
        if document.encoding and origin.encoding == _GUESSED_ENCODING:
            document = document.with_encoding(replace(document.encoding, is_guess=True))
        return cls(source.path, document, origin.digest, source.track_changes)

    @cached_property
    def origin(self) -> Origin | None:
        encoding = self.document.encoding
        if self.path is None:
            return None
        if encoding is None:
            return Origin(self.path, None, self.digest)
        line_end = TextDocument(self.document.text[:_SAMPLE]).line_end
        return Origin(self.path, encoding.name, self.digest, encoding.bom, line_end)

    @property
    def description(self) -> str:
        encoding = self.document.encoding
        if encoding is None:
            return _FORMAT_NAMES[self.document.format]
        return ENCODINGS.get(encoding.name, encoding.name) + (" BOM" if encoding.bom else "")

    def overwritten(self) -> bool:
        """Tell whether the file now holds something that this tab has not seen."""
        return self.path is not None and digest_of(self.path) not in (self.digest, _ABSENT)

    def write(self, path: Path, text: str, author: str = "") -> "Source":
        """Save the text, and return the source that it then has."""
        data = self.document.saved(text, Revising(self.track_changes, author))
        write_atomically(path, data)
        # Under its own name it stays what the writer chose to read it as.
        document = (path != self.path and self.document.renamed(path)) or self.document
        return Source(path, document, hashlib.sha256(data).hexdigest(), self.track_changes)


def digest_of(path: Path) -> str:
    """Return a hash of the file's bytes, or an empty string if there is no file to read."""
    try:
        # A pipe would never end, or would not give the same bytes twice.
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        pass
    return _ABSENT
