"""What the rules ask about a word's surroundings."""

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.arabic.morphology import Parse, possible_parses
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.graph.word_graph import arc_counts
from softspell_gui.engine.text.slots import skeleton_keys


def is_word(batch: Batch, token: int) -> bool:
    return batch.words[token].isalpha()


def without_conjunction(word: str) -> str:
    return word[1:] if word.startswith(CONJUNCTIONS) and len(word) > 2 and word not in ("في", "فيه") else word


def paragraph_of(batch: Batch, token: int) -> range:
    """Return the tokens between the boundaries around this one."""
    boundaries = np.flatnonzero(batch.tokens.is_boundary)
    after = int(boundaries.searchsorted(token))
    return range(boundaries[after - 1] + 1, boundaries[after])


def words_after(batch: Batch, token: int, most: int) -> list[str]:
    """Return the next words, as corrected, up to the first sign."""
    words = []
    while len(words) < most and is_word(batch, token := token + 1):
        words.append(batch.corrected(token))
    return words


def parses_of(batch: Batch, token: int) -> list[Parse]:
    return possible_parses([batch.corrected(token)])[0] if is_word(batch, token) else []


def counts_of(batch: Batch, words: list[str]) -> list[float]:
    """Return how often the graph has each word, in any soft spelling."""
    return batch.model.language.words(skeleton_keys(words)).counts.tolist()


def pair_counts(batch: Batch, pairs: list[tuple[str, str]]) -> list[float]:
    """Return how often the graph has each pair of words, in any soft spelling."""
    keys = skeleton_keys(word for pair in pairs for word in pair)
    return arc_counts(batch.model.language.graph.arc(keys[::2], keys[1::2])).tolist()
