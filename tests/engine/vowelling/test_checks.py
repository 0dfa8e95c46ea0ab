import subprocess
import sys
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from softspell_gui.engine import SPELLING, Category
from softspell_gui.engine.arabic.marking import WITHOUT_MARKS


def nfc(text):
    return unicodedata.normalize("NFC", text)


def found(checker, text):
    findings = [each for each in checker.check(text) if each.category is Category.VOWELS]
    return [(each.rule, nfc(each.suggestions[0].text), each.certain) for each in findings]


@pytest.mark.parametrize(
    ("text", "rule", "repair", "certain"),
    [
        ("جَلَسََ الطِّفْلُ.", "mark-doubled", "جَلَسَ", True),
        ("وصلت الرسالة أخيرًاً، وقرأتها فورًا.", "mark-doubled", "أخيرًا", True),
        ("لا أحب إلاّ الصدق.", "shadda-on-alef", "إلّا", True),
        ("لَا أُحِبُّ إِلاَّ الصِّدْقَ.", "shadda-on-alef", "إِلَّا", True),
        ("لَهُ خُلودٌوزحفٌ ثابت.", "tanwin-inside", "خُلودٌ وزحفٌ", False),
        ("عاد كزعيم ٍ للحزب.", "lone-mark", "كزعيمٍ", False),
        ("هذه الماّدة صعبة.", "shadda-on-alef", "المادّة", False),
        ("حتىّ الصغار يعرفون ذلك.", "shadda-on-alef", "حتّى", False),
        ("شكراَ لك.", "vowel-on-alef", "شكراً", True),
        ("شَرِبَْ الْمَرِيضُ الدَّوَاءَ.", "vowel-and-sukun", "شَرِبَ", False),
        ("نَامَ الْوَلَدَُ مُبَكِّرًا.", "two-vowels", "الْوَلَدُ", False),
        ("سَافَرْنَا بِالْقِطَارٍ.", "tanwin-with-article", "بِالْقِطَارِ", False),
        ("رَأَيْتُ الْقَمَرًا.", "tanwin-with-article", "الْقَمَرَ", False),
        ("ذهب إَلى البيت.", "hamza-takes-kasra", "إِلى", False),
        ("كًتب الولد درسه.", "tanwin-inside", "كَتب", False),
        ("مررت برجلً كريم.", "tanwin-of-another-case", "برجلٍ", False),
        ("هَذَا بَيْتُنْ وَاسِعٌ.", "tanwin-not-nun", "بَيْتٌ", False),
        ("الكتاب جميل جدا ً.", "lone-mark", "جداً", True),
        ("انتهى الاجتماع ُ قبل الظهر.", "lone-mark", "الاجتماع", False),
        ("كتب الولد،ً ثم نام.", "lone-mark", "،", False),
        ("َكتب الولد.", "lone-mark", "ك", False),
        ("جَلَسَ الْوَلَدُ فِي الْبَيْتُ.", "unlikely-ending", "الْبَيْتِ", False),
        ("لَمْ يَذْهَبُ أَخِي إِلَى الْعَمَلِ.", "unlikely-ending", "يَذْهَبْ", False),
        ("السَّمَاءُ صَافَيَةٌ الْيَوْمَ.", "unlikely-vowel", "صَافِيَةٌ", False),
    ],
)
def test_a_wrong_mark_gets_its_repair(checker, text, rule, repair, certain):
    assert found(checker, text) == [(rule, nfc(repair), certain)]


