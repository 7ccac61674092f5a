"""A small U-Net that maps character centres, sizes and roles."""

import torch.nn.functional as F
from torch import Tensor, nn

from nomread.vision.detector import CENTRE, CHANNELS
from training.loop import convolution


class Segmenter(nn.Module):
    """The deep levels see some twelve characters each way: enough to tell a fold title from the text beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(convolution(1, 16, 2, kernel=5), convolution(16, 32, 2)),
                nn.Sequential(convolution(32, 48, 2), convolution(48, 48)),
                nn.Sequential(convolution(48, 64, 2), convolution(64, 64)),
                nn.Sequential(convolution(64, 80, 2), convolution(80, 80), convolution(80, 80), convolution(80, 80)),
            ]
        )
        self.narrow = nn.ModuleList(convolution(a, b, kernel=1) for a, b in ((80, 64), (64, 48), (48, 32)))
        self.up = nn.ModuleList(convolution(width, width) for width in (64, 48, 32))
        self.head = nn.Conv2d(32, CHANNELS, 1)
        assert self.head.bias is not None
        self.head.bias.data[CENTRE] = -2.5

    def forward(self, maps: Tensor) -> Tensor:
        levels = []
        for down in self.down:
            levels.append(maps := down(maps))
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            maps = up(level + F.interpolate(narrow(maps), scale_factor=2.0))
        return self.head(maps)  # type: ignore[no-any-return]
