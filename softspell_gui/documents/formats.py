"""The kinds of file, and the reader of each."""

from enum import StrEnum
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from softspell_gui.documents.markup.languages import shares_the_script
from softspell_gui.documents.markup.masks import Syntax
from softspell_gui.engine.text.paragraphs import PARAGRAPH_SEPARATOR


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"
    SUBTITLES = "subtitles"
    ASS = "ass"
    PO = "po"
    XLIFF = "xliff"
    ANDROID = "android"
    JSON = "json"
    WORD = "word"
    ODT = "odt"
    PPTX = "pptx"
    EPUB = "epub"

    @property
    def is_container(self) -> bool:
        """Whether it is an archive of XML, and so not text from end to end."""
        return self in _CONTAINERS

    @property
    def can_track_changes(self) -> bool:
        return self in (Format.WORD, Format.ODT)

    @property
    def can_hold_comments(self) -> bool:
        return self is Format.WORD


SUFFIXES = {
    ".txt": Format.TEXT,
    ".text": Format.TEXT,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".xhtml": Format.HTML,
    ".srt": Format.SUBTITLES,
    ".vtt": Format.SUBTITLES,
    ".ass": Format.ASS,
    ".ssa": Format.ASS,
    ".po": Format.PO,
    ".xlf": Format.XLIFF,
    ".xliff": Format.XLIFF,
    ".docx": Format.WORD,
    ".odt": Format.ODT,
    ".pptx": Format.PPTX,
    ".epub": Format.EPUB,
}
_ANDROID_NAMES = ("strings", "plurals", "arrays")
# Each reader is imported when first used, since compiling its patterns would slow every start.
_MARKUP = {
    Format.MARKDOWN: "markdown",
    Format.HTML: "html",
    Format.SUBTITLES: "subtitles",
    Format.ASS: "ass",
    Format.PO: "po",
    Format.XLIFF: "xliff",
    Format.ANDROID: "android",
    Format.JSON: "json",
}
_CONTAINERS = {
    Format.WORD: "word.document:WordDocument",
    Format.ODT: "containers.odt:OpenDocument",
    Format.PPTX: "containers.pptx:Presentation",
    Format.EPUB: "containers.epub:Book",
}

_PLAIN = Syntax(mask=str)
_PARAGRAPH_A_LINE = Syntax(mask=lambda text: text.replace("\n", PARAGRAPH_SEPARATOR))


def format_of(path: Path) -> Format:
    return known_format(path) or Format.TEXT


def known_format(path: Path) -> Format | None:
    """Return the format that a file's name says, if it says one."""
    name = path.name.lower()
    if not name.endswith(".xml"):
        return SUFFIXES.get(path.suffix.lower())
    # Android keeps each language's strings in a folder such as values-ar or values-b+fa+IR.
    folder, *qualifiers = path.absolute().parent.name.replace("b+", "").replace("+", "-").split("-")
    is_values = folder == "values"
    if is_values and any(map(shares_the_script, qualifiers)):
        return None
    is_strings = name == "strings.xml" or (is_values and any(each in name for each in _ANDROID_NAMES))
    return Format.ANDROID if is_strings else None


def prose_of(text: str, format: Format) -> str:
    """Return a text of the same length with everything but prose masked."""
    return syntax_of(format).mask(text)


@cache
def syntax_of(format: Format) -> Syntax:
    if format is Format.TEXT:
        return _PLAIN
    return _PARAGRAPH_A_LINE if format.is_container else _reader(format).SYNTAX


def refuse_unreadable(text: str, format: Format) -> None:
    """Refuse a cut or damaged text, in a format whose reader can tell one."""
    if format in _MARKUP and (refuse := getattr(_reader(format), "refuse_unreadable", None)):
        refuse(text)


def container_of(format: Format) -> Any:
    """Return the format's subclass of `Container`."""
    return resolve_name(f"{__package__}.{_CONTAINERS[format]}")


def _reader(format: Format) -> ModuleType:
    return import_module(f"{__package__}.markup.{_MARKUP[format]}")
