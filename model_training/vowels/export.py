"""Writes the vowel network in the form that the engine runs: on a flat run of tokens, without labels."""

import json
from dataclasses import asdict
from pathlib import Path

from model_training.onnx_builder import INT64, UINT8, Weights
from model_training.vowels.presets import VowelPreset
from model_training.words.constants import RECTIFIED
from model_training.words.export import TokenBuilder
from softspell_gui.engine.arabic.marking import MARK_COUNT
from softspell_gui.engine.networks.vowels.features import WORD_FEATURES
from softspell_gui.engine.networks.vowels.folder import FORMAT, MANIFEST, NETWORK, word_network_digest

# Bytes that are read as they stand: features in steps of 1/255, and states in steps of 1/127.
_FEATURE_SPAN, _STATE_SPAN = (0.0, 254 / 255), (0.0, 2.0)


def _write_network(net: TokenBuilder, preset: VowelPreset, path: Path) -> None:
    op, dense = net.op, net.dense
    net.take_layout()
    net.input("neighbours", INT64, 2)

    def convolved(name: str, letters: str) -> str:
        # Row 0 is blank, and stands for every neighbour that is a boundary.
        rows = op("Pad", net.narrow(letters, RECTIFIED), [1, 0, 0, 0])
        around = op("Flatten", op("Gather", rows, "neighbours"))
        return op("Clip", op("Add", letters, dense(name, around, RECTIFIED)), *RECTIFIED)

    letters = op("Clip", dense("letter", net.input("features", UINT8, 2), _FEATURE_SPAN), *RECTIFIED)
    letters = convolved("far", convolved("near", letters))
    telling = op("Flatten", op("Gather", net.narrow(letters, RECTIFIED), net.input("telling", INT64, 2)))
    parts = (
        dense("from_states", net.input("states", UINT8, 2), _STATE_SPAN),
        dense("from_letters", telling, RECTIFIED),
    )
    word = op("Tanh", op("Sum", *parts, net.sum_rows("rows", WORD_FEATURES)))
    first = op("Flatten", net.read_both_ways("first", word))
    mixed = op("Tanh", dense("into_second", net.join(first, net.narrow(word))))
    second = op("Flatten", net.read_both_ways("second", mixed))
    sentence = net.relu6(dense("sentence", net.join(second, net.narrow(mixed))))

    context = op("Gather", dense("to_letters", sentence, RECTIFIED), net.input("owners", INT64, 1))
    letters = convolved("informed", op("Clip", op("Add", letters, context), *RECTIFIED))
    hidden = net.relu6(dense("hidden", net.narrow(letters, RECTIFIED), RECTIFIED))
    scores = op("Reshape", dense("mark_scores", hidden, RECTIFIED), [-1, preset.components, MARK_COUNT])
    marks = op("Softmax", op("Add", scores, op("Unsqueeze", dense("common_scores", hidden, RECTIFIED), [1])))
    net.save(path, [op("Softmax", dense("component_scores", sentence, RECTIFIED)), marks])


def export_network(weights: Weights, preset: VowelPreset, folder: Path) -> None:
    _write_network(TokenBuilder(weights, None, quantised=True), preset, folder / NETWORK)


def save_manifest(folder: Path, preset: VowelPreset, doubt_weights: list[float]) -> None:
    manifest = {
        "format": FORMAT,
        "word_network": word_network_digest(),
        "doubt_weights": doubt_weights,
        "settings": asdict(preset),
    }
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")
