"""Coins names and terms that no graph has, so that a strange word is not always a mistake in training.

A coined word opens as a name of the corpus does and ends as a foreign one: مارتينيز and روبرتو give مارترتو.
"""

import numpy as np

from model_training.corpus.reading import Numbers
from model_training.grammar.analyser import NAME
from model_training.grammar.lexicon import Lexicon

# A rarer word may be a typo, and a commoner one is no longer a mere name.
_COUNTS = range(4, 3000)
_LEAST_LETTERS = 5
_HEAD, _TAIL = (3, 6), (2, 5)


def coin_names(types: list[str], lexicon: Lexicon, numbering: dict[str, int]) -> Numbers:
    """Return for each type the number of a word coined from it, or its own. `numbering` grows by them."""

    def is_name(word: str) -> bool:
        readings = lexicon.readings.get(word)
        is_long_and_rare = len(word) >= _LEAST_LETTERS and lexicon.counts[word] in _COUNTS
        return is_long_and_rare and (not readings or readings[0][0].stem.part_of_speech == NAME)

    names = [number for number, word in enumerate(types) if is_name(word)]
    foreign = [types[number] for number in names if not lexicon.readings.get(types[number])]
    coined, rng = np.arange(len(numbering), dtype=np.int32), np.random.default_rng(0)
    for number in names if foreign else ():
        head = types[number][: rng.integers(*_HEAD)]
        word = head + foreign[rng.integers(len(foreign))][-rng.integers(*_TAIL) :]
        # These letters only end a word, and two alefs never meet.
        if head[-1] not in "ةىء" and "اا" not in word and word not in numbering:
            coined[number] = numbering[word] = len(numbering)
    return coined
