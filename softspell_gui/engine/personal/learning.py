"""Puts the words and pairs of the user's own documents into a model's graph.

Having learned «نظام زمبوليت», the checker leaves زمبوليت alone, and suggests it for زمبولبت.
"""

import zlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from softspell_gui.engine.graph.channel import lexicon_keys
from softspell_gui.engine.graph.word_graph import WordGraph, arc_levels, word_levels
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.personal.graph import PackedGraph, PersonalGraph
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT
from softspell_gui.engine.text.hashing import BucketTable, combine
from softspell_gui.engine.text.slots import find_slots, unpack
from softspell_gui.engine.text.tokens import Tokens

# A word in the user's own text says more about what they write than many in the corpus.
_PERSONAL_WEIGHT = 40
_PERSONAL_ARC_WEIGHT = 3
_WORD = np.dtype(
    [("count", "<u4"), ("checksum", "<u4"), ("skeleton", "<u8"), ("pattern", "<u8"), ("lexicon_key", "<u8")]
)
_PAIR = np.dtype(("<u4", 3))  # two words' numbers, and their count
# Few enough for each step's arrays to stay in the processor's cache, and to add little to a start's memory.
_WORDS_AT_ONCE = 1 << 14


class RareWords:
    """The learned words that the corpus hardly knew, by their checksums."""

    def __init__(self, checksums: ArrayLike = ()) -> None:
        self._checksums = np.sort(np.asarray(checksums, dtype=np.uint32)).data

    def __bool__(self) -> bool:
        return bool(self._checksums)

    def __contains__(self, word: str) -> bool:
        place = bisect_left(self._checksums, checksum := _checksum(word))
        return checksum in self._checksums[place : place + 1]


def pack(words: Sequence[str], counts: ArrayLike, pairs: ArrayLike) -> PackedGraph:
    """Pack words with their counts, and rows of two places in `words` and a count."""
    records = np.zeros(len(words), dtype=_WORD)
    records["count"] = counts
    numbers = np.flatnonzero(records["count"])
    for start in range(0, len(numbers), _WORDS_AT_ONCE):
        some = numbers[start : start + _WORDS_AT_ONCE]
        spelt = [words[number] for number in some.tolist()]
        slotted = find_slots(Tokens.from_words(spelt))
        records["checksum"][some] = list(map(_checksum, spelt))
        records["skeleton"][some], records["pattern"][some] = slotted.skeleton_keys, slotted.patterns
        records["lexicon_key"][some] = lexicon_keys(slotted.tokens)
    return PackedGraph(records.tobytes(), np.asarray(pairs, dtype=_PAIR.base).tobytes())


def unpack_counts(graph: PackedGraph) -> NDArray[np.uint32]:
    return np.frombuffer(graph.words, dtype=_WORD)["count"]


def packed(graph: PersonalGraph) -> PackedGraph:
    number = {word: index for index, word in enumerate(graph.words)}
    pairs = [
        (number[a], number[b], count) for (a, b), count in graph.pairs.items() if a in number and b in number
    ]
    return pack(list(graph.words), list(graph.words.values()), pairs)


def having_learned(model: Model, learned: PackedGraph) -> tuple[Model, RareWords]:
    records = np.frombuffer(learned.words, dtype=_WORD)
    # In the order of the graph's nodes, each look-up is close to the last.
    order = records["skeleton"].argsort()
    parts = [
        _news(model.language.graph, records.take(order[start : start + _WORDS_AT_ONCE]))
        for start in range(0, len(order), _WORDS_AT_ONCE)
    ]
    skeletons, patterns, levels, rare_keys, rare_checksums = map(np.concatenate, zip(*parts, strict=True))
    del order, parts
    arcs = _arcs(records, np.frombuffer(learned.pairs, dtype=_PAIR))
    language = replace(model.language, graph=model.language.graph.extended(skeletons, patterns, levels, arcs))
    channel, recipe = model.channel.knowing_keys(rare_keys), (_learn_again, (model, learned))
    return replace(model, language=language, channel=channel, recipe=recipe), RareWords(rare_checksums)


@lru_cache(maxsize=1)
def _learn_again(model: Model, learned: PackedGraph) -> Model:
    return having_learned(model, learned)[0]


def _news(graph: WordGraph, words: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    """Return the skeleton, pattern and level of the words that rise, then the two keys of the rare ones."""
    skeletons, patterns = words["skeleton"].copy(), words["pattern"].copy()
    levels = word_levels(words["count"] * np.float32(_PERSONAL_WEIGHT))
    usual_patterns, usual_levels = (column[:, 0] for column in graph.spellings(skeletons, 1))
    is_rare = (usual_levels < word_levels(np.array(_PERSONAL_WEIGHT))) & (levels > 0)
    # A spelling that the corpus outvotes may be a mistake that went unnoticed.
    rises = (levels > usual_levels) & (is_rare | (patterns == usual_patterns))
    # A word's eight flags, read as one integer, tell whether any of its slots has an impossible spelling.
    rises &= (unpack(patterns) >= WRITABLE_COUNT).view("<u8")[:, 0] == 0
    return (
        skeletons[rises],
        patterns[rises],
        levels[rises],
        words["lexicon_key"][is_rare],
        words["checksum"][is_rare],
    )


def _arcs(records: NDArray[Any], pairs: NDArray[np.uint32]) -> BucketTable:
    is_known = records["count"][pairs[:, :2]].all(axis=1)
    lefts, rights, counts = pairs[is_known].T
    keys, groups = np.unique(
        combine(records["skeleton"][lefts], records["skeleton"][rights]), return_inverse=True
    )
    return BucketTable.build(
        keys, arc_levels(np.bincount(groups, counts) * _PERSONAL_ARC_WEIGHT), 3 * len(keys)
    )


def _checksum(word: str) -> int:
    return zlib.crc32(word.encode())
