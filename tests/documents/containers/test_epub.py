import io
import shutil
import subprocess
import zipfile

import pytest

from softspell_gui.documents import OBJECT, DocumentError, Paragraph
from softspell_gui.documents.containers.epub import Book

CONTAINER = """<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="OPS/book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"""
PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:identifier id="id">a</dc:identifier>
<dc:title>الى البيت</dc:title><dc:language>ar</dc:language>
<meta property="dcterms:modified">2024-01-01T00:00:00Z</meta></metadata><manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="one" href="text/%D9%81%D8%B5%D9%84.xhtml" media-type="application/xhtml+xml"/>
</manifest><spine><itemref idref="one"/></spine></package>"""
PAGE = """<?xml version="1.0" encoding="{encoding}"?>\r\n<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="ar">
<head><title>كتاب</title><style/></head><body>{body}</body></html>"""
NAV = '<nav epub:type="toc"><ol><li><a href="text/فصل.xhtml#الى">{w} البيت</a></li></ol></nav>'
CHAPTER = """<h1 id="الى">{w} البيت</h1>
<p>ذهب الولد
   <b>{first}</b>لى <span lang="fa">الى</span> البيت &amp; <code>الى</code><br/>
   {w} &#1576;يت في <a href="#الى">في</a></p>
<pre>الى</pre><!-- الى -->"""
ENCRYPTION = '<encryption><EncryptedData><EncryptionMethod Algorithm="{}"/></EncryptedData></encryption>'


@pytest.fixture
def book(zips):
    def make(word, chapter=CHAPTER, encoding="utf-8", **parts):
        def page(body):
            text = PAGE.format(body=body.format(w=word, first=word[0]), encoding=encoding)
            return text.encode(encoding, "xmlcharrefreplace")

        return zips.pack(
            {
                "mimetype": "application/epub+zip",
                "OPS/text/فصل.xhtml": page(chapter),
                "META-INF/container.xml": CONTAINER,
                "OPS/book.opf": PACKAGE,
                "OPS/nav.xhtml": page(NAV),
            }
            | parts
        )

    return make


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1256", "us-ascii"])
def test_only_the_letters_of_prose_change(book, corrected, every_kind, zips, encoding):
    result = corrected("a.epub", book("الى", encoding=encoding), every_kind)
    assert list(zips.unpack(result).items()) == list(zips.unpack(book("إلى", encoding=encoding)).items())
    assert result[30:58] == b"mimetypeapplication/epub+zip"


def test_the_editor_gets_the_text_as_it_reads(book):
    document = Book.from_bytes(book("الى"))
    assert list(zip(document.text.split("\n"), document.paragraphs, strict=True))[1:] == [
        ("الى البيت", Paragraph(heading=1)),
        (f"ذهب الولد الى {OBJECT} البيت & {OBJECT}", Paragraph(objects=("", ""))),
        ("الى بيت في في", Paragraph()),
        ("كتاب", Paragraph()),
        ("الى البيت", Paragraph(is_list_item=True)),
    ]


def test_names_in_utf8_stay_though_the_archive_does_not_say_so(book, corrected, every_kind):
    data = bytearray(book("الى"))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        data[archive.getinfo("OPS/text/فصل.xhtml").header_offset + 7] = 0
    data[data.rindex(b"OPS/text/") - 46 + 9] = 0
    assert "إلى بيت" in Book.from_bytes(corrected("a.epub", bytes(data), every_kind)).text


def test_drm_is_refused_and_scrambled_fonts_are_not(book):
    def with_method(algorithm):
        return Book.from_bytes(book("الى", **{"META-INF/encryption.xml": ENCRYPTION.format(algorithm)}))

    assert "الى" in with_method("http://www.idpf.org/2008/embedding").text
    with pytest.raises(DocumentError, match="DRM"):
        with_method("http://www.w3.org/2001/04/xmlenc#aes128-cbc")


@pytest.mark.skipif(not shutil.which("epubcheck"), reason="needs epubcheck")
def test_an_edited_book_passes_epubcheck(book, tmp_path):
    document = Book.from_bytes(book("الى"))
    edited = "\n".join(f"«{line} <و>»." for line in document.text.replace("الى", "إلى").split("\n"))
    (tmp_path / "a.epub").write_bytes(document.saved(edited))
    assert Book.from_bytes(document.saved(edited)).text == edited
    result = subprocess.run(
        ["java", "-jar", shutil.which("epubcheck"), "a.epub"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "0 fatals / 0 errors" in result.stdout, result.stderr
