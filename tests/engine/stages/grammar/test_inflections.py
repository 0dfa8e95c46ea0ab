import pytest

from softspell_gui.engine import SPELLING, Category
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.stages.grammar.marks import has_marked_ending, reinflected
from softspell_gui.engine.stages.grammar.rules import RULES


def grammar(checker, text):
    return [finding for finding in checker.check(text) if finding.category is Category.GRAMMAR]


@pytest.mark.parametrize(
    ("text", "fix", "rule"),
    [
        ("كان الجو جميل في الصباح.", "جميلا", "accusative-alef"),
        ("زرنا متاحفا كثيرة.", "متاحف", "diptote-alef"),
        ("حضر المهندسين إلى الموقع صباحا.", "المهندسون", "plural-nominative"),
        ("قرأت الخبر في الصحيفتان.", "الصحيفتين", "dual-oblique"),
        ("اجتمع الوزير مع ممثلين الشركات.", "ممثلي", "construct-nun"),
        ("تحدثت مع أبوك أمس.", "أبيك", "five-nouns-genitive"),
        ("الطلاب يدرسوا كل يوم في المكتبة.", "يدرسون", "indicative-nun"),
        ("لن يذهبون إلى الملعب اليوم.", "يذهبوا", "subjunctive-nun"),
        ("لم يأتي أحد إلى الحفل.", "يأت", "jussive-weak"),
        ("لم يستطيع الفريق الوصول إلى الملعب.", "يستطع", "jussive-hollow"),
        ("جاري تحميل الملف.", "جارٍ", "defective-noun"),
        ("جاري التحميل", "جارٍ", "defective-noun"),
        ("هذا أمرا مهم.", "أمر", "surplus-alef"),
        ("سكنت في مدينة كبير.", "كبيرة", "adjective-gender"),
        ("الحكومة يعمل على حل المشكلة.", "تعمل", "verb-gender"),
        ("هذا الصفحة غير متاحة.", "هذه", "demonstrative-gender"),
        ("حذفنا الرسالة الذي وصلت أمس.", "التي", "relative-agreement"),
        ("انتظرت خمسة ساعات في المطار.", "خمس", "number-for-feminine"),
        ("وصل القطار في الساعة الحادية عشر.", "عشرة", "number-agrees"),
    ],
)
def test_a_mistake_is_found_under_its_rule_and_its_fix_passes(checker, text, fix, rule):
    (finding,) = (each for each in grammar(checker, text) if each.rule == rule)
    assert finding.suggestions[0].text == fix
    assert grammar(checker, text[: finding.start] + fix + text[finding.end :]) == []


def test_an_ending_that_the_writer_vowelled_is_believed_sooner():
    assert all(map(has_marked_ending, ["مستندًا", "مستنداً", "ألغِ", "كَتَبَت"]))
    assert not any(map(has_marked_ending, ["يُكتب", "مهمّ", "جمـيل"]))


@pytest.mark.parametrize("text", ["جاري رجل طيب.", "جاري العزيز، شكرا لك.", "زارني جاري في المساء."])
def test_my_neighbour_keeps_his_yeh(checker, text):
    assert grammar(checker, text) == []


def test_every_edit_has_a_rule():
    assert set(RULES) == set(Edit) - {Edit.NONE}


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("لم يكون الأمر سهلا.", "لم يكن الأمر سهلا."),
        ("سلمت على المعلمون في الساحه.", "سلمت على المعلمين في الساحة."),
        ("يجب ان يحضرون غدا.", "يجب أن يحضروا غدا."),
    ],
)
def test_what_a_particle_demands_is_certain(checker, text, corrected):
    assert checker.correct(text) == checker.without_doubts().correct(text) == corrected


@pytest.mark.parametrize(
    "text",
    [
        "لم تأتي إلى الدرس أمس.",
        "لم تقولون هذا الكلام؟",
        "من المسؤولون عن هذا القرار؟",
        "من المسؤولون عن هذا القرار",
        "لا أعرف لِمَ يذهبون إلى هناك.",
        "سألته لم أقام في هذه المدينة.",
        "نعرف مَن المسؤولون عن هذا القرار.",
        "تعيش أسرتي في أبو ظبي.",
    ],
)
def test_what_may_be_read_another_way_is_not_changed(checker, text):
    assert checker.correct(text) == text


def test_an_ending_is_mended_together_with_a_soft_mistake(checker):
    (finding,) = checker.check("ترك الحادث اثر كبيرا في نفسه.")
    assert finding.certain
    assert {suggestion.text for suggestion in finding.suggestions[:2]} == {"أثر", "أثرا"}


def test_quoted_dialect_gets_no_grammar(checker):
    assert grammar(checker, "قال: «الطلاب يدرسوا كل يوم في المكتبة».")
    assert not grammar(checker, "قال: «الطلاب دول عايزين يدرسوا كل يوم عشان الامتحان مش سهل».")


def test_grammar_can_be_switched_off(checker):
    assert checker.configured(categories=SPELLING).check("لن يذهبون إلى الملعب.") == []


def test_a_paragraph_is_judged_apart_from_its_neighbours(checker):
    texts = ["كان الجو جميل في الصباح.", "حضر المهندسين", "تلعب الأسرة دور مهم في تربية الأطفال."]
    assert checker.check_many(texts) == [checker.check(text) for text in texts]


def test_the_tanween_goes_with_its_alef(checker):
    (finding,) = grammar(checker, "اشتريت كتبا من معرضًا كبير في المدينة.")[:1]
    assert (finding.text, finding.suggestions[0].text) == ("معرضًا", "معرضٍ")


@pytest.mark.parametrize(
    ("written", "word", "edit", "result"),
    [
        ("قَلبًا", "قلب", Edit.DROP_ALEF, "قَلب"),
        ("قلباً", "قلب", Edit.DROP_ALEF, "قلب"),
        ("خاصًّا", "خاص", Edit.DROP_ALEF, "خاصّ"),
        ("جَميلٌ", "جميلا", Edit.ADD_ALEF, "جَميلًا"),
        ("المُسْلِمُونَ", "المسلمين", Edit.PLURAL_OBLIQUE, "المُسْلِمين"),
        ("يَعْمَلُ", "تعمل", Edit.FEMININE_PRESENT, "تَعْمَلُ"),
        ("جمـيل", "جميلا", Edit.ADD_ALEF, "جمـيلا"),
        ("عاديّ", "عاد", Edit.SHORTEN_DEFECTIVE_NOUN, None),
    ],
)
def test_only_the_old_endings_vowels_are_left_behind(written, word, edit, result):
    assert reinflected(written, word, edit) == result
