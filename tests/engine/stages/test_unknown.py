import pytest

from softspell_gui.engine import Category
from softspell_gui.engine.stages.unknown import garbled


def unknown(checker, text):
    return [finding for finding in checker.check(text) if finding.category is Category.UNKNOWN]


@pytest.mark.parametrize("word", ["سيشسيبش", "خثقعغفص", "الضغثخقات", "طَكْمَنْجَثَ"])
def test_a_non_word_is_a_doubt(checker, word):
    (finding,) = unknown(checker, f"قال الوزير إن المشروع {word} في العام القادم.")
    assert (finding.text, finding.certain) == (word, False)


def test_a_word_that_resembles_nothing_has_no_suggestion_and_stays(checker):
    text = "قال الوزير إن المشروع خثقعغفصثقغ في العام القادم."
    assert unknown(checker, text)[0].suggestions == ()
    assert checker.correct(text) == text


def test_the_dictionary_accepts_a_word_with_its_forms(checker):
    text = "اشترينا الخثقعغ ثم بعنا خثقعغنا."
    assert len(unknown(checker, text)) == 2
    assert checker.configured(dictionary=["خثقعغ"]).check(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "فسيستقبلونهما في المطار، وبمستشفياتهما يفخران.",
        "تزن الشحنة 120كغم تقريبا.",
        "ضحك وكتب: خخخخخ",
        "قال لي: «مش عارف إزاي هنروح دلوقتي».",
        "كتب برنارد شو مسرحيات كثيرة.",
        "عزف على كمان قديم.",
        "نشر الخبر على فيسبوك وتيليغرام.",
    ],
)
def test_inflections_units_names_and_dialect_passages_pass(checker, text):
    assert unknown(checker, text) == []


@pytest.mark.parametrize(
    ("text", "word", "standard"),
    [
        ("هذا القرار مش مناسب لمصلحة الطلاب.", "مش", "ليس"),
        ("أرى أن هذا الكلام مو صحيح على الإطلاق.", "مو", "ليس"),
        ("قال الوزير إن المصنع بيشتغل طوال الليل.", "بيشتغل", "يشتغل"),
    ],
)
def test_a_dialect_word_in_standard_prose_is_a_doubt(checker, text, word, standard):
    (finding,) = unknown(checker, text)
    assert (finding.text, finding.suggestions[0].text, finding.certain) == (word, standard, False)


def test_the_context_supplies_a_word_that_is_three_slips_away(checker, monkeypatch):
    def suggested():
        return [each.text for each in checker.check("زار الولايات المطخدعة الأمريكية.")[0].suggestions]

    assert suggested()[0] == "المتحدة"
    monkeypatch.setattr(garbled, "from_context", lambda *_: {})
    assert "المتحدة" not in suggested()


def test_no_guess_loses_a_negation(checker):
    (finding,) = checker.check("إنهم لايستطسعون الحضور.")
    assert finding.suggestions[0].text == "لا يستطيعون"
