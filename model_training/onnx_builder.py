"""Writes ONNX graphs from named weights, in int8 or in float.

A paragraph's result must not depend on its neighbours in a batch, so no scale is taken from the data:
dense layers have bounded inputs, and each LSTM gets two extra units that pin its range.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = dict[str, NDArray[np.float32]]
# The lowest and the highest value that a tensor can hold.
Span = tuple[float, float]
UNIT = (-1.0, 1.0)

BOOL, FLOAT, UINT8 = TensorProto.BOOL, TensorProto.FLOAT, TensorProto.UINT8
INT32, INT64 = TensorProto.INT32, TensorProto.INT64
# Without VNNI, x86 adds pairs of products in 16 bits, which weights of 8 full bits would overflow.
_LARGEST_WEIGHT = 64
_SATURATED = 30.0
_SIDES = ("forward", "backward")
_PINS = 2


def quantise(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Return integer weights and a scale for each column."""
    scales = np.maximum(np.abs(matrix).max(axis=-2), 1e-8) / np.float32(_LARGEST_WEIGHT)
    return np.rint(matrix / scales[..., None, :]).astype(np.int8), scales


def scale_and_zero(span: Span) -> tuple[float, np.uint8]:
    low, high = span
    return (high - low) / 254, np.uint8(round(-low / (high - low) * 254))


def _onnx_gates(array: NDArray[np.float32], pinned: list[list[float]] | None = None) -> NDArray[np.float32]:
    """Add the pinning units, and reorder the last axis from Keras's gates (i f c o) to ONNX's (i o f c)."""
    gates = array.reshape(*array.shape[:-1], 4, -1)
    pins = np.broadcast_to(np.float32(pinned or 0), (*gates.shape[:-1], _PINS))  # type: ignore[arg-type]
    return np.concatenate([gates, pins], axis=-1)[..., [0, 3, 1, 2], :].reshape(*array.shape[:-1], -1)


def _keras_gates(array: NDArray[np.float32]) -> NDArray[np.float32]:
    return array.reshape(*array.shape[:-1], 4, -1)[..., [0, 2, 3, 1], :-_PINS].reshape(*array.shape[:-1], -1)


