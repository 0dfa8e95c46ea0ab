"""The XML parts of an archive as text, and the links between those of an Office file."""

import codecs
import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from softspell_gui.documents.containers.archive import Archive
from softspell_gui.documents.io.encoding import Decoder, Encoding, declared_encoding
from softspell_gui.documents.markup.xml import elements, refuse_entities


class Part(NamedTuple):
    name: str
    xml: str
    encoding: Encoding


def read_part(archive: Archive, name: str) -> Part:
    data = archive.read(name)
    declared = declared_encoding(data[: data.find(b">")])
    is_utf8 = not (declared or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)))
    decoder = Decoder("utf-8" if is_utf8 else None, declared)
    xml = decoder.decode(data)
    refuse_entities(xml)
    return Part(name, xml, decoder.encoding)


def relationships_of(source: str) -> str:
    """Return the name of the part that lists the links of `source`, or of the whole file for ""."""
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def related(archive: Archive, source: str, *kinds: str) -> Iterator[tuple[str, str]]:
    """Yield the id and name of each part that `source` links to, if it exists, one kind after another."""
    name = archive.find(relationships_of(source))
    links = list(elements(read_part(archive, name).xml, "Relationship")) if name else []
    for kind in kinds:
        for link in links:
            if link.get("Type", "").endswith(f"/{kind}") and (
                target := archive.find(link.get("Target", ""), source)
            ):
                yield link.get("Id", ""), target
