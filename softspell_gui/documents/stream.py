"""Check plain text as it arrives, in constant memory."""

from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.documents.batch import Result, check_reviews
from softspell_gui.documents.encoding import Decoder, Encoding
from softspell_gui.documents.errors import DocumentError, naming
from softspell_gui.documents.limits import LONGEST_WITHOUT_SPACE, refuse_past
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.documents.review import Position, Review
from softspell_gui.engine.paragraphs import settled_length

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

STANDARD_INPUT = Path("-")
STANDARD_INPUT_NAME = "standard input"

_BLOCK = 1 << 18


def review_stream(
    checker: "Checker", stream: BufferedIOBase, encoding: str | None = None
) -> Iterator[Result]:
    """Yield reviews of consecutive parts of a stream, whose findings are those of the same text in a file."""
    start = Position()
    try:
        for part in _parts(stream, encoding):
            yield from check_reviews(checker, [Review(STANDARD_INPUT, part, [], start)])
            start = start.after(part.text)
    except DocumentError as error:
        yield error


def _parts(stream: BufferedIOBase, override: str | None) -> Iterator[TextDocument]:
    """Cut the stream between paragraphs, without waiting for more than has arrived."""
    decoder = Decoder(override)
    text = ""
    is_first = True
    unsettled_bytes = 0
    with naming(STANDARD_INPUT_NAME):
        while True:
            data = stream.read1(_BLOCK)
            text += decoder.decode(data, final=not data)
            length = settled_length(text) if data else len(text)
            if length or not data:
                encoding = Encoding(decoder.encoding.name, decoder.encoding.bom and is_first)
                yield TextDocument(text[:length], encoding)
                text, is_first, unsettled_bytes = text[length:], False, 0
            if not data:
                return
            unsettled_bytes += len(data)
            refuse_past(LONGEST_WITHOUT_SPACE, unsettled_bytes, "has too long a stretch without a space")
