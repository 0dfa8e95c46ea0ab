"""Find the prose in XLIFF 1.2 and 2: the Arabic targets of units that are not locked."""

import re
from collections.abc import Sequence
from functools import partial
from html import escape

from softspell_gui.documents.markup.app_strings import mask_app_string
from softspell_gui.documents.markup.languages import is_another_language
from softspell_gui.documents.markup.masks import Syntax, opaque
from softspell_gui.documents.markup.xml_strings import Element, Role, mask_strings, refuse_unless
from softspell_gui.messages import files

_INLINE = {
    **dict.fromkeys(("g", "pc", "mrk", "sm", "em"), Role.SPAN),
    **dict.fromkeys(("bx", "bpt", "sc"), Role.OPENING),
    **dict.fromkeys(("ex", "ept", "ec"), Role.CLOSING),
}
# The target of any other parent is a suggestion from a translation memory, or the space between segments.
_UNITS = ("trans-unit", "segment")
_DEEPEST = 100
# XLIFF 2 can also protect the text between two empty marks.
_MARKED_OFF = re.compile(r"""<(?:\w++:)?sm\s[^<>]*?translate=["']no.*?(?:<(?:\w++:)?em\s|\Z)""", re.DOTALL)
_TEXT = re.compile("(?<=>)[^<>]++(?=<)")


def _role(path: Sequence[Element]) -> Role:
    parent, (name, said, _) = path[-2:]
    if parent.role is not Role.OUTSIDE:
        is_protected = said.get("mtype") == "protected" or said.get("translate") == "no"
        return Role.OBJECT if is_protected else _INLINE.get(name, Role.OBJECT)
    if name != "target" or parent.name not in _UNITS:
        return Role.OUTSIDE
    inherited = {key: value for element in path[-_DEEPEST:] for key, value in element.attributes.items()}
    language = said.get("lang") or inherited.get("target-language") or inherited.get("trgLang", "")
    # `locked` is how memoQ, Phrase and others say it, each in its own namespace.
    is_locked = inherited.get("translate") == "no" or inherited.get("locked") in (
        "locked",
        "true",
        "yes",
        "1",
    )
    return Role.OUTSIDE if is_locked or is_another_language(language) else Role.STRING


def _mask(xliff: str) -> str:
    xliff = _MARKED_OFF.sub(lambda marked: _TEXT.sub(lambda text: opaque(len(text[0])), marked[0]), xliff)
    return mask_strings(xliff, _role, mask_app_string)


refuse_unreadable = partial(refuse_unless, "xliff", files.XLIFF)

SYNTAX = Syntax(_mask, escape=partial(escape, quote=False))
