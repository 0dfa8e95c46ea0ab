"""Writes the tagger in the form that the engine runs, and gives it the word network's states."""

from pathlib import Path

import onnx

from model_training.onnx_builder import BOOL, Weights
from model_training.words.constants import IMPOSSIBLE, RECTIFIED
from model_training.words.export import TokenBuilder
from softspell_gui.engine.networks.folder import NETWORK
from softspell_gui.engine.networks.grammar.tagger import FEATURES, TAGGER


def expose_states(folder: Path) -> None:
    """Make the word network give out its top layer too. Its weights stay as they are, bit for bit."""
    model = onnx.load(folder / NETWORK, load_external_data=False)
    (states,) = (node.input[0] for node in model.graph.node if "faults.kernel" in node.input)
    if all(output.name != states for output in model.graph.output):
        model.graph.output.add(name=states)
        (folder / NETWORK).write_bytes(model.SerializeToString())


def export_tagger(weights: Weights, folder: Path, *, quantised: bool) -> None:
    """`quantised` must be as for the folder's word network, whose states the tagger reads."""
    net = TokenBuilder(weights, None, quantised=quantised)
    op, dense = net.op, net.dense
    net.take_layout()
    around = dense("from_around", net.input("around", net.narrow_kind, 2))
    state = dense("from_state", net.input("states", net.narrow_kind, 2), RECTIFIED)
    word = op("Tanh", op("Add", op("Add", around, state), net.sum_rows("rows", FEATURES)))
    sentence = op("Flatten", net.read_both_ways("sentence", word))
    hidden = net.relu6(dense("hidden", net.join(sentence, net.narrow(word))))
    scores = op(
        "Where", net.input("is_possible", BOOL, 2), dense("edit_scores", hidden, RECTIFIED), IMPOSSIBLE
    )
    net.save(folder / TAGGER, [op("Softmax", scores)])
