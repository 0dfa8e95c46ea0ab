"""Scan XML as text, so that each piece has an offset and all else can stay byte for byte.

A parser gives no offsets, and stops at the text that an editor holds between two keys. Names are compared
without their prefixes, and no entity is ever expanded.
"""

import re
from collections.abc import Iterator
from html import unescape
from xml.parsers import expat

from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.messages import files

_INSIDE_A_TAG = r"""(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+"""
_TOKEN = re.compile(
    rf"""(?P<text>[^<]++) | <(?P<end>/)?(?:[\w.-]++:)?(?P<name>[\w.-]++){_INSIDE_A_TAG}>
    | <!\[CDATA\[(?P<data>.*?)(?:\]\]>|\Z) | <!--.*?(?:-->|\Z) | <[^<>]*+>?""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""\s([\w.:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
# A short name for plain text, as Android's strings have for the app's, can do no harm to any reader.
_EXPANDING_ENTITY = re.compile(
    r"""<!ENTITY(?!\s++[\w.-]++\s++(["'])(?:&\#(?!0*38|x0*26)|(?!\1)[^&]){0,200}+\1)"""
)

Token = re.Match[str]


def tokens(xml: str) -> Iterator[Token]:
    """Yield every piece: `text`, CDATA's `data`, a tag with its `name` and `end`, or something else."""
    return _TOKEN.finditer(xml)


def is_empty(tag: Token) -> bool:
    return tag[0].endswith("/>")


def attributes(tag: str) -> dict[str, str]:
    """Return a tag's attributes, by their names both with and without a prefix."""
    exact = {name: unescape(double or single) for name, double, single in _ATTRIBUTE.findall(tag)}
    return {name.rpartition(":")[2]: value for name, value in exact.items()} | exact


def elements(xml: str, name: str) -> Iterator[dict[str, str]]:
    """Yield the attributes of each element of this name."""
    return (attributes(tag[0]) for tag in tokens(xml) if tag["name"] == name and not tag["end"])


def root_of(xml: str) -> str:
    return next((tag["name"] for tag in tokens(xml) if tag["name"]), "")


def refuse_entities(xml: str) -> None:
    """Refuse entities that stand for others, for a file or for a long text."""
    if "<!ENTITY" in xml and _EXPANDING_ENTITY.search(xml, 0, _start_of_root(xml)):
        raise DocumentError(files.ENTITIES, Cause.DAMAGED)


def _start_of_root(xml: str) -> int:
    """Return a place past the declarations, after which "<!ENTITY" is only text, as in a book about XML."""
    subset = re.search(r"<!DOCTYPE[^<>\[]*+\[.*?(?:\]\s*+>\s*+<[^!]|\Z)", xml, re.DOTALL)
    return subset.end() if subset else 0


def refuse_malformed(xml: str) -> None:
    refuse_entities(xml)
    parser = expat.ParserCreate()
    # Entities such as &nbsp; may be declared elsewhere, and a handler for the rest keeps them unexpanded.
    parser.UseForeignDTD(True)
    if "<!ENTITY" in xml:
        parser.DefaultHandler = len
    declaration = xml.lstrip()
    try:
        parser.Parse(declaration, True)
    except expat.ExpatError as error:
        line = error.lineno + xml.count("\n", 0, len(xml) - len(declaration))
        raise DocumentError(files.MALFORMED.format(syntax="XML", line=line), Cause.DAMAGED) from error
