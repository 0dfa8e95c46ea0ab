from pathlib import Path

import pytest

from softspell_gui.engine.finding import ALL, SOFT, Category

CASES = [
    line.split("\t")
    for line in (Path(__file__).parent / "data" / "cases.tsv").read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize(("kind", "text", "expected"), CASES, ids=[case[0] for case in CASES])
def test_faults_reported_against_other_tools(checker, kind, text, expected):
    assert checker.correct(text) == expected, kind


@pytest.mark.parametrize(
    ("sentence", "written", "fix", "category"),
    [
        ("تعمل {} على تحسين الخدمات.", "الحكةمة", "الحكومة", Category.TYPO),
        ("نقل المريض إلى {} في الليل.", "المستفى", "المستشفى", Category.TYPO),
        ("أعلنت الشركة عن {} جديد للتدريب.", "برنامدج", "برنامج", Category.TYPO),
        ("هذه {} مهمة عن المشروع.", "معلموات", "معلومات", Category.TYPO),
        ("تحدث {} مع مديره عن الراتب.", "الموضف", "الموظف", Category.TYPO),
        ("أردت الخروج {} المطر منعني.", "لاكن", "لكن", Category.TYPO),
        ("قرأت {} الكتاب مرتين.", "هاذا", "هذا", Category.TYPO),
        ("كان المنظر {} جدا.", "جمييييلا", "جميلا", Category.TYPO),
        ("أشرقت {} بعد ليلة ممطرة.", "اشمس", "الشمس", Category.TYPO),
        ("عندي {} عن موعد الامتحان.", "سوال", "سؤال", Category.TYPO),
        ("يصل زميلي {} قبل الموعد.", "دايما", "دائما", Category.TYPO),
        ("أعلنت وزارة {} نتائج الامتحانات.", "التربيقه", "التربية", Category.TYPO),
        ("اشترينا الخبز {} من السوق.", "و الحليب", "والحليب", Category.SPACING),
        ("زرنا المتحف {} في يوم واحد.", "و القلعه", "والقلعة", Category.SPACING),
        ("هذا أمر {} قبوله أبدا.", "لايمكن", "لا يمكن", Category.SPACING),
        ("شكرا لك {} على المساعدة.", "ياأخي", "يا أخي", Category.SPACING),
        ("سنلتقي غدا {}.", "انشاء الله", "إن شاء الله", Category.SPACING),
        ("خرج الطلاب {} بعد الظهر.", "منالمدرسة", "من المدرسة", Category.SPACING),
        ("تسعى الدولة إلى تطوير {} الوطني.", "الاقت صاد", "الاقتصاد", Category.SPACING),
        ("هذه {} عن السفر.", "حکایة", "حكاية", Category.LETTERS),
    ],
)
def test_one_finding_fixes_the_word(checker, sentence, written, fix, category):
    found = [(f.text, f.suggestions[0].text, f.category) for f in checker.check(sentence.format(written))]
    assert found == [(written, fix, category)]


@pytest.mark.parametrize(
    "text",
    ["النقطتان أ و ب متساويتان.", "هههههه كان يوما ممتعا.", "بدأ إنشاء الجسر هذا العام.", "هو لاعب ماهر."],
)
def test_lookalikes_stay(checker, text):
    assert checker.correct(text) == text


@pytest.mark.parametrize("gap", ["\xa0", "  ", " \xa0"])
def test_a_doubled_or_no_break_space_is_closed_like_a_plain_one(checker, gap):
    assert checker.correct(f"زرنا{gap}المتحف و{gap}القلعهُ.") == f"زرنا{gap}المتحف والقلعةُ."
    assert checker.correct(f"تسعى الدولة إلى تطوير الاقت{gap}صاد الوطني.").count("الاقتصاد") == 1


@pytest.mark.parametrize("gap", ["\t", "    "])
def test_a_wide_gap_is_layout(checker, gap):
    assert checker.check(f"زرنا المتحف و{gap}القلعة.") == []


def test_a_finding_never_spans_a_line_break(checker):
    assert checker.correct("اشترينا الخبز و\nالحليب من السوق.") == "اشترينا الخبز و\nالحليب من السوق."


def test_each_category_can_be_switched_off(checker):
    text = "زرنا المتحف و القلعه."
    assert checker.configured(categories=SOFT).correct(text) == "زرنا المتحف و القلعة."
    assert checker.configured(categories=ALL - {Category.TEH_MARBUTA}).correct(text) == "زرنا المتحف والقلعه."
