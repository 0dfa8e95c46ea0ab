"""Counts a corpus into a word graph, and chooses the network's vocabulary."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from model_training.corpus.reading import BOUNDARY, Corpus, Numbers
from softspell_gui.engine.graph.word_graph import (
    MAX_PATTERNS,
    WordGraph,
    arc_levels,
    make_nodes,
    word_keys,
    word_levels,
)
from softspell_gui.engine.networks.encode import Shapes, Vocabulary, stem_feature
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT, Flags, Indices, Keys
from softspell_gui.engine.text.hashing import BucketTable, combine
from softspell_gui.engine.text.slots import Slotted, unpack

FOLDS = 8
_CELLS_PER_KEY = 1.3


def _totals(keys: Keys, counts: NDArray[Any]) -> tuple[Keys, NDArray[Any]]:
    """Return the distinct keys and their summed counts."""
    distinct, groups = np.unique(keys, return_inverse=True)
    return distinct, np.bincount(groups, counts, len(distinct))


def _pairs(left: Numbers, right: Numbers) -> tuple[Indices, Indices, Indices]:
    pairs, counts = np.unique(left.astype(np.int64) << 32 | right, return_counts=True)
    return pairs >> 32, pairs & 0xFFFFFFFF, counts


def token_folds(corpus: Corpus) -> NDArray[np.uint8]:
    """Deal the documents into folds; or stretches of text, if the documents are too few."""
    if len(corpus.document_files) >= 4 * FOLDS:
        return (corpus.documents % FOLDS).astype(np.uint8)
    return (np.arange(len(corpus.text)) * FOLDS // len(corpus.text)).astype(np.uint8)


def reserved_documents(corpus: Corpus) -> Flags:
    """Flag a few documents of the first fold. The network never sees them; the ranker learns on them."""
    return np.arange(len(corpus.document_files)) % (8 * FOLDS) == 7 * FOLDS


def build_graph(corpus: Corpus, slotted: Slotted, most_arcs: int, left_out: int | None) -> WordGraph:
    """Count a corpus, whole or without one fold. `slotted` holds its types."""
    text, trust = corpus.text, corpus.trust
    if left_out is not None:
        kept = token_folds(corpus) != left_out
        text, trust = text[kept], trust[kept]
    counts = np.bincount(text[trust > 0], minlength=len(slotted.tokens))
    # A word seen once in a careless document is as likely a slip as a word.
    believed = np.bincount(text[trust > 0.75], minlength=len(counts)) + (counts > 1) > 0
    believed &= unpack(slotted.patterns).max(axis=1) < WRITABLE_COUNT
    words = np.flatnonzero(believed)
    patterns, numbers = np.unique(slotted.patterns[words], return_inverse=True)
    words, numbers = words[numbers < MAX_PATTERNS], numbers[numbers < MAX_PATTERNS]
    nodes = make_nodes(slotted.skeleton_keys[words], numbers, word_levels(counts[words]))
    graph = WordGraph(nodes, patterns[:MAX_PATTERNS], BucketTable(np.zeros((1, 8), dtype=np.uint16)))

    keys, skeletons = np.unique(slotted.skeleton_keys, return_inverse=True)
    running = skeletons.astype(np.int32)[text]
    lefts, rights, times = _pairs(running[:-1], running[1:])
    arcs = [(combine(keys[lefts[times > 1]], keys[rights[times > 1]]), times[times > 1])]

    known, levels = graph.spellings(slotted.skeleton_keys, 2)
    is_rarer = known[:, 0] != slotted.patterns
    spelt = word_keys(slotted.skeleton_keys, slotted.patterns)
    places = np.flatnonzero((believed & (levels[:, 1] > 0))[text] & (trust > 0))
    for side in (-1, 1):
        near, types, times = _pairs(running.take(places + side, mode="clip"), text[places])
        settings = near << 32 | skeletons[types]
        rivalled = np.sort(settings[is_rarer[types]])
        kept = np.searchsorted(rivalled, settings, "right") > np.searchsorted(rivalled, settings)
        ends = keys[near[kept]], spelt[types[kept]]
        arcs.append((combine(*ends[::-side]), times[kept]))
    arc_keys, times = (np.concatenate(part) for part in zip(*arcs, strict=True))
    levels = arc_levels(times)
    # One sighting of a rarer spelling tells more than a second sighting of a plain pair.
    worth = levels + (np.arange(len(levels)) >= len(arcs[0][0])) * np.uint8(2)
    order = np.argsort(~worth, kind="stable")[:most_arcs]
    table = BucketTable.build(arc_keys[order], levels[order], int(len(order) * _CELLS_PER_KEY))
    return WordGraph(graph.nodes, graph.patterns, table)


def choose_vocabulary(corpus: Corpus, slotted: Slotted, owned_rows: int, shared_rows: int) -> Vocabulary:
    """Give rows to the commonest skeletons, stems, and spellings that have a rival."""
    counts = corpus.counts
    counts[BOUNDARY] += 1
    _, groups = np.unique(slotted.skeleton_keys, return_inverse=True)
    has_rival = np.bincount(groups, counts > 0)[groups] > 1
    spelt = word_keys(slotted.skeleton_keys, slotted.patterns)[has_rival]
    features = np.concatenate([slotted.skeleton_keys, stem_feature(Shapes(slotted).stem_keys), spelt])
    keys, totals = _totals(features, np.concatenate([counts, counts, counts[has_rival]]))
    order = np.argsort(-totals, kind="stable")[: min(int(1.15 * owned_rows), np.count_nonzero(totals > 2))]
    return Vocabulary(BucketTable.build(keys[order], np.ones(len(order), np.uint8), owned_rows), shared_rows)
