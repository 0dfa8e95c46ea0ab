"""Mask the markup inside one Markdown paragraph."""

import re

from softspell_gui.documents.html import mask_tag
from softspell_gui.documents.masks import ENTITY, boundary, entity, hidden, opaque

_TARGET = r"""\(\s*+(?:<[^<>]*+>|(?:[^\s()\\]|\\.|\((?:[^\s()]|\([^\s()]*+\))*+\))*+)
    (?:\s++(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\([^()]*+\)))?\s*+\)
    | \((?:[^()]|\([^()]*+\))*+\)"""
_TOKEN = re.compile(
    rf"""(?=[\\`$<{{\[\]!&*~|])(?:
    (?P<escape>\\[!-/:-@\[-`{{-~])
    | (?P<code>
        (?P<ticks>`{{1,16}}+)(?!`).*?(?<!`)(?P=ticks)(?!`) | \$\$[^$]++\$\$ | \$\\[^$]++\$
        | <[a-zA-Z][a-zA-Z0-9+.-]++:[^\s<>]*+> | \[\[[^\[\]]*+\]\] | \[\^[^\[\]\s]++\]
        | \{{\{{[^{{}}]*+\}}\}} | \{{[%\#:.][^{{}}]*+\}})
    | (?P<unpaired>`++)
    | (?P<comment><!--.*?(?:-->|\Z))
    | <(?P<closing>/)?(?P<name>[a-zA-Z][a-zA-Z0-9:.-]*+)(?:[\s/](?:[^<>"']|"[^"]{{0,9999}}+"|'[^']{{0,9999}}+'){{0,9999}}+)?>
    | (?P<label>\[(?P<label_text>[^\[\]]++)\](?:\[\]|(?![(\[])))
    | (?P<link_start>!?\[(?=[^\[\]]*+\][(\[]))
    | (?P<link_end>\](?:{_TARGET}|\[[^\[\]]++\]))
    | (?P<entity>{ENTITY}) | (?P<emphasis>\*++|~~) | (?P<cell>\|))""",
    re.DOTALL | re.VERBOSE,
)
_EMPHASIS = re.compile(r"\*+|~~")


def label_key(label: str) -> str:
    """Return the form in which the labels of reference links are compared."""
    return " ".join(label.casefold().split())


def mask_inline(paragraph: str, labels: set[str]) -> str:
    """Mask a paragraph of a document that defines the link `labels`."""
    has_emphasis = len(_EMPHASIS.findall(paragraph)) > 1
    pieces = []
    done = 0
    while token := _TOKEN.search(paragraph, done):
        length = len(token[0])
        if token["name"]:
            mask = mask_tag(token)
        elif token["entity"]:
            mask = entity(token)
        elif token["label"]:
            # Such a link's text is also its target's name.
            mask = opaque(length) if label_key(token["label_text"]) in labels else "["
        elif token["code"] or (token["link_end"] and paragraph.startswith(("[", "!["), token.end())):
            mask = opaque(length)
        elif token["cell"]:
            mask = boundary(length)
        elif token["escape"] or token["unpaired"] or (token["emphasis"] and not has_emphasis):
            mask = token[0]
        else:
            mask = hidden(length)
        pieces += paragraph[done : token.start()], mask
        done = token.start() + len(mask)
    return "".join(pieces) + paragraph[done:]
