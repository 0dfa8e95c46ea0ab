"""Mask the markup inside one Markdown paragraph."""

import re

from softspell_gui.documents.markup.html import mask_tag
from softspell_gui.documents.markup.masks import ENTITY, boundary, entity, hidden, masked, opaque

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
    | <(?P<closing>/)?(?P<name>[a-zA-Z][a-zA-Z0-9:.-]*+)
        (?:[\s/](?:[^<>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?){{0,64}}+)?>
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

    def mask_of(token: re.Match[str]) -> str:
        length = len(token[0])
        if token["name"]:
            return mask_tag(token)
        if token["entity"]:
            return entity(token)
        if token["label"]:
            # Such a link's text is also its target's name.
            return opaque(length) if label_key(token["label_text"]) in labels else "["
        if token["code"] or (token["link_end"] and paragraph.startswith(("[", "!["), token.end())):
            return opaque(length)
        if token["cell"]:
            return boundary(length)
        if token["escape"] or token["unpaired"] or (token["emphasis"] and not has_emphasis):
            return token[0]
        return hidden(length)

    return masked(paragraph, _TOKEN, mask_of)
