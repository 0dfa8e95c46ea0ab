"""An archive whose XML is edited as text, so that every byte but the changed letters stays.

A format says which parts hold prose, and gathers each paragraph's pieces into a `Line`. The rest is here.
"""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html import escape, unescape
from typing import NamedTuple, Self

from softspell_gui.documents.containers.archive import Archive, open_archive
from softspell_gui.documents.containers.document import (
    AS_SPACES,
    Container,
    Kind,
    Stretch,
    merged,
    shared_out,
)
from softspell_gui.documents.containers.parts import Part, read_part
from softspell_gui.documents.document import Paragraph, Region, Revising
from softspell_gui.documents.markup.masks import ENTITY, LAYOUT, OBJECT

# What does not read as it is written.
_WRITTEN_OTHERWISE = re.compile(f"({ENTITY}|[\r\n\t ]{{2,}}|\t|{AS_SPACES.pattern})")
_MAY_BE_WRITTEN_OTHERWISE = re.compile(f"[&\t{AS_SPACES.pattern[1:]}")
_OF_LABELS = (Region.TABLE_CELL, Region.TEXT_BOX, Region.HEADER, Region.FOOTER, Region.SLIDE)


class Piece(NamedTuple):
    """A stretch of the XML, and the text that it shows. One without text is a place for new text."""

    start: int
    end: int
    text: str
    kind: Kind = Kind.PROSE
    # Whatever the format needs to know to write new text here.
    context: str = ""


Change = tuple[Piece, str]


class Line:
    def __init__(self, paragraph: Paragraph, *, folds_spaces: bool) -> None:
        """With `folds_spaces`, white space reads as one space, and as nothing at the start."""
        self.paragraph = paragraph
        self.pieces: list[Piece] = []
        self.has_text = False
        self.is_label = bool(paragraph.heading or paragraph.is_list_item or paragraph.region in _OF_LABELS)
        self._folds_spaces = folds_spaces
        self._skips_space = folds_spaces

    def add_text(self, start: int, xml: str, kind: Kind = Kind.PROSE, context: str = "") -> None:
        """Add character data, which is written at `start`."""
        is_plain = "  " not in xml and not _MAY_BE_WRITTEN_OTHERWISE.search(xml)
        for index, written in enumerate([xml] if is_plain else _WRITTEN_OTHERWISE.split(xml)):
            text, end = self._shown(written) if index % 2 else written, start + len(written)
            if self._skips_space and text.startswith(" "):
                text, start = text[1:], start + 1
            if text == OBJECT:
                self.add_object(start, end)
            elif text:
                self.add(Piece(start, end, text, kind, context))
                self._skips_space = self._folds_spaces and text.endswith(" ")
            start = end

    def add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        if piece.text:
            self._skips_space = False
            self.has_text = self.has_text or not piece.text.isspace()

    def add_seam(self, place: int, kind: Kind, context: str = "") -> None:
        self.pieces.append(Piece(place, place, "", kind, context))

    def add_object(self, start: int, end: int, label: str = "", context: str = "") -> None:
        """Add a picture, field or note's mark, with a place for new text on each side."""
        self.add_seam(start, Kind.PROSE, context)
        self.pieces.append(Piece(start, end, OBJECT))
        self.add_seam(end, Kind.PROSE, context)
        self._skips_space = False
        self.paragraph = self.paragraph._replace(objects=(*self.paragraph.objects, label))

    def _shown(self, written: str) -> str:
        if written.startswith("&"):
            character = unescape(written)
            return OBJECT if len(character) != 1 else " " if LAYOUT.match(character) else character
        return " " if self._folds_spaces else AS_SPACES.sub(" ", written)


@dataclass(frozen=True)
class SplicedDocument(Container):
    """Paragraphs without text are left out."""

    # Both by line.
    layout: list[Paragraph] = field(repr=False)
    pieces: list[list[Piece]] = field(repr=False)

    @classmethod
    @abstractmethod
    def read(cls, archive: Archive) -> Iterator[tuple[Part, Iterable[Line]]]:
        """Yield each part that may have prose, with its lines."""

    def spelt(self, piece: Piece, text: str) -> str:
        """Return the XML that shows `text` in the place of a piece."""
        return escape(text, quote=False)

    def changes(self, pieces: list[Piece], edited: str) -> Iterable[Change]:
        """Return the pieces of a line that change, each with its new text."""
        return shared_out(pieces, edited)

    def replacements(self, part: Part, changes: list[Change], revising: Revising) -> Iterable[Change]:
        """Return the pieces of a part to replace, each with its XML."""
        return ((piece, self.spelt(piece, text)) for piece, text in changes)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        texts: list[str] = []
        layout, pieces = [], []
        lines_by_part = {}
        stretches = {}
        labels = []
        with open_archive(data, cls.kind) as archive:
            for part, lines in cls.read(archive):
                first = len(texts)
                for line in (line for line in lines if line.has_text):
                    if any(piece.kind is not Kind.PROSE for piece in line.pieces):
                        shown = (piece for piece in line.pieces if piece.text or piece.kind is not Kind.PROSE)
                        stretches[len(texts)] = merged(Stretch(piece.text, piece.kind) for piece in shown)
                    if line.is_label:
                        labels.append(len(texts))
                    texts.append("".join([piece.text for piece in line.pieces]))
                    layout.append(line.paragraph)
                    pieces.append(line.pieces)
                lines_by_part[part.name] = slice(first, len(texts))
        return cls("\n".join(texts), data, lines_by_part, stretches, labels, layout, pieces)

    @property
    def paragraphs(self) -> Sequence[Paragraph]:
        return self.layout or [Paragraph()]

    def _written(self, lines: list[tuple[str, str]], revising: Revising) -> bytes:
        parts = {}
        with open_archive(self.data, self.kind) as archive:
            for name, own in self.lines_by_part.items():
                changes = [
                    change
                    for pieces, (old, new) in zip(self.pieces[own], lines[own], strict=True)
                    if new != old
                    for change in self.changes(pieces, new)
                ]
                if changes:
                    part = read_part(archive, name)
                    parts[name] = _replaced(part, self.replacements(part, changes, revising))
            return archive.with_parts(parts)


def _replaced(part: Part, replacements: Iterable[Change]) -> bytes:
    result: list[str] = []
    done = 0
    # A note's paragraphs lie inside the paragraph that has its mark.
    for piece, xml in sorted(replacements, key=lambda replacement: replacement[0][:2]):
        result += part.xml[done : piece.start], xml
        done = piece.end
    codec = part.encoding.name
    text = "".join([*result, part.xml[done:]])
    return part.encoding.encode(
        text if codec.startswith("utf") else text.encode(codec, "xmlcharrefreplace").decode(codec)
    )
