"""The kinds of file, and the reader of each."""

from enum import StrEnum
from pathlib import Path

from softspell_gui.documents.markup.masks import Syntax
from softspell_gui.engine.text.paragraphs import PARAGRAPH_SEPARATOR


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"
    SUBTITLES = "subtitles"
    ASS = "ass"
    PO = "po"
    WORD = "word"

    @property
    def can_track_changes(self) -> bool:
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
    ".docx": Format.WORD,
}

_PLAIN = Syntax(mask=str)
_PARAGRAPH_A_LINE = Syntax(mask=lambda text: text.replace("\n", PARAGRAPH_SEPARATOR))


def format_of(path: Path) -> Format:
    return SUFFIXES.get(path.suffix.lower(), Format.TEXT)


def prose_of(text: str, format: Format) -> str:
    """Return a text of the same length with everything but prose masked."""
    return syntax_of(format).mask(text)


def syntax_of(format: Format) -> Syntax:
    # Each reader is imported when first used, since compiling its patterns would slow every start.
    match format:
        case Format.TEXT:
            return _PLAIN
        case Format.WORD:
            return _PARAGRAPH_A_LINE
        case Format.MARKDOWN:
            from softspell_gui.documents.markup.markdown import SYNTAX
        case Format.HTML:
            from softspell_gui.documents.markup.html import SYNTAX
        case Format.SUBTITLES:
            from softspell_gui.documents.markup.subtitles import SYNTAX
        case Format.ASS:
            from softspell_gui.documents.markup.ass import SYNTAX
        case Format.PO:
            from softspell_gui.documents.markup.po import SYNTAX
    return SYNTAX
