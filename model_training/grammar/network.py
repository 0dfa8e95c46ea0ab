"""The tagger, which Keras trains together with the word network whose states it reads.

`export.py` holds the same tagger in the form that the engine runs.
"""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from model_training.presets import GrammarPreset
from model_training.words.constants import IMPOSSIBLE
from model_training.words.network import WordNetwork
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.encode import CANDIDATES
from softspell_gui.engine.networks.grammar.tagger import CONTESTS, LEAST_RIVAL_CHANCE, LOG_ODDS_STEPS
from softspell_gui.engine.networks.grammar.word_classes import UNKNOWN_CLASS, WordClasses

Tensor = Any


class Tagger(keras.Model):  # type: ignore[misc]
    def __init__(self, preset: GrammarPreset, rows: int) -> None:
        super().__init__()
        size = preset.tagger_size
        self.table = layers.Embedding(rows, size, keras.initializers.RandomNormal(stddev=0.1), name="table")
        lstm = layers.LSTM(preset.tagger_lstm_size, return_sequences=True)
        self.recurrent = {"sentence": layers.Bidirectional(lstm, name="sentence")}
        shapes = {
            "from_around": (size, None),
            "from_state": (size, None),
            "hidden": (size, "relu6"),
            "edit_scores": (len(Edit), None),
        }
        self.dense = {name: layers.Dense(units, kind, name=name) for name, (units, kind) in shapes.items()}

    def call(self, inputs: dict[str, Tensor]) -> Tensor:
        """Return the edits' log-probabilities."""
        dense = self.dense
        word = ops.tanh(
            dense["from_around"](inputs["around"])
            + dense["from_state"](inputs["states"])
            + ops.sum(self.table(inputs["rows"]), axis=2)
        )
        hidden = dense["hidden"](ops.concatenate([self.recurrent["sentence"](word), word], axis=-1))
        scores = ops.cast(dense["edit_scores"](hidden), "float32")
        return ops.log_softmax(ops.where(inputs["is_possible"], scores, IMPOSSIBLE))


def _column(values: Tensor, columns: Tensor) -> Tensor:
    return ops.take_along_axis(values, ops.cast(columns, "int32")[..., None], axis=2)[..., 0]


def _spelling_chances(batch: dict[str, Tensor], read: dict[str, Tensor]) -> Tensor:
    """Return the candidates' probabilities. The word as written takes that of its twin in the graph."""
    choices, is_written = ops.exp(read["choices"]), ops.cast(batch["is_written"], "float32")
    pointed, from_scratch = choices[..., :-1], choices[..., -1:] * ops.exp(read["from_scratch"])
    as_written = ops.sum(pointed * is_written, axis=-1, keepdims=True) + from_scratch[..., :1]
    return ops.concatenate([as_written, ((pointed + from_scratch) * (1 - is_written))[..., 1:]], axis=-1)


class GrammarNetwork(WordNetwork):
    """The word network, with the tagger's loss beside its own."""

    preset: GrammarPreset

    def __init__(self, preset: GrammarPreset, rows: int, word_classes: WordClasses) -> None:
        super().__init__(preset, rows)
        for layer in self.layers:
            layer.trainable = not preset.freezes_words
        # With small batches, updating the table would take most of the time.
        self.table.trainable = False
        self.class_rows = word_classes.rows.astype(np.int32)
        self.possible_edits = word_classes.edits(np.arange(len(word_classes.rows))) > 0
        self.possible_edits[:, Edit.NONE] = True
        self.tagger = Tagger(preset, int(self.class_rows.max()) + 1)

    def tagger_inputs(
        self, batch: dict[str, Tensor], read: dict[str, Tensor]
    ) -> tuple[dict[str, Tensor], Tensor]:
        """Return what the engine's function of this name does, and each word's best candidate."""
        chances = ops.stop_gradient(_spelling_chances(batch, read))
        best = ops.argmax(chances, axis=-1)
        others = chances * (1 - ops.one_hot(best, CANDIDATES, dtype="float32"))
        rivals, rival_chances = ops.argmax(others, axis=-1), ops.max(others, axis=-1)
        is_contested = rival_chances >= LEAST_RIVAL_CHANCE
        log_odds = ops.log(rival_chances / ops.max(chances, axis=-1))
        steps = ops.sum(ops.cast(log_odds[..., None] > LOG_ODDS_STEPS.astype(np.float32), "int32"), axis=-1)
        written = ops.where(best == 0, 0, ops.where(rivals == 0, 1, 2))
        situations = CONTESTS * _column(ops.cast(batch["conjunctions"], "int32"), best)
        situations += ops.where(is_contested, 1 + 3 * steps + written, 0)

        all_classes = ops.cast(batch["classes"], "int32")
        classes = _column(all_classes, best)
        rival_classes = ops.where(is_contested, _column(all_classes, rivals), UNKNOWN_CLASS)
        rows = [
            ops.take(self.class_rows[:, :-1], classes, axis=0),
            ops.take(self.class_rows[:, -1:], rival_classes, axis=0),
            situations[..., None],
        ]
        forward, backward = ops.split(read["first"], 2, axis=-1)
        before = ops.pad(forward[:, :-1], [[0, 0], [1, 0], [0, 0]])
        after = ops.pad(backward[:, 1:], [[0, 0], [0, 1], [0, 0]])
        is_boundary = ops.cast(batch["is_boundary"], "bool")[..., None]
        inputs = {
            "around": ops.where(is_boundary, read["first"], ops.concatenate([before, after], axis=-1)),
            "states": read["state"],
            "rows": ops.concatenate(rows, axis=-1),
            "is_possible": ops.take(self.possible_edits, classes, axis=0),
        }
        return inputs, best

    def losses_of(self, batch: dict[str, Tensor], read: dict[str, Tensor]) -> dict[str, Tensor]:
        (inputs, best), edits = self.tagger_inputs(batch, read), ops.cast(batch["edits"], "int32")
        # A mistake teaches only if the word is still the one that the edit applies to.
        is_meant = ops.cast(
            _column(ops.cast(batch["is_right"] * batch["is_intact"][..., None], "int32"), best), "bool"
        )
        teaches = ops.logical_or(edits == 0, ops.logical_and(is_meant, _column(inputs["is_possible"], edits)))
        right = ops.where(teaches, _column(self.tagger(inputs), edits), 0.0)
        grammar = -ops.mean(right * ops.cast(batch["trust"], "float32"), axis=1)
        return {"grammar": grammar} | ({} if self.preset.freezes_words else super().losses_of(batch, read))

    @property
    def loss_weights(self) -> dict[str, float]:
        return {"grammar": self.preset.grammar_weight} | (
            {} if self.preset.freezes_words else super().loss_weights
        )
