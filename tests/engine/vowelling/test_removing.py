import pytest

from softspell_gui.engine.vowelling.voweller import Voweller

remove = Voweller("none").vowel


@pytest.mark.parametrize(
    ("text", "bare"),
    [
        ("ذَهَبَ الْوَلَدُ صَبَاحًا.", "ذهب الولد صباحا."),
        ("هَٰذَا كِتَـــابٌ", "هذا كتـــاب"),
        ("وصل ّ الضيف", "وصل  الضيف"),
        ("سَا\u0654َلَ عَنْهُ", "سا\u0654ل عنه"),
        ("وَقَرَأَ: إِنَّ اللَّهَ مَعَ الصَّابِرِينَ. ثُمَّ سَكَتَ", "وقرأ: إِنَّ اللَّهَ مَعَ الصَّابِرِينَ. ثم سكت"),
        ("اِفْتَحْ مَلَفّ_جَدِيد.txt الآنَ", "افتح مَلَفّ_جَدِيد.txt الآن"),
    ],
)
def test_marks_come_out_of_prose_only(text, bare):
    assert remove(text) == bare


@pytest.mark.parametrize(
    "text", ["﴿قُلْ هُوَ اللَّهُ أَحَدٌ﴾", "ٱلْحَمْدُ لِلَّهِ رَبِّ ٱلْعَٰلَمِينَ", "این یک جملهٔ فارسی است و اصلاً تغییر نمی‌کند"]
)
def test_the_quran_and_other_languages_keep_their_marks(text):
    assert remove(text) == text
