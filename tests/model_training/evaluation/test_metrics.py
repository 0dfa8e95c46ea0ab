from collections import Counter

import pytest

from model_training.evaluation.metrics import calibration, figures_of, letter_figures, word_figures
from model_training.evaluation.outcomes import Outcome, Outcomes

# Three fixes, one miss, two false alarms and four words left right.
WORDS = Counter(
    {
        Outcome("قصه", "قصة", "قصة", True): 3,
        Outcome("قصه", "قصة", "قصه", True): 1,
        Outcome("منه", "منه", "منة", True): 2,
        Outcome("منه", "منه", "منه", True): 4,
    }
)


def test_word_figures():
    assert word_figures(WORDS) == pytest.approx(
        {
            "words": 10,
            "wrong_before": 40,
            "wrong_after": 30,
            "precision": 60,
            "recall": 75,
            "f1": 200 / 3,
            "f05": 62.5,
            "changes_per_1000_words": 500,
        }
    )


def test_letter_figures_weigh_each_letter_by_its_frequency():
    assert letter_figures(WORDS) == pytest.approx(
        {
            "accuracy": 92.5,
            "precision": 40 * 3 / 5 + 60 * 4 / 5,
            "recall": 70,
            "f1": 40 * 6 / 9 + 60 * 8 / 11,
            "fp_per_changes": 50,
            "errors_left": 75,
            "cer": 7.5,
            "wer": 30,
        }
    )


def test_a_dropped_letter_is_one_error():
    figures = letter_figures(
        Counter({Outcome("شئ", "شيء", "شيء", True): 1, Outcome("أأنت", "أأنت", "أنت", True): 1})
    )
    assert figures["accuracy"] == pytest.approx(100 * 8 / 9)


def test_other_mistakes_count_among_all_words_only():
    figures = figures_of(Outcomes(WORDS + Counter({Outcome("مدرصه", "مدرسة", "مدرصة", False): 5}), []))
    assert figures["letters"] == letter_figures(WORDS)
    assert figures["soft_words"] == word_figures(WORDS)
    assert figures["all_words"]["precision"] == 30


def test_correct_text_has_no_recall():
    figures = figures_of(Outcomes(Counter({Outcome("من", "من", "من", True): 1}), []))
    assert figures["soft_words"]["recall"] is figures["letters"]["fp_per_changes"] is None
    assert figures["calibration"] == {"findings": 0, "error": None}


def test_calibration_compares_claims_with_results():
    bets = [(1.0, True), (1.0, True), (0.25, True), (0.25, False)]
    assert calibration(bets) == [(2, 0.25, 0.5), (2, 1.0, 1.0)]
    assert figures_of(Outcomes(WORDS, bets))["calibration"]["error"] == 12.5
