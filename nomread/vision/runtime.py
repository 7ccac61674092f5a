"""Running ONNX networks."""

from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from nomread.document.errors import UsageError

MODELS = Path(__file__).resolve().parents[1] / "models"

_CPU = "CPUExecutionProvider"
_GPU_PROVIDERS = [f"{name}ExecutionProvider" for name in ("CUDA", "MIGraphX", "ROCM", "Dml", "CoreML")]

_providers: tuple[str, ...] = (_CPU,)
_threads = 0  # 0 lets ONNX Runtime use every core

# For Windows' own tracing, which ignores the variable that `nomread.offline` sets.
onnxruntime.disable_telemetry_events()


@cache
def use_one_thread() -> None:
    """For worker processes, which would otherwise fight over the cores."""
    global _threads
    _threads = 1
    cv2.setNumThreads(1)
    threadpool_limits(1)
    _loaded.cache_clear()


def use_device(device: str) -> None:
    """Run the networks on "cpu", or on "gpu" if this build of ONNX Runtime has one."""
    global _providers
    offered = [name for name in _GPU_PROVIDERS if device == "gpu" and name in onnxruntime.get_available_providers()]
    if device == "gpu" and not offered:
        raise UsageError(
            "this ONNX Runtime offers no GPU; install onnxruntime-gpu or onnxruntime-directml in its place"
        )
    providers = (*offered[:1], _CPU)
    if offered:
        _loaded(MODELS / "features.onnx", providers)
    _providers = providers


class Network:
    def __init__(self, path: Path, providers: tuple[str, ...] = (_CPU,), **constants: NDArray[Any]) -> None:
        """`constants` are those that the file names but does not hold."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads
        options.log_severity_level = 3
        # Pages differ in size, so memory kept for the last one would only pile up.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._constants = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, constants.values()))  # it borrows them
        options.add_external_initializers(list(constants), self._constants)
        self._session = onnxruntime.InferenceSession(path, options, providers=list(providers))
        # ONNX Runtime only logs that a provider's libraries are missing, and goes on without it.
        if providers[0] not in self._session.get_providers():
            raise UsageError(f"ONNX Runtime could not load {providers[0]}; check the GPU's driver and libraries")
        self._session.disable_fallback()

    def run(self, batch: NDArray[np.float32]) -> NDArray[np.float32]:
        output: NDArray[np.float32] = self._session.run(None, {"input": batch})[0]
        return output


_loaded = cache(Network)


def run_network(path: Path, batch: NDArray[np.float32]) -> NDArray[np.float32]:
    """On the chosen device."""
    return _loaded(path, _providers).run(batch)
