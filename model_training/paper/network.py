"""The paper's network in Keras: one-hot input, masking, BiLSTM layers, and a softmax at every step."""

from typing import Any

import keras

from model_training.paper.presets import PaperPreset
from softspell_gui.engine.networks.letter_coding import SYMBOL_COUNT, Symbol


def build_network(preset: PaperPreset) -> Any:
    symbols = keras.Input((None,), dtype="int32")
    # The mask is passed by hand, because that of a Masking layer does not reach Bidirectional.
    mask = keras.ops.not_equal(symbols, Symbol.PADDING.value)
    states = keras.ops.one_hot(symbols, SYMBOL_COUNT)
    for number in range(preset.layers):
        cells = keras.layers.LSTM(
            preset.lstm_size,
            return_sequences=True,
            dropout=preset.dropout,
            recurrent_dropout=preset.recurrent_dropout,
        )
        layer = keras.layers.Bidirectional(cells, merge_mode="concat", name=f"layer{number}")
        # They obey the mask anyway, but would warn that they do not pass it on.
        for part in (layer, layer.forward_layer, layer.backward_layer):
            part.supports_masking = True
        states = layer(states, mask=mask)
    return keras.Model(symbols, keras.layers.Dense(SYMBOL_COUNT, activation="softmax", name="output")(states))


def weights_of(network: Any) -> dict[str, Any]:
    """Return the weights under the names that the export uses."""
    named = {f"output.{variable.name}": variable for variable in network.get_layer("output").weights}
    for layer in network.layers:
        for side in ("forward", "backward") if isinstance(layer, keras.layers.Bidirectional) else ():
            variables = getattr(layer, f"{side}_layer").weights
            named |= {f"{layer.name}.{side}.{variable.name}": variable for variable in variables}
    return {name: variable.numpy() for name, variable in named.items()}
