"""A Word file as lines of text, one for each paragraph, whose corrections go back into its runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from docx.opc.oxml import serialize_part_xml
from docx.oxml.ns import qn

from softspell_gui.documents.errors import DocumentError
from softspell_gui.documents.formats import Format
from softspell_gui.documents.masks import FOREIGN_TOKEN
from softspell_gui.documents.splicing import respell
from softspell_gui.documents.word_package import Element, read_stories, with_parts
from softspell_gui.documents.word_revisions import Reviser, set_text

_LINE_SEPARATOR = "\u2028"
_PARAGRAPH, _RUN, _TEXT = qn("w:p"), qn("w:r"), qn("w:t")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNSEEN = {qn(name) for name in ("w:pPr", "w:del", "w:moveFrom", "w:sdtPr", "w:p")}
_FORMULAS = {qn("m:oMath"), qn("m:oMathPara")}
# What the other children of a run read as. Any not listed is an object, such as a picture.
_READ_AS = {
    qn(name): text
    for text, names in {
        "\t": "w:tab w:ptab",
        _LINE_SEPARATOR: "w:br w:cr",
        "\u2011": "w:noBreakHyphen",
        "": "w:rPr w:softHyphen w:lastRenderedPageBreak w:fldChar w:instrText w:commentReference",
    }.items()
    for name in names.split()
}
_BREAKS_AS_SPACES = str.maketrans("\r\n\u2029", "   ")


@dataclass(frozen=True, slots=True)
class WordDocument:
    """The body, then the headers, footers and notes. Comments and deleted text are left out."""

    text: str
    data: bytes = field(repr=False)
    format = Format.WORD

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordDocument":
        paragraphs = (copies[0] for story in read_stories(data).values() for copies in _paragraphs(story))
        return cls("\n".join(map(_text_of, paragraphs)), data)

    def holds(self, text: str) -> bool:
        return True

    def to_bytes(self, text: str, *, track_changes: bool = False) -> bytes:
        """Return the file for a corrected `text`, with the fixes made or written as revisions."""
        if text == self.text:
            return self.data
        if text.count("\n") != self.text.count("\n"):
            raise DocumentError("paragraphs of a Word file cannot be added or removed")
        stories = read_stories(self.data)
        reviser = Reviser(stories.values()) if track_changes else None
        lines = zip(self.text.split("\n"), text.split("\n"), strict=True)
        changed = set()
        for name, story in stories.items():
            for copies, (written, corrected) in zip(_paragraphs(story), lines, strict=False):
                if corrected != written:
                    changed.add(name)
                    for paragraph in copies:
                        _rewrite(paragraph, corrected, reviser)
        return with_parts(self.data, {name: serialize_part_xml(stories[name]) for name in changed})

    @property
    def editable(self) -> str:
        return self.text

    saved = to_bytes


def _paragraphs(story: Element) -> list[list[Element]]:
    """Return each paragraph with its copies: Word stores a text box twice, once for older readers."""
    originals: dict[Element, Element] = {}
    for fallback in story.iter(_FALLBACK):
        copies = list(fallback.iter(_PARAGRAPH))
        for original, copy in zip(fallback.getparent().iter(_PARAGRAPH), copies, strict=False):
            if original is not copy and _text_of(original) == _text_of(copy):
                originals[copy] = originals.get(original, original)
    groups: dict[Element, list[Element]] = {}
    for paragraph in story.iter(_PARAGRAPH):
        groups.setdefault(originals.get(paragraph, paragraph), []).append(paragraph)
    return list(groups.values())


def _pieces(parent: Element) -> Iterator[tuple[Element, str]]:
    """Yield what a reader sees of a paragraph, less the paragraphs of its text boxes."""
    for child in parent.iterchildren("*"):
        if child.tag == _RUN:
            for part in child.iterchildren("*"):
                if part.tag == _TEXT:
                    yield part, (part.text or "").translate(_BREAKS_AS_SPACES)
                else:
                    yield part, _READ_AS.get(part.tag, FOREIGN_TOKEN)
        elif child.tag in _FORMULAS:
            yield child, FOREIGN_TOKEN
        elif child.tag not in _UNSEEN:
            yield from _pieces(child)


def _text_of(paragraph: Element) -> str:
    return "".join(text for _, text in _pieces(paragraph))


def _rewrite(paragraph: Element, corrected: str, reviser: Reviser | None) -> None:
    pieces = [(element, text) for element, text in _pieces(paragraph) if text]
    if not pieces:
        raise DocumentError("text cannot be added to an empty paragraph of a Word file")
    for (element, old), new in zip(pieces, respell([text for _, text in pieces], corrected), strict=True):
        if new == old:
            continue
        if element.tag != _TEXT:
            raise DocumentError("only the words of a Word file can be changed")
        if reviser:
            reviser.revise(element, old, new)
        else:
            set_text(element, new)
