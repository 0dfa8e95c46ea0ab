"""Add comments to a Word file: a range in the paragraph, and the remark in the part that lists them."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import serialize_part_xml
from docx.oxml.ns import nsmap, qn
from lxml import etree  # type: ignore[import-untyped]

from softspell_gui.documents.containers.parts import related, relationships_of
from softspell_gui.documents.document import Comment
from softspell_gui.documents.word.content import (
    ALTERNATIVES,
    COMMENT_EDGES,
    PARAGRAPH,
    RUN,
    RUN_PROPERTIES,
    TEXT,
    containers,
    pieces,
)
from softspell_gui.documents.word.package import Package
from softspell_gui.documents.word.runs import RunWriter, isolated, last_id, set_text
from softspell_gui.documents.word.story import Element

_ID = qn("w:id")
_CONTENT_TYPES = "[Content_Types].xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
# Word takes a range inside some controls for damage, and one branch of two would not be seen by all.
_WHOLE = (qn("w:sdt"), ALTERNATIVES)
_ARABIC_PHRASE = re.compile("([\u0600-\u06ff](?:[^A-Za-z]*[\u0600-\u06ff])?)")
_LATIN_PHRASE = re.compile("([A-Za-z](?:[^\u0600-\u06ff]*[A-Za-z0-9])?)")


class Comments:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._name = next((name for _, name in related(package.archive, package.main, "comments")), None)
        self._root = (
            package.parsed(self._name)
            if self._name
            else etree.Element(qn("w:comments"), nsmap={"w": nsmap["w"]})
        )
        self._present = Counter(
            "".join(comment.itertext(TEXT, with_tail=False)) for comment in self._root.iterchildren("*")
        )
        self.last_id = last_id(self._root)
        self._has_grown = False

    def is_new(self, comment: Comment) -> bool:
        """Tell whether a comment is more than an earlier run has left. Each of those stands for one."""
        text = "".join(comment.paragraphs)
        self._present[text] -= 1
        return self._present[text] < 0

    def add(self, paragraph: Element, comment: Comment, writer: RunWriter) -> None:
        entry = etree.SubElement(self._root, qn("w:comment"), writer.signed())
        for text in comment.paragraphs:
            _write(etree.SubElement(entry, PARAGRAPH), text, comment.is_arabic)
        _anchor(paragraph, comment.start, comment.end, {_ID: entry.get(_ID)})
        self._has_grown = True

    def changed_parts(self) -> dict[str, bytes]:
        if not self._has_grown:
            return {}
        parts = {self._name: self._root} if self._name else dict(self._registered())
        return {name: serialize_part_xml(root) for name, root in parts.items()}

    def _registered(self) -> Iterator[tuple[str, Element]]:
        """Yield a new part for the comments, and those that must name it."""
        package, archive = self._package, self._package.archive
        target = "comments.xml"
        while archive.find(target, package.main):
            target = f"more-{target}"
        name = posixpath.join(posixpath.dirname(package.main), target)
        yield name, self._root
        listing = archive.find(relationships_of(package.main))
        links = (
            package.parsed(listing)
            if listing
            else etree.Element(f"{{{_RELATIONSHIPS}}}Relationships", nsmap={None: _RELATIONSHIPS})
        )
        # A link to comments that were lost would now be a second one.
        links[:] = [link for link in links if link.get("Type") != RELATIONSHIP_TYPE.COMMENTS]
        taken = {link.get("Id") for link in links}
        id = next(each for each in map("rId{}".format, count(len(links) + 1)) if each not in taken)
        _append(links, "Relationship", Id=id, Type=RELATIONSHIP_TYPE.COMMENTS, Target=target)
        yield listing or relationships_of(package.main), links
        types = package.parsed(_CONTENT_TYPES)
        if all(entry.get("PartName") != f"/{name}" for entry in types):
            _append(types, "Override", PartName=f"/{name}", ContentType=CONTENT_TYPE.WML_COMMENTS)
            yield _CONTENT_TYPES, types


def _append(root: Element, name: str, **attributes: str) -> None:
    etree.SubElement(root, etree.QName(etree.QName(root).namespace, name), attributes)


def _write(paragraph: Element, text: str, is_arabic: bool) -> None:
    """Word orders text by the direction of its paragraph and runs."""
    if is_arabic:
        etree.SubElement(etree.SubElement(paragraph, qn("w:pPr")), qn("w:bidi"))
    for index, phrase in enumerate((_LATIN_PHRASE if is_arabic else _ARABIC_PHRASE).split(text)):
        if phrase:
            run = etree.SubElement(paragraph, RUN)
            if is_arabic != (index % 2 == 1):
                etree.SubElement(etree.SubElement(run, RUN_PROPERTIES), qn("w:rtl"))
            set_text(etree.SubElement(run, TEXT), phrase)


def _anchor(paragraph: Element, start: int, end: int, id: dict[str, str]) -> None:
    opens, closes = (paragraph.makeelement(tag, id) for tag in COMMENT_EDGES)
    reference = paragraph.makeelement(RUN)
    etree.SubElement(reference, qn("w:commentReference"), id)
    spanned = list(_spanned(paragraph, start, end))
    if not spanned:
        paragraph.extend([opens, closes, reference])
        return
    _outside_of_wholes(isolated(spanned[0])).addprevious(opens)
    _outside_of_wholes(isolated(spanned[-1])).addnext(closes)
    # Inside an insertion, it would go when that is rejected.
    [closes, *containers(closes)][-1].addnext(reference)


def _spanned(paragraph: Element, start: int, end: int) -> Iterator[Element]:
    """Yield the elements that show `start:end`, after cutting those that show more."""
    place = 0
    for element, text in list(pieces(paragraph)):
        first, last = max(start - place, 0), min(end - place, len(text))
        place += len(text)
        if first >= last or element.getparent().tag != RUN:
            continue
        if element.tag == TEXT:
            written = element.text
            for rest, add in ((written[:first], element.addprevious), (written[last:], element.addnext)):
                if rest:
                    add(other := element.makeelement(TEXT))
                    set_text(other, rest)
            set_text(element, written[first:last])
        yield element


def _outside_of_wholes(run: Element) -> Element:
    return [run, *(each for each in containers(run) if each.tag in _WHOLE)][-1]
