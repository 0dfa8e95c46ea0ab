import io
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from softspell_gui.documents import DocumentError, review_files
from softspell_gui.documents.stream import review_stream

WRONG = "ذهب الولد الى المدرسه صباحا"


class Pipe(io.BytesIO):
    """Hands over a few bytes at a time, as a slow writer would."""

    def __init__(self, data, sizes):
        super().__init__(data)
        self.sizes = cycle(sizes)

    def read1(self, size):
        return super().read1(min(size, next(self.sizes)))


def places(reviews):
    return [
        (line, column, review.start.offset + finding.start, finding.text)
        for review in reviews
        for line, column, finding in review.located()
    ]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([WRONG, WRONG, "Title\n", ". ", " ", "\n", "\r\n", "\r"]), max_size=12).map(
        "".join
    ),
    st.sampled_from(
        [("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("cp1256", None), ("utf-16",) * 2]
    ),
    st.lists(st.integers(1, 80), min_size=1),
)
def test_a_stream_gives_what_the_file_gives(checker, tmp_path_factory, text, encodings, sizes):
    encoding, override = encodings
    path = tmp_path_factory.getbasetemp() / "stream.txt"
    path.write_bytes(text.encode(encoding))
    (whole,) = review_files(checker, [path], override)
    parts = list(review_stream(checker, Pipe(text.encode(encoding), sizes), override))
    assert b"".join(part.corrected_bytes() for part in parts) == whole.corrected_bytes()
    assert places(parts) == places([whole])


@pytest.mark.parametrize("separator", ["\n", " ", ".\n"])
def test_an_endless_stream_is_checked_as_it_comes(replacer, separator):
    pipe = Pipe((WRONG + separator).encode() * 40_000, [65_536])
    first = next(review_stream(replacer("الى", "إلى"), pipe))
    assert first.fixes
    assert pipe.tell() < 300_000


def test_a_stream_that_never_breaks_is_refused(replacer):
    with pytest.raises(DocumentError, match=r"standard input: .* without a space"):
        list(review_stream(replacer("الى", "إلى"), io.BytesIO(b"x" * 5_000_000)))


@pytest.mark.parametrize("encodings", [("utf-8", "cp1256"), ("cp1256", "utf-8")])
def test_a_change_of_encoding_is_an_error(checker, encodings):
    first, second = (f"{WRONG}.\n".encode(encoding) for encoding in encodings)
    with pytest.raises(DocumentError, match="utf-8 near line"):
        list(review_stream(checker, Pipe(first + second, [len(first), 999])))
