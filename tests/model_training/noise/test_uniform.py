import numpy as np
import pytest

from model_training.noise.uniform import inject
from softspell_gui.engine.networks.letter_coding import TARGETS, spell, to_symbols
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.tokens import Tokens


def spoiled(text, rate):
    coded = to_symbols(segment(text).tokens)
    return coded.codes, Tokens(inject(coded.codes, rate, np.random.default_rng(0)), coded.offsets)


@pytest.mark.parametrize("rate", [0.025, 0.1, 0.4, 1])
def test_the_rate_is_the_share_of_soft_letters_replaced(rate):
    right, wrong = spoiled("ذهبوا إلى مدرسة كبيرة " * 4000, rate)
    soft = np.isin(right, TARGETS)
    assert (right != wrong.codes)[soft].mean() == pytest.approx(rate, rel=0.1)
    assert (right == wrong.codes)[~soft].all()


@pytest.mark.parametrize(
    ("word", "mistakes"),
    [
        ("بيت", "بية بيه"),
        ("كتبوا", "كتبو"),
        ("دعا", "دعى"),
        ("على", "علا"),
        ("رأس", "راس رإس رآس رءس رؤس رئس راءس"),
        ("تهمي", "تهمي"),
    ],
)
def test_a_letter_stays_in_its_group(word, mistakes):
    assert {spell(each) for each in spoiled(f"{word} " * 200, 1)[1].split()} == set(mistakes.split())


def test_training_meets_only_what_text_can_be_read_as():
    wrong = spoiled("سائل سواء قوى ضوء تساؤلات أأنت " * 500, 0.6)[1]
    read_again = to_symbols(Tokens.from_words(map(spell, wrong.split())))
    assert np.array_equal(read_again.codes, wrong.codes)
