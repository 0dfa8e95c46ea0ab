"""The parts of a Word file.

python-docx's `Document.save` rewrites every part, and `Document` cannot open a file with one dangling
link. So the parts are found here, and only those with a change are rewritten.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from lxml import etree  # type: ignore[import-untyped]

from softspell_gui.documents.containers.archive import Archive, open_archive
from softspell_gui.documents.containers.parts import related
from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.word.story import Element, Story
from softspell_gui.messages import files

_SIDE_STORIES = ("header", "footer", "footnotes", "endnotes")


@contextmanager
def open_package(data: bytes) -> Iterator["Package"]:
    with open_archive(data, files.WORD) as archive:
        yield Package(archive)


class Package:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        mains = self._related("", "officeDocument")
        if not mains:
            raise DocumentError(files.NOT_WORD, Cause.OTHER_FORMAT)
        self.main = mains[0]

    def stories(self) -> Iterator[tuple[str, Story]]:
        """Yield the body, headers, footers and notes, each after its name in the archive."""
        names = dict.fromkeys([self.main, *self._related(self.main, *_SIDE_STORIES)])
        self.archive.refuse_too_much(names)
        return ((name, Story(self.archive.open(name))) for name in names)

    def optional(self, kind: str) -> Element | None:
        """Return a part that the text can do without, such as "styles", unless it is missing or damaged."""
        return next(iter(self._readable(self._related(self.main, kind)).values()), None)

    def stores(self) -> dict[str, Element]:
        """Return by name the parts whose values a content control can show."""
        properties = self._related("", "core-properties", "extended-properties")
        return self._readable([*properties, *self._related(self.main, "customXml")])

    def parsed(self, name: str) -> Element:
        return etree.fromstring(self.archive.read(name), etree.XMLParser(resolve_entities=False))

    def _related(self, source: str, *kinds: str) -> list[str]:
        return [name for _, name in related(self.archive, source, *kinds)]

    def _readable(self, names: Iterable[str]) -> dict[str, Element]:
        names = dict.fromkeys(names)
        self.archive.refuse_too_much(names)
        parts = {}
        for name in names:
            with suppress(SyntaxError):
                parts[name] = self.parsed(name)
        return parts
