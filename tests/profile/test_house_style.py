import pytest

from softspell_gui.errors import SoftspellError
from softspell_gui.profile import house_style
from softspell_gui.profile.house_style import Replacement

EMAIL = Replacement("ايميل", "بريد إلكتروني", "نعرّب، ولا ننقل")
PHONE = Replacement("تلفون محمول", "جوال")


def test_an_entry_takes_the_place_of_one_for_the_same_words():
    assert house_style.add([EMAIL._replace(preferred="بريد"), PHONE]) == 2
    assert house_style.add([EMAIL, Replacement(" تلفون\u200f  محمول\n", "جوال ")]) == 1
    assert house_style.replacements() == [EMAIL, PHONE]
    assert house_style.remove(["تلفون  محمول", "غائب", "\udcff"]) == 1
    assert house_style.replacements() == [EMAIL]


@pytest.mark.parametrize(
    "entry",
    [("", "هاتف"), ("...", "…"), ("هاتف", " "), ("هاتف", "هاتف"), ("ب" * 101, "ب"), ("أ", "ب", "ج" * 501)],
)
def test_nothing_is_added_beside_a_bad_entry(entry):
    with pytest.raises(SoftspellError):
        house_style.add([EMAIL, Replacement(*entry)])
    assert house_style.replacements() == []


@pytest.mark.parametrize("name", ["style.tsv", "style.csv", "style.txt"])
def test_an_export_imports_whole(tmp_path, name):
    entries = sorted([EMAIL, PHONE, Replacement('أ، "ب"', "ج, د", '"هكذا"'), Replacement("جداً", "جدًّا")])
    house_style.add(entries)
    assert house_style.export_file(tmp_path / name) == 4
    house_style.remove(entry.written for entry in entries)
    assert house_style.import_file(tmp_path / name) == 4
    assert house_style.replacements() == entries


@pytest.mark.parametrize(
    "data",
    [
        "ايميل\tبريد إلكتروني\tنعرّب، ولا ننقل\r\nتلفون محمول\tجوال\t\r\n".encode("utf-16"),
        "الخطأ;الصواب;ملاحظة\r\nايميل;بريد إلكتروني;نعرّب، ولا ننقل\r\n;;\r\nتلفون محمول;جوال;".encode(
            "cp1256"
        ),
        '# style\n\nايميل، بريد إلكتروني، "نعرّب، ولا ننقل"\nتلفون محمول، جوال\n'.encode(),
        'Wrong,Right\r"ايميل","بريد إلكتروني","نعرّب، ولا ننقل"\rتلفون محمول,جوال\r'.encode("utf-8-sig"),
        "الصواب;الخطأ;السبب\nبريد إلكتروني;ايميل;نعرّب، ولا ننقل\nجوال;تلفون محمول\n".encode(),
        "sep=,\nدليل الأسلوب,,,\n,,,\nم,ملاحظة,الخطأ,الصواب\n1,نعرّب، ولا ننقل,ايميل,بريد إلكتروني\n"
        "2,,تلفون محمول,جوال\n".encode(),
    ],
    ids=["unicode text", "semicolons and a heading", "typed", "quoted", "right first", "a title and numbers"],
)
def test_tables_are_imported_as_they_are_saved(tmp_path, data):
    (tmp_path / "style.csv").write_bytes(data)
    house_style.import_file(tmp_path / "style.csv")
    assert house_style.replacements() == [EMAIL, PHONE]


def test_a_bad_row_is_named_and_nothing_is_imported(tmp_path):
    (tmp_path / "style.txt").write_bytes("تلفون\tهاتف\n\nايميل\n".encode())
    with pytest.raises(SoftspellError, match=r"style\.txt: line 3") as raised:
        house_style.import_file(tmp_path / "style.txt")
    assert "السطر 3" in raised.value.describe("ar")
    assert house_style.replacements() == []


def test_an_entry_that_reads_like_headings_does_not_hide_those_above_it(tmp_path):
    (tmp_path / "style.txt").write_bytes("تلفون محمول\tجوال\nخطأ\tصواب\n".encode())
    assert house_style.import_file(tmp_path / "style.txt") == 2
