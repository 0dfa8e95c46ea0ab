"""What a Word file's "Restrict Editing" leaves open: a form's fields, some sections, or marked ranges."""

from collections.abc import Iterator, Sequence

from docx.oxml.ns import qn

from softspell_gui.documents.containers.document import Kind, Stretch
from softspell_gui.documents.word.content import (
    FIELD_MARK,
    FIELD_MARK_KIND,
    RUN,
    is_on,
    paragraphs,
    pieces,
)
from softspell_gui.documents.word.package import Package
from softspell_gui.documents.word.story import Element

TRACKED_ONLY, COMMENTS_ONLY, _FORMS_ONLY = "trackedChanges", "comments", "forms"
_RANGE_START, _RANGE_END, _ID, _SECTION = map(qn, ("w:permStart", "w:permEnd", "w:id", "w:sectPr"))


def protection_of(settings: Element | None) -> str:
    """Return the only kind of editing that is allowed, or "" if any is."""
    protection = None if settings is None else settings.find(qn("w:documentProtection"))
    if protection is None or protection.get(qn("w:enforcement")) not in ("1", "true", "on"):
        return ""
    return "" if (allowed := protection.get(qn("w:edit"), "none")) == "none" else allowed


def open_text(package: Package, protection: str) -> list[list[bool]]:
    """Tell for each character of each line whether it may be edited."""
    lines: list[list[bool]] = []
    is_form = protection == _FORMS_ONLY
    for _, story in package.stories():
        runs = _OpenRuns(is_form)
        section_start = len(lines)
        for holder in story.slices():
            are_open = set(runs.within(holder))
            for paragraph, *_ in paragraphs(holder):
                lines.append([each.getparent() in are_open for each, text in pieces(paragraph) for _ in text])
                section = paragraph.find(f"{qn('w:pPr')}/{_SECTION}")
                if is_form and section is not None:
                    section_start = _end_section(section, lines, section_start)
            if is_form and (section := holder.find(_SECTION)) is not None:
                _end_section(section, lines, section_start)
    return lines


def with_locks(stretches: Sequence[Stretch], are_open: Sequence[bool]) -> Iterator[Stretch]:
    answers = iter(are_open)
    for text, kind in stretches:
        if not text:
            yield Stretch(text, kind)
        yield from (Stretch(character, kind if next(answers) else Kind.LOCKED) for character in text)


def _end_section(section: Element, lines: list[list[bool]], start: int) -> int:
    protected = section.find(qn("w:formProt"))
    if protected is not None and not is_on(protected):
        lines[start:] = [[True] * len(line) for line in lines[start:]]
    return len(lines)


class _OpenRuns:
    """Follows the ranges and fields of one story, which may run from one slice into the next."""

    def __init__(self, is_form: bool) -> None:
        self._is_form = is_form
        self._ranges: set[str] = set()
        # For each open field, whether it is one to fill in.
        self._fields: list[bool] = []

    def within(self, holder: Element) -> Iterator[Element]:
        for element in holder.iter(RUN, FIELD_MARK, _RANGE_START, _RANGE_END):
            mark = element.get(FIELD_MARK_KIND)
            if element.tag == _RANGE_START and element.get(qn("w:edGrp")) == "everyone":
                self._ranges.add(element.get(_ID))
            elif element.tag == _RANGE_END:
                self._ranges.discard(element.get(_ID))
            elif mark == "begin":
                self._fields.append(element.find(qn("w:ffData")) is not None)
            elif mark == "end":
                del self._fields[-1:]
            elif element.tag == RUN and self._is_open(element):
                yield element

    def _is_open(self, run: Element) -> bool:
        if not self._is_form:
            return bool(self._ranges)
        return any(self._fields) or next(run.iterancestors(qn("w:sdt")), None) is not None
