import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol import types

from softspell_gui.documents import Format
from softspell_gui.servers.lsp.buffer import Buffer, Position, format_for

TEXTS = st.text("aب😀\n\r\f\u2028", max_size=12)
ENCODINGS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def position_of(text, offset, encoding):
    *lines, last = re.split("\r\n|\r|\n", text[:offset])
    codec, width = ENCODINGS[encoding]
    return len(lines), len(last.encode(codec)) // width


def two_places(data, text):
    places = [
        place for place in range(len(text) + 1) if text[max(place - 1, 0) : place + 1] != "\r\n" or not place
    ]
    return sorted(data.draw(st.sampled_from(places)) for _ in range(2))


def change(start, end, text):
    return types.TextDocumentContentChangePartial(
        types.Range(types.Position(*start), types.Position(*end)), text
    )


@given(TEXTS, st.lists(TEXTS, max_size=5), st.sampled_from(sorted(ENCODINGS)), st.data())
def test_edits_give_the_text_that_the_client_has(text, insertions, encoding, data):
    buffer = Buffer(text, encoding)
    for inserted in insertions:
        start, end = two_places(data, text)
        buffer.apply(change(position_of(text, start, encoding), position_of(text, end, encoding), inserted))
        text = text[:start] + inserted + text[end:]
        assert buffer.text == text


@given(TEXTS, st.sampled_from(sorted(ENCODINGS)), st.data())
def test_a_position_moves_over_text(text, encoding, data):
    start, end = two_places(data, text)
    moved = Position(*position_of(text, start, encoding)).after(text, start, end, encoding)
    assert moved == position_of(text, end, encoding)


def test_a_position_past_an_end_stands_for_that_end():
    buffer = Buffer("ab\r\ncd", "utf-16")
    buffer.apply(change((0, 9), (0, 9), "!"))
    buffer.apply(change((1, 1), (7, 0), "?"))
    assert buffer.text == "ab!\r\nc?"


@pytest.mark.parametrize(
    ("uri", "language", "format"),
    [
        ("file:///a/b%20c.TXT", "", Format.TEXT),
        ("file:///a.md", "plaintext", Format.MARKDOWN),
        ("file:///a.srt", "srt", Format.SUBTITLES),
        ("untitled:Untitled-1", "plaintext", Format.TEXT),
        ("untitled:Untitled-1", "markdown", Format.MARKDOWN),
        ("file:///a.py", "python", None),
        ("file:///a.csv", "plaintext", None),
        ("file:///Makefile", "make", None),
        ("file:///a.docx", "plaintext", None),
    ],
)
def test_only_prose_has_a_format(uri, language, format):
    assert format_for(uri, language) is format
