"""What each paragraph of a Word file is: a heading, a table cell, part of a note."""

from collections import Counter
from collections.abc import Iterator

from docx.oxml.ns import qn

from softspell_gui.documents.document import Paragraph, Region
from softspell_gui.documents.markup.masks import OBJECT
from softspell_gui.documents.word.content import paragraphs, pieces
from softspell_gui.documents.word.package import Package
from softspell_gui.documents.word.story import Element
from softspell_gui.documents.word.styles import Styles

_ID, _CELL, _ROW, _TABLE = map(qn, ("w:id", "w:tc", "w:tr", "w:tbl"))
_NOTES = {qn("w:footnote"): Region.FOOTNOTE, qn("w:endnote"): Region.ENDNOTE}
_REGIONS = _NOTES | {
    qn("w:hdr"): Region.HEADER,
    qn("w:ftr"): Region.FOOTER,
    qn("w:txbxContent"): Region.TEXT_BOX,
    _CELL: Region.TABLE_CELL,
}
_REFERENCES = {qn("w:footnoteReference"): Region.FOOTNOTE, qn("w:endnoteReference"): Region.ENDNOTE}
# These stand for a note's number at its own start.
_OWN_NUMBERS = (qn("w:footnoteRef"), qn("w:endnoteRef"))
_ROMAN_LETTERS = ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i")
_ROMAN_VALUES = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)


def layout_of(package: Package) -> Iterator[Paragraph]:
    layout = _Layout(Styles(package.optional("styles")))
    for _, story in package.stories():
        for holder in story.slices():
            cells = {
                cell: (row_number, column)
                for table in holder.iter(_TABLE)
                for row_number, row in enumerate(_own(table, _ROW), 1)
                for column, cell in enumerate(_own(row, _CELL), 1)
            }
            yield from (layout.describe(copies[0], cells) for copies in paragraphs(holder))


def is_label(paragraph: Element, styles: Styles) -> bool:
    """Tell a heading, an item of a list, and what stands in a cell, a text box or a margin."""
    parent = paragraph.getparent().tag
    return (
        (parent in _REGIONS and parent not in _NOTES)
        or bool(styles.heading(paragraph))
        or styles.is_list_item(paragraph)
    )


def _own(parent: Element, tag: str) -> Iterator[Element]:
    """Yield a table's rows or a row's cells, also inside content controls, but not those of inner tables."""
    for child in parent.iterchildren("*"):
        yield from [child] if child.tag == tag else _own(child, tag)


def _roman(number: int) -> str:
    """Write a number as Word does for endnotes."""
    numeral = ""
    for letters, value in zip(_ROMAN_LETTERS, _ROMAN_VALUES, strict=True):
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


class _Layout:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._numbers: dict[tuple[Region, str], str] = {}
        self._counts: Counter[Region] = Counter()

    def describe(self, paragraph: Element, cells: dict[Element, tuple[int, int]]) -> Paragraph:
        around = list(paragraph.iterancestors(*_REGIONS))
        # A table in a header is part of the header.
        region = _REGIONS[around[-1].tag] if around else Region.BODY
        note = self._numbers.get((region, around[-1].get(_ID)), "") if around else ""
        objects = [
            note if element.tag in _OWN_NUMBERS else self._number(element)
            for element, text in pieces(paragraph)
            if text == OBJECT
        ]
        return Paragraph(
            region,
            self._styles.heading(paragraph),
            self._styles.is_list_item(paragraph),
            next((cells[outer] for outer in around if outer in cells), None),
            note,
            tuple(objects),
            self._styles.is_right_to_left(paragraph),
        )

    def _number(self, element: Element) -> str:
        """Number the notes of each kind in the order of their marks, through the whole file."""
        if (kind := _REFERENCES.get(element.tag)) is None:
            return ""
        if (kind, element.get(_ID)) not in self._numbers:
            self._counts[kind] += 1
            numeral = str if kind is Region.FOOTNOTE else _roman
            self._numbers[kind, element.get(_ID)] = numeral(self._counts[kind])
        return self._numbers[kind, element.get(_ID)]
