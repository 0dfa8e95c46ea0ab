import random

import pytest

from softspell_gui.errors import SoftspellError
from softspell_gui.profile import dictionary
from softspell_gui.profile.store import store_path


def test_words_are_added_once_and_removed():
    assert dictionary.add(["زمكان", "حوكمة", "زمكان"]) == 2
    assert dictionary.words() == ["حوكمة", "زمكان"]
    assert dictionary.remove(["حوكمة", "غائبة", "\udcff"]) == 1
    assert dictionary.words() == ["زمكان"]


def test_a_word_is_stored_in_plain_letters():
    assert dictionary.add(["أَتْمَتَة", " أتمـــتة\u200f", "ا\u0654تمتة", "ﺃﺗﻤﺘﺔ"]) == 1
    assert dictionary.words() == ["أتمتة"]


@pytest.mark.parametrize("entry", ["", "كلمة " * 7, "12", "ب" * 101])
def test_anything_but_a_word_or_a_name_is_refused(entry):
    with pytest.raises(SoftspellError, match="not a word"):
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


def test_a_name_of_several_words_is_one_entry_through_export_and_import(tmp_path):
    assert dictionary.add([" لامينُ \u00a0يامال", "لامين يامال"]) == 1
    dictionary.export_file(tmp_path / "words.txt")
    assert dictionary.remove(["لامين", "لامين  يامال"]) == 1
    assert dictionary.import_file(tmp_path / "words.txt") == 1
    assert dictionary.words() == ["لامين يامال"]


def test_a_list_with_counts_gives_its_words(tmp_path):
    (tmp_path / "words.txt").write_bytes("زمكان 12\n7\tحوكمة\n".encode())
    dictionary.import_file(tmp_path / "words.txt")
    assert dictionary.words() == ["حوكمة", "زمكان"]


def test_a_list_in_another_encoding_is_refused_until_that_is_named(tmp_path):
    words = ["مستشفيات", "مكتبتهم", "يفعلون", "الفلكيون", "نيوكليوتيد", "كهرومغناطيسي", "ليمونة", "تلفزيون"]
    (tmp_path / "words.txt").write_bytes("\n".join(words).encode("cp720"))
    with pytest.raises(SoftspellError, match="--encoding"):
        dictionary.import_file(tmp_path / "words.txt")
    dictionary.import_file(tmp_path / "words.txt", "cp720")
    assert dictionary.words() == list(dictionary.entries()) == sorted(words)


def test_no_copy_of_a_removed_word_is_left_in_a_large_store():
    draw = random.Random(0)
    words = ["".join(draw.choices("بتثجحخدذرزسشصضطظعغفقكلمن", k=draw.randint(8, 12))) for _ in range(6000)]
    dictionary.add(words)
    dictionary.remove(words[::2])
    stored = store_path().read_bytes()
    assert [word for word in words if word.encode() in stored] == words[1::2]
