"""Give a Word paragraph a new text, with each letter that stays in the run where it was.

New text takes the formatting of the text before it, as when typed in Word. Beside a link, a field or a note's
mark it gets a run of its own, so that " وغيره" after a link does not become part of the link.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from docx.oxml.ns import qn

from softspell_gui.documents.containers.document import shared_out
from softspell_gui.documents.markup.masks import OBJECT
from softspell_gui.documents.word.content import (
    ALTERNATIVES,
    FIELD_MARK_KIND,
    RUN,
    TEXT,
    UNITS,
    containers,
    pieces,
    shown_branch,
    text_of,
)
from softspell_gui.documents.word.runs import RunWriter, isolated
from softspell_gui.documents.word.story import Element

_LINK = qn("w:hyperlink")
_BEFORE_THE_TEXT = (qn("w:pPr"), qn("w:bookmarkStart"))


class _Piece(NamedTuple):
    element: Element
    text: str
    # The link, field, control or object that it is part of.
    unit: Element | None


class _Gap(NamedTuple):
    """A place for a new run: after an element, or before all the text."""

    after: Element | None
    following: Element | None
    model: Element | None
    text: str = ""


def rewrite(paragraph: Element, edited: str, writer: RunWriter) -> None:
    """Change a paragraph's text to `edited`, which has as many objects."""
    twins = list(_twin_branches(paragraph))
    shares = list(shared_out(_with_gaps(paragraph), edited))
    # Gaps come first, since they are found by elements that may be deleted.
    for part, text in shares:
        if isinstance(part, _Gap):
            _fill(paragraph, part, writer.new_runs(paragraph, part.model, text, part.after))
    for part, text in shares:
        if isinstance(part, _Piece):
            writer.replace(part.element, part.text, text)
    for link in list(paragraph.iter(_LINK)):
        if not len(link):
            link.getparent().remove(link)
    for shown, twin in twins:
        rewrite(twin, text_of(shown), writer)


def _twin_branches(paragraph: Element) -> Iterator[tuple[Element, Element]]:
    """Yield each stretch of runs that is stored twice, with its copy."""
    for alternatives in paragraph.iter(ALTERNATIVES):
        around = list(containers(alternatives))
        outermost = around[-1] if around else alternatives
        if alternatives.getparent().tag != RUN and outermost.getparent() is paragraph:
            shown = shown_branch(alternatives)
            for branch in alternatives.iterchildren("*"):
                if branch is not shown and text_of(branch) == text_of(shown):
                    yield shown, branch


def _with_gaps(paragraph: Element) -> Iterator[_Piece | _Gap]:
    """Yield the pieces that show something, and a gap beside each unit."""
    visible, field_ends = _with_units(paragraph)
    texts = [piece for piece in visible if piece.element.tag == TEXT]
    model = next((piece.element.getparent() for piece in texts if piece.unit is None), None)
    for before, after in pairwise([None, *visible, None]):
        units = [piece.unit for piece in (before, after) if piece]
        if before and before.unit is None and before.element.tag == TEXT:
            model = before.element.getparent()
        is_within_unit = len(units) == 2 and units[0] is units[1]
        if not units or not (is_within_unit or all(unit is None for unit in units)):
            last = before and field_ends.get(before.unit, before.element)
            yield _Gap(last, after and after.element, model)
        if after:
            yield after


def _with_units(paragraph: Element) -> tuple[list[_Piece], dict[Element, Element]]:
    """Return the pieces that show something, and the mark that ends each field by the one that begins it."""
    visible: list[_Piece] = []
    open_fields: list[Element] = []
    field_ends = {}
    for element, text in pieces(paragraph):
        kind = element.get(FIELD_MARK_KIND)
        if kind == "begin":
            open_fields.append(element)
        elif kind == "end" and open_fields:
            field_ends[open_fields.pop()] = element
        if text == OBJECT:
            visible.append(_Piece(element, text, element))
        elif text:
            units = [*open_fields[:1], *(outer for outer in containers(element) if outer.tag in UNITS)]
            visible.append(_Piece(element, text, units[0] if units else None))
    return visible, field_ends


def _fill(paragraph: Element, gap: _Gap, runs: list[Element]) -> None:
    if gap.after is None:
        place = next(
            (index for index, child in enumerate(paragraph) if child.tag not in _BEFORE_THE_TEXT),
            len(paragraph),
        )
        paragraph[place:place] = runs
        return
    last = isolated(gap.after) if gap.after.getparent().tag == RUN else gap.after
    shared = [] if gap.following is None else list(containers(gap.following))
    while last.getparent() is not paragraph and last.getparent() not in shared:
        last = last.getparent()
    for run in reversed(runs):
        last.addnext(run)
