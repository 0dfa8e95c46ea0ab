"""The editor, `check` and both servers find the same things in a file of each format."""

import json
import re
import zipfile
from pathlib import Path

import docx
import pptx
import pytest

from softspell_gui.cli import main
from softspell_gui.documents import Format, format_of, prose_of
from softspell_gui.documents.markup.masks import readable
from tests.servers.conftest import command, server, start_editor  # noqa: F401

PARAGRAPHS = [
    "هل ذهب الولد الى المدرسه?",
    "زار الوزير الأمريكي البلاد , والتقى السفير الأمريكي.",
    "وقال مسؤول أميركي (لم يذكر اسمه إن الزيارة نجحت.",
    "قال: «سنبدأ العمل غدا.",
    "ولن نتوقف حتى ننتهي».",
]
# A name, what comes before the paragraphs, how each is written, and what comes after them.
TEXTS = {
    Format.TEXT: ("a.txt", "", "{}\r\n\r\n", "الاسم,المدينة\r\nسالم,دمشق\r\n"),
    Format.MARKDOWN: ("a.md", "# عنوان\n\n```\nالى\n```\n\n", "- {}\n", "\nذهب **الى** `الى`.\n"),
    Format.HTML: (
        "a.html",
        "<title>عنوان</title>\n",
        "<p title='الى'>{}</p>",
        "\n<p>ذهب <b>ا</b>لى هناك</p>",
    ),
    Format.SUBTITLES: ("a.srt", "", "1\n00:00:01,000 --> 00:00:02,000\n<i>{}</i>\n\n", ""),
    Format.ASS: ("a.ass", "[Events]\n", "Dialogue: 0,0:00:01.00,0:00:02.00,A,,0,0,0,,{{\\an8}}{}\n", ""),
    Format.PO: ("a.po", "", 'msgid "Text?"\nmsgstr "{}"\n\n', ""),
    Format.XLIFF: (
        "a.xlf",
        '<xliff><file target-language="ar"><body>\n',
        "<trans-unit><source>الى</source><target>{}</target></trans-unit>\n",
        "</body></file></xliff>",
    ),
    Format.ANDROID: ("strings.xml", "<resources>\n", '<string name="a">{}</string>\n', "</resources>"),
}


def write_word(path):
    document = docx.Document()
    for text in PARAGRAPHS:
        document.add_paragraph(text)
    document.save(path)


def write_slides(path):
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text = "\n".join(PARAGRAPHS)
    deck.save(path)


def write_archive(path, parts):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def write_odt(path):
    spaces = "".join(
        f' xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "text")
    )
    text = "".join(f"<text:p>{each}</text:p>" for each in PARAGRAPHS)
    body = f"<office:body><office:text>{text}</office:text></office:body>"
    content = f"<office:document-content{spaces}>{body}</office:document-content>"
    write_archive(path, {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def write_epub(path):
    text = "".join(f"<p>{each}</p>" for each in PARAGRAPHS)
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="a.opf"/></rootfiles></container>',
        "a.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest>'
        '<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest>'
        '<spine><itemref idref="a"/></spine></package>',
        "a.xhtml": f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{text}</body></html>',
    }
    write_archive(path, parts)


CONTAINERS = {"a.docx": write_word, "a.pptx": write_slides, "a.odt": write_odt, "a.epub": write_epub}


def by_command(capsys, path, *options):
    main(["check", "--format", "json", *options, str(path)])
    found = json.loads(capsys.readouterr().out)
    assert {"latin-mark", "unclosed-bracket"} <= {each["rule"] for each in found}
    assert {"hamza", "consistency"} <= {each["category"] for each in found}
    return found


def assert_editor_agrees(writer, found):
    writer.findings()
    assert [
        (
            line + 1,
            each.start + 1,
            each.text,
            each.message(),
            each.certain,
            [s.text for s in each.suggestions],
        )
        for line, each in writer.editor.lines.marks()
    ] == [
        (*map(each.get, ("line", "column", "text", "message", "certain")), suggested(each)) for each in found
    ]


def suggested(entry):
    return [suggestion["text"] for suggestion in entry["suggestions"]]


def annotated(text, format):
    """Send the text as a client would that knows the format's markup."""
    masked = prose_of(text, format)
    same = "".join("=" if written == read else "!" for written, read in zip(text, masked, strict=True))
    for run in re.finditer("=+|!+", same):
        source, mask = text[slice(*run.span())], masked[slice(*run.span())]
        meaning = "\n\n" if "\u2029" in mask else readable(mask)
        yield {"text": source} if source == mask else {"markup": source, "interpretAs": meaning}


def test_every_format_is_here():
    assert {*TEXTS, *(format_of(Path(name)) for name in CONTAINERS), Format.JSON} == set(Format)


@pytest.mark.parametrize("format", TEXTS)
def test_a_text_format(format, edit, capsys, server, start_editor):  # noqa: F811
    name, head, layout, tail = TEXTS[format]
    text = head + "".join(map(layout.format, PARAGRAPHS)) + tail
    writer = edit(text, name)
    found = by_command(capsys, writer.path)
    assert_editor_agrees(writer, found)
    client = start_editor()
    client.open(text, name)
    assert [(*each["range"]["start"].values(), each["message"]) for each in client.diagnostics()] == [
        (each["line"] - 1, each["column"] - 1, each["message"]) for each in found
    ]
    matches = server.matches(
        data=json.dumps({"annotation": list(annotated(text, format))}), motherTongue="en"
    )
    assert [
        (each["offset"], each["message"], [r["value"] for r in each["replacements"]]) for each in matches
    ] == [(each["start"], each["message"], suggested(each)) for each in found]


@pytest.mark.parametrize("name", CONTAINERS)
def test_an_archive(name, launch, capsys, tmp_path):
    CONTAINERS[name](tmp_path / name)
    assert_editor_agrees(launch(tmp_path / name), by_command(capsys, tmp_path / name))


def test_the_strings_of_json(edit, capsys):
    writer = edit(json.dumps({"الى": PARAGRAPHS}, ensure_ascii=False, indent=1), "a.json")
    writer.press_button(writer.tab.notices, "Check only its strings")
    assert_editor_agrees(writer, by_command(capsys, writer.path, "--type", "json"))
