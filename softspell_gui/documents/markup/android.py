"""Find the prose in Android's strings.xml: strings, and the items of plurals and arrays."""

import re
from collections.abc import Sequence
from functools import partial
from html import escape

from softspell_gui.documents.markup.app_strings import mask_app_string, with_escapes_read
from softspell_gui.documents.markup.languages import shares_the_script
from softspell_gui.documents.markup.masks import CONTINUED, Syntax, boundary, hidden, standing_for
from softspell_gui.documents.markup.xml_strings import Element, Role, mask_strings, refuse_unless
from softspell_gui.messages import files

_LISTS = ("plurals", "string-array", "array")
# `xliff:g` holds what must not be translated.
_OBJECTS = ("g", "br", "img", "li", "p", "tt", "sub", "sup")
# Android drops bare quotation marks, and folds white space.
_LAYOUT = re.compile(rf'\\.|(?P<quote>"{CONTINUED}*+)|(?P<space>[ \t]*+[\r\n][ \t\r\n]*+)|[ \t]++')
_SIGNS = re.compile(r"""['"\\]""")


def _role(path: Sequence[Element]) -> Role:
    parent, (name, said, _) = path[-2:]
    if parent.role is not Role.OUTSIDE:
        return Role.OBJECT if name in _OBJECTS else Role.SPAN
    is_string = name == "string" or (
        name == "item" and (parent.name in _LISTS or said.get("type") == "string")
    )
    is_left = any(
        element.attributes.get("translatable") == "false"
        or shares_the_script(element.attributes.get("locale", ""))
        for element in path[-3:]
    )
    return Role.STRING if is_string and not is_left else Role.OUTSIDE


def _mask_string(string: str) -> str:
    # It names another resource.
    if string.lstrip().startswith(("@", "?")):
        return boundary(len(string))
    return mask_app_string(with_escapes_read(_LAYOUT.sub(_mask_layout, string)))


def _mask_layout(layout: re.Match[str]) -> str:
    if layout["quote"]:
        return hidden(len(layout[0]))
    return standing_for(" ", len(layout[0])) if layout["space"] else layout[0]


def _escape(text: str) -> str:
    return escape(_SIGNS.sub(r"\\\g<0>", text), quote=False)


refuse_unreadable = partial(refuse_unless, "resources", files.ANDROID)

SYNTAX = Syntax(partial(mask_strings, role_of=_role, mask_string=_mask_string), escape=_escape)