@pytest.mark.parametrize(
    "text",
    [
        "له والدٌ كريم، ولديه التزامٌ واضح.",
        "جاء عمرٌو ومعه فتًى صغير.",
        "لاَ تَخَفْ يَا وَلَدِي.",
        "ضُرِبَ اللِّصُّ ضَرْبًا شَدِيدًا.",
        "رَأَيْتُ الْمُعَلِّمَاتِ فِي الصَّفِّ.",
        "لَمْ يَدْعُ أَحَدًا، وَذَهَبَ إِلَى حَيْثُ يُرِيدُ.",
        "هذا عربىّ أصيل.",
        "الفتحة (ـَ) والشدة « ّ ».",
        "قرأت كتابً مفيداً.",
        "﴿قُلْ هُوََ اللَّهُ أَحَدٌ﴾",
    ],
)
def test_what_is_right_or_another_checks_business_is_left(checker, text):
    assert found(checker, text) == []


def test_a_vowel_typed_twice_may_be_a_tanwin(checker):
    assert checker.check("له شعبية واسعة خاصةََ بين الشباب.")[0].suggestions[0].text == "خاصةً"


def test_a_lone_mark_that_opens_a_wrapped_line_keeps_to_that_line(checker):
    (finding,) = checker.configured(categories={Category.VOWELS}).check("قال \n \u064eله\n ذلك")
    assert (finding.text, finding.suggestions[0].text) == ("\u064eل", "ل")


def test_a_doubt_names_both_vowels(checker):
    (finding,) = checker.check("جَلَسَ الْوَلَدُ فِي الْبَيْتُ.")
    assert "a kasra at its end, not a damma" in finding.message()
    assert "الكسرة في آخرها، لا الضمة" in finding.message("ar")


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("سَلَّمْتُ عَلَى المُعَلِّمُونَ.", "المُعَلِّمِينَ"),
        ("لَمْ يَبْقَى أَحَدٌ.", "يَبْقَ"),
        ("لَمْ يَقُولُ الحَقَّ.", "يَقُلِ"),
        ("رَأَيْتُ أَبُوكَ.", "أَبَاكَ"),
        ("كان مُتقذّمًا في دروسه.", "مُتقدّمًا"),
        ("اَكَلَ الوَلَدُ الخُبْزَ.", "أَكَلَ"),
        ("كان الطعام لذيذًا، وكان المكان نظيف.", "نظيفًا"),
        ("كان الطعام لذيذاً، وكان المكان نظيف.", "نظيفاً"),
        ("كان الطعام لذيذا، وكان المكان نظيف.", "نظيفا"),
    ],
)
def test_a_fix_is_vowelled_as_its_text_is_even_with_the_category_off(checker, text, fix):
    (finding,) = checker.configured(categories=SPELLING | {Category.GRAMMAR}).check(text)
    assert nfc(finding.suggestions[0].text) == nfc(fix)


PIECES = [
    "كتب",
    "ال",
    "ولد",
    "ا",
    "ى",
    "ة",
    "إ",
    "لا",
    "ﻻ",
    "ن",
    "و",
    "ـ",
    " ",
    " ",
    ".",
    "\n",
    "3",
    "x",
    "\u0654",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*PIECES, *map(chr, WITHOUT_MARKS)]), max_size=14).map("".join))
@example("أ\u064b\u064e")
def test_a_certain_repair_of_any_jumble_changes_only_marks_and_spaces(checker, text):
    def letters(written):
        return written.translate(WITHOUT_MARKS).replace(" ", "")

    for finding in checker.check(text):
        assert finding.text == text[finding.start : finding.end]
        if finding.category is Category.VOWELS:
            assert finding.suggestions[0].text != finding.text
            assert not finding.certain or letters(finding.suggestions[0].text) == letters(finding.text)


@pytest.mark.parametrize(
    ("text", "unneeded"),
    [
        ("ذهب الولد الى المدرسه.", "engine.vowelling."),
        ("شكراً، ذهب المعلّم الى البيت.", "networks.vowels.network"),
    ],
)
def test_text_with_few_marks_or_none_does_not_load_what_it_does_not_need(text, unneeded):
    program = f"import sys, softspell_gui.engine as e; e.Checker().check({text!a}); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "engine.stages.vowels" in modules
    assert unneeded not in modules
