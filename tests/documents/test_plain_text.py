import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.documents import (
    Cause,
    DocumentError,
    Encoding,
    Format,
    TextDocument,
    UnencodableError,
    open_document,
)
from softspell_gui.documents.io.limits import LARGEST_TEXT

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.", "ذهب الولد إلى المدرسة صباحا."
ENCODINGS = [
    Encoding(),
    Encoding("utf-8", bom=True),
    Encoding("utf-16-le", bom=True),
    Encoding("utf-16-be", bom=True),
    Encoding("cp1256"),
]
LINES = st.lists(st.sampled_from([*WRONG.split(), " ", "\xa0", "\u200f", "é", "1", "\n", "\r\n", "\r"])).map(
    "".join
)


@pytest.mark.parametrize("encoding", ENCODINGS, ids=repr)
def test_only_the_corrected_letters_change(corrected, encoding):
    layout = "{0}\r\n\r\n{0}\xa0\n{0}\r{0}"
    assert corrected("a.txt", encoding.encode(layout.format(WRONG))) == encoding.encode(layout.format(RIGHT))


@given(LINES, st.sampled_from(ENCODINGS))
def test_reading_and_saving_gives_the_same_bytes(text, encoding):
    data = encoding.encode(text)
    document = TextDocument.from_bytes(data, Format.TEXT)
    assert document.text == text
    assert document.saved(document.editable) == data


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_any_utf8_is_read_as_utf8(text):
    data = f"ب{text}".encode()
    document = TextDocument.from_bytes(data, Format.TEXT)
    assert document.encoding == Encoding()
    assert document.saved(document.editable) == data


@given(LINES, LINES)
def test_any_edit_is_read_back_as_it_was_typed(before, after):
    edited = TextDocument(after).editable
    assert TextDocument(TextDocument(before).saved(edited).decode()).editable == edited


def test_each_line_keeps_its_own_end_through_an_edit():
    document = TextDocument("أ\r\nب\nج\r\nد\u2029ه\ufdd0و")
    assert document.editable == "أ\nب\nج\nد\nه\nو"
    assert document.saved("جديد\nأ\nبب\nج\nد\nه\nو").decode() == "جديد\r\nأ\r\nبب\nج\r\nد\u2029ه\ufdd0و"


def test_direction_marks_do_not_make_utf8_look_like_windows_1256():
    assert TextDocument.from_bytes("\u200fفَقالَ مَلِكُ\u202b".encode(), Format.TEXT).encoding == Encoding()


@pytest.mark.parametrize("encoding", ["iso-8859-6", "utf-16-le", "utf-16", "utf-32", "utf-8-sig"])
def test_a_named_encoding_is_used_and_kept(corrected, encoding):
    assert corrected("a.txt", WRONG.encode(encoding), encoding=encoding) == RIGHT.encode(encoding)


def test_text_that_no_longer_fits_is_refused_and_fits_utf8():
    document = TextDocument("نص", Encoding("cp1256"))
    with pytest.raises(UnencodableError, match="U\\+1F600"):
        document.saved("نص 😀")
    assert dataclasses.replace(document, encoding=Encoding()).saved("نص 😀") == "نص 😀".encode()


def test_a_fix_that_the_encoding_lacks_leaves_the_word(corrected, replacer):
    data = WRONG.encode("cp1256")
    assert corrected("a.txt", data, checker=replacer("الى", "ٱلى")) == data


@pytest.mark.parametrize(
    ("data", "cause", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Cause.BINARY, "binary"),
        (bytes(range(1, 256)), Cause.WRONG_ENCODING, "--encoding"),
        (WRONG.encode("utf-16-le"), Cause.BINARY, "utf-16-le"),
        (f"{WRONG}\nنص\0".encode(), Cause.BINARY, "NUL in line 2"),
        (WRONG.encode("iso-8859-6"), Cause.WRONG_ENCODING, "name its encoding"),
        ("Мальчик утром пошел домой".encode("cp1251"), Cause.WRONG_ENCODING, "name its encoding"),
        (b"%PDF-1.7\n", Cause.OTHER_FORMAT, "PDF"),
        (b"{\\rtf1\\ansi}", Cause.OTHER_FORMAT, "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Cause.OTHER_FORMAT, "old Office file"),
        (f"{WRONG}\nنص".encode()[:-1], Cause.WRONG_ENCODING, "utf-8 near line 2"),
        (f"{WRONG}\n\n".encode() + WRONG.encode("cp1256"), Cause.WRONG_ENCODING, "utf-8 near line 3"),
        (WRONG.encode("utf-16")[:-1], Cause.BINARY, "UTF-16"),
    ],
)
def test_bad_input_is_named_with_its_cause(corrected, tmp_path, data, cause, words):
    with pytest.raises(DocumentError, match=f"bad.txt: .*{words}") as raised:
        corrected("bad.txt", data)
    assert raised.value.cause is cause
    assert (tmp_path / "bad.txt").read_bytes() == data


def test_an_oversized_file_is_refused(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(LARGEST_TEXT + 1)
    with pytest.raises(DocumentError, match="too large: the limit is 64 MB"):
        open_document(path)
