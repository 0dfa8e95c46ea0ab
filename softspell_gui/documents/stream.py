"""Check plain text as it arrives, in constant memory."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from io import BufferedReader
from pathlib import Path

from softspell_gui.documents.batch import check_parts, check_reviews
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
from softspell_gui.documents.workers import Workers
from softspell_gui.engine.text.paragraphs import settled_length
from softspell_gui.messages import files

STANDARD_INPUT = Path("-")

_BLOCK = 1 << 18
# One odd line is too little to call a stream nonsense, so each part is judged with the text before it.
_REMEMBERED = 2000


def review_stream(
    checker: Finder,
    stream: BufferedReader,
    encoding: str | None = None,
    format: Format | None = None,
    workers: Workers | None = None,
) -> Iterator[Review]:
    """Yield reviews of consecutive parts of a stream, with the findings that the same file would have.

    Those that depend on later text come later, each in a review without text.
    """
    with naming("standard input"), nullcontext(workers) if workers else Workers(1) as workers:
        if format in (None, Format.TEXT):
            parts = _parts(stream, encoding, lambda: workers.count > 1 and _has_more(stream))
            whole = StreamPass(checker)
            for review in check_parts(checker, _unchecked(checker, parts, format is not None), workers):
                yield from whole.take(review)
            yield from whole.finish()
            return
        # In the other formats, what is prose depends on the whole text.
        review = Review(STANDARD_INPUT, read_document(blocks_of(stream), format or Format.TEXT, encoding), [])
        for result in check_reviews(checker, [review], workers):
            if isinstance(result, DocumentError):
                raise DocumentError(result.message, result.cause, "standard input")
            yield result


def _unchecked(
    checker: Finder, parts: Iterator[TextDocument | None], is_named: bool
) -> Iterator[Review | None]:
    start = Position()
    earlier = ""
    is_code = False
    for part in parts:
        if part is None:
            yield None
            continue
        if not earlier.strip():
            _refuse_question_marks(part.text)
            is_code = not is_named and starts_as_code(part.text)
        refuse_nonsense(checker, replace(part, text=earlier + part.text), start.line - earlier.count("\n"))
        yield Review(STANDARD_INPUT, replace(part, is_code=is_code), [], start)
        start = start.after(part.text)
        earlier = (earlier + part.text)[-_REMEMBERED:]


def _has_more(stream: BufferedReader) -> bool:
    """Tell whether reading would not wait. Windows cannot tell that of a pipe."""
    if stream.seekable():
        return True
    from select import select

    return sys.platform != "win32" and bool(select([stream], [], [], 0)[0])


def _refuse_question_marks(text: str) -> None:
    """PowerShell 5 pipes text as ASCII, with a question mark for each Arabic letter."""
    if sys.platform == "win32" and text.isascii() and text.count("?") > len(re.findall(r"\w", text)) + 1:
        raise DocumentError(files.QUESTION_MARKS, Cause.WRONG_ENCODING)


def _parts(
    stream: BufferedReader, override: str | None, may_read_ahead: Callable[[], bool]
) -> Iterator[TextDocument | None]:
    """Cut the stream between paragraphs. None says that what has arrived is to be answered first."""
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
        if not may_read_ahead():
            yield None
        unsettled_bytes += len(data)
        refuse_past(LONGEST_WITHOUT_SPACE, unsettled_bytes, files.NO_SPACE_IN_TEXT)
