"""What every archive of XML is to the rest of the program: lines of text, one for each paragraph."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol, Self, TypeVar

from softspell_gui.documents.document import AS_THE_FILE_SAYS, Paragraph, Revising
from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.formats import Format, format_of, prose_of
from softspell_gui.documents.io.encoding import Encoding
from softspell_gui.documents.markup.masks import AT_A_VOID, AT_AN_EDGE, IN_A_LABEL, OBJECT, opaque
from softspell_gui.documents.splicing import splice
from softspell_gui.messages import Message, files

_NOT_IN_XML = re.compile("[\0-\x08\n-\x1f\u2029\ud800-\udfff\ufffe\uffff]")
# In text, these show as nothing more than a space. An editor would break the line or see an object.
AS_SPACES = re.compile(f"[\r\n\u2029\ufdd0\ufdd1{OBJECT}]")
# A word that is left alone in part must not have its other part checked as a word.
_UNCHECKED_WORD = re.compile(
    r"(?<![\w\u064b-\u065f\u0670\uffff])[\w\u064b-\u065f\u0670]*+\uffff[\w\u064b-\u065f\u0670\uffff]*+"
)
_SPACES_AT_A_SEAM = re.compile("(?<![ \0\1]) *+[\0\1][ \0\1]*+")


class Kind(Enum):
    """What a stretch of a line is to the checker."""

    PROSE = auto()
    UNCHECKED = auto()
    # Unchecked, and no edit may change it.
    LOCKED = auto()
    # These two have no text. An edge is where a link, field or control starts or ends.
    EDGE = auto()
    # A void could come to show text: a tracked deletion, or an empty field.
    VOID = auto()


_SEAMS = {Kind.VOID: "\0", Kind.EDGE: "\1"}


class Stretch(NamedTuple):
    text: str
    kind: Kind


class _HasText(Protocol):
    @property
    def text(self) -> str: ...


Run = TypeVar("Run", bound=_HasText)


def shared_out(runs: Iterable[Run], edited: str) -> Iterator[tuple[Run, str]]:
    """Yield each run of a paragraph whose text changes, with its share of `edited`.

    Objects stay where they are. A run without text takes the new words that stand at its place.
    """
    between_objects: list[list[Run]] = [[]]
    for run in runs:
        if run.text == OBJECT:
            between_objects.append([])
        else:
            between_objects[-1].append(run)
    for group, text in zip(between_objects, edited.split(OBJECT), strict=True):
        written = [run.text for run in group]
        if text != "".join(written):
            shares = zip(group, splice(written, text), strict=True)
            yield from ((run, share) for run, share in shares if share != run.text)


def merged(stretches: Iterable[Stretch]) -> list[Stretch]:
    """Join the neighbours of one kind. A line that is all prose needs none."""
    groups = groupby(stretches, key=lambda stretch: stretch.kind)
    result = [Stretch("".join(stretch.text for stretch in group), kind) for kind, group in groups]
    return result if any(stretch.kind is not Kind.PROSE for stretch in result) else []


@dataclass(frozen=True)
class Container(ABC):
    text: str
    data: bytes = field(repr=False)
    lines_by_part: dict[str, slice] = field(repr=False)
    # By line number, for the lines that have more than prose.
    stretches: dict[int, list[Stretch]] = field(repr=False)
    # The numbers of the lines that are headings, cells and the like.
    labels: list[int] = field(repr=False)
    format: ClassVar[Format]
    # What errors call a file of this format.
    kind: ClassVar[Message]
    # What cannot be typed, besides control characters.
    unwritable: ClassVar[str] = ""
    encoding = None
    is_code = False
    has_fixed_paragraphs = True

    @classmethod
    @abstractmethod
    def from_bytes(cls, data: bytes) -> Self: ...

    @property
    @abstractmethod
    def paragraphs(self) -> Sequence[Paragraph]: ...

    @abstractmethod
    def _written(self, lines: list[tuple[str, str]], revising: Revising) -> bytes:
        """Return the file, given each line as written and as edited."""

    @property
    def editable(self) -> str:
        return self.text

    @property
    def can_track_changes(self) -> bool:
        return self.format.can_track_changes

    @property
    def is_protected(self) -> bool:
        return False

    def tracks(self, wish: bool | None) -> bool:
        return False

    def mask(self, text: str) -> str:
        lines = text.split("\n")
        for number, stretches in self.stretches.items():
            if number < len(lines):
                lines[number] = _masked(_moved(stretches, lines[number]))
        for number in self.labels:
            if number < len(lines):
                lines[number] = lines[number].replace(" ", IN_A_LABEL, 1)
        return prose_of("\n".join(lines), self.format)

    def holds(self, text: str) -> bool:
        return not _NOT_IN_XML.search(text)

    def allows(self, line: str, edited: str) -> bool:
        return (
            not self.is_protected
            and edited.count(OBJECT) == line.count(OBJECT)
            and self.holds(edited)
            and all(edited.count(each) <= line.count(each) for each in self.unwritable)
        )

    def to_bytes(self, text: str, revising: Revising = AS_THE_FILE_SAYS) -> bytes:
        if text == self.text and not (revising.comments and self.format.can_hold_comments):
            return self.data
        written, edited = self.text.split("\n"), text.split("\n")
        if len(edited) != len(written) or not any(own.stop for own in self.lines_by_part.values()):
            raise DocumentError(files.FIXED_PARAGRAPHS)
        lines = list(zip(written, edited, strict=True))
        for number, (old, new) in enumerate(lines):
            if new != old:
                self._refuse_edit(number, old, new)
        return self._written(lines, revising)

    def saved(self, edited: str, revising: Revising = AS_THE_FILE_SAYS) -> bytes:
        return self.to_bytes(edited, revising)

    def with_encoding(self, encoding: Encoding) -> Self:
        return self

    def renamed(self, path: Path) -> Self | None:
        return self if format_of(path) is self.format else None

    def _refuse_edit(self, number: int, line: str, edited: str) -> None:
        if self.is_protected:
            raise DocumentError(files.PROTECTED, Cause.READ_ONLY)
        if not self.allows(line, edited):
            raise DocumentError(files.FIXED_OBJECTS.format(line=number + 1))
        stretches = self.stretches.get(number, [])
        if any(stretch.kind is Kind.LOCKED for stretch in stretches) and any(
            old.kind is Kind.LOCKED and old != new
            for old, new in zip(stretches, _moved(stretches, edited), strict=True)
        ):
            raise DocumentError(files.LOCKED_TEXT.format(line=number + 1), Cause.READ_ONLY)


def _moved(stretches: list[Stretch], line: str) -> list[Stretch]:
    """Follow the stretches to where edits have moved them in the line."""
    texts = [stretch.text for stretch in stretches]
    if "".join(texts) == line:
        return stretches
    return [Stretch(text, old.kind) for text, old in zip(splice(texts, line), stretches, strict=True)]


def _blanked(text: str) -> str:
    """Blank a stretch but for the spaces at its ends, which part it from the words around."""
    blank = text.strip(" ")
    return text.replace(blank, "\uffff" * len(blank), 1).replace(" ", AT_A_VOID)


def _masked(stretches: list[Stretch]) -> str:
    marked = "".join(
        _blanked(text) if kind in (Kind.UNCHECKED, Kind.LOCKED) else _SEAMS.get(kind, "") + text
        for text, kind in stretches
    )
    marked = _SPACES_AT_A_SEAM.sub(
        lambda seam: (AT_A_VOID if "\0" in seam[0] else AT_AN_EDGE) * seam[0].count(" "), marked
    )
    return _UNCHECKED_WORD.sub(lambda word: opaque(len(word[0])), marked) if "\uffff" in marked else marked
