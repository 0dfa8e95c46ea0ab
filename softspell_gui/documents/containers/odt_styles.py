"""What the styles of an OpenDocument text say about checking it."""

from functools import cache
from typing import NamedTuple

from softspell_gui.documents.markup.languages import shares_the_script
from softspell_gui.documents.markup.xml import attributes, tokens

_NO_LANGUAGE = "zxx"
_LONGEST_INHERITANCE = 32

# A style's family and name. The default style of a family has none.
_Key = tuple[str, str | None]


class Look(NamedTuple):
    """None leaves a question to the style above."""

    is_foreign: bool | None = None
    is_hidden: bool | None = None

    def over(self, above: "Look") -> "Look":
        return Look(*(other if own is None else own for own, other in zip(self, above, strict=True)))


class Styles:
    def __init__(self, *parts: str) -> None:
        self._own: dict[_Key, Look] = {}
        self._parents: dict[_Key, str | None] = {}
        for xml in dict.fromkeys(parts):
            self._read(xml)
        self.look = cache(self._inherited)

    def _read(self, xml: str) -> None:
        key: _Key | None = None
        for tag in tokens(xml):
            name = tag["name"]
            if name in ("body", "master-styles"):
                break
            if name in ("style", "default-style"):
                said = attributes(tag[0])
                key = None if tag["end"] else (said.get("family", ""), said.get("name"))
                if key:
                    self._own[key], self._parents[key] = Look(), said.get("parent-style-name")
                    key = None if tag[0].endswith("/>") else key
            elif key and name == "text-properties":
                self._own[key] = _said(attributes(tag[0]), key[1] in (None, "Standard")).over(self._own[key])

    def _inherited(self, family: str, name: str | None) -> Look:
        look = Look()
        for _ in range(_LONGEST_INHERITANCE):
            if name is None or (family, name) not in self._own:
                break
            look, name = look.over(self._own[family, name]), self._parents[family, name]
        return look.over(self._own.get((family, None), Look()))


def _said(properties: dict[str, str], is_default: bool) -> Look:
    # Arabic letters go by the language for complex scripts. "No language" is also what a program without
    # support for those gives to a whole file, so it counts only where someone chose it.
    language = properties.get("rfc-language-tag-complex") or properties.get("language-complex")
    latin = properties.get("language", "")
    if language is None and latin != _NO_LANGUAGE and shares_the_script(latin):
        language = latin
    display = properties.get("display")
    return Look(
        None
        if language is None
        else shares_the_script(language) and not (is_default and language == _NO_LANGUAGE),
        None if display is None else display == "none",
    )
