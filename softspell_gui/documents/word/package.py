"""The zip archive of a Word file.

python-docx's `Document.save` rewrites every part, and `Document` cannot open a file with one dangling
link. So the archive is read and copied here, and only the parts with a correction are rewritten.
"""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import copy
from urllib.parse import unquote

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PACKAGE_URI, PackURI
from lxml import etree  # type: ignore[import-untyped]

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.io.limits import LARGEST_UNPACKED, LARGEST_WORD_XML, refuse_past
from softspell_gui.documents.word.story import Element, Story
from softspell_gui.messages import files

_SIDE_STORIES = (
    RELATIONSHIP_TYPE.HEADER,
    RELATIONSHIP_TYPE.FOOTER,
    RELATIONSHIP_TYPE.FOOTNOTES,
    RELATIONSHIP_TYPE.ENDNOTES,
)
_PROPERTIES = (RELATIONSHIP_TYPE.CORE_PROPERTIES, RELATIONSHIP_TYPE.EXTENDED_PROPERTIES)
_ENCRYPTED = 0x1


@contextmanager
def open_package(data: bytes) -> Iterator["Package"]:
    """Open the archive. Damage that shows anywhere inside the block is raised as a DocumentError."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            refuse_past(
                LARGEST_UNPACKED, sum(member.file_size for member in members), files.TOO_LARGE_UNPACKED
            )
            if any(member.flag_bits & _ENCRYPTED for member in members):
                raise DocumentError(files.PASSWORD, Cause.OTHER_FORMAT)
            # Word uses no other method, and the others unpack without a bound.
            if any(
                member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members
            ):
                raise DocumentError(files.NOT_WORD, Cause.OTHER_FORMAT)
            yield Package(archive)
    # lxml's errors derive from SyntaxError.
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, SyntaxError, ValueError) as error:
        raise DocumentError(files.DAMAGED_WORD, Cause.DAMAGED) from error


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        # Part names match in any letter case.
        self._names = {unquote(name).lower(): name for name in archive.namelist()}
        main = next(self._related(PACKAGE_URI, (RELATIONSHIP_TYPE.OFFICE_DOCUMENT,)), None)
        if main is None:
            raise DocumentError(files.NOT_WORD, Cause.OTHER_FORMAT)
        self._main = PackURI(f"/{main}")

    def stories(self) -> Iterator[tuple[str, Story]]:
        """Yield the body, headers, footers and notes, each after its name in the archive."""
        names = dict.fromkeys([self._main.membername, *self._related(self._main, _SIDE_STORIES)])
        self._refuse_too_much(names)
        return ((name, Story(self._archive.open(name))) for name in names)

    def styles(self) -> Element | None:
        return next(
            iter(self._readable(self._related(self._main, (RELATIONSHIP_TYPE.STYLES,))).values()), None
        )

    def stores(self) -> dict[str, Element]:
        """Return by name the parts whose values a content control can show."""
        custom = self._related(self._main, (RELATIONSHIP_TYPE.CUSTOM_XML,))
        return self._readable([*self._related(PACKAGE_URI, _PROPERTIES), *custom])

    def with_parts(self, parts: Mapping[str, bytes]) -> bytes:
        """Return the archive with `parts` replaced, and every other part as it was."""
        result = io.BytesIO()
        with zipfile.ZipFile(result, "w") as new_archive:
            for member in {member.filename: member for member in self._archive.infolist()}.values():
                with new_archive.open(copy(member), "w") as target:
                    if member.filename in parts:
                        target.write(parts[member.filename])
                    else:
                        with self._archive.open(member) as source:
                            shutil.copyfileobj(source, target)
        return result.getvalue()

    def _related(self, source: PackURI, kinds: tuple[str, ...]) -> Iterator[str]:
        """Yield the names of the parts that `source` links to, if they exist, one kind after another."""
        links = self._find(source.rels_uri)
        relationships = [] if links is None else self._parsed(links)
        for kind in kinds:
            for link in relationships:
                if link.get("Type") == kind and (
                    name := self._find(PackURI.from_rel_ref(source.baseURI, link.get("Target", "")))
                ):
                    yield name

    def _readable(self, names: Iterable[str]) -> dict[str, Element]:
        """Parse parts that the text can do without, and pass over the damaged ones."""
        names = dict.fromkeys(names)
        self._refuse_too_much(names)
        parts = {}
        for name in names:
            with suppress(SyntaxError):
                parts[name] = self._parsed(name)
        return parts

    def _parsed(self, name: str) -> Element:
        self._refuse_too_much([name])
        with self._archive.open(name) as part:
            # Reading with a size keeps a part that lies about its own from unpacking further.
            data = part.read(self._archive.getinfo(name).file_size + 1)
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False))

    def _refuse_too_much(self, names: Iterable[str]) -> None:
        size = sum(self._archive.getinfo(name).file_size for name in names)
        refuse_past(LARGEST_WORD_XML, size, files.TOO_MUCH_TEXT)

    def _find(self, uri: PackURI) -> str | None:
        return self._names.get(unquote(uri.membername).lower())
