"""The word network: two BiLSTM layers that step over words.

For each word it writes every slot's spelling from scratch, and then chooses among the word as written,
the graph's spellings, and what it wrote. Two side tasks share the layers: telling typos and misplaced
spaces, and cloze: guessing each word from its context alone. Cloze teaches grammar at every word, and
later ranks the fixes of a typo. `export.py` holds the same network in the form that the engine runs.
"""

from typing import Any

import keras
from keras import layers, ops

from model_training.presets import WordPreset
from model_training.words.constants import HABIT_PRIOR, HABIT_SIZE, IMPOSSIBLE, JUDGE_SIZE, LOG_FLOOR
from softspell_gui.engine.networks.encode import CANDIDATES
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT

Tensor = Any

_ANCHOR = 0.02


class WordNetwork(keras.Model):  # type: ignore[misc]
    """Takes a batch with its labels, and returns each window's losses."""

    def __init__(self, preset: WordPreset, rows: int) -> None:
        super().__init__()
        size, width = preset.embedding_size, preset.lstm_size
        self.preset = preset
        self.table = layers.Embedding(rows, size, keras.initializers.RandomNormal(stddev=0.05), name="table")
        self.recurrent = {
            name: layers.Bidirectional(layers.LSTM(width, return_sequences=True), name=name)
            for name in ("first", "second")
        }
        shapes = {
            "word": (2 * size, "relu6"),
            "into_first": (width, "tanh"),
            "into_second": (width, "tanh"),
            "habits": (HABIT_SIZE, "tanh"),
            "state": (2 * size, "relu6"),
            "slot_context": (width, None),
            "slot_letters": (width, None),
            "slot_spellings": (WRITABLE_COUNT, None),
            "query": (size, None),
            "judge_context": (JUDGE_SIZE, None),
            "judge_evidence": (JUDGE_SIZE, None),
            "verdict": (1, None),
            "priors": (CANDIDATES + 1, None),
            "faults": (len(Fault), None),
            "gap": (2 * size, "relu6"),
            "gap_query": (size, None),
            "filler": (size, None),
        }
        self.dense = {name: layers.Dense(units, kind, name=name) for name, (units, kind) in shapes.items()}
        self.dropout = layers.Dropout(preset.dropout)
        self.seeds = keras.random.SeedGenerator()

    def _embed(self, rows: Tensor) -> Tensor:
        return ops.tanh(ops.sum(self.table(ops.cast(rows, "int32")), axis=2))

    def read(self, batch: dict[str, Tensor], training: bool = False) -> dict[str, Tensor]:
        """Return the network's outputs, as log-probabilities, its states, and the vectors for cloze."""
        dense, dtype = self.dense, self.compute_dtype

        def join(*parts: Tensor) -> Tensor:
            return self.dropout(ops.concatenate(parts, axis=-1), training=training)

        lexical_rows = batch["lexical_rows"]
        if training:
            # Forgetting words keeps the network from leaning on sentences that it has seen before.
            kept = keras.random.uniform(ops.shape(lexical_rows), seed=self.seeds) > self.preset.word_dropout
            lexical_rows = ops.where(kept, lexical_rows, ops.arange(2, dtype="int32"))
        lexical, shape = self._embed(lexical_rows), self._embed(batch["shape_rows"])
        evidence = ops.cast(batch["evidence"], dtype) / 255
        word = dense["word"](
            ops.concatenate([join(lexical, shape, self._embed(batch["written_rows"])), evidence], -1)
        )
        own = dense["into_first"](word)
        first = self.recurrent["first"](own)
        mixed = dense["into_second"](join(first, own))
        second = self.recurrent["second"](mixed)

        inside = 1 - ops.cast(batch["is_boundary"], dtype)
        passages = ops.cumsum(ops.cast(batch["is_boundary"], "int32"), axis=1)
        together = ops.cast(passages[:, :, None] == passages[:, None, :], dtype) * inside[:, None, :]
        habits = together @ dense["habits"](mixed) / (ops.sum(together, axis=2, keepdims=True) + HABIT_PRIOR)
        state = dense["state"](ops.concatenate([join(second, mixed), own, habits], axis=-1))

        owners = ops.one_hot(ops.cast(batch["slot_tokens"], "int32"), self.preset.window + 1)[..., :-1]
        slots = ops.cast(owners, dtype) @ dense["slot_context"](state)
        slots = ops.relu6(slots + dense["slot_letters"](self._embed(batch["slot_rows"])))
        spellings = ops.log_softmax(ops.cast(dense["slot_spellings"](slots), "float32"))

        def log_chance_of(choices: Tensor) -> Tensor:
            picked = ops.take_along_axis(spellings, ops.cast(choices, "int32"), axis=2)
            return ops.einsum("bmt,bmk->btk", owners, picked)

        from_scratch = ops.maximum(log_chance_of(batch["slot_candidates"]), LOG_FLOOR)
        counts = ops.reshape(evidence[..., : 3 * CANDIDATES], (-1, self.preset.window, CANDIDATES, 3))
        facts = ops.concatenate([counts, ops.cast(from_scratch[..., None] / LOG_FLOOR, dtype)], axis=-1)
        judged = ops.relu(dense["judge_evidence"](4 * facts) + dense["judge_context"](state)[:, :, None])
        suits = ops.sum(self.table(batch["candidate_rows"]) * dense["query"](state)[:, :, None], axis=-1)
        scores = ops.cast(4 * dense["verdict"](judged)[..., 0] + suits, "float32") + from_scratch / 2
        exists = ops.logical_or(counts[..., 0] > 0, ops.arange(CANDIDATES) == 0)
        scores = ops.pad(ops.where(exists, scores, IMPOSSIBLE), [[0, 0], [0, 0], [0, 1]])
        width = self.preset.lstm_size
        around = join(first[:, :-2, :width], first[:, 2:, width:])
        return {
            "first": first,
            "state": state,
            "from_scratch": from_scratch,
            "choices": ops.log_softmax(scores + ops.cast(dense["priors"](state), "float32")),
            "spellings": spellings,
            "right_from_scratch": log_chance_of(batch["slot_labels"][..., None])[..., 0],
            "faults": ops.log_softmax(ops.cast(dense["faults"](state), "float32")),
            "gaps": dense["gap_query"](dense["gap"](around)),
            "fillers": dense["filler"](ops.concatenate([lexical, shape], axis=-1))[:, 1:-1],
        }

    def call(self, batch: dict[str, Tensor], training: bool = False) -> dict[str, Tensor]:
        return self.losses_of(batch, self.read(batch, training))

    def losses_of(self, batch: dict[str, Tensor], read: dict[str, Tensor]) -> dict[str, Tensor]:
        weights, choices = ops.cast(batch["weights"], "float32"), read["choices"]
        pointed = ops.where(ops.cast(batch["is_right"], "bool"), choices[..., :-1], IMPOSSIBLE)
        written = choices[..., -1:] + read["right_from_scratch"][..., None]
        right = ops.logsumexp(ops.concatenate([pointed, written], axis=-1), axis=-1)
        faults = ops.take_along_axis(read["faults"], ops.cast(batch["faults"], "int32")[..., None], axis=2)
        # Each word competes with those at the same place in the other windows, so a score is the
        # logarithm of how much likelier the context makes the word.
        gaps, fillers = ops.cast(read["gaps"], "float32"), ops.cast(read["fillers"], "float32")
        scores = ops.einsum("btd,ctd->btc", gaps, fillers)
        mean_odds = ops.logsumexp(scores, axis=-1) - ops.log(ops.cast(ops.shape(scores)[-1], "float32"))
        guesses = (mean_odds - ops.sum(gaps * fillers, axis=-1)) * ops.cast(
            batch["is_intact"][:, 1:-1], "float32"
        )
        # Competing fixes only the differences of scores. Unanchored, they drift until rounding swamps them.
        guesses += _ANCHOR * ops.square(mean_odds)
        return {
            "soft": -ops.mean(right * weights, axis=1),
            "wrong": ops.mean(ops.cast(right < -0.693, "float32") * weights, axis=1),
            "slots": -ops.mean(read["right_from_scratch"] * weights, axis=1),
            "faults": -ops.mean(faults[..., 0], axis=1),
            "guess": ops.mean(guesses, axis=1),
        }

    @property
    def loss_weights(self) -> dict[str, float]:
        return {"soft": 1.0, "wrong": 0.0, "slots": 0.3, "faults": 0.25, "guess": self.preset.guess_weight}
