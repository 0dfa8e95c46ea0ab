"""Check plain text as it arrives, in constant memory."""

from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.documents.batch import check_reviews
from softspell_gui.documents.errors import naming
from softspell_gui.documents.formats import Format
from softspell_gui.documents.io.encoding import Decoder, Encoding
from softspell_gui.documents.io.limits import LONGEST_WITHOUT_SPACE, refuse_past
from softspell_gui.documents.opening import read_document
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.documents.review import Position, Review
from softspell_gui.engine.text.paragraphs import settled_length

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

STANDARD_INPUT = Path("-")

_BLOCK = 1 << 18


def review_stream(
    checker: "Checker", stream: BufferedIOBase, encoding: str | None = None, format: Format = Format.TEXT
) -> Iterator[Review]:
    """Yield reviews of consecutive parts of a stream, with the findings that the same file would have."""
    start = Position()
    with naming("standard input"):
        # In the other formats, what is prose depends on the whole text.
        parts = (
            _parts(stream, encoding) if format is Format.TEXT else [read_document(stream, format, encoding)]
        )
        for part in parts:
            review = Review(STANDARD_INPUT, part, [], start)
            list(check_reviews(checker, [review]))
            yield review
            start = start.after(part.text)


def _parts(stream: BufferedIOBase, override: str | None) -> Iterator[TextDocument]:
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
                text[:length], Encoding(decoder.encoding.name, decoder.encoding.bom and is_first)
            )
            text, is_first, unsettled_bytes = text[length:], False, 0
        if not data:
            return
        unsettled_bytes += len(data)
        refuse_past(LONGEST_WITHOUT_SPACE, unsettled_bytes, "has too long a stretch without a space")
