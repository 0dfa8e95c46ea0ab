"""Writes the letter network as a model folder."""

from pathlib import Path

import numpy as np

from model_training.onnx_builder import INT32, Builder, Weights
from model_training.paper.presets import PaperPreset
from softspell_gui.engine.networks.folder import NETWORK, Manifest
from softspell_gui.engine.networks.letter_coding import SYMBOL_COUNT


def export_letters(weights: Weights, preset: PaperPreset, folder: Path, *, quantised: bool) -> None:
    net = Builder(weights, quantised=quantised)
    lengths = net.input("lengths", INT32, 1)
    states = net.op("Gather", np.eye(SYMBOL_COUNT, dtype=np.float32), net.input("symbols", INT32, 2))
    for number in range(preset.layers):
        sides = net.bilstm(f"layer{number}", states, lengths)
        both = net.op(
            "Concat", *(net.op("Slice", side, [0], [preset.lstm_size], [3]) for side in sides), axis=3
        )
        states = net.op("Squeeze", both, [1])
    net.save(folder / NETWORK, [net.op("Softmax", net.dense("output", net.narrow(states)))])
    settings = {"window": preset.window, "transformed": preset.transformed}
    Manifest(network="letters", settings=settings).save(folder)
