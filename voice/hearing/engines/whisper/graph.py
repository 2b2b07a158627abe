"""Writes an ONNX graph, one weight at a time, so that building needs little memory."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

Weights = NDArray[np.float32]
PAGE = 65536  # Weights start on a boundary that every system can map from.


def quantised(rows: NDArray[Any]) -> tuple[NDArray[np.int8], Weights]:
    """Each row as int8, with the scale that restores it."""
    small = np.empty(rows.shape, np.int8)
    scales = np.empty(len(rows), np.float32)
    for start in range(0, len(rows), 1024):
        part = slice(start, start + 1024)
        scales[part] = np.maximum(np.abs(rows[part]).max(axis=1), 1e-8) / 127
        small[part] = np.rint(rows[part] / scales[part, None])
    return small, scales


class Graph:
    """Values are known by name. Each method adds nodes and returns the name of the result."""

    def __init__(self, weights: BinaryIO) -> None:
        self._file = weights
        self._nodes: list[NodeProto] = []
        self._tensors: list[TensorProto] = []
        self._inputs: list[ValueInfoProto] = []
        self._outputs: list[ValueInfoProto] = []

    def input(self, name: str, *shape: int | str, whole: bool = False) -> str:
        kind = TensorProto.INT64 if whole else TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, array: NDArray[Any]) -> str:
        name = f"weight{len(self._tensors)}"
        if array.nbytes < PAGE:
            self._tensors.append(numpy_helper.from_array(array, name))
            return name
        self._file.write(bytes(-self._file.tell() % PAGE))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=array.shape)
        tensor.data_location = TensorProto.EXTERNAL
        file = Path(self._file.name).name
        place = {"location": file, "offset": self._file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._file.write(np.ascontiguousarray(array).data)
        self._tensors.append(tensor)
        return name

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, self.constant(np.array(shape, np.int64)))

    def linear(self, value: str, weight: Weights, bias: Weights | None = None) -> str:
        """An int8 product. Rows are levelled first, so that one loud row can't blur the rest."""
        small, scales = quantised(weight)
        peak = self.op("ReduceMax", self.op("Abs", value), axes=[-1])
        peak = self.op("Max", peak, self.constant(np.array(1e-6, np.float32)))
        factors = self.op("Div", value, peak), self.constant(small.T), self.constant(scales)
        product = self.op("DynamicQuantizeMatMul", *factors, domain="com.microsoft")
        product = self.op("Mul", product, peak)
        return product if bias is None else self.op("Add", product, self.constant(bias))

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._tensors
        )
        sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=sets, ir_version=8)
        path.write_bytes(model.SerializeToString())
