"""The zip archive of a Word file.

python-docx's `Document.save` rewrites every part, and `Document` cannot open a file with one dangling
link. So the archive is read and copied here, and only the parts with a correction are rewritten.
"""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from urllib.parse import unquote

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PACKAGE_URI, PackURI
from docx.oxml.parser import parse_xml

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.io.limits import LARGEST_UNPACKED, LARGEST_WORD_XML, refuse_past
from softspell_gui.documents.word.story import NOT_WORD, Story

_SIDE_STORIES = (
    RELATIONSHIP_TYPE.HEADER,
    RELATIONSHIP_TYPE.FOOTER,
    RELATIONSHIP_TYPE.FOOTNOTES,
    RELATIONSHIP_TYPE.ENDNOTES,
)
_ENCRYPTED = 0x1


@contextmanager
def open_stories(data: bytes) -> Iterator[Iterator[tuple[str, Story]]]:
    """Yield the body, headers, footers and notes, each after its name in the archive."""
    with _opened(data) as archive:
        reader = _PartReader(archive)
        main = next(reader.related(PACKAGE_URI, (RELATIONSHIP_TYPE.OFFICE_DOCUMENT,)), None)
        if main is None:
            raise DocumentError(NOT_WORD, Cause.OTHER_FORMAT)
        names = dict.fromkeys([main, *reader.related(PackURI(f"/{main}"), _SIDE_STORIES)])
        size = sum(archive.getinfo(name).file_size for name in names)
        refuse_past(LARGEST_WORD_XML, size, "has too much text unpacked")
        yield ((name, Story(archive.open(name))) for name in names)


def with_parts(data: bytes, parts: Mapping[str, bytes]) -> bytes:
    """Return the archive with `parts` replaced, and every other part as it was."""
    result = io.BytesIO()
    with _opened(data) as archive, zipfile.ZipFile(result, "w") as new_archive:
        for member in {member.filename: member for member in archive.infolist()}.values():
            with new_archive.open(copy(member), "w") as target:
                if member.filename in parts:
                    target.write(parts[member.filename])
                else:
                    with archive.open(member) as source:
                        shutil.copyfileobj(source, target)
    return result.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            refuse_past(
                LARGEST_UNPACKED, sum(member.file_size for member in members), "is too large unpacked"
            )
            if any(member.flag_bits & _ENCRYPTED for member in members):
                raise DocumentError("is password-protected; save it without a password", Cause.OTHER_FORMAT)
            # Word uses no other method, and the others unpack without a bound.
            if any(
                member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members
            ):
                raise DocumentError(NOT_WORD, Cause.OTHER_FORMAT)
            yield archive
    # lxml's errors derive from SyntaxError.
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, SyntaxError, ValueError) as error:
        raise DocumentError("is cut short, damaged, or not a Word file", Cause.DAMAGED) from error


class _PartReader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        # Part names match in any letter case.
        self._names = {unquote(name).lower(): name for name in archive.namelist()}

    def related(self, source: PackURI, kinds: tuple[str, ...]) -> Iterator[str]:
        """Yield the names of the parts of these kinds that `source` links to, if they exist."""
        links = self._find(source.rels_uri)
        if links is None:
            return
        size = self._archive.getinfo(links).file_size
        refuse_past(LARGEST_WORD_XML, size, "has too many links unpacked")
        with self._archive.open(links) as part:
            # Reading with a size keeps a part that lies about its own from unpacking further.
            relationships = parse_xml(part.read(size + 1))
        for link in relationships:
            if link.get("Type") in kinds and (
                name := self._find(PackURI.from_rel_ref(source.baseURI, link.get("Target", "")))
            ):
                yield name

    def _find(self, uri: PackURI) -> str | None:
        return self._names.get(unquote(uri.membername).lower())
