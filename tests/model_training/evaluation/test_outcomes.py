from types import SimpleNamespace

import pytest

from model_training.evaluation.outcomes import measure
from softspell_gui.engine.finding import Category, Finding, Suggestion


def proposing(word, suggestion, chance=0.9, category=Category.HAMZA):
    def check(text):
        start = text.find(word)
        suggestions = (Suggestion(suggestion, chance),)
        return [Finding(start, start + len(word), word, category, suggestions, chance > 0.6)] * (start >= 0)

    return SimpleNamespace(check_many=lambda texts: [check(text) for text in texts])


@pytest.mark.parametrize(
    ("written", "correction", "expected"),
    [
        ("ذهبَ الى", "ذهب، إلى!", [("ذهب", True), ("إلى", True)]),
        ("في مدرصه", "في مدرسة", [("في", True), ("مدرسة", False)]),
        ("و قال انه", "وقال إنه", [("وقال", False), ("", False), ("إنه", True)]),
        ("لايعرف احدا", "لا يعرف أحدا", [("لا يعرف", False), ("أحدا", True)]),
        ("ذهب البيت", "ذهب إلى البيت", [("ذهب", True), ("البيت", True)]),
        ("كل شيأ", "كل شيء", [("كل", True), ("شيء", True)]),
    ],
)
def test_each_written_word_meets_its_correction(written, correction, expected):
    words = measure(proposing("غائب", ""), [("123", "123"), (written, correction)]).words
    assert [(word.expected, word.is_soft) for word in words] == expected


def test_each_finding_is_judged_in_its_own_place():
    pairs = [("قال انَّ", "قال إن"), ("123", "123"), ("علم انَّ", "علم أن"), ("انَّ", "لعل")]
    assert measure(proposing("انَّ", "إنَّ"), pairs).bets == [(0.9, True), (0.9, False)]


def test_a_join_is_right_if_the_correction_has_it():
    outcomes = measure(proposing("و قال", "وقال", category=Category.SPACING), [("جاء و قال", "جاء وقال")])
    assert outcomes.bets == [(0.9, True)]
    assert all(word.output == word.expected for word in outcomes.words)


@pytest.mark.parametrize(
    ("chance", "likeliest", "output"), [(0.55, False, "الى"), (0.55, True, "إلى"), (0.4, True, "الى")]
)
def test_a_doubt_is_applied_only_when_asked_and_likelier(chance, likeliest, output):
    (word,) = measure(proposing("الى", "إلى", chance), [("الى", "إلى")], likeliest=likeliest).words
    assert word.output == output
