"""The kinds of file, and which part of each is prose."""

from enum import StrEnum
from pathlib import Path

from softspell_gui.engine.text.paragraphs import PARAGRAPH_SEPARATOR


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"
    SUBTITLES = "subtitles"
    WORD = "word"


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
    ".docx": Format.WORD,
}


def format_of(path: Path) -> Format:
    return SUFFIXES.get(path.suffix.lower(), Format.TEXT)


def prose_of(text: str, format: Format) -> str:
    """Return a text of the same length with everything but prose masked, for `check_prose`."""
    # Each reader is imported when first used, since compiling its patterns would slow every start.
    match format:
        case Format.TEXT:
            return text
        case Format.WORD:
            return text.replace("\n", PARAGRAPH_SEPARATOR)
        case Format.MARKDOWN:
            from softspell_gui.documents.markup.markdown import mask_markdown

            return mask_markdown(text)
        case Format.HTML:
            from softspell_gui.documents.markup.html import mask_html

            return mask_html(text)
        case Format.SUBTITLES:
            from softspell_gui.documents.markup.subtitles import mask_subtitles

            return mask_subtitles(text)
