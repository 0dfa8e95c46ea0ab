import pytest

TERM = "زمبوليت"
NOTES = [f"يستخدم الفريق نظام {TERM} في إدارة الملفات.", f"صدرت نسخة جديدة من نظام {TERM} هذا الشهر."]


@pytest.mark.parametrize("form", ["الطابعه", "والطابعه", "بالطابعه", "للطابعه"])
def test_a_dictionary_word_covers_its_prefixes(checker, form):
    text = f"هذا الحبر خاص {form} الجديدة."
    assert form in [finding.text for finding in checker.check(text)]
    assert form not in [finding.text for finding in checker.configured(dictionary=["الطابعه"]).check(text)]


def test_a_dictionary_word_covers_its_pronouns(checker):
    text = "زارت المدينة وتعرفت على اسواقها القديمة."
    assert checker.check(text)
    assert not checker.configured(dictionary=["اسواق"]).check(text)


def test_a_learned_word_is_accepted_and_suggested(checker):
    taught = checker.configured(learned=checker.study(NOTES))
    mistyped = "اشترت الشركة نظام زمبولبت في العام الماضي."
    assert TERM not in checker.correct(mistyped)
    assert taught.check(mistyped)[0].suggestions[0].text == TERM
    assert not taught.check(NOTES[0])


def test_habitual_misspellings_are_not_learned(checker):
    learned = checker.study(["ذهبت الى المدرسه لاكن الباب كان مغلقا."] * 20)
    assert {"إلى", "المدرسة", "لكن"} <= set(learned.words)
    assert not {"الى", "المدرسه", "لاكن"} & set(learned.words)
    assert learned.pairs["إلى", "المدرسة"] == 20


def test_a_dictionary_word_passes_every_stage(checker):
    text = "هذا اسم کوردي قديم."
    assert checker.correct(text) != text
    assert not checker.configured(dictionary=["کوردي"]).check(text)
