"""The vowel network, as Keras trains it. `export.py` holds the same in the form that the engine runs.

Convolutions read the letters, two BiLSTMs read the words, and a last convolution brings the sentence back to
each letter. Marks go together: كتب is كَتَبَ or كُتِبَ, and never كُتَبَ. So the output is a mixture of a few
components, each of which marks all the letters of a word, and a reading's probability is their weighted sum.
"""

from typing import Any

import keras
from keras import layers, ops

from model_training.vowels.presets import VowelPreset
from softspell_gui.engine.arabic.marking import MARK_COUNT
from softspell_gui.engine.text.alphabet import Floats

Tensor = Any
# The word network gives its states as bytes.
STATE_SCALE = 1 / 127


class _Convolution(layers.Dense):  # type: ignore[misc]
    """A dense layer over each row and its two neighbours. Muon only optimises kernels that are matrices."""

    def build(self, shape: tuple[int, int]) -> None:
        super().build((None, 3 * shape[-1]))
        self.input_spec = None

    def call(self, rows: Tensor) -> Tensor:
        kernel = ops.reshape(self.kernel, (3, -1, self.units))
        return ops.squeeze(ops.conv(ops.expand_dims(rows, 0), kernel, padding="same"), 0) + self.bias


class TrainedNetwork(keras.Model):  # type: ignore[misc]
    def __init__(self, preset: VowelPreset, rows: int, state_offsets: Floats) -> None:
        super().__init__()
        self.preset, self.state_offsets = preset, ops.cast(state_offsets, self.compute_dtype)
        letter, word = preset.letter_size, preset.word_size
        self.table = layers.Embedding(rows, word, keras.initializers.RandomNormal(stddev=0.05), name="table")
        self.recurrent = {
            name: layers.Bidirectional(layers.LSTM(preset.lstm_size, return_sequences=True), name=name)
            for name in ("first", "second")
        }
        shapes = {
            "letter": (letter, "relu6"),
            "from_states": (word, None),
            "from_letters": (word, None),
            "into_second": (word, "tanh"),
            "sentence": (word, "relu6"),
            "to_letters": (letter, None),
            "component_scores": (preset.components, None),
            "hidden": (word, "relu6"),
            "mark_scores": (preset.components * MARK_COUNT, None),
            "common_scores": (MARK_COUNT, None),
        }
        self.dense = {name: layers.Dense(units, kind, name=name) for name, (units, kind) in shapes.items()}
        for name in ("near", "far", "informed"):
            self.dense[name] = _Convolution(letter, name=name)
        self.dropout = layers.Dropout(preset.dropout, noise_shape=(None, 1, None))

    def _convolved(self, name: str, letters: Tensor, is_inside: Tensor) -> Tensor:
        return ops.relu6(letters + self.dense[name](letters * is_inside))

    def read(self, batch: dict[str, Tensor], training: bool) -> tuple[Tensor, Tensor]:
        """Return the log-probabilities of each token's components, and of each letter's marks in each."""
        dense, preset, kind = self.dense, self.preset, self.compute_dtype
        is_inside = ops.cast(batch["is_inside"], kind)[:, None]
        letters = dense["letter"](ops.cast(batch["features"], kind) * (1 / 255))
        letters = self._convolved("far", self._convolved("near", letters, is_inside), is_inside)

        telling = ops.reshape(ops.take(letters, batch["telling"], axis=0), (-1, 2 * preset.letter_size))
        word = ops.tanh(
            dense["from_states"](ops.cast(batch["states"], kind) * STATE_SCALE - self.state_offsets)
            + dense["from_letters"](telling)
            + ops.sum(self.table(batch["rows"]), axis=1)
        )
        word = self.dropout(ops.reshape(word, (-1, preset.window, preset.word_size)), training=training)
        mixed = dense["into_second"](ops.concatenate([self.recurrent["first"](word), word], axis=-1))
        read = self.dropout(
            ops.concatenate([self.recurrent["second"](mixed), mixed], axis=-1), training=training
        )
        sentence = ops.reshape(dense["sentence"](read), (-1, preset.word_size))

        letters = ops.relu6(letters + ops.take(dense["to_letters"](sentence), batch["owners"], axis=0))
        hidden = dense["hidden"](self._convolved("informed", letters, is_inside))
        scores = ops.reshape(dense["mark_scores"](hidden), (-1, preset.components, MARK_COUNT))
        marks = ops.log_softmax(
            ops.cast(scores + ops.expand_dims(dense["common_scores"](hidden), 1), "float32")
        )
        return ops.log_softmax(ops.cast(dense["component_scores"](sentence), "float32")), marks

    def call(self, batch: dict[str, Tensor], training: bool = False) -> dict[str, Tensor]:
        components, marks = self.read(batch, training)
        # An open letter has no column, so it drops out of its word's probability.
        right = ops.one_hot(ops.cast(batch["marks"], "int32"), MARK_COUNT, dtype="float32")
        by_letter = ops.sum(marks * right[:, None], axis=-1)
        by_word = ops.segment_sum(by_letter, batch["owners"], num_segments=ops.shape(components)[0])
        losses = -ops.logsumexp(components + by_word, axis=-1)
        return {"vowels": ops.mean(losses, keepdims=True)}
