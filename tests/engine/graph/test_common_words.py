import numpy as np
import pytest
from rapidfuzz.distance import OSA

from softspell_gui.engine.graph.common_words import COMMON_WORDS, LENGTHS, near
from softspell_gui.engine.graph.slip_rates import ALIKE
from softspell_gui.engine.text.alphabet import to_codes, to_letters


def every_word():
    packed = np.load(COMMON_WORDS)
    start = 4 * LENGTHS.stop
    for length, count in enumerate(packed[:start].view("<u4").tolist()):
        codes = packed[start : (start := start + length * count)].tobytes()
        yield from (codes[i * length : (i + 1) * length] for i in range(count))


@pytest.mark.parametrize(("word", "slips"), [("المتشتفيات", 2), ("مدرصه", 2), ("الاسقترر", 3)])
def test_the_masks_lose_no_word_that_a_full_search_finds(word, slips):
    typed = to_codes(word).translate(ALIKE)
    distances = ((codes, OSA.distance(typed, codes.translate(ALIKE))) for codes in every_word())
    expected = {to_letters(codes): distance for codes, distance in distances if distance <= slips}
    assert expected
    assert dict(near(word, slips)) == expected
