from collections import Counter

import pytest

from softspell_gui.engine import SPELLING
from softspell_gui.engine.personal.graph import PackedGraph, PersonalGraph
from softspell_gui.engine.personal.learning import packed

TERM = "زمبوليت"
NOTES = [f"يستخدم الفريق نظام {TERM} في إدارة الملفات.", f"صدرت نسخة جديدة من نظام {TERM} هذا الشهر."]


@pytest.mark.parametrize("form", ["الطابعه", "والطابعه", "بالطابعه", "للطابعه"])
def test_a_dictionary_word_covers_its_prefixes(checker, form):
    text = f"هذا الحبر خاص {form} الجديدة."
    assert form in [finding.text for finding in checker.check(text)]
    assert form not in [finding.text for finding in checker.configured(dictionary=["الطابعه"]).check(text)]


def test_a_dictionary_word_covers_its_pronouns(checker):
    text = "زارت المدينة وتجولت في اسواقها القديمة."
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


def found(checker, text, **words):
    return {finding.text: finding for finding in checker.configured(**words).check(text)}


@pytest.mark.parametrize(
    ("entry", "text", "word"),
    [("سعيد", "كانت البنت سعيده جدا.", "سعيده"), ("مدرس", "ذهب الولد إلى المدرسه صباحا.", "المدرسه")],
)
def test_an_entry_does_not_hide_a_wrong_ending(checker, entry, text, word):
    assert found(checker, text, dictionary=[entry])[word].certain


def test_context_still_doubts_a_word_that_the_model_knew(checker):
    text = "وافق علي القرار بعد نقاش."
    assert found(checker, text)["علي"].certain
    finding = found(checker, text, dictionary=["علي"])["علي"]
    assert (finding.suggestions[0].text, finding.certain) == ("على", False)


def test_context_decides_between_two_entries(checker):
    text = "تأخرنا لان الطريق كان مزدحما."
    assert "لان" not in found(checker, text, dictionary=["لان"])
    assert not found(checker, text, dictionary=["لان", "لأن"])["لان"].certain


def test_a_name_is_left_alone_but_not_its_words_elsewhere(checker):
    name = ["احمد ابو سنه"]
    assert found(checker, "وصل احمد ابو سنه أمس.")
    for text in ("وصل احمد ابو سنه أمس.", "اتصلت باحمدَ  ابو سنه أمس."):
        assert not found(checker, text, dictionary=name, categories=SPELLING)
    assert set(found(checker, "وصل احمد بعد سنه كاملة.", dictionary=name)) == {"احمد", "سنه"}
    assert checker.configured(dictionary=name).correct("وصل زيد و احمد ابو سنه.") == "وصل زيد واحمد ابو سنه."


def test_persian_letters_stay_only_in_an_entry_that_has_them(checker):
    text = "قرأ الباحث کوردي کتاب التاريخ في المكتبة."
    assert set(found(checker, text, dictionary=["کوردي", "كتاب"])) == {"کتاب"}
    assert not found(checker, "اشتريت الطابعه الكبيره.", dictionary=["الطابعه", "الکبيره"])


def test_a_packed_graph_gives_what_its_counts_give(checker):
    learned = checker.study(NOTES)
    text = "اشترت الشركة نظام زمبولبت ثم زمبوليت."
    assert len(packed(learned).words) == len(learned.words) * PackedGraph.WORD_SIZE
    assert found(checker, text, learned=packed(learned)) == found(checker, text, learned=learned)


def test_stored_totals_keep_their_layout():
    """If this fails because a hash has changed, raise PackedGraph.LAYOUT."""
    graph = packed(PersonalGraph(Counter({"مسؤولة": 2}), Counter({("مسؤولة", "مسؤولة"): 1})))
    assert (PackedGraph.LAYOUT, graph.words.hex(), graph.pairs.hex()) == (
        1,
        "020000005e5e6908cba74e21f9686fa90a02000000000000abb9f92fe7b7ac62",
        "000000000000000001000000",
    )


def test_a_form_gives_way_to_an_entry(checker):
    assert found(checker, "هذه ثقافه عربية أصيلة.", dictionary=["ثقاف", "ثقافة"])["ثقافه"].certain


def test_a_latin_entry_is_not_taken_for_the_wrong_keyboard_layout(checker):
    text = "كتب في رسالته ugd;l hgsghl ثم انصرف."
    assert found(checker, text)
    assert not found(checker, text, dictionary=["hgsghl"])
