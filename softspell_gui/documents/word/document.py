"""A Word file as lines of text, one for each paragraph, whose edits go back into its runs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Self

from docx.oxml.ns import qn

from softspell_gui.documents.containers.document import Container, Kind, Stretch, merged
from softspell_gui.documents.document import Comment, Paragraph, Region, Revising
from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.formats import Format
from softspell_gui.documents.word.bindings import StoredValues, shown_by_controls
from softspell_gui.documents.word.comments import Comments
from softspell_gui.documents.word.content import INSERTIONS, is_on, paragraphs, text_of
from softspell_gui.documents.word.editing import rewrite
from softspell_gui.documents.word.layout import is_label, layout_of
from softspell_gui.documents.word.package import open_package
from softspell_gui.documents.word.protection import (
    COMMENTS_ONLY,
    TRACKED_ONLY,
    open_text,
    protection_of,
    with_locks,
)
from softspell_gui.documents.word.runs import RunWriter, last_id
from softspell_gui.documents.word.story import Element
from softspell_gui.documents.word.stretches import has_structure, stretches_of
from softspell_gui.documents.word.styles import Styles
from softspell_gui.messages import files

_WITHOUT_COMMENTS = (Region.HEADER, Region.FOOTER, Region.TEXT_BOX)


@dataclass(frozen=True)
class WordDocument(Container):
    """The body, then the headers, footers and notes. Comments and deleted text are left out."""

    last_id: int = field(repr=False)
    # It has tracking on, or an insertion that waits to be accepted.
    asks_for_tracking: bool
    # The only kind of editing that it allows, or "" if some of its text is open to any.
    protection: str
    format = Format.WORD
    kind = files.WORD

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        lines: list[str] = []
        lines_by_part = {}
        stretches = {}
        labels = []
        largest_id = 0
        with open_package(data) as package:
            styles = Styles(package.optional("styles"))
            settings = package.optional("settings")
            asks_for_tracking = settings is not None and is_on(settings.find(qn("w:trackRevisions")))
            protection = protection_of(settings)
            for name, story in package.stories():
                first = len(lines)
                for holder in story.slices():
                    is_styled, is_structured = styles.may_leave_text_unchecked(holder), has_structure(holder)
                    for paragraph, *_ in paragraphs(holder):
                        needs_a_look = is_styled or (is_structured and has_structure(paragraph))
                        if needs_a_look and (own := merged(stretches_of(paragraph, styles))):
                            stretches[len(lines)] = own
                        if is_label(paragraph, styles):
                            labels.append(len(lines))
                        lines.append(text_of(paragraph))
                    largest_id = max(largest_id, last_id(holder))
                    asks_for_tracking |= next(holder.iter(*INSERTIONS), None) is not None
                lines_by_part[name] = slice(first, len(lines))
            are_open = open_text(package, protection) if protection not in ("", TRACKED_ONLY) else []
        # A file with nothing open is still checked, and only refuses to be changed.
        if any(map(any, are_open)):
            protection = ""
            for number, line in enumerate(lines):
                own = stretches.get(number, [Stretch(line, Kind.PROSE)])
                if locked := merged(with_locks(own, are_open[number])):
                    stretches[number] = locked
        return cls(
            "\n".join(lines),
            data,
            lines_by_part,
            stretches,
            labels,
            largest_id,
            asks_for_tracking,
            protection,
        )

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        with open_package(self.data) as package:
            return list(layout_of(package)) or [Paragraph()]

    @property
    def is_protected(self) -> bool:
        return self.protection not in ("", TRACKED_ONLY)

    def tracks(self, wish: bool | None) -> bool:
        return self.protection == TRACKED_ONLY or (self.asks_for_tracking if wish is None else wish)

    def _written(self, lines: list[tuple[str, str]], revising: Revising) -> bytes:
        if self.is_protected and self.protection != COMMENTS_ONLY:
            raise DocumentError(files.PROTECTED, Cause.READ_ONLY)
        with open_package(self.data) as package:
            comments = Comments(package) if revising.comments else None
            largest_id = max(self.last_id, comments.last_id if comments else 0)
            writer = RunWriter(largest_id, self.tracks(revising.track_changes), revising.signature)
            remarks = self._by_line(filter(comments.is_new, revising.comments)) if comments else {}
            values = StoredValues(package)

            def edit(numbers: Iterator[int], holder: Element) -> None:
                shown = shown_by_controls(holder)
                for copies, number in zip(paragraphs(holder), numbers, strict=False):
                    written, edited = lines[number]
                    if edited != written:
                        for paragraph in copies:
                            rewrite(paragraph, edited, writer)
                            writer.settle(paragraph)
                    if comments and number in remarks:
                        for remark in remarks[number]:
                            comments.add(copies[0], remark, writer)
                        writer.settle(copies[0])
                values.follow(shown)

            changed = {number for number, (old, new) in enumerate(lines) if old != new} | remarks.keys()
            parts = {}
            for name, story in package.stories():
                numbers = range(len(lines))[self.lines_by_part[name]]
                if not changed.isdisjoint(numbers):
                    parts[name] = story.rewritten(partial(edit, iter(numbers)))
            parts |= values.changed_parts() | (comments.changed_parts() if comments else {})
            return package.archive.with_parts(parts) if parts else self.data

    def _by_line(self, comments: Iterable[Comment]) -> dict[int, list[Comment]]:
        """Word has no comments in a text box, header or footer. Those go to an earlier paragraph."""
        result: defaultdict[int, list[Comment]] = defaultdict(list)
        for comment in comments:
            line = comment.line
            while line and self.paragraphs[line].region in _WITHOUT_COMMENTS:
                line -= 1
            result[line].append(comment if line == comment.line else comment._replace(start=0, end=0))
        return result
