"""Writes the word network in the form that the engine runs: on a flat run of tokens, without labels."""

from pathlib import Path

import numpy as np

from model_training.onnx_builder import FLOAT, INT32, INT64, UINT8, Builder, Weights, read_weights
from model_training.words.constants import HABIT_PRIOR, IMPOSSIBLE, LOG_FLOOR, RECTIFIED
from softspell_gui.engine.networks.encode import (
    CANDIDATES,
    LEXICAL_FEATURES,
    SHAPE_FEATURES,
    SLOT_FEATURES,
    WRITTEN_FEATURES,
)
from softspell_gui.engine.networks.folder import NETWORK
from softspell_gui.engine.networks.word_network import GAP_NETWORK, TABLE

_FEATURES = {
    "lexical_rows": LEXICAL_FEATURES,
    "shape_rows": SHAPE_FEATURES,
    "written_rows": WRITTEN_FEATURES,
    "slot_rows": SLOT_FEATURES,
}


class TokenBuilder(Builder):
    """Builds on a flat run of tokens. Given a folder, it keeps the embedding table in a file there."""

    def __init__(self, weights: Weights, folder: Path | None, *, quantised: bool) -> None:
        super().__init__(weights, quantised=quantised)
        table = weights["table"]
        # The scale is that of a real entry, so a table that is read and written again stays the same.
        scale = float(np.quantile(np.abs(table), 0.99999, method="higher")) / 127 if quantised else 1.0
        table = np.rint(table / scale).clip(-127, 127).astype(np.int8) if quantised else table
        self.table = self.mapped("table", table, folder / TABLE) if folder else self.constant(table, "table")
        self.table_scale = self.constant(scale, "table.scale")

    def rows(self, name: str) -> str:
        return self.op("Gather", self.table, self.input(name, INT32, 2))

    def embed(self, name: str) -> str:
        return self.narrow(self.op("Tanh", self.sum_rows(name, _FEATURES[name])))

    def sum_rows(self, name: str, count: int) -> str:
        # A product with ones adds the rows up five times as fast as ReduceSum, and as bytes.
        ones = np.ones((1, count), dtype=np.uint8 if self.quantised else np.float32)
        product = "MatMulInteger" if self.quantised else "MatMul"
        total = self.op("Cast", self.op(product, ones, self.op("Flatten", self.rows(name))), to=FLOAT)
        total = self.op("Reshape", total, [-1, self.weights["table"].shape[1]])
        return self.op("Mul", total, self.table_scale)

    def join(self, *parts: str) -> str:
        return self.op("Concat", *parts, axis=-1)

    def relu6(self, inputs: str) -> str:
        return self.narrow(self.op("Clip", inputs, *RECTIFIED), RECTIFIED)

    def take_layout(self) -> None:
        """Declare the inputs that lay the paragraphs side by side for `read_both_ways`."""
        for name, kind, rank in (("padded", INT64, 2), ("lengths", INT32, 1), ("unpadded", INT64, 2)):
            self.input(name, kind, rank)

    def read_both_ways(self, name: str, inputs: str) -> str:
        """Return each token's narrowed states, by token and direction."""
        width = len(self.weights[f"{name}.forward.recurrent_kernel"])
        sides = self.bilstm(name, self.op("Gather", inputs, "padded"), "lengths")
        states = self.op("Concat", *map(self.narrow, sides), axis=1)
        by_token = self.op("Gather", self.op("Flatten", states, axis=3), "unpadded")
        return self.op("Slice", by_token, [0], [width], [2])


