import pytest

from softspell_gui.errors import SoftspellError
from softspell_gui.profile import dictionary


def test_words_are_added_once_and_removed():
    assert dictionary.add(["زمكان", "حوكمة", "زمكان"]) == 2
    assert dictionary.words() == ["حوكمة", "زمكان"]
    assert dictionary.remove(["حوكمة", "غائبة", "\udcff"]) == 1
    assert dictionary.words() == ["زمكان"]


def test_a_word_is_stored_in_plain_letters():
    assert dictionary.add(["أَتْمَتَة", " أتمـــتة\u200f", "ا\u0654تمتة", "ﺃﺗﻤﺘﺔ"]) == 1
    assert dictionary.words() == ["أتمتة"]


@pytest.mark.parametrize("entry", ["", "كلمتان اثنتان", "12", "ب" * 101])
def test_anything_but_one_word_is_refused(entry):
    with pytest.raises(SoftspellError, match="not a single word"):
        dictionary.add(["زمكان", entry])
    assert dictionary.words() == []


@pytest.mark.parametrize(
    "data",
    [
        "حوكمة\r\n\r\nزمكان ".encode("cp1256"),
        "#LID 1025\r\nحوكمة\r\nزمكان\r\n".encode("utf-16"),
        "2\nحوكمة/AB\nزمكان/12\n".encode(),
        "OOoUserDict1\nlang: ar\ntype: positive\n---\nحوكمة\nزمكان\n".encode(),
        '"حوكمة"، زمكان'.encode("utf-8-sig"),
    ],
    ids=["notepad", "word", "hunspell", "libreoffice", "commas"],
)
def test_word_lists_are_imported_as_they_are_saved(tmp_path, data):
    (tmp_path / "words.dic").write_bytes(data)
    assert dictionary.import_file(tmp_path / "words.dic") == 2
    assert dictionary.words() == ["حوكمة", "زمكان"]


def test_an_export_has_a_word_a_line(tmp_path):
    dictionary.add(["زمكان", "حوكمة"])
    assert dictionary.export_file(tmp_path / "words.txt") == 2
    assert (tmp_path / "words.txt").read_bytes().decode() == "حوكمة\nزمكان\n"
