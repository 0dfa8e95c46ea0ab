"""A zip archive that is read within limits, and written again with only some of its parts changed."""

import io
import posixpath
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import IO
from urllib.parse import unquote

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.io.limits import LARGEST_UNPACKED, LARGEST_XML, refuse_past
from softspell_gui.messages import Message, files

_ENCRYPTED = 0x1
# No program for documents uses another method, and the others unpack without a bound.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# lxml's errors derive from SyntaxError, and a missing part is a KeyError.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, SyntaxError, ValueError, KeyError)


@contextmanager
def open_archive(data: bytes, kind: Message) -> Iterator["Archive"]:
    """Open a file of this kind. Damage that shows anywhere inside the block is raised as a DocumentError."""
    try:
        # The formats ask for names in UTF-8, but many programs that zip them do not set the flag for it.
        with zipfile.ZipFile(io.BytesIO(data), metadata_encoding="utf-8") as archive:
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            refuse_past(LARGEST_UNPACKED, size, files.TOO_LARGE_UNPACKED)
            if any(member.flag_bits & _ENCRYPTED for member in members):
                raise DocumentError(files.PASSWORD, Cause.OTHER_FORMAT)
            if any(member.compress_type not in _METHODS for member in members):
                raise zipfile.BadZipFile
            yield Archive(archive)
    except _DAMAGE as error:
        raise DocumentError(files.DAMAGED.format(kind=kind), Cause.DAMAGED) from error


class Archive:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._exact = set(archive.namelist())
        self._names = {unquote(name).lower(): name for name in archive.namelist()}

    def find(self, link: str, source: str = "") -> str | None:
        """Return the name of the part that a link in the part `source` leads to, in any letter case."""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(link))).lstrip("/")
        return path if path in self._exact else self._names.get(unquote(path).lower())

    def refuse_too_much(self, names: Iterable[str]) -> None:
        size = sum(self._archive.getinfo(name).file_size for name in names)
        refuse_past(LARGEST_XML, size, files.TOO_MUCH_TEXT)

    def open(self, name: str) -> IO[bytes]:
        return self._archive.open(name)

    def read(self, name: str) -> bytes:
        self.refuse_too_much([name])
        with self.open(name) as part:
            # Reading with a size keeps a part that lies about its own from unpacking further.
            return part.read(self._archive.getinfo(name).file_size + 1)

    def with_parts(self, parts: Mapping[str, bytes]) -> bytes:
        """Return the archive with `parts` replaced or added, and every other part as and where it was."""
        members = {member.filename: member for member in self._archive.infolist()}
        result = io.BytesIO()
        with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new_archive:
            new_archive.comment = self._archive.comment
            for name in members | dict.fromkeys(parts):
                with new_archive.open(copy(members[name]) if name in members else name, "w") as target:
                    if name in parts:
                        target.write(parts[name])
                    else:
                        with self.open(name) as source:
                            shutil.copyfileobj(source, target)
        return result.getvalue()