def _write_network(net: TokenBuilder, path: Path) -> None:
    op, dense, narrow = net.op, net.dense, net.narrow
    net.take_layout()
    for name, kind, rank in (
        ("paragraphs", INT64, 1),
        ("inside", FLOAT, 3),
        ("evidence", UINT8, 2),
        ("slot_tokens", INT64, 1),
        ("slot_candidates", INT64, 2),
    ):
        net.input(name, kind, rank)
    evidence = op("Mul", op("Cast", "evidence", to=FLOAT), 1 / 255)
    embedded = (net.embed(name) for name in ("lexical_rows", "shape_rows", "written_rows"))
    word = net.relu6(dense("word", net.join(*embedded, narrow(evidence))))
    into_first = op("Tanh", dense("into_first", word, RECTIFIED))
    own, first = narrow(into_first), net.read_both_ways("first", into_first)
    into_second = op("Tanh", dense("into_second", net.join(op("Flatten", first), own)))
    mixed, second = narrow(into_second), net.read_both_ways("second", into_second)

    # Whole numbers add up exactly, in whatever order and with however much padding.
    shown = op("Round", op("Mul", op("Tanh", dense("habits", mixed)), 1024.0))
    totals = op("ReduceSum", op("Mul", op("Gather", shown, "padded"), "inside"), [0], keepdims=0)
    sizes = op("Mul", op("Add", op("ReduceSum", "inside", [0], keepdims=0), HABIT_PRIOR), 1024.0)
    habits = op("Gather", narrow(op("Div", totals, sizes)), "paragraphs")
    state = net.relu6(dense("state", net.join(op("Flatten", second), mixed, own, habits)))

    def head(name: str) -> str:
        return dense(name, state, RECTIFIED)

    slots = op(
        "Add",
        op("Gather", head("slot_context"), "slot_tokens"),
        dense("slot_letters", net.embed("slot_rows")),
    )
    spellings = op("LogSoftmax", dense("slot_spellings", net.relu6(slots), RECTIFIED))
    counts = op("Reshape", op("Slice", evidence, [0], [3 * CANDIDATES], [1]), [-1, CANDIDATES, 3])
    levels = op("Gather", counts, 0, axis=2)
    picked = op("GatherElements", spellings, "slot_candidates", axis=1)
    owners = op("Expand", op("Unsqueeze", "slot_tokens", [1]), op("Shape", picked))
    from_scratch = op(
        "Max", op("ScatterElements", op("Mul", levels, 0.0), owners, picked, reduction="add"), LOG_FLOOR
    )

    facts = op("Mul", net.join(counts, op("Unsqueeze", op("Div", from_scratch, LOG_FLOOR), [2])), 4.0)
    judged = op(
        "Relu",
        op("Add", net.float_dense("judge_evidence", facts), op("Unsqueeze", head("judge_context"), [1])),
    )
    verdicts = op("Mul", op("Flatten", net.float_dense("verdict", judged)), 4.0)
    query = op("Unsqueeze", op("Mul", head("query"), net.table_scale), [2])
    suits = op("Flatten", op("MatMul", op("Cast", net.rows("candidate_rows"), to=FLOAT), query))
    scores = op("Add", op("Add", verdicts, suits), op("Mul", from_scratch, 0.5))
    exists = op("Or", op("Greater", levels, 0.0), np.arange(CANDIDATES) == 0)
    scores = op("Pad", op("Where", exists, scores, IMPOSSIBLE), [0, 0, 0, 1])
    choices = op("Softmax", op("Add", scores, head("priors")))
    net.save(path, [choices, from_scratch, spellings, op("Softmax", head("faults")), first])


def _write_gap_network(net: TokenBuilder, path: Path) -> None:
    gap = net.relu6(net.dense("gap", net.input("around", net.narrow_kind, 2)))
    queries = net.op("Gather", net.dense("gap_query", gap, RECTIFIED), net.input("gaps", INT64, 1))
    fillers = net.dense("filler", net.join(net.embed("lexical_rows"), net.embed("shape_rows")))
    net.save(path, [net.op("ReduceSum", net.op("Mul", queries, fillers), [1], keepdims=0)])


def export_network(weights: Weights, folder: Path, *, quantised: bool = True) -> None:
    _write_network(TokenBuilder(weights, folder, quantised=quantised), folder / NETWORK)
    _write_gap_network(TokenBuilder(weights, folder, quantised=quantised), folder / GAP_NETWORK)


def read_network(folder: Path) -> Weights:
    """Return the weights that `export_network` wrote, as near as they were stored."""
    return read_weights(folder / NETWORK) | read_weights(folder / GAP_NETWORK)
