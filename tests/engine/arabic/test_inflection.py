import pytest

from softspell_gui.engine.arabic.inflection import conjugated, declined, likely_presents


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("أعلن/يعلن", "أعلنت أعلنوا أعلنا يعلنون تعلنين"),
        ("أشار/يشير", "أشارت أشرنا أشرتم يشيرون يشر يشرن"),
        ("اضطرّ/يضطر", "اضطرت اضطروا اضطررنا نضطر"),
        ("انتمى/ينتمي", "انتمت انتموا انتمينا ينتمون ينتميان ينتم"),
        ("دعا/يدعو", "دعت دعوا دعونا يدعون تدعين"),
        ("حظي/يحظى", "حظيت حظوا حظينا يحظون يحظيان"),
        ("لجأ/يلجأ", "لجأت لجؤوا لجآ يلجؤون"),
        ("أمل/يأمل", "آمل نأمل"),
    ],
)
def test_each_kind_of_verb_is_conjugated(verb, forms):
    assert set(forms.split()) <= set(conjugated(*verb.split("/")).values())


def test_two_nouns_agree_by_their_cells():
    cells = {form: cell for cell, form in declined("ملغي").items()}
    agreeing = [declined("ملغى")[cells[form]] for form in ("ملغية", "ملغيا", "ملغيان")]
    assert agreeing == ["ملغاة", "ملغى", "ملغيان"]


@pytest.mark.parametrize(
    "verb", ["قال/يقول", "أقام/يقيم", "وصل/يصل", "اشترى/يشتري", "تلقى/يتلقى", "استلم/يستلم"]
)
def test_the_present_tense_is_among_the_likely_ones(verb):
    past, present = verb.split("/")
    assert present in likely_presents(past)
