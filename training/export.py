"""From a trained network to the ONNX file that nomread runs."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static
from torch import Tensor, nn


class _Calibration(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, batches: Sequence[Tensor]) -> None:
        self._batches = ({"input": batch.cpu().numpy()} for batch in batches)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._batches, None)


def export(model: nn.Module, example: Tensor, free_axes: dict[int, str], path: Path) -> None:
    torch.onnx.export(
        model.cpu().eval(),
        (example,),
        path,
        input_names=["input"],
        output_names=["output"],
        dynamic_axes={"input": free_axes},
        opset_version=17,
        dynamo=False,
    )


def quantise(path: Path, batches: Sequence[Tensor], ends_in_floats: bool = False) -> None:
    """Rewrite a network in 8 bits. `batches` of inputs show the range that each layer's values take.

    `ends_in_floats` spares the first layer with its ReLU, which is slow in 8 bits if it has few inputs, and the last.
    """
    names = [node.name for node in onnx.load(path).graph.node]
    logging.getLogger().setLevel(logging.ERROR)  # its advice to pre-process is for graphs with unfolded layers
    quantize_static(
        path,
        path,
        _Calibration(batches),
        op_types_to_quantize=["Conv", "Relu", "Add", "Resize", "Flatten", "MatMul"],
        nodes_to_exclude=[*names[:2], names[-1]] if ends_in_floats else [],
        activation_type=QuantType.QUInt8,
        per_channel=True,
        # Weights of 7 bits cannot overflow the 16-bit sums of processors without VNNI.
        reduce_range=True,
        extra_options={"CalibMovingAverage": True, "CalibMovingAverageConstant": 0.1},
    )
