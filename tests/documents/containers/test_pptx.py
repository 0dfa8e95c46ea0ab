import io
import re

import pptx
import pytest

from softspell_gui.documents import OBJECT, DocumentError, Paragraph, Region
from softspell_gui.documents.containers.pptx import Presentation

FIELD = (
    '<a:fld xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" type="datetime" '
    'id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}"><a:t>الى اليوم</a:t></a:fld>'
)


def talk(word):
    """Slides with `word` wherever there is prose, and الى wherever there is not."""
    show = pptx.Presentation()
    show.slide_layouts[1].placeholders[0].text = "الى القالب"
    last, first = (show.slides.add_slide(show.slide_layouts[number]) for number in (6, 1))
    show.element.sldIdLst.insert(0, show.element.sldIdLst[1])
    first.shapes.title.text = f"الطريق {word} البيت"
    first.notes_slide.notes_text_frame.text = f"{word} الملاحظات\v{word} آخرها"
    paragraph = first.placeholders[1].text_frame.paragraphs[0]
    runs = [paragraph.add_run() for _ in range(5)]
    for run, text in zip(runs, [word[0], f"{word[1:]} <بيت> في ", "في", " و", " الى "], strict=True):
        run.text = text
    runs[0].font.bold = True
    runs[2].hyperlink.address = "https://example.org"
    runs[4].font._element.set("lang", "fa-IR")
    paragraph._element.append(pptx.oxml.parse_xml(FIELD))
    last.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = f"{word} المجموعة"
    last.shapes.add_table(1, 1, 0, 0, 9, 9).table.cell(0, 0).text = f"{word} الجدول"
    show.save(file := io.BytesIO())
    return file.getvalue()


def test_only_the_letters_of_prose_change(corrected, every_kind, zips):
    result = corrected("a.pptx", talk("الى"), every_kind)
    assert list(zips.unpack(result).items()) == list(zips.unpack(talk("إلى")).items())


def test_slides_come_in_the_order_of_the_show_each_with_its_notes():
    document = Presentation.from_bytes(talk("الى"))
    assert list(zip(document.text.split("\n"), document.paragraphs, strict=True)) == [
        ("الطريق الى البيت", Paragraph(Region.SLIDE, heading=2, note="1")),
        (f"الى <بيت> في في و الى {OBJECT}", Paragraph(Region.SLIDE, note="1", objects=("",))),
        ("الى الملاحظات", Paragraph(Region.SPEAKER_NOTES, note="1")),
        ("الى آخرها", Paragraph(Region.SPEAKER_NOTES, note="1")),
        ("الى المجموعة", Paragraph(Region.SLIDE, note="2")),
        ("الى الجدول", Paragraph(Region.SLIDE, note="2")),
    ]


def test_text_typed_beside_a_field_or_a_link_gets_a_run_of_its_own():
    document = Presentation.from_bytes(talk("الى"))
    result = document.saved(document.text.replace(OBJECT, f"{OBJECT} مساء").replace("في و", "في، و"))
    runs = pptx.Presentation(io.BytesIO(result)).slides[0].placeholders[1].text_frame.paragraphs[0].runs
    assert [run.text for run in runs][2:] == ["في", "،", " و", " الى ", " مساء"]
    with pytest.raises(DocumentError, match="paragraph 1"):
        document.saved("\u2028" + document.text)


def test_what_impress_wrote_opens_there_again(corrected, every_kind, libreoffice, tmp_path):
    (tmp_path / "a.pptx").write_bytes(talk("الى"))
    written = libreoffice(tmp_path / "a.pptx", "pptx")
    corrected("b.pptx", written.read_bytes(), every_kind)
    before, after = (
        libreoffice(path, "fodp").read_text(encoding="utf-8").partition("<office:body>")[2]
        for path in (written, tmp_path / "b.pptx")
    )
    # A table comes with a picture of itself.
    before, after = (re.sub("<office:binary-data>[^<]*", "", text) for text in (before, after))
    changed = {(old, new) for old, new in zip(before, after, strict=True) if old != new}
    assert changed == {("ا", "إ")}
    assert "إلى الجدول" in after
    assert "إلى الملاحظات" in after
