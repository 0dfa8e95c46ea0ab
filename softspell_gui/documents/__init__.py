"""Read, check and save the files that people have, changing only the corrected letters.

>>> from softspell_gui.documents import correct_file
>>> fixes = correct_file("report.docx", "corrected.docx")
"""

from softspell_gui.documents.batch import correct_file, review_files, rewrite_file
from softspell_gui.documents.consistency import check_text
from softspell_gui.documents.document import Document, Paragraph, Region, Revising
from softspell_gui.documents.errors import Cause, DocumentError, UnencodableError
from softspell_gui.documents.finder import Finder
from softspell_gui.documents.folders import find_files
from softspell_gui.documents.formats import SUFFIXES, Format, format_of, known_format, prose_of
from softspell_gui.documents.io.encoding import Encoding
from softspell_gui.documents.io.saving import write_atomically
from softspell_gui.documents.markup.masks import OBJECT, markup_spans
from softspell_gui.documents.nonsense import refuse_nonsense
from softspell_gui.documents.opening import open_document
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.documents.prose import Prose, check_prose
from softspell_gui.documents.review import Review

__all__ = [
    "OBJECT",
    "SUFFIXES",
    "Cause",
    "Document",
    "DocumentError",
    "Encoding",
    "Finder",
    "Format",
    "Paragraph",
    "Prose",
    "Region",
    "Review",
    "Revising",
    "TextDocument",
    "UnencodableError",
    "check_prose",
    "check_text",
    "correct_file",
    "find_files",
    "format_of",
    "known_format",
    "markup_spans",
    "open_document",
    "prose_of",
    "refuse_nonsense",
    "review_files",
    "rewrite_file",
    "write_atomically",
]
