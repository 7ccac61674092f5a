"""Weighted random choice on the device that trains, so that a GPU never waits for the processor."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from training.loop import DEVICE

_MARGIN = 1e-9
"""Keeps a draw clear of its group's ends, which rounding blurs."""


def on_device(array: NDArray[np.generic]) -> Tensor:
    return torch.from_numpy(array).to(DEVICE)


class Lottery:
    """The members of group `g` share out the stretch from `g` to `g + 1`, each by its weight."""

    def __init__(self, weights: NDArray[np.float64], groups: NDArray[np.int64] | None = None) -> None:
        groups = np.zeros(len(weights), np.int64) if groups is None else groups
        members = groups.argsort(kind="stable")
        shares = weights / np.bincount(groups, weights)[groups]
        present, earlier_groups = np.unique(groups[members], return_inverse=True)
        self._members = on_device(members)
        self._ends = on_device(shares[members].cumsum() - earlier_groups + present[earlier_groups])

    def draw(self, count: int) -> Tensor:
        return self.draw_from(torch.zeros(count, dtype=torch.long, device=DEVICE))

    def draw_from(self, groups: Tensor) -> Tensor:
        """One member of each."""
        tickets = groups + torch.empty_like(groups, dtype=torch.float64).uniform_(_MARGIN, 1 - _MARGIN)
        return self._members[torch.searchsorted(self._ends[:-1], tickets)]
