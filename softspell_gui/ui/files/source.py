"""The file behind a tab, as it was when last read or written."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from softspell_gui.documents import (
    Document,
    Format,
    TextDocument,
    format_of,
    open_document,
    write_atomically,
)
from softspell_gui.profile.recovery import Origin

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1256": "Windows-1256",
    "iso8859-6": "ISO 8859-6",
    "cp720": "DOS 720",
}
_ABSENT = ""


@dataclass(frozen=True, slots=True)
class Source:
    path: Path | None = None
    document: Document = field(default_factory=TextDocument)
    digest: str = _ABSENT
    track_changes: bool = False

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "Source":
        document = open_document(path, encoding)
        # Not of the file, which another program may have gone on writing since.
        digest = hashlib.sha256(document.to_bytes(document.text)).hexdigest()
        return cls(path, document, digest if path.is_file() else _ABSENT)

    @property
    def is_word(self) -> bool:
        return self.document.format is Format.WORD

    @property
    def encoding(self) -> str | None:
        return self.document.encoding.name if isinstance(self.document, TextDocument) else None

    @property
    def origin(self) -> Origin | None:
        return Origin(self.path, self.encoding, self.digest) if self.path else None

    @property
    def description(self) -> str:
        if not isinstance(self.document, TextDocument):
            return "Word"
        encoding = self.document.encoding
        return ENCODINGS.get(encoding.name, encoding.name) + (" BOM" if encoding.bom else "")

    def overwritten(self) -> bool:
        """Tell whether the file now holds something that this tab has not seen."""
        return self.path is not None and digest_of(self.path) not in (self.digest, _ABSENT)

    def write(self, path: Path, text: str) -> "Source":
        """Save the text, and return the source that it then has."""
        data = self.document.saved(text, track_changes=self.track_changes)
        write_atomically(path, data)
        document = self.document
        if isinstance(document, TextDocument):
            document = replace(document, format=format_of(path))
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
