"""A Word file as lines of text, one for each paragraph, whose corrections go back into its runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from docx.oxml.ns import qn

from softspell_gui.documents.errors import DocumentError
from softspell_gui.documents.formats import Format
from softspell_gui.documents.markup.masks import FOREIGN_TOKEN
from softspell_gui.documents.splicing import splice
from softspell_gui.documents.word.package import open_stories, with_parts
from softspell_gui.documents.word.revisions import Reviser, last_id, set_text
from softspell_gui.documents.word.story import Element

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
    lines_by_story: dict[str, slice] = field(repr=False)
    last_id: int = field(repr=False)
    format = Format.WORD

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordDocument":
        lines: list[str] = []
        lines_by_story = {}
        largest_id = 0
        with open_stories(data) as stories:
            for name, story in stories:
                first = len(lines)
                for holder in story.slices():
                    lines += (_text_of(copies[0]) for copies in _paragraphs(holder))
                    largest_id = max(largest_id, last_id(holder))
                lines_by_story[name] = slice(first, len(lines))
        return cls("\n".join(lines), data, lines_by_story, largest_id)

    def holds(self, text: str) -> bool:
        return True

    def to_bytes(self, text: str, *, track_changes: bool = False) -> bytes:
        """Return the file for a corrected `text`, with the fixes made or written as revisions."""
        if text == self.text:
            return self.data
        written, corrected = self.text.split("\n"), text.split("\n")
        if len(corrected) != len(written):
            raise DocumentError("paragraphs of a Word file cannot be added or removed")
        reviser = Reviser(self.last_id) if track_changes else None
        parts = {}
        with open_stories(self.data) as stories:
            for name, story in stories:
                own = self.lines_by_story[name]
                if corrected[own] != written[own]:
                    lines = zip(written[own], corrected[own], strict=True)
                    parts[name] = story.rewritten(partial(_correct, lines=lines, reviser=reviser))
        return with_parts(self.data, parts)

    @property
    def editable(self) -> str:
        return self.text

    saved = to_bytes


def _paragraphs(holder: Element) -> list[list[Element]]:
    """Return each paragraph with its copies: Word stores a text box twice, once for older readers."""
    originals: dict[Element, Element] = {}
    for fallback in holder.iter(_FALLBACK):
        copies = list(fallback.iter(_PARAGRAPH))
        for original, copy in zip(fallback.getparent().iter(_PARAGRAPH), copies, strict=False):
            if original is not copy and _text_of(original) == _text_of(copy):
                originals[copy] = originals.get(original, original)
    groups: dict[Element, list[Element]] = {}
    for paragraph in holder.iter(_PARAGRAPH):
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


def _correct(holder: Element, lines: Iterator[tuple[str, str]], reviser: Reviser | None) -> None:
    """Correct each paragraph by the next of `lines`, which are as written and as corrected."""
    for copies, (written, corrected) in zip(_paragraphs(holder), lines, strict=False):
        if corrected != written:
            for paragraph in copies:
                _rewrite(paragraph, corrected, reviser)


def _rewrite(paragraph: Element, corrected: str, reviser: Reviser | None) -> None:
    pieces = [(element, text) for element, text in _pieces(paragraph) if text]
    if not pieces:
        raise DocumentError("text cannot be added to an empty paragraph of a Word file")
    for (element, old), new in zip(pieces, splice([text for _, text in pieces], corrected), strict=True):
        if new == old:
            continue
        if element.tag != _TEXT:
            raise DocumentError("only the words of a Word file can be changed")
        if reviser:
            reviser.revise(element, old, new)
        else:
            set_text(element, new)
