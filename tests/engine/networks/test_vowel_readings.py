import numpy as np
import pytest

from softspell_gui.engine.arabic.marking import MARK_COUNT, Mark
from softspell_gui.engine.networks.vowels.lexicon import VowelLexicon
from softspell_gui.engine.networks.vowels.readings import Beliefs, agreeing_marks

ACTIVE, PASSIVE = bytes([Mark.A, Mark.A, Mark.A]), bytes([Mark.U, Mark.I, Mark.A])


@pytest.fixture
def beliefs():
    """One word, which is كَتَبَ nine times in ten, and else كُتِبَ."""
    chances = np.eye(MARK_COUNT, dtype=np.float32)[np.array([list(ACTIVE), list(PASSIVE)]).T]
    return Beliefs(np.array([0, 3]), np.array([[0.9, 0.1]], dtype=np.float32), chances)


def typed(*marks):
    return agreeing_marks(np.array(marks, dtype=np.uint8))


def test_readings_never_mix_two_components(beliefs):
    found = [(marks, round(chance, 3)) for marks, chance in beliefs.readings(0, 4) if chance > 0]
    assert found == [(ACTIVE, 0.9), (PASSIVE, 0.1)]


def test_one_typed_mark_decides_the_rest(beliefs):
    given, evidence = beliefs.given(typed(Mark.U, Mark.NONE, Mark.NONE))
    marks, chances = given.likeliest()
    assert marks.tobytes() == PASSIVE
    assert (evidence[0], chances[0]) == pytest.approx((0.1, 1))


def test_a_favoured_reading_has_its_odds_multiplied(beliefs):
    favoured = beliefs.favouring(np.array([0]), typed(*PASSIVE), np.array([27.0]))
    marks, chances = favoured.likeliest()
    assert marks.tobytes() == PASSIVE
    assert chances[0] == pytest.approx(0.75)


def test_the_lexicon_gives_back_what_it_stored(tmp_path):
    keys, patterns = np.array([7, 1 << 31, 7], np.uint32), np.array([0x111, 0x21, 0x132], np.uint64)
    VowelLexicon.build(keys, patterns, np.array([8, 0.5, 2], np.float32)).save(tmp_path)
    lexicon = VowelLexicon.load(tmp_path)
    entries = lexicon.entries(*lexicon.locate(np.array([1 << 31, 5, 7], np.uint32)))
    assert list(zip(*entries, strict=True)) == [(0, 0x21, 0.5), (2, 0x111, 8), (2, 0x132, 2)]
