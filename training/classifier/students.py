"""Cheaper networks, to take the places of the classifier's two once they have learnt to give its vectors."""

from torch import Tensor, nn

from training.classifier.network import Features
from training.loop import Residual, convolution

_EXPANSION = 3


class InvertedResidual(nn.Sequential):
    """Mixes channels and places in separate steps (Sandler et al., 2018), which is cheap where maps are small."""

    def __init__(self, width: int) -> None:
        wide = _EXPANSION * width
        super().__init__(
            convolution(width, wide, kernel=1),
            convolution(wide, wide, groups=wide),
            nn.Sequential(nn.Conv2d(wide, width, 1, bias=False), nn.BatchNorm2d(width)),
        )

    def forward(self, maps: Tensor) -> Tensor:
        return maps + self[2](self[1](self[0](maps)))  # type: ignore[no-any-return]


def _glance() -> Features:
    strokes = convolution(16, 48), convolution(48, 48)
    components = convolution(48, 128, 2), *(InvertedResidual(128) for _ in range(3))
    return Features(4, 128, *strokes, *components)


def _features() -> Features:
    strokes = convolution(4, 32), convolution(32, 64, 2), Residual(64), Residual(64)
    components = convolution(64, 224, 2), *(InvertedResidual(224) for _ in range(5))
    return Features(2, 224, *strokes, *components)


def students() -> nn.ModuleDict:
    """By the names of their files. `glance` is about a quarter of the work of `features`."""
    return nn.ModuleDict({"glance": _glance(), "features": _features()})
