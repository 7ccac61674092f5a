"""Export the features, in 8 bits, and the class vectors to the cache."""

import logging

import numpy as np
import torch
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static
from torch import Tensor

from training.classifier.network import FEATURES, SHARPNESS, Classifier
from training.loop import export
from training.repertoire import repertoire
from training.sources import cached


class _Calibration(CalibrationDataReader):
    def __init__(self, crops: Tensor) -> None:
        self._batches = ({"input": batch.cpu().numpy()} for batch in crops.split(64))

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._batches, None)


def export_classifier(model: Classifier, crops: Tensor) -> None:
    """`crops` show the range that each layer's values take."""
    export(model.features, crops[:2].cpu(), {0: "glyphs"}, cached("features-float.onnx"))
    logging.getLogger().setLevel(logging.ERROR)  # its advice to pre-process is for graphs with unfolded layers
    quantize_static(
        cached("features-float.onnx"),
        cached("features.onnx"),
        _Calibration(crops),
        op_types_to_quantize=["Conv", "Relu", "Add", "Flatten", "MatMul", "Gemm"],
        activation_type=QuantType.QUInt8,
        per_channel=True,
        # Weights of 7 bits cannot overflow the 16-bit sums of processors without VNNI.
        reduce_range=True,
        extra_options={"CalibMovingAverage": True, "CalibMovingAverageConstant": 0.1},
    )
    with torch.no_grad():
        vectors = model.cpu().head(torch.arange(len(repertoire())))
    np.save(cached("prototypes.npy"), (vectors.T * SHARPNESS / FEATURES**0.5).numpy())
