import pytest

from softspell_gui.engine.arabic.morphology import (
    Stem,
    are_inflections,
    may_be_imperative,
    possible_parses,
)
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.model import SHIPPED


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


@pytest.mark.parametrize(
    ("word", "parts", "kind"),
    [
        ("وزارتا", "|وزار|تا|", Stem.FEMININE),
        ("وبإقامتي", "وب|إقام|ت|ي", Stem.FEMININE),
        ("مهندسو", "|مهندس|و|", Stem.SOUND_PLURAL),
        ("مبتدآن", "|مبتدء|ان|", Stem.MASCULINE),
        ("كن", "|كن||", Stem.IMPERATIVE),
        ("فخذيها", "ف|خذ|ي|ها", Stem.IMPERATIVE),
        ("قومي", "|قوم|ي|", Stem.IMPERATIVE),
        ("وانتظرن", "وا|نتظر|ن|", Stem.IMPERATIVE),
        ("أقيموا", "أ|قيم|وا|", Stem.IMPERATIVE),
        ("يعفون", "ي|عفو|ن|", Stem.PRESENT),
        ("سآخذ", "سأ|أخذ||", Stem.PRESENT),
        ("يتوخين", "ي|توخي|ن|", Stem.PRESENT),
    ],
)
def test_each_part_of_the_paradigm_is_known(word, parts, kind):
    assert any("|".join(parse[:4]) == parts and parse.kinds & kind for parse in possible_parses([word])[0])


@pytest.mark.parametrize("word", "سيستقبلوا بمهندسو استقبلتمكم استقبلناني بمستشفيتا القرائة اتعامل".split())
def test_a_wrong_mood_case_object_or_seat_fails(word):
    assert are_inflections([word]) == [False]


def test_only_a_verb_that_takes_wasl_is_such_an_imperative():
    words = "اكتب واجمعوا انتظري استقبل اقول اتعلم انتهت ابنتي".split()
    assert list(filter(may_be_imperative, words)) == words[:4]


def test_a_commoner_stem_gives_a_higher_level():
    words = ["فبمدرستيكما", "فبمزهريتيكما", "سيشسيبش", "فبمدرستيكما"]
    common, rare, none, again = WordGraph.load(SHIPPED).stem_levels(words)
    assert again == common > rare > none == 0
