"""A page that the segmenter learns from, real or made up."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nomread.vision.maps import ROLES
from training.clutter import Ink

Boxes = NDArray[np.float64]

# What is known about each pixel.
KNOWN = 0
"""Every character here has a box."""
UNSURE = 1
"""Text whose boxes are not all known."""
OUTSIDE = 2
"""Outside the transcribed text, so any character here belongs to a margin."""
OPEN = 3
"""Mostly empty, but a character here may be of any kind."""

# What is known about each character: a row of these, each a class number or UNKNOWN.
TRAITS = ROLE, ENDS_LINE, IN_ROW, INVERTED, PUNCTUATION, READING_MARK = range(6)
UNKNOWN = -1
TEXT, NOTE, GLOSS, MARGIN = map(ROLES.index, ("text", "note", "gloss", "margin"))


@dataclass
class TrainingPage:
    grey: Ink
    zones: Ink
    areas: Ink | None
    """A bit for each kind of thing that is not text. A real page has none where it is KNOWN, and may have elsewhere."""
    boxes: Boxes
    traits: NDArray[np.int64]
    following: NDArray[np.intp]
    """The next character down each one's column, or -1."""
    size: float
    measured: bool = True
    """Whether the boxes fit the ink as ours should."""

    @cached_property
    def centres(self) -> Boxes:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @cached_property
    def rare(self) -> Boxes:
        """The centres of notes, glosses and margin characters, which are few and hard."""
        return self.centres[self.traits[:, ROLE] > TEXT]
