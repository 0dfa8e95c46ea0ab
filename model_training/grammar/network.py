"""The tagger, as Keras trains it. `export.py` holds the same network in the form that the engine runs.

A side task shifts the odds between a word's two likeliest spellings, as between انتظر and أنتظر. It is not
exported: on real text it has so far mended no more soft mistakes than it made.
"""

from typing import Any

import keras
from keras import layers, ops

from model_training.onnx_builder import UNIT, Span, scale_and_zero
from model_training.presets import GrammarPreset
from model_training.words.constants import IMPOSSIBLE, RECTIFIED
from softspell_gui.engine.networks.edits import Edit

Tensor = Any


def _widened(inputs: Tensor, span: Span) -> Tensor:
    """Return the word network's states as floats, which an int8 model gives as bytes."""
    if keras.backend.standardize_dtype(inputs.dtype) != "uint8":
        return inputs
    scale, zero = scale_and_zero(span)
    return (ops.cast(inputs, "float32") - float(zero)) * scale


class Tagger(keras.Model):  # type: ignore[misc]
    """Takes a batch with its labels, and returns each window's losses."""

    def __init__(self, preset: GrammarPreset, rows: int) -> None:
        super().__init__()
        size = preset.embedding_size
        self.table = layers.Embedding(rows, size, keras.initializers.RandomNormal(stddev=0.1), name="table")
        lstm = layers.LSTM(preset.lstm_size, return_sequences=True)
        self.recurrent = {"sentence": layers.Bidirectional(lstm, name="sentence")}
        shapes = {
            "from_around": (size, None),
            "from_state": (size, None),
            "hidden": (size, "relu6"),
            "edit_scores": (len(Edit), None),
            "shift": (1, None),
        }
        self.dense = {name: layers.Dense(units, kind, name=name) for name, (units, kind) in shapes.items()}

    def read(self, batch: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Return the edits' log-probabilities, and the shift in the log-odds of each word's rival."""
        dense = self.dense
        word = ops.tanh(
            dense["from_around"](_widened(batch["around"], UNIT))
            + dense["from_state"](_widened(batch["states"], RECTIFIED))
            + ops.sum(self.table(batch["rows"]), axis=2)
        )
        hidden = dense["hidden"](ops.concatenate([self.recurrent["sentence"](word), word], axis=-1))
        scores = ops.where(
            batch["is_possible"], ops.cast(dense["edit_scores"](hidden), "float32"), IMPOSSIBLE
        )
        return ops.log_softmax(scores), ops.cast(dense["shift"](hidden)[..., 0], "float32")

    def call(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        edits, shifts = self.read(batch)
        right = ops.take_along_axis(edits, ops.cast(batch["edits"], "int32")[..., None], axis=2)[..., 0]

        def soft_loss(log_odds: Tensor) -> Tensor:
            losses = ops.softplus(log_odds) - log_odds * batch["rival_wins"]
            return ops.mean(losses * batch["contest_weights"], axis=1)

        return {
            "grammar": -ops.mean(right * batch["edit_weights"], axis=1),
            "soft": soft_loss(batch["log_odds"] + shifts),
            "soft_before": soft_loss(batch["log_odds"]),
        }

    @property
    def loss_weights(self) -> dict[str, float]:
        return {"grammar": 1.0, "soft": 1.0, "soft_before": 0.0}
