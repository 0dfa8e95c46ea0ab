import pytest

from softspell_gui.engine.arabic.marking import OPEN, WRITTEN, mark_of, spelt_out, tanwin_follows_alef
from softspell_gui.engine.text.respell import read_letters


def printed(written):
    letters = read_letters(written)
    word = "".join(letter.plain for letter in letters)
    marks = spelt_out(word, [mark_of(letter.marks) for letter in letters])
    return "".join(
        letter + ("*" if mark == OPEN else WRITTEN[mark]) for letter, mark in zip(word, marks, strict=True)
    )


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("كِتاباً", "كِتَابًا"),
        ("كِتَاْبَاً", "كِتَابًا"),
        ("يَقُوْلُ", "يَقُولُ"),
        ("كَبيرةٌ", "كَبِيرَةٌ"),
        ("القَمَرُ", "الْقَمَرُ"),
        ("الْش\u0651\u064eمْسُ", "الش\u0651\u064eمْسُ"),
        ("الاِسْمُ", "الِاسْمُ"),
        ("بالبَيْتِ", "بِالْبَيْتِ"),
        ("إلاَّ", "إِل\u0651\u064eا"),
        ("اللهُ", "الل\u0651\u064eهُ"),
        ("كَتَبوا", "كَتَبُوا"),
        ("سَعَوْا", "سَعَوْا"),
        ("مِائَةٌ", "مِائَةٌ"),
        ("لاِبْنِهِ", "لِابْنِهِ"),
        ("باسْتِخْدامِ", "بِاسْتِخْدَامِ"),
        ("عَبْدُالعَزيزِ", "عَبْدُالْعَزِيزِ"),
        ("حَفْتَر", "حَفْتَر*"),
    ],
)
def test_every_habit_is_spelt_out_as_publishers_print(written, expected):
    assert printed(written) == expected


@pytest.mark.parametrize(("text", "follows"), [("شكراً جداً غدًا", True), ("شكرًا", False), ("مدرسةً", None)])
def test_the_order_of_tanwin_and_alef_is_the_commoner_one(text, follows):
    assert tanwin_follows_alef(text) is follows
