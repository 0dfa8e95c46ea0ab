"""PowerPoint: the text of each slide in the order of the show, and then its speaker's notes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from softspell_gui.documents.containers.archive import Archive
from softspell_gui.documents.containers.document import Kind
from softspell_gui.documents.containers.parts import Part, read_part, related
from softspell_gui.documents.containers.spliced import Line, Piece, SplicedDocument
from softspell_gui.documents.document import Paragraph, Region
from softspell_gui.documents.formats import Format
from softspell_gui.documents.markup.languages import shares_the_script
from softspell_gui.documents.markup.xml import (
    Token,
    attributes,
    elements,
    is_empty,
    refuse_malformed,
    root_of,
    tokens,
)
from softspell_gui.messages import files

_ON = ("1", "true")
# A field, such as the slide's number, and a formula.
_OBJECTS = ("fld", "m")


@dataclass(frozen=True)
class Presentation(SplicedDocument):
    format = Format.PPTX
    kind = files.SLIDES
    unwritable = "\u2028"

    @classmethod
    def read(cls, archive: Archive) -> Iterator[tuple[Part, Iterable[Line]]]:
        main = next((name for _, name in related(archive, "", "officeDocument")), "")
        show = read_part(archive, main).xml
        if root_of(show) != "presentation":
            raise ValueError(main)
        slides = dict(related(archive, main, "slide"))
        ids = (
            value for entry in elements(show, "sldId") for key, value in entry.items() if key.endswith(":id")
        )
        places: dict[str, Paragraph] = {}
        for number, slide in enumerate((slides[id] for id in ids if id in slides), 1):
            places[slide] = Paragraph(Region.SLIDE, note=str(number))
            for _, notes in related(archive, slide, "notesSlide"):
                places[notes] = Paragraph(Region.SPEAKER_NOTES, note=str(number))
        archive.refuse_too_much(places)
        for name, place in places.items():
            part = read_part(archive, name)
            yield part, _lines(part.xml, place)

    def spelt(self, piece: Piece, text: str) -> str:
        xml, prefix = super().spelt(piece, text), piece.context
        # Between two runs, new text needs one of its own.
        return xml if piece.text else f"<{prefix}r><{prefix}t>{xml}</{prefix}t></{prefix}r>"


def _lines(xml: str, slide: Paragraph) -> Iterator[Line]:
    refuse_malformed(xml)
    place, prefix = slide, ""
    line = Line(place, folds_spaces=False)
    scanned = tokens(xml)
    for tag in scanned:
        name = tag["name"]
        if name in ("p", "br") and (tag["end"] or is_empty(tag)):
            yield line
            line = Line(line.paragraph._replace(objects=()), folds_spaces=False)
        elif tag["end"]:
            continue
        elif name == "p":
            line, prefix = Line(place, folds_spaces=False), xml[tag.start() + 1 : tag.start("name")]
        elif name == "r":
            _add_run(line, tag, _rest_of(tag, scanned), prefix)
        elif name in _OBJECTS:
            line.add_object(tag.start(), [tag, *_rest_of(tag, scanned)][-1].end(), context=prefix)
        elif name in ("sp", "graphicFrame"):
            place = slide
        elif name == "ph" and attributes(tag[0]).get("type") in ("title", "ctrTitle"):
            place = slide._replace(heading=2)


def _rest_of(tag: Token, scanned: Iterator[Token]) -> list[Token]:
    """Take the tokens of an element, as far as its end tag."""
    rest: list[Token] = []
    end = tag.string[tag.start() + 1 : tag.end("name")]
    for token in () if is_empty(tag) else scanned:
        rest.append(token)
        if token["end"] and token[0][2:-1].rstrip() == end:
            break
    return rest


def _add_run(line: Line, run: Token, content: list[Token], prefix: str) -> None:
    kind = Kind.PROSE
    is_link = any(token["name"] == "hlinkClick" for token in content)
    if is_link:
        line.add_seam(run.start(), Kind.EDGE, prefix)
    for before, token in zip([run, *content], content, strict=False):
        if token["name"] == "rPr":
            said = attributes(token[0])
            if said.get("noProof") in _ON or shares_the_script(said.get("lang", "")):
                kind = Kind.UNCHECKED
        elif token["text"] and before["name"] == "t" and not (before["end"] or is_empty(before)):
            line.add_text(token.start(), token[0], kind)
    if is_link:
        line.add_seam(content[-1].end(), Kind.EDGE, prefix)
