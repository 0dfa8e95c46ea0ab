"""Links to Markdown headings. A heading's anchor is made from its text, so a fix would break them."""

import re
import unicodedata
from collections.abc import Iterator
from html import unescape
from urllib.parse import unquote

_WIKI_LINK = re.compile(r"\[\[([^\[\]#|\n]*+)#([^\[\]|\n]++)")
_ADDRESS = re.compile(r"""(?<![^\s(<"'\[])([^\s()<>"'\[\]#]*+)(?<!&)#([^\s()<>"'\]]++)""")
_NOT_LETTERS = re.compile(r"[\W\d_]+")


def anchor_letters(text: str) -> str:
    """Return what every site's way of making anchors keeps of a heading. Some drop the hamza from أ."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text)).lower()


def links_in(text: str) -> Iterator[tuple[str, str]]:
    """Yield the page and the anchor's letters of each link to a place in a page."""
    for line in text.splitlines():
        if "#" in line:
            for page, anchor in _ADDRESS.findall(line):
                if letters := anchor_letters(unquote(unescape(anchor))):
                    yield unquote(page), letters
            for page, headings in _WIKI_LINK.findall(line):
                yield from ((page, anchor_letters(heading)) for heading in headings.split("#"))
