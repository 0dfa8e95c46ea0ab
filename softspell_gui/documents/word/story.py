"""One XML part of a Word file, read and rewritten a few paragraphs at a time.

As a tree, the XML of a 300-page file would take 60 MB, and twice that with revisions.
"""

from collections.abc import Callable, Iterator
from typing import IO, Any

from docx.opc.oxml import serialize_part_xml
from docx.oxml.ns import qn
from lxml import etree  # type: ignore[import-untyped]

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.markup.xml import refuse_entities
from softspell_gui.messages import files

# lxml's elements, which have no type stubs.
Element = Any

_BLOCK = 1 << 17
_DOCUMENT = qn("w:document")
_ROOTS = [_DOCUMENT, *map(qn, ("w:hdr", "w:ftr", "w:footnotes", "w:endnotes"))]
_PLACEHOLDER = "softspell-content"


class Story:
    """The body, a header, a footer or the notes. It can be read once."""

    def __init__(self, part: IO[bytes]) -> None:
        self._part = part
        self._root: Element = None

    def slices(self) -> Iterator[Element]:
        """Yield elements that each hold the next few whole paragraphs, tables or notes."""
        parser = etree.XMLPullParser(events=["start"], tag=_ROOTS, resolve_entities=False)
        while block := self._part.read(_BLOCK):
            if self._root is None:
                refuse_entities(block.decode("latin-1"))
            parser.feed(block)
            for _, element in parser.read_events():
                self._root = element.getroottree().getroot()
            if (content := self._content()) is not None:
                # The parser may still be inside the last child.
                yield _taken(content, content[:-1])
        parser.close()
        if (content := self._content()) is None:
            raise DocumentError(files.NOT_WORD, Cause.OTHER_FORMAT)
        yield _taken(content, content[:])

    def rewritten(self, edit: Callable[[Element], None]) -> bytes:
        """Return the XML with `edit` applied to each slice."""
        pieces = []
        for holder in self.slices():
            edit(holder)
            pieces.append(etree.tostring(holder, encoding="utf-8").partition(b">")[2].rpartition(b"</")[0])
        self._content().append(etree.Comment(_PLACEHOLDER))
        head, _, tail = serialize_part_xml(self._root).rpartition(f"<!--{_PLACEHOLDER}-->".encode())
        return b"".join([head, *pieces, tail])

    def _content(self) -> Element:
        is_document = self._root is not None and self._root.tag == _DOCUMENT
        return self._root.find(qn("w:body")) if is_document else self._root


def _taken(content: Element, children: list[Element]) -> Element:
    # With the same namespaces around them, the children need not declare their own.
    holder = content.makeelement(content.tag, nsmap=content.nsmap)
    holder.extend(children)
    return holder
