from dataclasses import replace

import pytest

from softspell_gui.engine import Category, Replacement
from softspell_gui.engine.finding import apply_certain


def usage(checker, text, **settings):
    findings = checker.configured(**settings).check(text)
    return [(each.text, each.suggestions[0].text) for each in findings if each.category is Category.USAGE]


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("كان حضورها ملفتاً للنظر.", "ملفتاً", "لافتاً"),
        ("أعجبت بالملفتة منها.", "بالملفتة", "باللافتة"),
        ("لم يحتاروا في الأمر.", "يحتاروا", "يحاروا"),
        ("لم يحتر في الأمر.", "يحتر", "يحر"),
        ("حاز الباحث على جائزة الدولة.", "على جائزة", "جائزة"),
        ("حاز على وسام في العيد.", "على وسام", "وساما"),
        ("سَوْفَ لَنْ نحضر.", "سَوْفَ لَنْ", "لَنْ"),
    ],
)
def test_a_fix_agrees_with_what_it_replaces(checker, text, old, new):
    assert usage(checker, text) == [(old, new)]


def test_a_word_beside_the_mistake_may_have_a_soft_mistake(checker):
    assert usage(checker, "اجاب الوزير على الاسئله كلها.") == [("على", "عن")]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("تجنب الأطعمة الغير صحيه دائما.", "تجنب الأطعمة غير الصحية دائما."),
        ("أما نحن إشترينا بيتا.", "أما نحن فاشترينا بيتا."),
        ("كلما قل العرض كلما إرتفع السعر.", "كلما قل العرض ارتفع السعر."),
    ],
)
def test_a_doubt_and_the_fix_of_a_word_that_it_changes_are_both_offered(checker, text, right):
    findings = checker.check(text)
    assert [finding.certain for finding in findings] == [False, True]
    assert apply_certain(text, [replace(finding, certain=True) for finding in findings]) == right


def test_no_doubt_reaches_across_a_sentence_or_a_line(checker):
    assert usage(checker, "لم يحضر أمس. وهو لا يغيب أبدا.") == []
    assert usage(checker, "قال إنه سوف\nلن نعرف") == []


def test_correct_changes_nothing(checker):
    text = "سوف لن يتواجد المدير لوحده."
    assert len(usage(checker, text)) == 3
    assert checker.correct(text) == text


def test_the_users_own_word_is_not_doubted(checker):
    text = "قرأت قصة شيقة."
    assert usage(checker, text)
    assert not usage(checker, text, dictionary=["شيقة"])
    assert not usage(checker, text, replacements=[Replacement("شائقة", "شيقة")])
