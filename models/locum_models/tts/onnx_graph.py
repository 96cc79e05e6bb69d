"""In-memory edits to a TTS model's ONNX graph at load time. None of them changes a weight."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import TensorProto, helper, numpy_helper

from locum_models.errors import ModelError
from locum_models.hardware.devices import Device, create_onnx_session

Graph = Any


def load_model(path: Path) -> Any:
    """Load the ONNX model at `path`. Raises `ModelError` if it is damaged."""
    try:
        return onnx.load(path, load_external_data=False)
    except DecodeError:
        raise ModelError(f"{path} is damaged: `locum models verify` says how to mend it.") from None


def expose_frames(graph: Graph, lengths: str) -> None:
    """Add the inputs `min_frames` and `max_frames` and the output `frames`: a value a token.

    `lengths` names the tensor that holds how many frames the model gives each token.
    """
    nodes = []
    for node in graph.node:
        nodes.append(node)
        if lengths in node.output:
            node.output[0] = "own_frames"
            nodes.append(helper.make_node("Max", ["own_frames", "min_frames"], ["held_frames"]))
            nodes.append(helper.make_node("Min", ["held_frames", "max_frames"], [lengths]))
            nodes.append(helper.make_node("Identity", [lengths], ["frames"]))
    _replace_nodes(graph, nodes)
    for name in ("min_frames", "max_frames"):
        graph.input.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, [None]))
    graph.output.append(helper.make_tensor_value_info("frames", TensorProto.FLOAT, None))


def add_noise_input(graph: Graph) -> None:
    """Take random numbers from the new input `noise`, so that a seed decides the speech.

    How many are needed is known only inside the graph, so the table is indexed cyclically.
    """
    graph.input.append(helper.make_tensor_value_info("noise", TensorProto.FLOAT, [None]))
    nodes = [
        helper.make_node("Size", ["noise"], ["noise/size"]),
        helper.make_node("Constant", [], ["noise/0"], value_int=0),
        helper.make_node("Constant", [], ["noise/1"], value_int=1),
    ]
    for node in graph.node:
        if node.op_type != "RandomNormalLike":
            nodes.append(node)
            continue
        name = node.output[0]
        nodes += [
            helper.make_node("Size", node.input, [f"{name}/size"]),
            helper.make_node("Shape", node.input, [f"{name}/shape"]),
            helper.make_node("Range", ["noise/0", f"{name}/size", "noise/1"], [f"{name}/count"]),
            helper.make_node("Mod", [f"{name}/count", "noise/size"], [f"{name}/index"]),
            helper.make_node("Gather", ["noise", f"{name}/index"], [f"{name}/flat"]),
            helper.make_node("Reshape", [f"{name}/flat", f"{name}/shape"], [name]),
        ]
    _replace_nodes(graph, nodes)


def widen_convolutions(graph: Graph) -> None:
    """Turn 1-D convolutions into 2-D ones of height 1, which give the same result faster.

    onnxruntime has fused CPU kernels, on a blocked memory layout, for 2-D convolutions only. The
    steps between convolutions must stay in that layout, or layout conversions cancel the gain.
    """
    weights = {tensor.name: tensor for tensor in graph.initializer}
    scalars = {
        node.output[0]: numpy_helper.to_array(node.attribute[0].t)
        for node in graph.node
        if node.op_type == "Constant" and node.attribute[0].name == "value"
        if not node.attribute[0].t.dims
    }
    nodes = [helper.make_node("Constant", [], ["height"], value_ints=[2])]
    channels: dict[str, int] = {}  # of the tensors computed in 2-D, as `NAME/2d`
    restored: set[str] = set()

    def restore_rank(names: Iterable[str]) -> None:
        for name in sorted(channels.keys() & set(names) - restored):
            nodes.append(helper.make_node("Squeeze", [f"{name}/2d", "height"], [name]))
            restored.add(name)

    def make_scale_node(source: str, factor: float, target: str) -> Any:
        """As a convolution, because that keeps the layout and can fuse with a LeakyRelu."""
        weight = np.full((channels[source], 1, 1, 1), factor, np.float32)
        graph.initializer.append(numpy_helper.from_array(weight, f"{target}/weight"))
        inputs = [f"{source}/2d", f"{target}/weight"]
        return helper.make_node("Conv", inputs, [target], group=channels[source])

    for node in graph.node:
        source, output = (*node.input, "")[0], node.output[0]
        weight = weights.get(node.input[1]) if node.op_type in {"Conv", "ConvTranspose"} else None
        if weight is not None and len(weight.dims) == 3:
            node.input[0] = f"{source}/2d" if source in channels else f"{output}/input"
            if source not in channels:
                nodes.append(helper.make_node("Unsqueeze", [source, "height"], node.input[:1]))
            channels[output] = weight.dims[0 if node.op_type == "Conv" else 1]
            weight.dims.insert(2, 1)
            _add_height(node)
        elif node.op_type == "Add" and all(name in channels for name in node.input):
            node.input[:] = [f"{name}/2d" for name in node.input]
            channels[output] = channels[source]
        elif node.op_type == "LeakyRelu" and source in channels:
            node.input[0] = f"{output}/input"
            nodes.append(make_scale_node(source, 1, node.input[0]))
            channels[output] = channels[source]
        elif node.op_type == "Div" and source in channels and node.input[1] in scalars:
            node = make_scale_node(source, 1 / scalars[node.input[1]], output)
            channels[output] = channels[source]
        else:
            restore_rank(node.input)
        if output in channels:
            node.output[0] = f"{output}/2d"
        nodes.append(node)
    restore_rank(tensor.name for tensor in graph.output)
    _replace_nodes(graph, nodes)


def create_session(model: Any) -> tuple[Any, Device]:
    """Return a single-threaded session for `model`, and its device. Callers supply the threads."""
    return create_onnx_session(model.SerializeToString(), threads=1, shared_arena=True)


def _add_height(convolution: Any) -> None:
    for attribute in convolution.attribute:
        if attribute.name in {"dilations", "kernel_shape", "strides"}:
            attribute.ints.insert(0, 1)
        elif attribute.name == "output_padding":
            attribute.ints.insert(0, 0)
        elif attribute.name == "pads":
            before, after = attribute.ints
            attribute.ints[:] = [0, before, 0, after]


def _replace_nodes(graph: Graph, nodes: list[Any]) -> None:
    del graph.node[:]
    graph.node.extend(nodes)
