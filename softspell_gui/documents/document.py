"""What the editor and the commands can ask of an open file, whatever its format."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Protocol

from softspell_gui.documents.formats import Format
from softspell_gui.documents.io.encoding import Encoding


class Region(StrEnum):
    BODY = "body"
    TABLE_CELL = "table-cell"
    TEXT_BOX = "text-box"
    HEADER = "header"
    FOOTER = "footer"
    FOOTNOTE = "footnote"
    ENDNOTE = "endnote"
    SLIDE = "slide"
    SPEAKER_NOTES = "speaker-notes"


class Paragraph(NamedTuple):
    """What a line is in its document, where its text does not show that."""

    region: Region = Region.BODY
    heading: int = 0  # its level from 1, or 0
    is_list_item: bool = False
    cell: tuple[int, int] | None = None  # its row and column, from 1
    note: str = ""  # the number of the note or slide that it is part of
    objects: tuple[str, ...] = ()  # for each OBJECT in the line, a note's number, or "" for anything else
    right_to_left: bool = False


class Comment(NamedTuple):
    """A remark on `start:end` of a line of the new text. Lines count from 0."""

    line: int
    start: int
    end: int
    paragraphs: tuple[str, ...]
    is_arabic: bool


class Revising(NamedTuple):
    """How edits are shown to the file's author, in a format that can show them."""

    # None leaves it to the file.
    track_changes: bool | None = None
    author: str = ""
    comments: Sequence[Comment] = ()

    @property
    def signature(self) -> str:
        return "".join(filter(str.isprintable, self.author)).strip() or "Softspell"


AS_THE_FILE_SAYS = Revising()


class Document(Protocol):
    """An open file. It never changes: each way of saving takes the new text and returns the new bytes."""

    @property
    def text(self) -> str:
        """The whole text with its own line ends. The offsets of findings count in it."""

    @property
    def editable(self) -> str:
        """The text for an editor, in which every line ends with a line feed."""

    @property
    def format(self) -> Format: ...

    @property
    def encoding(self) -> Encoding | None:
        """None if the format leaves no choice."""

    @property
    def is_code(self) -> bool:
        """Whether it is data, code or markup without a reader, in which a fix could break something."""

    @property
    def can_track_changes(self) -> bool: ...

    @property
    def is_protected(self) -> bool:
        """Whether its author has barred all edits."""

    @property
    def has_fixed_paragraphs(self) -> bool:
        """Whether edits must stay within their lines."""

    @property
    def paragraphs(self) -> Sequence[Paragraph]:
        """One for each line, or none if the lines are nothing but their text."""

    def tracks(self, wish: bool | None) -> bool:
        """Tell whether edits would be tracked. A file may ask for that, or insist on it."""

    def mask(self, text: str) -> str:
        """Return its text, edited or not, with everything but prose masked."""

    def holds(self, text: str) -> bool:
        """Tell whether the file can store these characters."""

    def allows(self, line: str, edited: str) -> bool:
        """Tell whether an edit within one line is possible."""

    def to_bytes(self, text: str, revising: Revising = AS_THE_FILE_SAYS) -> bytes:
        """Return the file for a corrected `text`."""

    def saved(self, edited: str, revising: Revising = AS_THE_FILE_SAYS) -> bytes:
        """Return the file for an edited `editable`."""

    def with_encoding(self, encoding: Encoding) -> "Document": ...

    def renamed(self, path: Path) -> "Document | None":
        """Return the document as it is read under a new name, or None if it cannot have that name."""
