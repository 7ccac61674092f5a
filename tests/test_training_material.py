"""The parts that draw the classifier's samples."""

import numpy as np
import pytest
from conftest import ROOT, optional


@pytest.fixture(autouse=True)
def _training(monkeypatch):
    optional("torch").manual_seed(0)
    monkeypatch.syspath_prepend(ROOT)


@pytest.mark.parametrize("seed", range(5))
def test_a_lottery_keeps_to_the_group_and_follows_the_weights(seed):
    from training.classifier.lottery import Lottery, on_device

    rng, draws = np.random.default_rng(seed), 20_000
    groups, weights = rng.choice([0, 3, 4, 900], 40), rng.random(40) * (rng.random(40) > 0.2)
    lottery = Lottery(weights, groups)
    for group in set(groups.tolist()):
        counts = np.bincount(lottery.draw_from(on_device(np.full(draws, group))).cpu(), minlength=len(groups))
        own = weights * (groups == group)
        assert not counts[own == 0].any()
        assert counts / draws == pytest.approx(own / own.sum(), abs=0.02)


def test_the_pen_keeps_a_shape_and_never_repeats_itself():
    from training.classifier.pen import write

    rng, level = np.random.default_rng(0), [[[10, 60], [60, 62], [118, 60]]]
    patches = [write(level, rng) for _ in range(20)]
    assert len({patch.tobytes() for patch in patches}) == len(patches)
    assert all((patch > 100).any(axis=0).sum() > 1.2 * (patch > 100).any(axis=1).sum() > 0 for patch in patches)
