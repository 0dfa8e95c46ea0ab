import io
import zipfile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from hypothesis import given, settings
from hypothesis import strategies as st

from softspell_gui.documents import Cause, DocumentError, Paragraph, Region, Revising, open_document
from softspell_gui.documents.containers import archive
from softspell_gui.documents.word.document import WordDocument

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.", "ذهب الولد إلى المدرسة صباحا."
RUN = f'<w:r><w:t xml:space="preserve">{WRONG}</w:t></w:r>'
NAMESPACES = nsdecls("w", "m") + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
PIXEL = bytes.fromhex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b")


def as_bytes(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def with_paragraph(content):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {NAMESPACES}>{content}</w:p>"))
    return as_bytes(document)


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file.getvalue()


def body(data):
    return parse_xml(parts(data)["word/document.xml"])


def rejected(data):
    """Return the body's text with Softspell's revisions rejected."""
    kept = "not(ancestor::w:ins[@w:author='Softspell'])"
    return "".join(body(data).xpath(f"//w:t[{kept}]/text() | //w:delText/text()"))


@pytest.fixture(scope="module")
def report():
    """A file with the misspelt sentence in the body, a table, a header, a footer, a note and a comment."""
    document = docx.Document()
    paragraph = document.add_paragraph("ذهب الولد ")
    paragraph.add_run("ا").bold = True
    paragraph.add_run("لى المدرس")
    paragraph.add_run("ه صباحا.").italic = True
    document.add_comment(paragraph.runs[1], WRONG, author="Huda")
    paragraph.add_run().element.append(parse_xml(f'<w:footnoteReference {NAMESPACES} w:id="2"/>'))
    document.add_picture(io.BytesIO(PIXEL))
    document.add_table(1, 1).cell(0, 0).text = WRONG
    document.sections[0].header.paragraphs[0].text = WRONG
    document.sections[0].footer.paragraphs[0].text = WRONG
    notes = f'<w:footnotes {NAMESPACES}><w:footnote w:id="2"><w:p>{RUN}</w:p></w:footnote></w:footnotes>'
    part = Part(
        PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode(), document.part.package
    )
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    return as_bytes(document)


@pytest.mark.parametrize("track_changes", [False, True])
def test_every_story_is_corrected_and_no_other_part_changes(corrected, report, track_changes):
    result = corrected("a.DOCX", report, track_changes=track_changes)
    assert WordDocument.from_bytes(result).text.count(RIGHT) == 5
    before, after = parts(report), parts(result)
    assert list(before) == list(after)
    assert {name for name in before if before[name] != after[name]} == {
        f"word/{name}.xml" for name in ("document", "header1", "footer1", "footnotes")
    }


def test_each_paragraph_says_what_it_is(report):
    assert WordDocument.from_bytes(report).paragraphs == [
        Paragraph(objects=("1",)),
        Paragraph(objects=("",)),
        Paragraph(Region.TABLE_CELL, cell=(1, 1)),
        Paragraph(Region.HEADER),
        Paragraph(Region.FOOTER),
        Paragraph(Region.FOOTNOTE, note="1"),
    ]


def test_footnotes_and_endnotes_are_numbered_apart(word):
    marks = "".join(
        f'<w:r><w:{kind}noteReference w:id="{id}"/></w:r>' for id in (7, 3) for kind in ("foot", "end")
    )
    assert word(f"<w:p>{marks}</w:p>").paragraphs[0].objects == ("1", "i", "2", "ii")


def test_headings_are_known_by_style_name_or_outline_level(word):
    styles = '<w:style w:styleId="2"><w:name w:val="heading 2"/></w:style>'
    settings = [f'<w:pStyle w:val="{style}"/>' for style in ("Title", "2", "Heading3", "ListBullet")]
    settings += ['<w:outlineLvl w:val="3"/><w:bidi/>']
    document = word("".join(f"<w:p><w:pPr>{setting}</w:pPr></w:p>" for setting in settings), styles)
    assert document.paragraphs == [
        *(Paragraph(heading=level) for level in (1, 2, 3)),
        Paragraph(is_list_item=True),
        Paragraph(heading=4, right_to_left=True),
    ]


def test_runs_keep_their_letters_and_formatting(corrected, report):
    runs = docx.Document(io.BytesIO(corrected("a.docx", report))).paragraphs[0].runs
    assert [(run.text, run.bold, run.italic) for run in runs if run.text] == [
        ("ذهب الولد ", None, None),
        ("إ", True, None),
        ("لى المدرس", None, None),
        ("ة صباحا.", None, True),
    ]


def test_tracked_changes_can_be_rejected_and_keep_formatting(corrected, report):
    result = corrected("a.docx", report, track_changes=True)
    assert rejected(result) == rejected(report)
    assert body(result).xpath("//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["إ"]
    assert body(result).xpath("//w:tbl//w:delText/text()") == ["الى", "المدرسه"]
    ids = body(result).xpath("//w:ins/@w:id | //w:del/@w:id | //w:commentRangeStart/@w:id")
    assert len(set(ids)) == len(ids) == 9


def test_a_fix_inside_another_authors_insertion_is_not_nested(corrected):
    data = with_paragraph(f'<w:ins w:id="1" w:author="Huda">{RUN}</w:ins>')
    result = corrected("a.docx", data, track_changes=True)
    assert not body(result).xpath("//w:ins//w:ins")
    assert WordDocument.from_bytes(result).text == RIGHT
    assert rejected(result) == WRONG


def test_deleted_text_field_codes_and_formulas_are_left_out(corrected):
    data = with_paragraph(
        f'<w:del w:id="1" w:author="Huda"><w:r><w:delText>{WRONG}</w:delText></w:r></w:del>'
        f"<w:r><w:instrText>{WRONG}</w:instrText></w:r><m:oMath><m:r><m:t>{WRONG}</m:t></m:r></m:oMath>"
        f"<w:r><w:tab/></w:r><w:hyperlink>{RUN}</w:hyperlink><w:r><w:br/></w:r>"
    )
    result = corrected("a.docx", data)
    assert WordDocument.from_bytes(result).text == f"\ufffc\t{RIGHT}\u2028"
    assert parts(result)["word/document.xml"].decode().count(WRONG) == 3


def test_a_text_box_is_reviewed_once_and_corrected_in_both_copies(corrected):
    box = f"<w:txbxContent><w:p>{RUN}</w:p></w:txbxContent>"
    data = with_paragraph(
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:r>"
    )
    assert WordDocument.from_bytes(data).text.count(WRONG) == 1
    assert body(corrected("a.docx", data)).xpath("//w:t/text()") == [RIGHT, RIGHT]


def test_a_long_file_changes_only_in_its_letters(corrected):
    document = docx.Document()
    for number in range(3000):
        document.add_paragraph(f"{number} > {WRONG}")
    data = as_bytes(document)
    expected = parts(data)["word/document.xml"].replace(WRONG.encode(), RIGHT.encode())
    assert parts(corrected("a.docx", data))["word/document.xml"] == expected


def test_a_missing_part_does_not_stop_the_rest(corrected, report):
    data = zipped({name: part for name, part in parts(report).items() if "header" not in name})
    assert WordDocument.from_bytes(corrected("a.docx", data)).text.count(RIGHT) == 4


def test_saving_leaves_the_document_as_it_was_opened(report):
    document = WordDocument.from_bytes(report)
    document.saved(document.editable.replace("الى", "إلى"))
    assert document.saved(document.editable) == report
    with pytest.raises(DocumentError, match="paragraphs"):
        document.saved(document.editable + "\n")


@settings(max_examples=30)
@given(st.lists(st.text("اب ", min_size=1), min_size=1, max_size=6), st.text("ابت "))
def test_accepting_gives_the_new_text_and_rejecting_the_old(texts, new):
    data = with_paragraph(
        "<w:r>{}</w:r>".format("".join(f'<w:t xml:space="preserve">{text}</w:t>' for text in texts))
    )
    result = WordDocument.from_bytes(data).saved(new, Revising(True))
    assert WordDocument.from_bytes(result).text == new
    assert rejected(result) == "".join(texts)
    assert all(
        text.get(qn("xml:space")) for text in body(result).iter(qn("w:t")) if text.text != text.text.strip()
    )


@pytest.mark.parametrize(
    ("spoil", "cause", "words"),
    [
        (lambda data: data[: len(data) // 2], Cause.DAMAGED, "cut short"),
        (lambda data: b"", Cause.DAMAGED, "not a Word file"),
        (lambda data: zipped(parts(data) | {"word/document.xml": b"<w:document"}), Cause.DAMAGED, "damaged"),
        (lambda data: zipped({"mimetype": b"other"}), Cause.OTHER_FORMAT, "not a Word document"),
        (
            lambda data: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512),
            Cause.OTHER_FORMAT,
            "password-protected",
        ),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, report, spoil, cause, words):
    path = tmp_path / "bad.docx"
    path.write_bytes(spoil(report))
    with pytest.raises(DocumentError, match=f"bad.docx: .*{words}") as raised:
        open_document(path)
    assert raised.value.cause is cause


@pytest.mark.parametrize("limit", ["LARGEST_UNPACKED", "LARGEST_XML"])
def test_the_unpacked_size_is_limited(monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 1 << 20)
    with pytest.raises(DocumentError, match="unpacked: the limit is 1 MB"):
        WordDocument.from_bytes(with_paragraph(RUN * 20_000))


def test_libreoffice_reads_the_revisions(corrected, report, libreoffice, tmp_path):
    corrected("a.docx", report, track_changes=True)
    converted = libreoffice(tmp_path / "a.docx", "fodt").read_text(encoding="utf-8")
    assert converted.count("<text:insertion>") == converted.count("<text:deletion>") == 10
    assert "<office:annotation " in converted
    assert "<draw:image" in converted
