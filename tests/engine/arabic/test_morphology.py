import pytest

from softspell_gui.engine.arabic.morphology import Stem, are_inflections, possible_parses


@pytest.mark.parametrize(
    "word",
    "فسيستقبلونهما وبمستشفياتكن استخرجتموها لتتعاونا أفتصدقينني كالمهندستين بأصدقائكما مستواكن وشاركيهم "
    "واللامركزيون فبباريس".split(),
)
def test_a_possible_form_passes(word):
    assert are_inflections([word]) == [True]


@pytest.mark.parametrize(
    "word", "الكتابهم سيالمدرسة بيستقبلون نستقبلون المدرسةها سيشسيبش لالمدرسة الاستقبلوا".split()
)
def test_affixes_that_do_not_go_together_fail(word):
    assert are_inflections([word]) == [False]


def test_a_parse_names_each_part():
    assert ("فسي", "ستقبل", "ون", "هما", Stem.PRESENT) in possible_parses(["فسيستقبلونهما"])[0]
