import io
import re
from dataclasses import replace

import docx
import pytest

from softspell_gui.documents.word.document import WordDocument
from softspell_gui.messages.spelling import CONTEXT

TEXT = "قال لايمكن وصلنا الى أقرب وقف اليوم"


@pytest.fixture
def doubter(every_kind):
    """Fixes as `every_kind` does, and doubts the word وقف."""

    class Doubter:
        is_nonsense = every_kind.is_nonsense

        def check_many(self, texts):
            (model,) = every_kind.check_many(["الى"])[0]
            doubt = replace(
                model, text="وقف", certain=False, suggestions=(replace(model.suggestions[0], text="وقت"),)
            )
            doubts = [
                [replace(doubt, start=match.start(), end=match.end()) for match in re.finditer("وقف", text)]
                for text in texts
            ]
            found = zip(every_kind.check_many(texts), doubts, strict=True)
            return [sorted(fixes + own, key=lambda finding: finding.start) for fixes, own in found]

    return Doubter()


def thesis(*, commented=False):
    document = docx.Document()
    document.add_paragraph("مقدمة")
    paragraph = document.add_paragraph(TEXT[:27])
    paragraph.add_run(TEXT[27:]).bold = True
    if commented:
        document.add_comment(paragraph.runs[0], "ملاحظة", author="Other")
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def comments(data):
    """Return each comment's author, the text in its range, and what it says."""
    document = docx.Document(io.BytesIO(data))
    between = (
        "//w:t[preceding::w:commentRangeStart/@w:id={0} and following::w:commentRangeEnd/@w:id={0}]/text()"
    )
    return [
        (each.author, "".join(document.element.xpath(between.format(each.comment_id))), each.text)
        for each in document.comments
    ]


@pytest.mark.parametrize("track_changes", [False, True])
def test_a_doubt_becomes_a_comment_on_its_word(corrected, doubter, track_changes):
    result = corrected("a.docx", thesis(), doubter, comments=True, author="Desk", track_changes=track_changes)
    assert comments(result) == [
        ("Desk", "وقف", f"For «وقف», consider «وقت».\n{CONTEXT.message.en} ({CONTEXT})")
    ]
    assert WordDocument.from_bytes(result).text == "مقدمة\nقال لا يمكن وصلنا إلى أقرب وقف اليوم"
    assert (
        "".join(docx.Document(io.BytesIO(result)).element.xpath("//w:r[w:rPr/w:b]/w:t/text()")) == TEXT[27:]
    )


def test_other_comments_stay_and_a_second_run_adds_none(corrected, doubter):
    result = corrected("a.docx", thesis(commented=True), doubter, comments=True, language="ar")
    theirs, ours = comments(result)
    assert theirs[::2] == ("Other", "ملاحظة")
    assert ours[:2] == ("Softspell", "وقف")
    assert CONTEXT.message.ar in ours[2]
    assert corrected("a.docx", result, doubter, comments=True, language="ar") == result


def test_a_doubt_in_a_header_is_told_in_the_body(corrected, doubter, zips):
    document = docx.Document()
    document.add_paragraph("مقدمة")
    document.sections[0].header.paragraphs[0].text = "أقرب وقف"
    document.save(file := io.BytesIO())
    result = corrected("a.docx", file.getvalue(), doubter, comments=True)
    assert [(spanned, "«وقف»" in text) for _, spanned, text in comments(result)] == [("", True)]
    assert zips.unpack(result)["word/header1.xml"] == zips.unpack(file.getvalue())["word/header1.xml"]


def test_a_file_that_allows_only_comments_gets_its_fixes_as_comments(word, corrected, doubter):
    rules = '<w:documentProtection w:edit="comments" w:enforcement="1"/>'
    document = word(f"<w:p><w:r><w:t>{TEXT}</w:t></w:r></w:p>", settings=rules)
    result = corrected("a.docx", document.data, doubter, comments=True)
    assert [spanned for _, spanned, _ in comments(result)] == ["لايمكن", "الى", "وقف"]
    assert WordDocument.from_bytes(result).text == TEXT


def test_libreoffice_reads_the_comments(corrected, doubter, libreoffice, tmp_path):
    corrected("a.docx", thesis(), doubter, comments=True, author="Desk")
    converted = libreoffice(tmp_path / "a.docx", "fodt").read_text(encoding="utf-8")
    comment, spanned = re.findall(
        "(<office:annotation .*</office:annotation>)(.*)<office:annotation-end", converted, re.DOTALL
    )[0]
    assert "<dc:creator>Desk<" in comment
    assert "وقت" in comment
    assert re.sub("<[^>]*>", "", spanned) == "وقف"
