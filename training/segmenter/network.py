"""A small U-Net that maps character centres, sizes, links and roles, and what is not text."""

import torch.nn.functional as F
from torch import Tensor, nn

from nomread.vision.maps import AREA, CENTRE, CHANNELS, INPUTS
from training.loop import Residual, convolution


class Segmenter(nn.Module):
    """The deep levels see some eight characters each way: enough to tell a fold title from the text beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(convolution(INPUTS, 16, 2, kernel=4), convolution(16, 32, 2), convolution(32, 32)),
                nn.Sequential(convolution(32, 64, 2), convolution(64, 64)),
                nn.Sequential(convolution(64, 96, 2), convolution(96, 96)),
                nn.Sequential(convolution(96, 128, 2), Residual(128), convolution(128, 128)),
            ]
        )
        self.narrow = nn.ModuleList(convolution(a, b, kernel=1) for a, b in ((128, 96), (96, 64), (64, 32)))
        self.up = nn.ModuleList([convolution(96, 96), convolution(64, 64), convolution(32, 48)])
        self.head = nn.Conv2d(48, CHANNELS, 1)
        assert self.head.bias is not None
        self.head.bias.data[CENTRE] = self.head.bias.data[AREA] = -2.5

    def forward(self, maps: Tensor) -> Tensor:
        levels = []
        for down in self.down:
            levels.append(maps := down(maps))
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            maps = up(level + F.interpolate(narrow(maps), scale_factor=2.0))
        return self.head(maps)  # type: ignore[no-any-return]
