"""What the segmenter sees and says. Its training imports the same names."""

import numpy as np
from numpy.typing import NDArray

CHARACTER_SIZE = 22.0
"""The size in pixels at which the network sees characters best."""
LARGEST_LOOK = 1500
"""The side of a square with the most pixels that a first look at a page may need."""
STRIDE = 4
SIDE_MULTIPLE = 32
INPUTS = 2
"""The black ink, and the coloured ink."""

ROLES = ("text", "note", "gloss", "margin")
"""Full-size text; half of a double-line note; beside a column; a fold title, folio number or headnote."""
PUNCTUATION_MARKS = ("", "。", "、", "，", "？", "！", "：", "；")
"""A ring counts as 。 and a dot as 、."""
READING_MARKS = ("", "\U00016ff0", "\U00016ff1")
"""Cá and nháy."""
AREAS = ("seal", "ornament", "Latin text", "show-through")

# The output channels that are read at a character's centre.
CENTRE = 0
OFFSET = slice(1, 3)
LOG_SIZE = slice(3, 5)
STEP = slice(5, 7)
"""The way to the centre of the next character down the column, in units of CHARACTER_SIZE."""
ENDS_LINE, IN_ROW, INVERTED = range(7, 10)
ROLE = slice(10, 10 + len(ROLES))
PUNCTUATION = slice(ROLE.stop, ROLE.stop + len(PUNCTUATION_MARKS))
READING_MARK = slice(PUNCTUATION.stop, PUNCTUATION.stop + len(READING_MARKS))
# And those that hold everywhere.
AREA = slice(READING_MARK.stop, READING_MARK.stop + len(AREAS))
CHANNELS = AREA.stop

_LEAST_CONTRAST = 0.45
"""Of the paper's level. Fainter ink is not stretched to black, so that show-through still looks faint."""


def normalise(grey: NDArray[np.uint8], coloured: NDArray[np.uint8] | None = None) -> NDArray[np.float32]:
    """The network's two inputs: 0 at the paper's level, and 1 at the darkest ink's.

    `coloured` is how many of the grey levels that each pixel lacks are owed to coloured ink.
    """
    dark, light = np.percentile(grey[::3, ::3], [0.5, 95]).tolist()
    contrast = np.float32(max(light - dark, _LEAST_CONTRAST * light, 1))
    inputs = np.zeros((INPUTS, *grey.shape), np.float32)
    inputs[0] = (np.float32(light) - grey) / contrast
    if coloured is not None:
        inputs[1] = coloured / contrast
        inputs[0] -= inputs[1]
    return inputs
