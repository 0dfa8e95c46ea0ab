"""Writes paragraphs as a file of each format."""

import json
import zipfile
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path

import docx

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
_PARAGRAPHS_ON_A_SLIDE, _PARAGRAPHS_IN_A_CHAPTER = 4, 100


def _each(template: str, lines: list[str], quoted: Callable[[str], str] = escape) -> str:
    return "".join(template.format(quoted(line), number=number) for number, line in enumerate(lines, 1))


def _text(head: str, template: str, tail: str, path: Path, lines: list[str]) -> None:
    path.write_text(head + _each(template, lines) + tail, encoding="utf-8")


def _gettext(path: Path, lines: list[str]) -> None:
    entries = _each('msgid "{number}"\nmsgstr {}\n\n', lines, partial(json.dumps, ensure_ascii=False))
    path.write_text(entries, encoding="utf-8")


def _json(path: Path, lines: list[str]) -> None:
    path.write_text(json.dumps(dict(enumerate(lines)), ensure_ascii=False, indent=1), encoding="utf-8")


def _word(path: Path, lines: list[str]) -> None:
    document = docx.Document()
    for text in lines:
        # Word cuts paragraphs into runs, often inside a word.
        paragraph = document.add_paragraph(text[: len(text) // 2])
        paragraph.add_run(text[len(text) // 2 :]).bold = True
    document.save(str(path))


def _slides(path: Path, lines: list[str]) -> None:
    import pptx

    talk = pptx.Presentation()
    for start in range(0, len(lines), _PARAGRAPHS_ON_A_SLIDE):
        slide = talk.slides.add_slide(talk.slide_layouts[1])
        slide.placeholders[1].text = "\n".join(lines[start : start + _PARAGRAPHS_ON_A_SLIDE])
    talk.save(str(path))


def _archive(path: Path, parts: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def _open_document(path: Path, lines: list[str]) -> None:
    names = f'xmlns:office="{_OFFICE}:office:1.0" xmlns:text="{_OFFICE}:text:1.0"'
    body = f"<office:body><office:text>{_each('<text:p>{}</text:p>', lines)}</office:text></office:body>"
    content = f"<office:document-content {names}>{body}</office:document-content>"
    _archive(path, {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def _book(path: Path, lines: list[str]) -> None:
    page = '<html xmlns="http://www.w3.org/1999/xhtml"><body>{}</body></html>'
    chapters = {
        f"c{start}.xhtml": page.format(_each("<p>{}</p>\n", lines[start : start + _PARAGRAPHS_IN_A_CHAPTER]))
        for start in range(0, len(lines), _PARAGRAPHS_IN_A_CHAPTER)
    }
    items = _each('<item id="{0}" href="{0}" media-type="application/xhtml+xml"/>', list(chapters))
    spine = _each('<itemref idref="{}"/>', list(chapters))
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
        "book.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
        f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
    }
    _archive(path, parts | chapters)


# By the names of `--type`.
WRITERS: dict[str, Callable[[Path, list[str]], None]] = {
    "text": partial(_text, "", "{}\n", ""),
    "markdown": partial(_text, "", "- **{number}.** {}\n\n", ""),
    "html": partial(_text, "<body>", "<p><b>{number}.</b> {}</p>\n", "</body>"),
    "subtitles": partial(_text, "", "{number}\n00:00:01,000 --> 00:00:02,000\n{}\n\n", ""),
    "po": _gettext,
    "xliff": partial(
        _text,
        '<xliff version="1.2"><file target-language="ar"><body>',
        '<trans-unit id="{number}"><source>a</source><target>{}</target></trans-unit>\n',
        "</body></file></xliff>",
    ),
    "android": partial(_text, "<resources>", '<string name="s{number}">{}</string>\n', "</resources>"),
    "json": _json,
    "word": _word,
    "odt": _open_document,
    "pptx": _slides,
    "epub": _book,
}