class Builder:
    """Each method adds nodes and returns the name of their output."""

    def __init__(self, weights: Weights, *, quantised: bool) -> None:
        self.weights, self.quantised = weights, quantised
        self.nodes: list[onnx.NodeProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.constants: list[TensorProto] = []
        self.narrow_kind = UINT8 if quantised else FLOAT

    def input(self, name: str, kind: int, rank: int) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def constant(self, value: Any, name: str = "") -> str:
        array = np.asarray(value, dtype=np.float32 if isinstance(value, float) else None)
        self.constants.append(numpy_helper.from_array(array, name or f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)

    def op(self, kind: str, *inputs: Any, domain: str = "", **attributes: Any) -> str:
        """Add a node. An input that is not a name becomes a constant."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        output = f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def float_dense(self, name: str, inputs: str) -> str:
        kernel, bias = (self.constant(self.weights[key], key) for key in (f"{name}.kernel", f"{name}.bias"))
        return self.op("Add", self.op("MatMul", inputs, kernel), bias)

    def narrow(self, inputs: str, span: Span = UNIT) -> str:
        """Round values within `span` to bytes, which dense layers take and which cost less to move about."""
        return self.op("QuantizeLinear", inputs, *scale_and_zero(span)) if self.quantised else inputs

    def dense(self, name: str, inputs: str, span: Span = UNIT) -> str:
        """Apply a dense layer to inputs that were narrowed to `span`."""
        if not self.quantised:
            return self.float_dense(name, inputs)
        scale, zero = scale_and_zero(span)
        integers, scales = quantise(self.weights[f"{name}.kernel"])
        kernel = (
            self.constant(integers, f"{name}.kernel"),
            scale,
            self.constant(scales, f"{name}.kernel.scale"),
        )
        bias = self.constant(self.weights[f"{name}.bias"], f"{name}.bias")
        return self.op("MatMulIntegerToFloat", inputs, *kernel, zero, "", bias, domain="com.microsoft")

    def bilstm(self, name: str, inputs: str, lengths: str) -> list[str]:
        """Map inputs between -1 and 1, by step and sequence, to the forward and the backward states.

        Each has an axis of one after the steps, and two units more than the weights, at the end.
        """
        kernel, recurrent = (
            np.stack(
                [
                    np.pad(_onnx_gates(self.weights[f"{name}.{side}.{part}"]), ((0, _PINS), (0, 0)))
                    for side in _SIDES
                ]
            )
            for part in ("kernel", "recurrent_kernel")
        )
        pinned = [[_SATURATED] * 2, [_SATURATED] * 2, [_SATURATED, -_SATURATED], [_SATURATED] * 2]
        biases = np.stack([_onnx_gates(self.weights[f"{name}.{side}.bias"], pinned) for side in _SIDES])
        bias = self.constant(np.concatenate([biases, np.zeros_like(biases)], axis=1), f"{name}.lstm.bias")
        for pin in (1.0, -1.0):
            inputs = self.op("Pad", inputs, [0, 0, 0, 0, 0, 1], pin)
        matrices, scaling = [], ["", "", ""] if self.quantised else []
        for key, matrix in ((f"{name}.lstm.kernel", kernel), (f"{name}.lstm.recurrent_kernel", recurrent)):
            if self.quantised:
                integers, scales = quantise(matrix)
                matrices.append(self.constant(integers, key))
                scaling += (
                    self.constant(scales, f"{key}.scale"),
                    self.constant(np.zeros(scales.shape, np.int8)),
                )
            else:
                matrices.append(self.op("Transpose", self.constant(matrix, key), perm=[0, 2, 1]))
        kind, domain = ("DynamicQuantizeLSTM", "com.microsoft") if self.quantised else ("LSTM", "")

        def run(side: int, direction: str) -> str:
            own = [each and self.op("Gather", each, [side]) for each in (*matrices, bias, *scaling)]
            shape = {"hidden_size": recurrent.shape[1], "direction": direction}
            return self.op(kind, inputs, *own[:3], lengths, *own[3:], domain=domain, **shape)

        # One direction at a time needs half the memory of a bidirectional node.
        return [run(0, "forward"), run(1, "reverse")]

    def mapped(self, name: str, array: NDArray[Any], path: Path) -> str:
        """Keep an array in a file of its own, which onnxruntime maps instead of reading."""
        path.write_bytes(array.tobytes())
        tensor = TensorProto(
            name=name, dims=array.shape, data_type=helper.np_dtype_to_tensor_dtype(array.dtype)
        )
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value=path.name)
        self.constants.append(tensor)
        return name

    def save(self, path: Path, outputs: list[str]) -> None:
        described = [onnx.ValueInfoProto(name=name) for name in outputs]
        graph = helper.make_graph(self.nodes, path.stem, self.inputs, described, self.constants)
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())


def is_quantised(path: Path) -> bool:
    stored = onnx.load(path, load_external_data=False).graph.initializer
    # The table has a scale even in floats, so only a kernel's tells.
    return any(tensor.name.endswith(".kernel.scale") for tensor in stored)


def read_weights(path: Path) -> Weights:
    """Return the weights of a graph that `Builder` wrote, as floats under their first names."""
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    weights: Weights = {}
    for name, array in stored.items():
        if name.startswith("constant") or name.endswith(".scale"):
            continue
        scales = stored.get(f"{name}.scale")
        array = array if scales is None else array * np.atleast_1d(scales)[..., None, :]
        layer, is_lstm, part = name.partition(".lstm.")
        if is_lstm:
            array = _keras_gates(array[:, : array.shape[1] // 2] if part == "bias" else array[:, :-_PINS])
            weights |= {f"{layer}.{side}.{part}": each for side, each in zip(_SIDES, array, strict=True)}
        else:
            weights[name] = array
    return weights
