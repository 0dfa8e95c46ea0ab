import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from softspell_gui.documents.word.document import WordDocument

NAMESPACES = nsdecls("w", "m") + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'


@pytest.fixture(scope="session")
def word():
    """Open a Word file that has this XML in its body, among its styles and among its settings."""

    def open_word(body, styles="", title="", settings=""):
        document = docx.Document()
        document.core_properties.title = title
        document.element.body[:0] = parse_xml(f"<w:body {NAMESPACES}>{body}</w:body>")[:]
        document.styles.element.extend(parse_xml(f"<w:styles {NAMESPACES}>{styles}</w:styles>")[:])
        document.settings.element.extend(parse_xml(f"<w:settings {NAMESPACES}>{settings}</w:settings>")[:])
        file = io.BytesIO()
        document.save(file)
        return WordDocument.from_bytes(file.getvalue())

    return open_word
