"""Gives each word of a batch the marks of its likeliest reading."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.exempt import verbatim_tokens
from softspell_gui.engine.arabic.marking import spelt_out
from softspell_gui.engine.networks.vowels.network import VowelNetwork
from softspell_gui.engine.networks.vowels.readings import Beliefs
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.engine.vowelling.choosing import Knowledge, knowledge_of
from softspell_gui.engine.vowelling.typed import possible_marks, typed_marks

Choose = Callable[[str, bytes, Knowledge], bytes]

# Below this probability a word is unsure, and the readings that are offered for it have at least the second.
SURE, _LEAST_OFFERED = 0.85, 0.02
_READINGS_SEARCHED = 8


class Vowelled(NamedTuple):
    """A token and its readings, the likeliest first: the marks to print, and their probability."""

    token: int
    readings: list[tuple[bytes, float]]


def read_batch(segmented: Segmented, network: VowelNetwork) -> tuple[Tokens, Beliefs]:
    """Return the words as they were meant to be spelt, and the readings that keep their typed marks."""
    prepared, typed = network.prepare(segmented.tokens), typed_marks(segmented)
    beliefs = network.usual_readings.favour(network.read(prepared, typed), prepared.tokens)
    return prepared.tokens, beliefs.given(possible_marks(prepared.tokens, typed))[0]


def _open_words(segmented: Segmented) -> Flags:
    """Flag the words to vowel. A letter on its own is a label or an abbreviation, unless it is a prefix."""
    is_open = segmented.tokens.is_word & ~verbatim_tokens(segmented)[0]
    for token in np.flatnonzero(is_open & (segmented.tokens.lengths == 1)).tolist():
        word, following = segmented.words[token], segmented.text[segmented.ends[token]]
        is_prefix = word in "بلكف" and segmented.written(token).endswith("ـ")
        is_open[token] = is_prefix or (word in "وبل" and following not in ".)-:/\n")
    return is_open


@lru_cache(maxsize=1 << 14)
def as_printed(word: str, marks: bytes) -> bytes:
    return bytes(spelt_out(word, list(marks)))


def vowel_batch(
    segmented: Segmented,
    meant: Tokens,
    beliefs: Beliefs,
    network: VowelNetwork,
    choose: Choose | None,
    review: bool,
) -> Iterator[Vowelled]:
    """`choose` picks the marks to print. With `review`, an unsure word gets its other readings too."""
    tokens, words, offsets = (
        np.flatnonzero(_open_words(segmented)).tolist(),
        meant.words(),
        meant.offsets.tolist(),
    )
    if not tokens:
        return
    knowledge = knowledge_of(list({words[token] for token in tokens}), network.lexicon) if choose else {}

    @cache
    def printed(word: str, marks: bytes) -> bytes:
        return choose(word, as_printed(word, marks), knowledge[word]) if choose else as_printed(word, marks)

    likeliest, chances = beliefs.likeliest()
    marks, probabilities = likeliest.tobytes(), chances.tolist()
    for token in tokens:
        word, probability = words[token], probabilities[token]
        best = printed(word, marks[offsets[token] : offsets[token + 1]])
        if not review or probability >= SURE:
            yield Vowelled(token, [(best, probability)])
            continue
        # Readings that differ only in what is not printed count as one.
        pooled: dict[bytes, float] = {}
        for reading, chance in beliefs.readings(token, _READINGS_SEARCHED):
            pooled[printed(word, reading)] = pooled.get(printed(word, reading), 0) + chance
        probability = max(probability, pooled.pop(best, 0))
        others = [each for each in pooled.items() if each[1] >= _LEAST_OFFERED and probability < SURE]
        yield Vowelled(token, [(best, probability), *sorted(others, key=lambda each: -each[1])])
