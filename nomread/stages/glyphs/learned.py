"""glyphs: the segmenter's characters that lie in each line."""

from collections.abc import Sequence

import numpy as np

from nomread.document.page import Box, Region
from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.stages.detect.segmenter import characters_on
from nomread.stages.lines.learned import _inside


@hookimpl
def glyphs(page: PreparedPage, ink: Ink, regions: Sequence[Region]) -> list[list[Box]]:
    found = characters_on(page, ink)
    # Each line with the axis that it runs along.
    all_lines = [(line.box, int(region.direction == "vertical")) for region in regions for line in region.lines]
    owner, best, centres = np.full(len(found), -1), np.full(len(found), np.inf), found.centres
    for index, (box, along) in enumerate(all_lines):
        # The boxes of slanting lines overlap, so a character goes to the line that it sticks out of least.
        outside = np.maximum(np.hstack([box[:2] - found.boxes[:, :2], found.boxes[:, 2:] - box[2:]]), 0).sum(axis=1)
        misfit = 10 * outside + np.abs(centres[:, 1 - along] - box.centre[1 - along])
        closer = _inside(centres, box) & (misfit < best)
        owner[closer], best[closer] = index, misfit[closer]
    return [
        sorted((Box(*edges) for edges in found.boxes[owner == index].tolist()), key=lambda box: box.centre[along])
        for index, (_, along) in enumerate(all_lines)
    ]
