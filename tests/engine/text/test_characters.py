from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.engine.text.segment import segment


@given(st.text("اويىبکیﻻﻷﺃﺗـَّ\u0653\u0654\u0655\u0670\u200c\u200f\ufe70", max_size=8))
def test_a_stored_word_is_read_as_the_segmenter_reads_it(rest):
    word = "ب" + rest
    assert segment(word).tokens.words() == [with_arabic_shapes(bare(word))]
