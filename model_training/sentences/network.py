"""The sentence network: one BiLSTM over the frozen word network's states and the corpus's evidence.

`export.py` holds the same network in the form that the engine runs.
"""

from typing import Any

import keras
from keras import layers, ops

from model_training.onnx_builder import UNIT, Span, scale_and_zero
from model_training.presets import SentencePreset
from model_training.words.constants import IMPOSSIBLE, RECTIFIED
from softspell_gui.engine.networks.repairs import OUTPUTS, Mark

Tensor = Any


class SentenceNetwork(keras.Model):  # type: ignore[misc]
    """Takes a batch with its labels, and returns each window's losses."""

    def __init__(self, preset: SentencePreset, rows: int) -> None:
        super().__init__()
        size = preset.sentence_size
        self.loss_weights = {"repairs": 1.0, "marks": preset.marks_weight}
        self.table = layers.Embedding(rows, size, keras.initializers.RandomNormal(stddev=0.05), name="table")
        lstm = layers.LSTM(preset.sentence_lstm_size, return_sequences=True)
        self.recurrent = {"sentence": layers.Bidirectional(lstm, name="sentence")}
        shapes = {
            "from_first": (size, None),
            "from_state": (size, None),
            "from_numbers": (size, None),
            "hidden": (size + size // 2, "relu6"),
            "repair_scores": (OUTPUTS, None),
            "mark_scores": (len(Mark), None),
        }
        self.dense = {name: layers.Dense(units, kind, name=name) for name, (units, kind) in shapes.items()}

    def _widened(self, states: Tensor, span: Span) -> Tensor:
        """Return the numbers that states stand for, if they come as bytes."""
        values = ops.cast(states, self.compute_dtype)
        if keras.backend.standardize_dtype(states.dtype) != "uint8":
            return values
        scale, zero = scale_and_zero(span)
        return (values - float(zero)) * scale

    def read(self, batch: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Return the log-probabilities of the repairs and of the marks."""
        dense, numbers = self.dense, ops.cast(batch["numbers"], self.compute_dtype)
        word = ops.tanh(
            dense["from_first"](self._widened(batch["first"], UNIT))
            + dense["from_state"](self._widened(batch["states"], RECTIFIED))
            + dense["from_numbers"](numbers)
            + ops.sum(self.table(batch["rows"]), axis=2)
        )
        hidden = dense["hidden"](ops.concatenate([self.recurrent["sentence"](word), word, numbers], axis=-1))
        repairs, marks = (
            ops.cast(dense[name](hidden), "float32") for name in ("repair_scores", "mark_scores")
        )
        return ops.log_softmax(ops.where(batch["is_possible"], repairs, IMPOSSIBLE)), ops.log_softmax(marks)

    def call(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        def loss(logs: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
            right = ops.take_along_axis(logs, labels[..., None], axis=2)[..., 0]
            return -ops.mean(right * ops.cast(weights, "float32"), axis=1)

        repairs, marks = self.read(batch)
        return {
            "repairs": loss(repairs, batch["outputs"], batch["output_weights"]),
            "marks": loss(marks, batch["marks"], batch["mark_weights"]),
        }
