"""Writes the sentence network in the form that the engine runs."""

from pathlib import Path

from model_training.onnx_builder import BOOL, FLOAT, Weights
from model_training.words.constants import IMPOSSIBLE, RECTIFIED
from model_training.words.export import TokenBuilder
from softspell_gui.engine.networks.grammar.tagger import FEATURES
from softspell_gui.engine.networks.sentences.network import SENTENCE_NETWORK


def export_sentence_network(weights: Weights, folder: Path, *, quantised: bool) -> None:
    """`quantised` must be as for the folder's word network, whose states this one reads."""
    net = TokenBuilder(weights, None, quantised=quantised)
    op, dense = net.op, net.dense
    net.take_layout()
    numbers = net.narrow(net.input("numbers", FLOAT, 2))
    first = dense("from_first", net.input("first", net.narrow_kind, 2))
    state = dense("from_state", net.input("states", net.narrow_kind, 2), RECTIFIED)
    word = op(
        "Tanh", op("Sum", first, state, dense("from_numbers", numbers), net.sum_rows("rows", FEATURES + 1))
    )
    sentence = op("Flatten", net.read_both_ways("sentence", word))
    hidden = net.relu6(dense("hidden", net.join(sentence, net.narrow(word), numbers)))
    repairs = op(
        "Where", net.input("is_possible", BOOL, 2), dense("repair_scores", hidden, RECTIFIED), IMPOSSIBLE
    )
    marks = dense("mark_scores", hidden, RECTIFIED)
    net.save(folder / SENTENCE_NETWORK, [op("Softmax", repairs), op("Softmax", marks)])
