"""Make the graphs that multiply by a layer of 8-bit weights: `python -m training.product`."""

import onnx
from onnx import TensorProto, helper

from nomread.gann.quick_layer import MOST_INPUTS, PRODUCTS
from training.sources import MODELS, in_folder

_RUNTIMES_OWN = "com.microsoft"
_IR_VERSION, _OPSET = 8, 17


def _given_later(name: str, kind: int, shape: list[int]) -> TensorProto:
    """A constant whose values are handed over when the graph is loaded."""
    constant = TensorProto(name=name, data_type=kind, dims=shape, data_location=TensorProto.EXTERNAL)
    constant.external_data.add(key="location", value=name)
    return constant


def _product(units: int) -> onnx.ModelProto:
    constants = [
        _given_later("weights", TensorProto.INT8, [MOST_INPUTS, units]),
        _given_later("scales", TensorProto.FLOAT, [units]),
        _given_later("biases", TensorProto.FLOAT, [units]),
    ]
    no_zero_point = ""
    product = helper.make_node(
        "DynamicQuantizeMatMul",
        ["input", "weights", "scales", no_zero_point, "biases"],
        ["output"],
        domain=_RUNTIMES_OWN,
    )
    graph = helper.make_graph(
        [product],
        "product",
        [helper.make_tensor_value_info("input", TensorProto.FLOAT, ["rows", MOST_INPUTS])],
        [helper.make_tensor_value_info("output", TensorProto.FLOAT, ["rows", units])],
        constants,
    )
    opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_RUNTIMES_OWN, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)


def main() -> None:
    for units, path in PRODUCTS.items():
        onnx.save(_product(units), in_folder(MODELS, path.name))


if __name__ == "__main__":
    main()
