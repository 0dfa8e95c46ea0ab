"""Find the prose in an XML file of an app's strings, given the role of each element."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.markup.masks import (
    ENTITY,
    Mask,
    boundary,
    closing,
    entity,
    hidden,
    opaque,
    opening,
)
from softspell_gui.documents.markup.xml import attributes, is_empty, refuse_malformed, root_of, tokens
from softspell_gui.messages import Message, files

_ENTITY = re.compile(ENTITY)


class Role(Enum):
    OUTSIDE = auto()
    STRING = auto()
    # Within a string: formatting around prose, and what has none inside it.
    SPAN = auto()
    OBJECT = auto()
    OPENING = auto()
    CLOSING = auto()


class Element(NamedTuple):
    name: str
    attributes: dict[str, str]
    role: Role = Role.OUTSIDE


# Gives the role of the last of the open elements. It is not asked about what lies in an object.
Roles = Callable[[Sequence[Element]], Role]

_WITH_PROSE = (Role.STRING, Role.SPAN)
_STARTS: dict[Role, Mask] = {
    Role.SPAN: opening,
    Role.OBJECT: opaque,
    Role.OPENING: opening,
    Role.CLOSING: closing,
}


def mask_strings(xml: str, role_of: Roles, mask_string: Callable[[str], str]) -> str:
    """Mask all but the strings. Each goes through `mask_string` once its tags and entities are masked."""
    pieces: list[str] = []
    string: list[str] = []
    path = [Element("", {})]
    done = 0
    for token in tokens(xml):
        role, length = path[-1].role, len(token[0])
        if token["end"]:
            if len(path) > 1:
                path.pop()
            if role is Role.STRING:
                pieces.append(mask_string("".join(string)))
                string, done = [], token.start()
            elif role is not Role.OUTSIDE:
                string.append(closing(length) if role is Role.SPAN else hidden(length))
        elif token["name"]:
            element = Element(token["name"], attributes(token[0]), Role.OBJECT)
            path.append(element)
            if role is Role.OUTSIDE or role in _WITH_PROSE:
                path[-1] = element = element._replace(role=role_of(path))
            if is_empty(token):
                path.pop()
            if role in _WITH_PROSE:
                string.append(
                    (hidden if is_empty(token) and element.role is Role.SPAN else _STARTS[element.role])(
                        length
                    )
                )
            elif role is not Role.OUTSIDE:
                string.append(hidden(length))
            elif element.role is Role.STRING and not is_empty(token):
                pieces.append(boundary(token.end() - done))
                done = token.end()
        elif role in _WITH_PROSE and token["text"]:
            string.append(_ENTITY.sub(lambda reference: entity(reference[0]), token[0]))
        elif role in _WITH_PROSE and token["data"]:
            start, end = token.span("data")
            string += hidden(start - token.start()), token["data"], hidden(token.end() - end)
        elif role is not Role.OUTSIDE:
            string.append(hidden(length))
    return "".join(pieces) + boundary(len(xml) - done)


def refuse_unless(root: str, kind: Message, xml: str) -> None:
    refuse_malformed(xml)
    if root_of(xml) != root:
        raise DocumentError(files.NOT_OF_KIND.format(kind=kind), Cause.OTHER_FORMAT)
