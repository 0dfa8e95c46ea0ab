"""Runs the word network on tokens."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnxruntime import OrtValue

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.encode import Encoded, Shapes, Vocabulary, encode
from softspell_gui.engine.networks.folder import NETWORK, Manifest, open_session
from softspell_gui.engine.overlap import Defer, in_place
from softspell_gui.engine.text.alphabet import (
    CODE_COUNT,
    SPELLINGS,
    WRITABLE_COUNT,
    Floats,
    Indices,
    Keys,
    Slot,
    fits,
)
from softspell_gui.engine.text.hashing import BucketTable
from softspell_gui.engine.text.slots import Slotted, pack
from softspell_gui.engine.text.tokens import Tokens

VOCABULARY = "vocabulary.npy"
TABLE = "embeddings.bin"
GAP_NETWORK = "gap.onnx"

_CANNOT_HOLD = np.zeros((CODE_COUNT, WRITABLE_COUNT), dtype=np.float32)
for _kind in Slot:
    _CANNOT_HOLD[_kind] = [0 if fits(_kind, spelling) else -1e4 for spelling in SPELLINGS[:WRITABLE_COUNT]]


class Fault(IntEnum):
    """What is wrong with a token, beyond soft mistakes."""

    NONE = 0
    TYPO = 1
    MERGED = 2  # it is two words
    SPLIT = 3  # it and the next token are one word


@dataclass(frozen=True, slots=True)
class Analysis:
    """What the network makes of each token.

    `patterns` lists ways to spell it, the written one first, and `chances` their probabilities. A way
    that is listed twice has all its probability at its first place.
    """

    patterns: Keys
    chances: Floats
    faults: Floats
    # Only the gap network reads these, in whichever type the model folder gives them.
    contexts: NDArray[Any]
    encoded: Encoded


def _sequence_inputs(tokens: Tokens) -> dict[str, Any]:
    """Lay paragraphs side by side for the LSTMs, which give their output by step, direction and paragraph."""
    boundaries = np.flatnonzero(tokens.is_boundary)
    firsts, lasts = boundaries[::2], boundaries[1::2]
    lengths = lasts - firsts + 1
    steps = np.arange(lengths.max())[:, None]
    paragraphs = np.repeat(np.arange(len(lengths)), lengths)
    forward = (np.arange(len(tokens)) - firsts[paragraphs]) * 2 * len(lengths) + paragraphs
    return {
        "padded": np.minimum(firsts + steps, lasts),
        "lengths": lengths.astype(np.int32),
        "unpadded": np.column_stack([forward, forward + len(lengths)]),
        "paragraphs": paragraphs,
        "inside": ((steps > 0) & (steps < lengths - 1)).astype(np.float32)[..., None],
    }


def tempered(chances: Floats, temperature: float) -> Floats:
    """Apply a temperature to each row of probabilities, and to the rest that the row leaves unlisted."""
    power = np.float32(1 / temperature)
    raised, rest = chances**power, np.maximum(1 - chances.sum(axis=1, keepdims=True), 0) ** power
    return raised / (raised.sum(axis=1, keepdims=True) + rest)


class WordNetwork:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.temperature = manifest.temperature
        self.vocabulary = Vocabulary(
            BucketTable(np.load(folder / VOCABULARY)), manifest.settings["shared_rows"]
        )
        shape = (len(self.vocabulary), manifest.settings["embedding_size"])
        table = np.memmap(folder / TABLE, dtype=np.int8, mode="r")
        # Both networks read one mapping of the table, and neither keeps it alive.
        self._table = OrtValue.ortvalue_from_numpy(
            (table if table.size == prod(shape) else table.view(np.float32)).reshape(shape)
        )
        self._session = open_session(folder / NETWORK, table=self._table)
        self._gap_session = open_session(folder / GAP_NETWORK, table=self._table)

    def read(self, slotted: Slotted, graph: WordGraph) -> Analysis:
        """Read paragraphs, each of which begins and ends with a boundary of its own."""
        return self.start(slotted, graph, in_place)()

    def start(self, slotted: Slotted, graph: WordGraph, defer: Defer) -> Callable[[], Analysis]:
        """Begin to read, and return the function that finishes."""
        encoded = encode(slotted, graph, self.vocabulary)
        names = ("lexical_rows", "shape_rows", "written_rows", "evidence", "candidate_rows", "slot_rows")
        inputs = _sequence_inputs(slotted.tokens) | {name: getattr(encoded, name) for name in names}
        inputs |= {
            "slot_tokens": slotted.slot_tokens,
            "slot_candidates": encoded.slot_candidates.astype(np.intp),
        }
        outputs = defer(partial(self._session.run, None, inputs))
        return lambda: self._analysis(slotted, encoded, outputs())

    def _analysis(self, slotted: Slotted, encoded: Encoded, outputs: list[NDArray[Any]]) -> Analysis:
        choices, from_scratch, spellings, faults, contexts = outputs
        # The last choice is "whatever the slots say", which adds the likeliest slots as one more way.
        count = len(slotted.tokens)
        best = (spellings + _CANNOT_HOLD[slotted.skeletons.codes[slotted.slot_places]]).argmax(axis=1)
        best_logs = np.bincount(slotted.slot_tokens, spellings[np.arange(len(best)), best], count)
        best_patterns = pack(best.astype(np.uint8), slotted.slot_tokens, slotted.slot_ranks, count)
        patterns = np.column_stack([encoded.candidate_patterns, best_patterns])
        same = patterns[:, :, None] == patterns[:, None, :]
        pointed = np.einsum("nij,nj->ni", same[:, :, :-1], choices[:, :-1])
        chances = pointed + choices[:, -1:] * np.exp(
            np.column_stack([from_scratch, best_logs]), dtype=np.float32
        )
        chances *= (same.argmax(axis=2) == np.arange(patterns.shape[1])) & (patterns > 0)
        return Analysis(patterns, tempered(chances, self.temperature), faults, contexts, encoded)

    def fit(
        self, analysis: Analysis, before: Indices, after: Indices, fillers: Slotted, gaps: Indices
    ) -> Floats:
        """Return the logarithm of how much likelier each filler is in its gap than anywhere.

        Gap `i` lies between the tokens `before[i]` and `after[i]`, and `gaps` gives each filler's.
        """
        lexical_rows, shape_rows = Shapes(fillers).word_rows(self.vocabulary)
        around = np.concatenate([analysis.contexts[before, 0], analysis.contexts[after, 1]], axis=1)
        inputs = {"around": around, "gaps": gaps, "lexical_rows": lexical_rows, "shape_rows": shape_rows}
        return self._gap_session.run(None, inputs)[0]
