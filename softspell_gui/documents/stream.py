"""Check plain text as it arrives, in constant memory."""

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from io import BufferedReader
from pathlib import Path

from softspell_gui.documents.batch import add_findings
from softspell_gui.documents.code import starts_as_code
from softspell_gui.documents.errors import Cause, DocumentError, naming
from softspell_gui.documents.finder import Finder
from softspell_gui.documents.formats import Format
from softspell_gui.documents.io.encoding import Decoder
from softspell_gui.documents.io.limits import LONGEST_WITHOUT_SPACE, refuse_past
from softspell_gui.documents.nonsense import refuse_nonsense
from softspell_gui.documents.opening import blocks_of, read_document
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.documents.review import Position, Review
from softspell_gui.documents.stream_pass import StreamPass
from softspell_gui.engine.text.paragraphs import settled_length
from softspell_gui.messages import files

STANDARD_INPUT = Path("-")

_BLOCK = 1 << 18
# One odd line is too little to call a stream nonsense, so each part is judged with the text before it.
_REMEMBERED = 2000


def review_stream(
    checker: Finder, stream: BufferedReader, encoding: str | None = None, format: Format | None = None
) -> Iterator[Review]:
    """Yield reviews of consecutive parts of a stream, with the findings that the same file would have.

    Those that depend on later text come later, each in a review without text.
    """
    with naming("standard input"):
        if format in (None, Format.TEXT):
            yield from _reviews_of_text(checker, _parts(stream, encoding), is_named=format is not None)
            return
        # In the other formats, what is prose depends on the whole text.
        review = Review(STANDARD_INPUT, read_document(blocks_of(stream), format or Format.TEXT, encoding), [])
        refuse_nonsense(checker, review.document)
        add_findings(checker, review)
        yield review


def _reviews_of_text(checker: Finder, parts: Iterator[TextDocument], is_named: bool) -> Iterator[Review]:
    start = Position()
    earlier = ""
    is_code = False
    whole = StreamPass(checker)
    for part in parts:
        if not earlier.strip():
            _refuse_question_marks(part.text)
            is_code = not is_named and starts_as_code(part.text)
        refuse_nonsense(checker, replace(part, text=earlier + part.text), start.line - earlier.count("\n"))
        review = Review(STANDARD_INPUT, replace(part, is_code=is_code), [], start)
        add_findings(checker, review, is_whole=False)
        yield from whole.take(review)
        start = start.after(part.text)
        earlier = (earlier + part.text)[-_REMEMBERED:]
    yield from whole.finish()


def _refuse_question_marks(text: str) -> None:
    """PowerShell 5 pipes text as ASCII, with a question mark for each Arabic letter."""
    if sys.platform == "win32" and text.isascii() and text.count("?") > len(re.findall(r"\w", text)) + 1:
        raise DocumentError(files.QUESTION_MARKS, Cause.WRONG_ENCODING)


def _parts(stream: BufferedReader, override: str | None) -> Iterator[TextDocument]:
    """Cut the stream between paragraphs, without waiting for more than has arrived."""
    decoder = Decoder(override)
    text = ""
    is_first = True
    unsettled_bytes = 0
    while True:
        data = stream.read1(_BLOCK)
        text += decoder.decode(data, final=not data)
        length = settled_length(text) if data else len(text)
        if length or not data:
            yield TextDocument(
                text[:length], replace(decoder.encoding, bom=decoder.encoding.bom and is_first)
            )
            text, is_first, unsettled_bytes = text[length:], False, 0
        if not data:
            return
        unsettled_bytes += len(data)
        refuse_past(LONGEST_WITHOUT_SPACE, unsettled_bytes, files.NO_SPACE_IN_TEXT)
