import io
from itertools import groupby

import docx
import pytest
from docx.oxml.ns import qn
from hypothesis import given, settings
from hypothesis import strategies as st

from softspell_gui.documents import OBJECT, DocumentError, Revising
from softspell_gui.documents.word.document import WordDocument


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


BOLD = run("غامق", "<w:b/>")
LINK = f'<w:hyperlink w:anchor="a">{run("رابط", "<w:u/>")}</w:hyperlink>'
NOTE = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="2"/></w:r>'
FIELD = f"{mark('begin')}<w:r><w:instrText>PAGE</w:instrText></w:r>{mark('separate')}{run('12')}{mark('end')}"
TAB = "<w:r><w:t>أ</w:t><w:tab/><w:t>ب</w:t><w:br/></w:r>"
THEIRS = f'<w:ins w:id="1" w:author="Huda"><w:smartTag w:element="a">{run("قديم هنا")}</w:smartTag></w:ins>'
TWICE = (
    f"<mc:AlternateContent><mc:Choice>{run('مرتين')}</mc:Choice>"
    f"<mc:Fallback>{run('مرتين')}</mc:Fallback></mc:AlternateContent>"
)
either_way = pytest.mark.parametrize("track_changes", [False, True])


def body(data):
    return docx.Document(io.BytesIO(data)).element.body


def formatting(data):
    """Return each stretch of text with the names of its properties, and of the link that it is in."""

    def names(text):
        elements = text.xpath("ancestor::w:hyperlink | ../w:rPr/*")
        return " ".join(element.tag.partition("}")[2] for element in elements)

    stretches = groupby(body(data).iter(qn("w:t")), key=names)
    return [("".join(text.text for text in texts), key) for key, texts in stretches]


def with_ours_rejected(data):
    document = docx.Document(io.BytesIO(data))
    for revision in document.element.xpath("//*[@w:author='Softspell']"):
        if revision.tag == qn("w:del"):
            for deleted in list(revision):
                revision.addprevious(deleted)
        revision.getparent().remove(revision)
    for text in list(document.element.iter(qn("w:delText"))):
        text.tag = qn("w:t")
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


@either_way
@pytest.mark.parametrize(
    ("content", "edited", "expected"),
    [
        (run("نص ") + BOLD + run(" هنا"), "نص غامق جدا هنا", [("نص ", ""), ("غامق جدا", "b"), (" هنا", "")]),
        (run("نص ") + BOLD + run(" هنا"), "نص عريض هنا", [("نص ", ""), ("عريض", "b"), (" هنا", "")]),
        (run("نص ") + BOLD + run(" هنا") + LINK, "نص", [("نص", "")]),
        (run("هذا ") + LINK, "هذا رابط جديد.", [("هذا ", ""), ("رابط", "hyperlink u"), (" جديد.", "")]),
        (LINK + run(" هنا"), "هذا رابطنا هنا", [("هذا ", ""), ("رابطنا", "hyperlink u"), (" هنا", "")]),
        (BOLD + NOTE, f"غامق{OBJECT} بعدها", [("غامق بعدها", "b")]),
        ("<w:pPr><w:rPr><w:b/></w:rPr></w:pPr>", "نص جديد", [("نص جديد", "b bCs rtl")]),
        (run("نص", "<w:rtl/>"), "نص Open Office هنا", [("نص ", "rtl"), ("Open Office", ""), (" هنا", "rtl")]),
    ],
)
def test_new_text_is_formatted_as_if_typed_in_word(word, content, edited, expected, track_changes):
    result = word(f"<w:p>{content}</w:p>").saved(edited, Revising(track_changes))
    assert WordDocument.from_bytes(result).text == edited
    assert formatting(result) == expected


def test_text_after_a_field_stays_out_of_it(word):
    result = word(f"<w:p>{FIELD}</w:p>").saved("12 صفحة")
    assert body(result).xpath("//w:r[w:fldChar/@w:fldCharType='end']/following::w:t/text()") == [" صفحة"]


@either_way
def test_runs_that_are_stored_twice_are_read_once_and_edited_twice(word, track_changes):
    document = word(f"<w:p>{TWICE}</w:p>")
    assert document.text == "مرتين"
    assert body(document.saved("مرتان", Revising(track_changes))).xpath("//w:t/text()") == ["مرتان"] * 2


@pytest.mark.parametrize("edited", ["غامق", f"غامق{OBJECT}{OBJECT}", f"غامق{OBJECT}\x07"])
def test_objects_stay_and_control_characters_stay_out(word, edited):
    document = word(f"<w:p>{BOLD}{NOTE}</w:p>")
    assert not document.allows(document.text, edited)
    with pytest.raises(DocumentError, match="paragraph 1"):
        document.saved(edited)


def control(path, content):
    prefixes = "xmlns:a='http://purl.org/dc/elements/1.1/' "
    prefixes += "xmlns:b='http://schemas.openxmlformats.org/package/2006/metadata/core-properties'"
    binding = f'<w:dataBinding w:prefixMappings="{prefixes}" w:xpath="{path}"/>'
    return f"<w:sdt><w:sdtPr>{binding}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


@either_way
def test_the_value_behind_a_bound_control_is_edited_too(word, track_changes):
    path = "/b:coreProperties[1]/a:title[1]"
    both = f"<w:p>{control(path, run('الى البيت'))}</w:p>" + control(path, f"<w:p>{run('الى البيت')}</w:p>")
    result = word(both, title="الى البيت").saved("إلى البيت\nإلى البيت", Revising(track_changes))
    assert docx.Document(io.BytesIO(result)).core_properties.title == "إلى البيت"
    assert len(body(result).xpath("//w:dataBinding")) == 2


def test_a_control_whose_value_cannot_be_edited_is_unbound(word):
    result = word(f"<w:p>{control('//*', run('الى البيت'))}</w:p>").saved("إلى البيت")
    assert body(result).xpath("//w:sdt//w:t/text()") == ["إلى البيت"]
    assert not body(result).xpath("//w:dataBinding")


CONTENTS = st.lists(
    st.sampled_from([run("نص عادي "), BOLD, LINK, NOTE, FIELD, TAB, THEIRS, TWICE]), max_size=5
)
EDITS = st.lists(
    st.tuples(st.integers(0, 40), st.integers(0, 9), st.text("ابx .\t\u2028", max_size=5)), max_size=3
)


@settings(max_examples=150)
@given(CONTENTS.map("".join), EDITS, st.booleans())
def test_any_edit_is_read_back_and_can_be_rejected(word, content, edits, track_changes):
    document = word(f"<w:p>{content}</w:p>")
    edited = document.text
    for start, length, typed in edits:
        kept = OBJECT * edited[start : start + length].count(OBJECT)
        edited = edited[:start] + typed + kept + edited[start + length :]
    result = document.saved(edited, Revising(track_changes))
    assert WordDocument.from_bytes(result).text == edited
    assert not body(result).xpath("//w:ins//w:ins | //w:del//w:t | //w:r//w:r")
    assert len(body(result).xpath("//w:fldChar")) == content.count("<w:fldChar ")
    if track_changes:
        assert WordDocument.from_bytes(with_ours_rejected(result)).text == document.text
        assert formatting(with_ours_rejected(result)) == formatting(document.data)
        theirs = "//w:ins[@w:author='Huda']//*[self::w:t or self::w:delText]/text()"
        assert "".join(body(result).xpath(theirs)) == "".join(body(document.data).xpath(theirs))
