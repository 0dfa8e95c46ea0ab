"""A Word file as lines of text, one for each paragraph, whose edits go back into its runs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path

from softspell_gui.documents.document import Paragraph
from softspell_gui.documents.errors import DocumentError
from softspell_gui.documents.formats import Format, format_of, prose_of
from softspell_gui.documents.io.encoding import Encoding
from softspell_gui.documents.markup.masks import OBJECT, opaque
from softspell_gui.documents.splicing import splice
from softspell_gui.documents.word.bindings import StoredValues, shown_by_controls
from softspell_gui.documents.word.content import paragraphs, text_of
from softspell_gui.documents.word.editing import rewrite
from softspell_gui.documents.word.layout import layout_of
from softspell_gui.documents.word.package import open_package
from softspell_gui.documents.word.runs import RunWriter, last_id
from softspell_gui.documents.word.story import Element
from softspell_gui.documents.word.styles import Styles
from softspell_gui.messages import files

_NOT_IN_XML = re.compile("[\0-\x08\n-\x1f\u2029\ud800-\udfff\ufffe\uffff]")
# A word that is left alone in part must not have its other part checked as a word.
_UNCHECKED_WORD = re.compile(
    r"(?<![\w\u064b-\u065f\u0670\uffff])[\w\u064b-\u065f\u0670]*+\uffff[\w\u064b-\u065f\u0670\uffff]*+"
)


@dataclass(frozen=True)
class WordDocument:
    """The body, then the headers, footers and notes. Comments and deleted text are left out."""

    text: str
    data: bytes = field(repr=False)
    lines_by_story: dict[str, slice] = field(repr=False)
    # By line number, the line cut into stretches. Every second one is marked as not to be checked.
    unchecked: dict[int, list[str]] = field(repr=False)
    last_id: int = field(repr=False)
    format = Format.WORD
    encoding = None
    is_code = False
    can_track_changes = True
    has_fixed_paragraphs = True

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordDocument":
        lines: list[str] = []
        lines_by_story = {}
        unchecked = {}
        largest_id = 0
        with open_package(data) as package:
            styles = Styles(package.styles())
            for name, story in package.stories():
                first = len(lines)
                for holder in story.slices():
                    needs_a_look = styles.may_leave_text_unchecked(holder)
                    for paragraph, *_ in paragraphs(holder):
                        line = text_of(paragraph)
                        if needs_a_look and (spans := list(styles.unchecked_spans(paragraph))):
                            cuts = [0, *(edge for span in spans for edge in span), len(line)]
                            unchecked[len(lines)] = [line[start:end] for start, end in pairwise(cuts)]
                        lines.append(line)
                    largest_id = max(largest_id, last_id(holder))
                lines_by_story[name] = slice(first, len(lines))
        return cls("\n".join(lines), data, lines_by_story, unchecked, largest_id)

    @property
    def editable(self) -> str:
        return self.text

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        with open_package(self.data) as package:
            return list(layout_of(package)) or [Paragraph()]

    def mask(self, text: str) -> str:
        lines = text.split("\n")
        for number, stretches in self.unchecked.items():
            if number < len(lines):
                lines[number] = _masked(stretches, lines[number])
        return prose_of("\n".join(lines), self.format)

    def holds(self, text: str) -> bool:
        return not _NOT_IN_XML.search(text)

    def allows(self, line: str, edited: str) -> bool:
        return edited.count(OBJECT) == line.count(OBJECT) and self.holds(edited)

    def to_bytes(self, text: str, *, track_changes: bool = False) -> bytes:
        if text == self.text:
            return self.data
        written, edited = self.text.split("\n"), text.split("\n")
        if len(edited) != len(written):
            raise DocumentError(files.FIXED_PARAGRAPHS)
        for number, (old, new) in enumerate(zip(written, edited, strict=True), 1):
            if new != old and not self.allows(old, new):
                raise DocumentError(files.FIXED_OBJECTS.format(line=number))
        writer = RunWriter(self.last_id, track_changes)
        parts = {}
        with open_package(self.data) as package:
            values = StoredValues(package)
            for name, story in package.stories():
                own = self.lines_by_story[name]
                if edited[own] != written[own]:
                    lines = zip(written[own], edited[own], strict=True)
                    parts[name] = story.rewritten(partial(_edit, lines=lines, writer=writer, values=values))
            if not parts:
                raise DocumentError(files.FIXED_PARAGRAPHS)
            return package.with_parts(parts | values.changed_parts())

    def saved(self, edited: str, *, track_changes: bool = False) -> bytes:
        return self.to_bytes(edited, track_changes=track_changes)

    def with_encoding(self, encoding: Encoding) -> "WordDocument":
        return self

    def renamed(self, path: Path) -> "WordDocument | None":
        return self if format_of(path) is self.format else None


def _masked(stretches: list[str], line: str) -> str:
    """Mask the stretches that are not to be checked, wherever edits have moved them in the line."""
    if "".join(stretches) != line:
        stretches = splice(stretches, line)
    marked = "".join("\uffff" * len(text) if index % 2 else text for index, text in enumerate(stretches))
    return _UNCHECKED_WORD.sub(lambda word: opaque(len(word[0])), marked)


def _edit(holder: Element, lines: Iterator[tuple[str, str]], writer: RunWriter, values: StoredValues) -> None:
    """Edit each paragraph by the next of `lines`, which are as written and as edited."""
    shown = shown_by_controls(holder)
    for copies, (written, edited) in zip(paragraphs(holder), lines, strict=False):
        if edited != written:
            for paragraph in copies:
                rewrite(paragraph, edited, writer)
                writer.settle(paragraph)
    values.follow(shown)
