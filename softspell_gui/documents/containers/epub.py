"""EPUB: the XHTML of a book in the order of reading, as the HTML reader masks it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from softspell_gui.documents.containers.archive import Archive
from softspell_gui.documents.containers.document import Kind
from softspell_gui.documents.containers.parts import Part, read_part
from softspell_gui.documents.containers.spliced import Line, SplicedDocument
from softspell_gui.documents.document import Paragraph
from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.formats import Format
from softspell_gui.documents.markup.html import HtmlReader
from softspell_gui.documents.markup.masks import CLOSES, CONTINUED, HIDDEN, LABEL, OBJECT, OPENS
from softspell_gui.documents.markup.xml import elements
from softspell_gui.messages import files

# Fonts are scrambled in these two ways in books that anyone may read.
_FONT_OBFUSCATION = ("http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC")
_PAGES = ("application/xhtml+xml", "text/html")
_BLOCK = re.compile(f"[^\u2029\n{CONTINUED}][^\u2029\n]*+")
_MARKUP = f"[{OPENS}{CLOSES}{HIDDEN}{LABEL}]"
# Objects side by side, such as an element of code and its tags, are one.
_PIECE = re.compile(f"(?P<object>(?:{OBJECT}{HIDDEN}*+)++)|(?P<markup>{_MARKUP}++)|[^{OBJECT}{_MARKUP[1:]}++")
_ROLE = re.compile(r"<(?:h([1-6])|(li))[\s>]", re.IGNORECASE)


@dataclass(frozen=True)
class Book(SplicedDocument):
    format = Format.EPUB
    kind = files.BOOK
    unwritable = "\t\u2028"

    @classmethod
    def read(cls, archive: Archive) -> Iterator[tuple[Part, Iterable[Line]]]:
        if name := archive.find("META-INF/encryption.xml"):
            methods = elements(read_part(archive, name).xml, "EncryptionMethod")
            if any(method.get("Algorithm") not in _FONT_OBFUSCATION for method in methods):
                raise DocumentError(files.DRM, Cause.OTHER_FORMAT)
        roots = elements(read_part(archive, "META-INF/container.xml").xml, "rootfile")
        packages = [name for root in roots if (name := archive.find(root["full-path"]))]
        if not packages:
            raise ValueError("no package")
        names = dict.fromkeys(name for package in packages for name in _pages(archive, package))
        archive.refuse_too_much(names)
        for name in names:
            part = read_part(archive, name)
            yield part, _lines(part.xml)


def _pages(archive: Archive, package: str) -> Iterator[str]:
    xml = read_part(archive, package).xml
    links = {
        item.get("id"): item["href"] for item in elements(xml, "item") if item.get("media-type") in _PAGES
    }
    # The table of contents need not be in the spine.
    for id in (*(entry.get("idref") for entry in elements(xml, "itemref")), *links):
        if id in links and (name := archive.find(links[id], package)):
            yield name


def _lines(xhtml: str) -> Iterator[Line]:
    masked = HtmlReader(is_xml=True).mask(xhtml)
    for block in _BLOCK.finditer(masked):
        if block[0].isspace():
            continue
        role = _ROLE.match(xhtml, xhtml.rfind("<", 0, block.start()))
        paragraph = Paragraph(heading=int(role[1] or 0), is_list_item=bool(role[2])) if role else Paragraph()
        line = Line(paragraph, folds_spaces=True)
        line.is_label = block[0].startswith(LABEL)
        for piece in _PIECE.finditer(masked, *block.span()):
            start, end = piece.span()
            if piece["object"]:
                line.add_object(start, end)
            elif not piece["markup"]:
                line.add_text(start, xhtml[start:end])
            elif line.pieces and piece[0].strip(HIDDEN):
                # New text goes after what closes and before what opens.
                opens = masked.find(OPENS, max(start, masked.rfind(CLOSES, start, end)), end)
                is_void = OPENS + CLOSES in piece[0].replace(HIDDEN, "")
                line.add_seam(end if opens < 0 else opens, Kind.VOID if is_void else Kind.EDGE)
        # Some blocks, such as an entry of the table of contents, may have no text outside their link.
        while line.pieces and (line.pieces[-1].kind is not Kind.PROSE or line.pieces[-1].text == " "):
            line.pieces.pop()
        yield line
