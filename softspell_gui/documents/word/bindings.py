"""Content controls that show a value stored elsewhere in the file, such as its title.

Word fills them in again on opening, which would undo an edit. So the stored value is edited too.
"""

import re
from functools import cached_property

from docx.opc.oxml import serialize_part_xml
from docx.oxml.ns import qn

from softspell_gui.documents.word.content import paragraphs, text_of
from softspell_gui.documents.word.package import Package
from softspell_gui.documents.word.story import Element

_BINDINGS = (qn("w:dataBinding"), "{http://schemas.microsoft.com/office/word/2012/wordml}dataBinding")
_PROMPT, _CONTENT = qn("w:showingPlcHdr"), qn("w:sdtContent")
_PREFIX = re.compile(r"""xmlns:([\w.-]+)=["']([^"']+)["']""")
# Word writes nothing more than this, and a full XPath could take any time to run.
_SIMPLE_PATH = re.compile(r"(?:/@?(?:[^\W\d][\w.-]*:)?[^\W\d][\w.-]*(?:\[\d+\])?)+")


def shown_by_controls(holder: Element) -> dict[Element, str]:
    """Return the text of the controls that are bound or show a prompt, by the setting that says so."""
    return {setting: _shown(setting) for setting in holder.iter(_PROMPT, *_BINDINGS)}


def _shown(setting: Element) -> str:
    content = setting.getparent().getparent().find(_CONTENT)
    if content is None:
        return ""
    lines = [text_of(copies[0]) for copies in paragraphs(content)] or [text_of(content)]
    return "\n".join(lines).replace("\u2028", "\n")


class StoredValues:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._changed: set[str] = set()

    def follow(self, before: dict[Element, str]) -> None:
        """Make the edits last that were made since `shown_by_controls`."""
        for setting, old in before.items():
            new = _shown(setting)
            # A control whose value cannot follow keeps its text by ceasing to be bound.
            if new != old and (setting.tag == _PROMPT or not self._store(setting, old, new)):
                setting.getparent().remove(setting)

    def changed_parts(self) -> dict[str, bytes]:
        return {name: serialize_part_xml(self._stores[name]) for name in self._changed}

    @cached_property
    def _stores(self) -> dict[str, Element]:
        return self._package.stores()

    def _store(self, binding: Element, old: str, new: str) -> bool:
        path = binding.get(qn("w:xpath"), "")
        prefixes = dict(_PREFIX.findall(binding.get(qn("w:prefixMappings"), "")))
        if not _SIMPLE_PATH.fullmatch(path) or not set(re.findall(r"([\w.-]+):", path)) <= set(prefixes):
            return False
        is_stored = False
        for name, store in self._stores.items():
            for node in store.getroottree().xpath(path, namespaces=prefixes)[:1]:
                is_attribute = isinstance(node, str)
                # Another control may show the same value, and have stored it already.
                if (node if is_attribute else node.text) in (old, new):
                    if is_attribute:
                        node.getparent().set(node.attrname, new)
                    else:
                        node.text = new
                    self._changed.add(name)
                    is_stored = True
        return is_stored
