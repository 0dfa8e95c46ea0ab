"""What each stretch of a Word paragraph is to the checker, and where structure lies between two."""

from collections.abc import Iterator

from docx.oxml.ns import qn

from softspell_gui.documents.containers.document import Kind, Stretch
from softspell_gui.documents.markup.masks import OBJECT
from softspell_gui.documents.word.content import (
    COMMENT_EDGES,
    DELETIONS,
    FIELD_MARK,
    FIELD_MARK_KIND,
    UNITS,
    VALUE,
    is_on,
    pieces,
)
from softspell_gui.documents.word.story import Element
from softspell_gui.documents.word.styles import Styles

_STRUCTURE = (*UNITS, *DELETIONS, *COMMENT_EDGES, FIELD_MARK)
_CONTROL, _CONTROL_PROPERTIES, _LOCK, _GROUP = map(qn, ("w:sdt", "w:sdtPr", "w:lock", "w:group"))
_CONTENT_LOCKS = ("contentLocked", "sdtContentLocked")
# The text of such a content control is a prompt or a choice, which Word would put back.
_NOT_TYPED = tuple(map(qn, ("w:showingPlcHdr", "w:dropDownList", "w:date")))


def has_structure(element: Element) -> bool:
    """Tell quickly whether there is anything in or around an element but runs of text."""
    found = element.iter(*_STRUCTURE), element.iterancestors(_CONTROL)
    return any(next(each, None) is not None for each in found)


def stretches_of(paragraph: Element, styles: Styles) -> Iterator[Stretch]:
    is_unchecked = styles.leaves_unchecked(paragraph)
    # Each open unit or field, with how much text came before it.
    open_units: list[tuple[Element, int]] = []
    length = 0
    for element, text in pieces(paragraph):
        mark = element.get(FIELD_MARK_KIND)
        length += len(text)
        if text == OBJECT:
            yield Stretch(text, Kind.PROSE)
        elif text:
            kind = _kind_by_controls(element)
            yield Stretch(
                text, Kind.UNCHECKED if kind is Kind.PROSE and is_unchecked(element.getparent()) else kind
            )
        elif element.tag in DELETIONS:
            yield Stretch("", Kind.VOID)
        elif open_units and (mark == "end" or open_units[-1][0] is element):
            yield Stretch("", Kind.VOID if open_units.pop()[1] == length else Kind.EDGE)
        elif element.tag in _STRUCTURE:
            if mark == "begin" or element.tag in UNITS:
                open_units.append((element, length))
            yield Stretch("", Kind.EDGE)


def _kind_by_controls(element: Element) -> Kind:
    kind = Kind.PROSE
    for depth, control in enumerate(element.iterancestors(_CONTROL)):
        for setting in control.iterfind(f"{_CONTROL_PROPERTIES}/*"):
            # In a group, only the controls inside can be edited.
            if (setting.tag == _LOCK and setting.get(VALUE) in _CONTENT_LOCKS) or (
                setting.tag == _GROUP and not depth
            ):
                return Kind.LOCKED
            if setting.tag in _NOT_TYPED and is_on(setting):
                kind = Kind.UNCHECKED
    return kind
