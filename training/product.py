"""Make the graph that multiplies by a layer of 8-bit weights: `python -m training.product`."""

import onnx
from onnx import TensorProto, helper

from training.sources import MODELS, in_folder

_RUNTIMES_OWN = "com.microsoft"
_IR_VERSION, _OPSET = 8, 17


def main() -> None:
    inputs = [
        helper.make_tensor_value_info("input", TensorProto.FLOAT, ["rows", "inputs"]),
        helper.make_tensor_value_info("weights", TensorProto.INT8, ["inputs", "units"]),
        helper.make_tensor_value_info("scales", TensorProto.FLOAT, ["units"]),
        helper.make_tensor_value_info("biases", TensorProto.FLOAT, ["units"]),
    ]
    output = helper.make_tensor_value_info("output", TensorProto.FLOAT, ["rows", "units"])
    no_zero_point = ""
    product = helper.make_node(
        "DynamicQuantizeMatMul",
        ["input", "weights", "scales", no_zero_point, "biases"],
        ["output"],
        domain=_RUNTIMES_OWN,
    )
    opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_RUNTIMES_OWN, 1)]
    graph = helper.make_graph([product], "product", inputs, [output])
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION), in_folder(MODELS, "product.onnx"))


if __name__ == "__main__":
    main()
