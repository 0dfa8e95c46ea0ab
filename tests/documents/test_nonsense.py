import pytest

from softspell_gui.documents import Cause, DocumentError

CUE = "1\r\n00:00:01,000 --> 00:00:02,000\r\n{}\r\n\r\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("오늘은 날씨가 정말 좋습니다. 우리 같이 공원에 갈까요?", "euc-kr"),
        ("今天天氣很好，我們一起去公園散步吧。", "big5"),
        ("Мальчик утром пошел в школу вместе с друзьями.", "koi8-r"),
        ("Müller öffnete die Tür, während Jörg über die Straße lief.", "latin-1"),
        ("ذهب الولد إلى المدرسة صباحا مع أصدقائه.", "iso-8859-6"),
    ],
)
def test_another_legacy_encoding_is_refused_until_it_is_named(corrected, tmp_path, text, encoding):
    data = (CUE.format(text) * 3).encode(encoding)
    with pytest.raises(DocumentError, match=r"a\.srt: .*--encoding") as raised:
        corrected("a.srt", data)
    assert raised.value.cause is Cause.WRONG_ENCODING
    assert (tmp_path / "a.srt").read_bytes() == data
    assert corrected("a.srt", data, encoding=encoding) == data


@pytest.mark.parametrize(
    "text",
    [
        "نعم",
        "\u200fشكرا\u200e",
        "Il a été très déçu à l'école.",
        "It’s “fine” – really.",
        "من به مدرسه رفتم و کتاب خواندم.",
    ],
)
def test_windows_1256_opens_whatever_its_language_and_length(corrected, text):
    assert corrected("a.txt", text.encode("cp1256")) == text.encode("cp1256")
