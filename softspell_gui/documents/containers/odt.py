"""OpenDocument text: the body with its tables, frames and notes, and then the headers and footers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from softspell_gui.documents.containers.archive import Archive, open_archive
from softspell_gui.documents.containers.document import Kind
from softspell_gui.documents.containers.odt_revisions import asks_for_tracking, tracked
from softspell_gui.documents.containers.odt_styles import Look, Styles
from softspell_gui.documents.containers.parts import Part, read_part
from softspell_gui.documents.containers.spliced import Change, Line, Piece, SplicedDocument
from softspell_gui.documents.document import Paragraph, Region, Revising
from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.formats import Format
from softspell_gui.documents.markup.xml import Token, attributes, elements, is_empty, refuse_malformed, tokens
from softspell_gui.messages import files

_WITH_PROSE = ("span", "a", "meta", "ruby", "ruby-base")
_UNREAD = ("tracked-changes", "annotation", "ruby-text", "number", "object", "event-listeners")
_EDGES = ("a", "annotation", "annotation-end", "fieldmark-start", "fieldmark-end")
# Marks that show nothing. Any other element in a paragraph is an object: a field, a frame or a note.
_INVISIBLE = re.compile("soft-page-break|change.*|.*mark(?:-start|-separator|-end)?|annotation-end")
_CHARACTERS = {"tab": "\t", "line-break": "\u2028", "s": " "}
_KEPT_SPACE = "\0"
_ELEMENTS = str.maketrans({_KEPT_SPACE: "<text:s/>", "\t": "<text:tab/>", "\u2028": "<text:line-break/>"})
_MOST_SPACES = 100
_REGIONS = {"text-box": Region.TEXT_BOX, "custom-shape": Region.TEXT_BOX} | {
    region.value + page: region
    for region in (Region.HEADER, Region.FOOTER)
    for page in ("", "-left", "-first")
}
_LINK_TO_HEADING = re.compile(r'href="#([^"]*?)(?:\||%7[Cc])outline"')


@dataclass(frozen=True)
class OpenDocument(SplicedDocument):
    format = Format.ODT
    kind = files.OPEN_DOCUMENT

    @classmethod
    def read(cls, archive: Archive) -> Iterator[tuple[Part, Iterable[Line]]]:
        if b"opendocument.text" not in archive.read("mimetype"):
            raise ValueError("mimetype")
        manifest = archive.find("META-INF/manifest.xml")
        if manifest and list(elements(read_part(archive, manifest).xml, "encryption-data")):
            raise DocumentError(files.PASSWORD, Cause.OTHER_FORMAT)
        names = ["content.xml", *filter(None, [archive.find("styles.xml")])]
        archive.refuse_too_much(names)
        parts = [read_part(archive, name) for name in names]
        shared = [part.xml for part in parts[1:]]
        for part in parts:
            yield part, _Reader(part.xml, Styles(*shared, part.xml)).lines()

    def tracks(self, wish: bool | None) -> bool:
        return self._asks_for_tracking if wish is None else wish

    @cached_property
    def _asks_for_tracking(self) -> bool:
        with open_archive(self.data, self.kind) as archive:
            return asks_for_tracking(read_part(archive, "content.xml").xml)

    def spelt(self, piece: Piece, text: str) -> str:
        return super().spelt(piece, text).translate(_ELEMENTS)

    def changes(self, pieces: list[Piece], edited: str) -> Iterable[Change]:
        if _KEPT_SPACE in (written := _with_kept_spaces("".join([piece.text for piece in pieces]))):
            characters = iter(written)
            pieces = [piece._replace(text="".join(islice(characters, len(piece.text)))) for piece in pieces]
        return super().changes(pieces, _with_kept_spaces(edited))

    def replacements(self, part: Part, changes: list[Change], revising: Revising) -> Iterable[Change]:
        if self.tracks(revising.track_changes):
            return tracked(part.xml, changes, self.spelt, revising.signature)
        return super().replacements(part, changes, revising)


class _Open(NamedTuple):
    """An open element, and what holds inside it."""

    tag: Token | None = None
    place: Paragraph = Paragraph()
    # Where its text goes, if it has any that is prose.
    line: Line | None = None
    look: Look = Look()
    is_locked: bool = False
    spans: str = ""


class _Reader:
    def __init__(self, xml: str, styles: Styles) -> None:
        self._xml, self._styles = xml, styles
        self._open = [_Open()]
        self._lines: list[Line] = []
        self._tables: list[list[int]] = []
        self._note = ""
        self._look_in_span = cache(self._look_in)

    def lines(self) -> Iterator[Line]:
        refuse_malformed(self._xml)
        linked = {_letters(heading) for heading in _LINK_TO_HEADING.findall(self._xml)}
        unread = paragraphs = 0
        for token in tokens(self._xml):
            name = token["name"]
            if not name:
                if token["text"] and not unread:
                    self._text(token)
            elif unread or (name in _UNREAD and not token["end"]):
                unread += -1 if token["end"] else not is_empty(token)
                if name == "annotation" and not unread:
                    self._seam(token.end(), Kind.EDGE)
            elif not token["end"]:
                self._start(token, name)
                if is_empty(token):
                    self._end(token, name)
                else:
                    paragraphs += name in ("p", "h")
            else:
                self._end(token, name)
                paragraphs -= name in ("p", "h")
                if not paragraphs:
                    yield from (_spared(line, linked) for line in self._lines)
                    self._lines.clear()

    def _text(self, token: Token) -> None:
        inside = self._open[-1]
        if inside.line:
            inside.line.add_text(token.start(), token[0], _kind(inside), inside.spans)
        elif inside.tag and inside.tag["name"] == "note-citation":
            self._note = token[0].strip()

    def _start(self, tag: Token, name: str) -> None:
        _, place, line, look, is_locked, spans = self._open[-1]
        if name in ("p", "h"):
            said = attributes(tag[0])
            look, spans = self._styles.look("paragraph", said.get("style-name")), ""
            level = said.get("outline-level", "1") if name == "h" else ""
            heading = int(level) if level.isdecimal() else 0
            is_list_item = place.is_list_item and not heading
            place = place._replace(heading=heading, is_list_item=is_list_item)
            line = Line(place, folds_spaces=True)
            self._lines.append(line)
        elif line and name in _WITH_PROSE:
            if name in _EDGES:
                self._seam(tag.start(), Kind.EDGE)
            if name == "span":
                look = self._look_in_span(tag[0], look)
                spans += tag[0]
        else:
            line, place = None, self._place(tag, name, place)
            is_locked = is_locked or ("protected" in tag[0] and attributes(tag[0]).get("protected") == "true")
        self._open.append(_Open(tag, place, line, look, is_locked, spans))

    def _look_in(self, span: str, around: Look) -> Look:
        return self._styles.look("text", attributes(span).get("style-name")).over(around)

    def _place(self, tag: Token, name: str, around: Paragraph) -> Paragraph:
        if name == "table":
            self._tables.append([0, 0])
        elif name == "table-row" and self._tables:
            self._tables[-1] = [self._tables[-1][0] + 1, 0]
        elif name == "table-cell" and self._tables:
            self._tables[-1][1] += 1
            region = Region.TABLE_CELL if around.region is Region.BODY else around.region
            return around._replace(region=region, cell=(self._tables[-1][0], self._tables[-1][1]))
        elif name == "note":
            return Paragraph(Region.ENDNOTE if '"endnote"' in tag[0] else Region.FOOTNOTE)
        elif name == "note-body":
            return around._replace(note=self._note)
        elif name == "list-item":
            return around._replace(is_list_item=True)
        return Paragraph(_REGIONS[name]) if name in _REGIONS else around

    def _end(self, end: Token, name: str) -> None:
        tag = self._open.pop().tag
        inside = self._open[-1]
        if name == "table":
            self._tables.pop()
        if not (inside.line and tag):
            return
        if name in _EDGES or name == "change":
            self._seam(end.end(), Kind.EDGE if name in _EDGES else Kind.VOID)
        elif name in _CHARACTERS:
            count = attributes(tag[0]).get("c", "")
            text = _CHARACTERS[name] * (min(int(count), _MOST_SPACES) if count.isdecimal() else 1)
            inside.line.add(Piece(tag.start(), end.end(), text, _kind(inside), inside.spans))
        elif name not in _WITH_PROSE and not (is_empty(tag) and _INVISIBLE.fullmatch(name)):
            inside.line.add_object(tag.start(), end.end(), self._note if name == "note" else "")

    def _seam(self, place: int, kind: Kind) -> None:
        if line := self._open[-1].line:
            line.add_seam(place, kind)


def _with_kept_spaces(line: str) -> str:
    """Mark the spaces that are lost unless they are elements: one at the start, or after another."""
    return re.sub("(?<![^ ]) ", _KEPT_SPACE, line) if "  " in f" {line}" else line


def _kind(inside: _Open) -> Kind:
    if inside.is_locked:
        return Kind.LOCKED
    return Kind.UNCHECKED if inside.look.is_foreign or inside.look.is_hidden else Kind.PROSE


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, unquote(text)))


def _spared(line: Line, linked: set[str]) -> Line:
    """Leave a heading unchecked if a link finds it by its text."""
    if linked and line.paragraph.heading and _letters("".join(piece.text for piece in line.pieces)) in linked:
        line.pieces = [piece._replace(kind=Kind.UNCHECKED) if piece.text else piece for piece in line.pieces]
    return line
