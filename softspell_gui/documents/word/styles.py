"""The properties of paragraphs and runs, as they follow from styles and direct formatting."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from docx.oxml.ns import qn

from softspell_gui.documents.markup.languages import shares_the_script
from softspell_gui.documents.word.content import RUN_PROPERTIES, VALUE, is_on
from softspell_gui.documents.word.story import Element

Properties = dict[str, Any]

_PARAGRAPH_PROPERTIES, _PARAGRAPH_STYLE, _RUN_STYLE = map(qn, ("w:pPr", "w:pStyle", "w:rStyle"))
_NO_PROOF, _HIDDEN, _LANGUAGE, _BIDI = map(qn, ("w:noProof", "w:vanish", "w:lang", "w:bidi"))
_OUTLINE_LEVEL, _NUMBERING, _NUMBERING_ID = map(qn, ("w:outlineLvl", "w:numPr", "w:numId"))
# Built-in styles have these names in every language of Word.
_HEADING_NAME = re.compile(r"title|heading ([1-9])", re.IGNORECASE)
_BODY_TEXT_LEVEL = "9"
_LONGEST_INHERITANCE = 32


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(root.iter(qn("w:style")))
        self._styles = {style.get(qn("w:styleId")): style for style in styles}
        self._usual_id = next(
            (
                id
                for id, style in self._styles.items()
                if style.get(qn("w:type")) == "paragraph" and style.get(qn("w:default")) in ("1", "true")
            ),
            None,
        )
        self._defaults: Properties = {}
        for defaults in () if root is None else root.iter(qn("w:rPrDefault"), qn("w:pPrDefault")):
            self._defaults |= _of_both_kinds(defaults)
        self._of_style = cache(self._inherited)

    def heading(self, paragraph: Element) -> int:
        level = self._of_paragraph(paragraph).get("level", _BODY_TEXT_LEVEL)
        return int(level) + 1 if level in tuple("012345678") else 0

    def is_list_item(self, paragraph: Element) -> bool:
        return bool(self._of_paragraph(paragraph).get("is_list_item")) and not self.heading(paragraph)

    def is_right_to_left(self, paragraph: Element) -> bool:
        return bool(self._of_paragraph(paragraph).get("is_right_to_left"))

    def may_leave_text_unchecked(self, holder: Element) -> bool:
        """Tell quickly whether the runs in an element need a look one by one."""
        if _is_unchecked(self._defaults | self._of_style(self._usual_id)):
            return True
        marks = holder.iter(_NO_PROOF, _HIDDEN, _LANGUAGE, _PARAGRAPH_STYLE, _RUN_STYLE)
        return any(_is_unchecked(_read([mark]) or self._of_style(mark.get(VALUE))) for mark in marks)

    def leaves_unchecked(self, paragraph: Element) -> Callable[[Element], bool]:
        """Return a test for the runs that are hidden, in another language or marked as not to be checked."""
        inherited = self._of_paragraph(paragraph)

        def test(run: Element) -> bool:
            own = run.find(RUN_PROPERTIES)
            return _is_unchecked(inherited | self._of_style(_style_id(own, _RUN_STYLE)) | _read(own))

        return test

    def _of_paragraph(self, paragraph: Element) -> Properties:
        own = paragraph.find(_PARAGRAPH_PROPERTIES)
        return (
            self._defaults | self._of_style(_style_id(own, _PARAGRAPH_STYLE) or self._usual_id) | _read(own)
        )

    def _inherited(self, id: str | None) -> Properties:
        properties: Properties = {}
        for _ in range(_LONGEST_INHERITANCE):
            if id is None or (style := self._styles.get(id)) is None:
                break
            own = _of_both_kinds(style)
            if heading := _HEADING_NAME.fullmatch(_style_id(style, qn("w:name")) or ""):
                own.setdefault("level", str(int(heading[1] or 1) - 1))
            properties = own | properties
            id = _style_id(style, qn("w:basedOn"))
        return properties


def _style_id(parent: Element | None, tag: str) -> str | None:
    child = None if parent is None else parent.find(tag)
    return None if child is None else child.get(VALUE)


def _of_both_kinds(style: Element) -> Properties:
    return _read(style.find(_PARAGRAPH_PROPERTIES)) | _read(style.find(RUN_PROPERTIES))


def _read(settings: Element | None) -> Properties:
    properties: Properties = {}
    for setting in () if settings is None else settings:
        if setting.tag == _NO_PROOF:
            properties["no_proof"] = is_on(setting)
        elif setting.tag == _HIDDEN:
            properties["is_hidden"] = is_on(setting)
        elif setting.tag == _LANGUAGE:
            # Arabic letters go by `bidi`. `val` is for Latin ones, and says "en-US" on most Arabic runs.
            if bidi := setting.get(_BIDI):
                properties["is_foreign"] = shares_the_script(bidi)
            elif shares_the_script(setting.get(VALUE, "")):
                properties["is_foreign"] = True
        elif setting.tag == _OUTLINE_LEVEL:
            properties["level"] = setting.get(VALUE)
        elif setting.tag == _NUMBERING:
            properties["is_list_item"] = _style_id(setting, _NUMBERING_ID) != "0"
        elif setting.tag == _BIDI:
            properties["is_right_to_left"] = is_on(setting)
    return properties


def _is_unchecked(properties: Properties) -> bool:
    return bool(properties.get("no_proof") or properties.get("is_hidden") or properties.get("is_foreign"))
