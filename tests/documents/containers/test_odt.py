import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from softspell_gui.documents import (
    OBJECT,
    DocumentError,
    Paragraph,
    Region,
    Revising,
    correct_file,
    open_document,
)
from softspell_gui.documents.containers.odt import OpenDocument

# LibreOffice saves this as it would any document.
ESSAY = Path(__file__).with_name("essay.fodt")
NAMESPACES = re.search(r"<office:document( xmlns.*?) office:version", ESSAY.read_text(encoding="utf-8"))[1]
NOTE = "<text:note><text:note-citation>1</text:note-citation>"
NOTE += "<text:note-body><text:p>{}</text:p></text:note-body></text:note>"
LINK = '<text:a xlink:href="a">{}</text:a>'


def style(name, properties, parent=""):
    family = "text" if name.startswith("T") else "paragraph"
    return (
        f'<style:style style:name="{name}" style:family="{family}" style:parent-style-name="{parent}">'
        f"<style:text-properties {properties}/></style:style>"
    )


@pytest.fixture(scope="session")
def odt(zips):
    def make(body, styles="", **parts):
        content = f"<office:body><office:text>{body}</office:text></office:body>"
        return zips.pack(
            {
                "mimetype": "application/vnd.oasis.opendocument.text",
                "content.xml": f"<office:document-content{NAMESPACES}>{content}</office:document-content>",
                "styles.xml": f"<office:document-styles{NAMESPACES}>{styles}</office:document-styles>",
            }
            | parts
        )

    return make


@pytest.mark.parametrize(
    ("body", "styles"),
    [
        ("<text:p>ذهب\n   {w} &apos;البيت&apos;<text:s text:c='2'/>{w}<text:tab/>{w}</text:p>", ""),
        ("<text:p>ذهب<text:bookmark text:name='{k}'/> {w} <text:title>{k}</text:title></text:p>", ""),
        ("<text:p>{w} <text:bibliography-mark>{k}</text:bibliography-mark>.</text:p>", ""),
        ("<text:p>{w}" + NOTE.format("{w}") + " " + LINK.format("{w}") + "</text:p>", ""),
        ("<text:p>{w}<office:annotation><text:p>{k}</text:p></office:annotation> {w}</text:p>", ""),
        ('<text:section text:protected="true"><text:p>{k}</text:p></text:section><text:p>{w}</text:p>', ""),
        (
            "<text:h>{k} البيت</text:h>"
            '<text:p><text:a xlink:href="#1.{k}%20البيت|outline">{w}</text:a></text:p>',
            "",
        ),
        (
            '<text:p>{w} <text:span text:style-name="T">{k}</text:span></text:p>',
            style("T", 'text:display="none"'),
        ),
        (
            '<text:p>{w} <text:span text:style-name="T">{k}</text:span></text:p>',
            style("T", 'style:language-complex="zxx"'),
        ),
        (
            '<text:p text:style-name="Standard">{w}</text:p>',
            style("Standard", 'style:language-complex="zxx"'),
        ),
        (
            '<text:p text:style-name="P">{w}</text:p>',
            style("P", 'fo:language="en" style:language-complex="hi"'),
        ),
        (
            '<text:p text:style-name="P">{k} <text:span text:style-name="T">{w}</text:span></text:p>',
            style("P", "", "Q")
            + style("Q", 'style:language-complex="fa"')
            + style("T", 'style:language-complex="ar"'),
        ),
        ("<text:p>{w} في " + LINK.format("في") + " البيت <text:change text:change-id='a'/>.</text:p>", ""),
    ],
)
def test_only_the_letters_of_prose_change(odt, zips, corrected, every_kind, body, styles):
    result = corrected("a.odt", odt(body.format(w="الى", k="الى"), styles), every_kind)
    assert zips.unpack(result) == zips.unpack(odt(body.format(w="إلى", k="الى"), styles))


def test_a_word_is_read_across_spans_and_a_space_stays_out_of_a_link(odt, zips, corrected, every_kind):
    body = "<text:p><text:span>{}</text:span>لى " + LINK.format("لا") + "{}يمكن</text:p>"
    result = corrected("a.odt", odt(body.format("ا", "")), every_kind)
    assert zips.unpack(result) == zips.unpack(odt(body.format("إ", " ")))


CONTENTS = st.lists(
    st.sampled_from(
        [
            "نص عادي ",
            "<text:span>غامق</text:span>",
            LINK.format("رابط"),
            NOTE.format("حاشية"),
            "<text:tab/>",
            "&amp;",
            "<text:s/>",
        ]
    ),
    max_size=5,
)
EDITS = st.lists(
    st.tuples(st.integers(0, 30), st.integers(0, 9), st.text("اب<& \t\u2028", max_size=5)), max_size=3
)


@settings(max_examples=200)
@given(CONTENTS.map("".join), EDITS, st.booleans())
def test_any_edit_is_read_back(odt, zips, content, edits, track_changes):
    document = OpenDocument.from_bytes(odt(f"<text:p>أول {content}</text:p>"))
    edited, *notes = document.text.split("\n")
    for start, length, typed in edits:
        edited = (
            edited[:start]
            + typed
            + OBJECT * edited[start : start + length].count(OBJECT)
            + edited[start + length :]
        )
    edited = "\n".join([edited, *notes])
    result = document.saved(edited, Revising(track_changes))
    etree.fromstring(zips.unpack(result)["content.xml"])
    if edited.partition("\n")[0].strip():
        assert OpenDocument.from_bytes(result).text == edited


def test_a_file_with_a_password_is_refused(odt):
    with pytest.raises(DocumentError, match="password-protected"):
        OpenDocument.from_bytes(odt("", **{"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}))


@pytest.fixture(scope="module")
def essay(libreoffice):
    return libreoffice(ESSAY, "odt")


def test_each_paragraph_says_what_it_is(essay):
    assert open_document(essay).paragraphs == [
        Paragraph(heading=1),
        Paragraph(objects=("1",)),
        Paragraph(Region.FOOTNOTE, note="1"),
        Paragraph(),
        Paragraph(),
        Paragraph(objects=("",)),
        Paragraph(Region.TABLE_CELL, cell=(1, 1)),
        Paragraph(Region.TEXT_BOX),
        Paragraph(),
        Paragraph(Region.HEADER),
    ]


def flat(libreoffice, path):
    text = libreoffice(path, "fodt").read_text(encoding="utf-8")
    return re.sub(r'"ct\d+"', '""', text[text.index("<office:font-face-decls") :])


def test_libreoffice_finds_nothing_changed_but_the_letters(essay, libreoffice, every_kind, tmp_path):
    fixes = correct_file(essay, tmp_path / "a.odt", checker=every_kind, track_changes=False)
    before, after = flat(libreoffice, essay), flat(libreoffice, tmp_path / "a.odt")
    assert [(old, new) for old, new in zip(before, after, strict=True) if old != new] == [("ا", "إ")] * len(
        fixes
    )
    # The deletion, the comment, the Persian and the protected section stay.
    assert (len(fixes), after.count("الى")) == (8, 4)


def test_libreoffice_reads_the_revisions_that_the_file_asks_for(essay, libreoffice, every_kind, tmp_path):
    correct_file(essay, tmp_path / "a.odt", checker=every_kind, author="Desk")
    revisions = re.findall(
        r"<text:(\w+)>\s*<office:change-info>\s*<dc:creator>Desk", flat(libreoffice, tmp_path / "a.odt")
    )
    assert sorted(revisions) == ["deletion"] * 8 + ["insertion"] * 8
