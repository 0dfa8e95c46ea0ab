"""Tells text in the Arabic script from another encoding that was read as Windows-1256.

Any bytes can be read so. Korean comes out as ¾بçاد¼¼؟ن, and Russian as ذزةطإش: letters that touch odd
signs, or follow each other as no Arabic or Persian word's do.
"""

import numpy as np

from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.text.alphabet import BORROWED, CODE
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import segment

_LETTER = "\u0621-\u0655\u0670-\u06d3\u200c"
_MARK_OF_PROSE = "،؛؟«»“”‘’–—…•·°\xa0\xad\u200d-\u200f"
# A stretch with an Arabic letter, between the spaces and marks that prose has.
_STRETCH = lazy_pattern(f"[^\x00-@\\[-`{{-\x7f{_MARK_OF_PROSE}]++")
_HAS_LETTER = lazy_pattern(f"[{_LETTER}]")
# An Arabic prefix or ending may touch a Latin name, but not stand inside it: وGoogle, الـPCات.
_WORD = lazy_pattern(f"(?:[{_LETTER}]+|(?:[وفبلك]{{0,2}}|[وفبك]?ال)ـ*[A-Za-z]+(?:ات)?)[²³]?")
# The surprise of a letter, in nats, is about 2 in real words and 4 in random ones.
_MOST_SURPRISE = 3.3
# A foreign name is surprising too, so such a word counts for less than one with odd signs in it.
_WEIGHT_OF_SURPRISE = 0.3
# Fewer odd letters than this may be a name or a slip.
_LEAST_ODD_LETTERS = 6


def is_nonsense(text: str, channel: Channel) -> bool:
    stretches = [stretch for stretch in _STRETCH.findall(text) if _HAS_LETTER.search(stretch)]
    words = [stretch for stretch in stretches if _WORD.fullmatch(stretch)]
    odd_letters = sum(map(len, stretches)) - sum(map(len, words))
    tokens = segment(" ".join(words)).tokens
    tokens = tokens.take(np.flatnonzero(tokens.is_word))
    plain_letters = 0
    if len(tokens):
        # The letters that Arabic lacks are no surprise in Persian, so they count as a common one.
        tokens.codes[tokens.codes == BORROWED] = CODE["ر"]
        is_odd = channel.oddness(tokens)[0] > _MOST_SURPRISE * (tokens.lengths + 1)
        odd_letters += int(tokens.lengths[is_odd].sum() * _WEIGHT_OF_SURPRISE)
        plain_letters = int(tokens.lengths[~is_odd].sum())
    return odd_letters >= _LEAST_ODD_LETTERS and odd_letters > plain_letters
