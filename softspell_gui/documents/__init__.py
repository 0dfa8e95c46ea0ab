"""Read, check and save the files that people have, changing only the corrected letters.

>>> from softspell_gui.documents import correct_file
>>> fixes = correct_file("report.docx", "corrected.docx")
"""

from softspell_gui.documents.batch import correct_file, find_files, review_files
from softspell_gui.documents.errors import Cause, DocumentError, UnencodableError
from softspell_gui.documents.formats import SUFFIXES, Format, format_of, prose_of
from softspell_gui.documents.io.encoding import Encoding
from softspell_gui.documents.io.saving import write_atomically
from softspell_gui.documents.opening import Document, open_document
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.documents.prose import check_prose
from softspell_gui.documents.review import Review

__all__ = [
    "SUFFIXES",
    "Cause",
    "Document",
    "DocumentError",
    "Encoding",
    "Format",
    "Review",
    "TextDocument",
    "UnencodableError",
    "check_prose",
    "correct_file",
    "find_files",
    "format_of",
    "open_document",
    "prose_of",
    "review_files",
    "write_atomically",
]
