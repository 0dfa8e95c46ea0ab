"""Runs the word network on tokens."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnxruntime import OrtValue

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.encode import ENCODERS, Encoded, Vocabulary
from softspell_gui.engine.networks.folder import NETWORK, Manifest, open_session
from softspell_gui.engine.networks.parts import Part, gathered, parts_of
from softspell_gui.engine.networks.prediction import Rivals, TypoSignals
from softspell_gui.engine.networks.weak_verbs import favour_upright_alef
from softspell_gui.engine.overlap import Defer, in_place
from softspell_gui.engine.text.alphabet import (
    CODE_COUNT,
    SPELLINGS,
    WRITABLE_COUNT,
    Flags,
    Floats,
    Indices,
    Keys,
    Slot,
    fits,
)
from softspell_gui.engine.text.hashing import BucketTable
from softspell_gui.engine.text.slots import Slotted, pack
from softspell_gui.engine.text.tokens import offsets_of, spread

VOCABULARY = "vocabulary.npy"
TABLE = "embeddings.bin"
GAP_NETWORK = "gap.onnx"

_LEAST_RIVAL = 0.02
# The runtime keeps the most memory that any run has needed, some 2 kB for each.
_FILLERS_AT_ONCE = 1000
# The one output that has a row for each slot. The others have one for each token.
_SLOT_OUTPUT = 2
_CANNOT_HOLD = np.zeros((CODE_COUNT, WRITABLE_COUNT), dtype=np.float32)
for _kind in Slot:
    _CANNOT_HOLD[_kind] = [0 if fits(_kind, spelling) else -1e4 for spelling in SPELLINGS[:WRITABLE_COUNT]]


class States(NamedTuple):
    """Each token's states, in whichever type the model folder gives them."""

    # By token and direction.
    first_layer: NDArray[Any]
    # None in format 1.
    top_layer: NDArray[Any] | None

    def around(self, before: Indices, after: Indices) -> NDArray[Any]:
        """Return what the first layer had read up to one token, and back to another."""
        return np.concatenate([self.first_layer[before, 0], self.first_layer[after, 1]], axis=1)


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    """What the network makes of each token.

    `patterns` lists ways to spell it, the written one first, and `chances` their probabilities. A way
    that is listed twice has all its probability at its first place.
    """

    slotted: Slotted
    graph: WordGraph
    patterns: Keys
    chances: Floats
    typo_signals: TypoSignals
    states: States
    grammar_signals = sentence_signals = None

    def rivals(self, among: Flags, least: float) -> Iterable[Rivals]:
        chances = favour_upright_alef(self.slotted, self.patterns, self.chances, self.graph)
        tokens = np.flatnonzero(among & (chances[:, 1:].max(axis=1) >= least))
        rows, columns = np.nonzero(chances[tokens, 1:] >= _LEAST_RIVAL)
        owners, columns = tokens[rows], columns + 1
        written = self.slotted.take(owners)
        spelt = written.with_patterns(self.patterns[owners, columns]).words()
        rivals: dict[int, Rivals] = {}
        for token, word, own, other in zip(
            owners.tolist(),
            written.tokens.words(),
            chances[owners, 0].tolist(),
            zip(spelt, chances[owners, columns].tolist(), strict=True),
            strict=True,
        ):
            if token in rivals:
                rivals[token].others.append(other)
            else:
                rivals[token] = Rivals(token, word, own, [other])
        return rivals.values()


def _inputs(encoded: Encoded, part: Part, slots: Indices, slot_counts: Indices) -> dict[str, Any]:
    tokens = part.tokens
    return part.layout | {
        "lexical_rows": encoded.lexical_rows.take(tokens, axis=1),
        "shape_rows": encoded.shape_rows.take(tokens, axis=1),
        "written_rows": encoded.written_rows.take(tokens, axis=1),
        "evidence": encoded.evidence.take(tokens, axis=0),
        "candidate_rows": encoded.candidate_rows.take(tokens, axis=0),
        "slot_rows": encoded.slot_rows.take(slots, axis=1),
        "slot_tokens": np.arange(len(tokens)).repeat(slot_counts),
        "slot_candidates": encoded.slot_candidates.take(slots, axis=0).astype(np.intp),
    }


def tempered(chances: Floats, temperature: float) -> Floats:
    """Apply a temperature to each row of probabilities, and to the rest that the row leaves unlisted."""
    power = np.float32(1 / temperature)
    raised, rest = chances**power, np.maximum(1 - chances.sum(axis=1, keepdims=True), 0) ** power
    return raised / (raised.sum(axis=1, keepdims=True) + rest)


def load_vocabulary(folder: Path, manifest: Manifest) -> Vocabulary:
    return Vocabulary(BucketTable(np.load(folder / VOCABULARY)), manifest.settings["shared_rows"])


class WordNetwork:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._encoder = ENCODERS[manifest.format]
        self.temperature = manifest.temperature
        self.vocabulary = load_vocabulary(folder, manifest)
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

    def start(
        self,
        slotted: Slotted,
        graph: WordGraph,
        defer: Defer,
        *,
        wants_grammar: bool = False,
        wants_sentences: bool = False,
    ) -> Callable[[], Analysis]:
        encoded = self._encoder.encode(slotted, graph, self.vocabulary)
        parts, slot_offsets = (
            parts_of(slotted.tokens),
            offsets_of(np.bincount(slotted.slot_tokens, minlength=len(slotted.tokens))),
        )
        runs, part_slots = [], []
        for part in parts:
            slot_counts = slot_offsets[part.tokens + 1] - slot_offsets[part.tokens]
            part_slots.append(spread(slot_offsets[part.tokens], slot_counts))
            inputs = _inputs(encoded, part, part_slots[-1], slot_counts)
            runs.append(defer(partial(self._session.run, None, inputs)))

        def finish() -> Analysis:
            by_token = len(slotted.tokens), [part.tokens for part in parts]
            by_slot = len(slotted.slot_tokens), part_slots
            outputs = [
                gathered(*(by_slot if number == _SLOT_OUTPUT else by_token), pieces)
                for number, pieces in enumerate(zip(*(run() for run in runs), strict=True))
            ]
            return self._analysis(slotted, graph, encoded, outputs)

        return finish

    def _analysis(
        self,
        slotted: Slotted,
        graph: WordGraph,
        encoded: Encoded,
        outputs: list[NDArray[Any]],
    ) -> Analysis:
        choices, from_scratch, spellings, faults, first_layer, *top_layer = outputs
        states = States(first_layer, top_layer[0] if top_layer else None)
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
        signals = TypoSignals(faults, encoded.is_unknown, encoded.stem_levels, partial(self._cloze, states))
        return Analysis(slotted, graph, patterns, tempered(chances, self.temperature), signals, states)

    def _cloze(
        self, states: States, before: Indices, after: Indices, fillers: Slotted, gaps: Indices
    ) -> Floats:
        """Score fillers by the first layer's states on either side of their gaps."""
        lexical_rows, shape_rows = self._encoder.word_rows(fillers, self.vocabulary)
        around, scores = states.around(before, after), np.empty(len(gaps), dtype=np.float32)
        for start in range(0, len(gaps), _FILLERS_AT_ONCE):
            some = slice(start, start + _FILLERS_AT_ONCE)
            first, last = gaps[some].min(), gaps[some].max()
            inputs = {"around": around[first : last + 1], "gaps": gaps[some] - first}
            inputs |= {"lexical_rows": lexical_rows[:, some].copy(), "shape_rows": shape_rows[:, some].copy()}
            (scores[some],) = self._gap_session.run(None, inputs)
        return scores
