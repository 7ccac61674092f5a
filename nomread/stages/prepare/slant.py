"""Making the columns of a page upright and parallel."""

import numpy as np

from nomread.stages.prepare.first_look import Look
from nomread.stages.prepare.warps import Map, corners, mapped, shifting, turning

_LEAST_SKEW = 0.3
"""In degrees. Less is not worth the blur of turning."""
_SHORTEST_COLUMN, _FEWEST_COLUMNS = 5, 4
_LEAST_SPREAD = 0.05
"""The difference in slope between the outermost columns at which a page counts as photographed at a slant."""
_LEAST_FIT = 0.85
"""How well the columns' slopes must correlate with their places."""
_MOST_STRETCH = 0.55
"""Straightening may change the scale of an image's corner by this share, or its canvas would be vast."""


def _converging(look: Look) -> Map | None:
    """If the columns point at one spot, the map that sends that spot to infinity."""
    columns = [look.found.centres[own.members] for own in look.found.columns() if len(own.members) >= _SHORTEST_COLUMN]
    if len(columns) < _FEWEST_COLUMNS:
        return None
    middle = np.concatenate(columns).mean(axis=0)
    slopes, places = np.array([np.polyfit(y, x, 1) for x, y in ((centres - middle).T for centres in columns)]).T
    if np.ptp(places) < _FEWEST_COLUMNS / 2 * np.median(look.found.sizes):
        return None
    convergence, lean = np.polyfit(places, slopes, 1, w=list(map(len, columns)))
    if abs(convergence) * np.ptp(places) < _LEAST_SPREAD or abs(np.corrcoef(places, slopes)[0, 1]) < _LEAST_FIT:
        return None
    upright = shifting(*middle) @ turning(np.degrees(np.arctan(lean)))
    reach = np.abs(mapped(corners(*look.grey.shape[::-1]), np.linalg.inv(upright))[:, 1]).max()
    tilt = np.eye(3)
    tilt[2, 1] = -np.clip(convergence, -_MOST_STRETCH / reach, _MOST_STRETCH / reach)
    return np.asarray(upright @ tilt, np.float64)


def straightening(look: Look, saw_all: bool) -> Map:
    """The map from the straightened page to the image that was looked at. Where its origin lies is of no account."""
    if saw_all and (converging := _converging(look)) is not None:
        return np.asarray(look.back @ converging)
    angle = look.angle + look.skew
    return turning(angle if abs(angle) > _LEAST_SKEW else 0)
