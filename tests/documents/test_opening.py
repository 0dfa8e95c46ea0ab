"""What cannot be read gets one line that says what it is."""

import io

import docx
import pytest

from softspell_gui.documents import Cause, DocumentError, Format, open_document

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512)
ODT = {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": "<a><p>نص</p></a>"}
EPUB = {
    "mimetype": "application/epub+zip",
    "META-INF/container.xml": '<rootfile full-path="a.opf"/>',
    "a.opf": '<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/>',
    "a.xhtml": "<p>نص</p>",
}
SPREADSHEET = {"[Content_Types].xml": "", "xl/workbook.xml": ""}
EXPANDING = [
    '<!ENTITY a "ha"><!ENTITY b "&a;&a;">',
    '<!ENTITY a "ha"><!ENTITY b "&#38;a;&#38;a;">',
    '<!ENTITY b SYSTEM "secret.txt">',
    f'<!ENTITY b "{"ha" * 5000}">',
]


@pytest.fixture
def refusal(tmp_path, zips):
    def refuse(name, content, format=None):
        content = zips.pack(content) if isinstance(content, dict) else content
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        with pytest.raises(DocumentError) as raised:
            open_document(tmp_path / name, format=format)
        assert raised.value.file == tmp_path / name
        return raised.value

    return refuse


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.xlsx", SPREADSHEET, "is a spreadsheet"),
        ("a.docx", SPREADSHEET, "is a spreadsheet"),
        ("a.ods", {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, "is a spreadsheet"),
        ("a.xls", OLE + "Workbook".encode("utf-16-le"), "is a spreadsheet"),
        ("a.doc", OLE + "WordDocument".encode("utf-16-le"), "is an old .doc"),
        ("a.pptx", OLE + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
        ("a.odp", {"mimetype": "application/vnd.oasis.opendocument.presentation"}, "save it as .pptx"),
        ("a.epub", b"%PDF-1.7", "is a PDF"),
        ("a.txt", ODT, "is an OpenDocument text; name it *.odt"),
        ("a.odt", EPUB, "is an EPUB book; name it *.epub"),
        ("a.docm", {"word/document.xml": ""}, "is a Word file"),
        ("a.zip", {"a.txt": "نص"}, "is a zip archive"),
        ("strings.xml", "<strings><a>نص</a></strings>", "is not a file of Android's resources"),
    ],
)
def test_a_file_is_called_what_it_is(refusal, name, content, words):
    error = refusal(name, content)
    assert words in str(error)
    assert error.cause is Cause.OTHER_FORMAT


@pytest.mark.parametrize(("name", "parts"), [("a.odt", ODT), ("a.epub", EPUB), ("a.pptx", {"ppt/a.xml": ""})])
def test_a_cut_archive_is_refused(refusal, zips, name, parts):
    assert "cut short" in str(refusal(name, zips.pack(parts)[:-30]))
    assert "cut short" in str(refusal(name, b""))


@pytest.mark.parametrize(
    ("name", "content", "format"),
    [
        ("a.xlf", "<xliff>\n<file><trans-unit><target>نص", None),
        ("strings.xml", "<resources>\n<string>نص</resources>", None),
        ("a.odt", ODT | {"content.xml": "<a>\n<p>نص"}, None),
        ("a.json", '{"a": "نص",\n"اسم"', Format.JSON),
        ("a.json", '{\n"a: "نص"}', Format.JSON),
    ],
)
def test_cut_markup_is_refused_with_its_line(refusal, name, content, format):
    assert "breaks off at line 2" in str(refusal(name, content, format))


@pytest.mark.parametrize("declarations", EXPANDING, ids=["nested", "disguised", "external", "long"])
def test_entities_that_expand_are_refused(refusal, zips, declarations):
    def xml(root):
        return f"<!DOCTYPE {root} [{declarations}]><{root}>&b;</{root}>"

    docx.Document().save(file := io.BytesIO())
    for name, content in (
        ("a.xlf", xml("xliff")),
        ("strings.xml", xml("resources")),
        ("a.odt", ODT | {"content.xml": xml("a")}),
        ("a.epub", EPUB | {"a.xhtml": xml("html")}),
        ("a.docx", zips.unpack(file.getvalue()) | {"word/document.xml": xml("document")}),
    ):
        assert "entities that expand" in str(refusal(name, content))


def test_an_archive_is_limited_unpacked(refusal, monkeypatch):
    monkeypatch.setattr("softspell_gui.documents.containers.archive.LARGEST_XML", 1 << 20)
    assert refusal("a.odt", ODT | {"content.xml": " " * (2 << 20)}).cause is Cause.TOO_LARGE
    assert refusal("a.epub", EPUB | {"a.xhtml": " " * (2 << 20)}).cause is Cause.TOO_LARGE
