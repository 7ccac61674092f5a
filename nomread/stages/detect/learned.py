"""detect: the segmenter's characters. What it doubts is marked with the reason, for later stages to take or leave."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection
from nomread.plugin.hooks import PreparedPage, hookimpl
from nomread.stages.detect.numerals import with_whole_numerals
from nomread.stages.detect.second_looks import under_seal, with_title
from nomread.vision import detector
from nomread.vision.detections import Detections
from nomread.vision.inks import as_faint_as_show_through
from nomread.vision.maps import CHARACTER_SIZE

_LEAST, _PLAUSIBLE, _SURE = 0.3, 0.55, 0.7
"""Scores. Most characters get over 0.8, and most stains, flowers and grain under 0.5."""
_SHOW_THROUGH, _NEAR_SHOW_THROUGH = "show-through", 3
"""The name of such an area, and how many characters beyond it are in doubt."""


def _convincing(found: Detections) -> NDArray[np.bool_]:
    """A weak detection needs a sure one next to it in its line. The classifier will have its say too."""
    neighbours = found.neighbours()
    in_line = np.where(found.in_row > 0.5, neighbours[2:], neighbours[:2])
    supported = ((in_line >= 0) & (found.scores[in_line] > _SURE)).any(axis=0)
    return np.asarray(found.scores > np.where(supported, _LEAST, _PLAUSIBLE))


def _without_show_through(page: PreparedPage, characters: list[Detection], areas: list[Detection]) -> list[Detection]:
    """The clearest characters of show-through may pass for writing. They are as faint as the rest, and lie near it."""
    reach = _NEAR_SHOW_THROUGH * page.character_size
    near = [area.box.widened(reach) for area in areas if area.rejected == _SHOW_THROUGH]
    faint = as_faint_as_show_through(page.grey, [found.box for found in characters])
    if page.show_through or faint.all():
        near = [Box(0, 0, *page.grey.shape[::-1])]
    return [
        found._replace(rejected=_SHOW_THROUGH)
        if pale and any(box.contains(*found.box.centre) for box in near)
        else found
        for found, pale in zip(characters, faint.tolist(), strict=True)
    ]


@hookimpl
def models() -> list[Path]:
    return [detector.SEGMENTER]


@hookimpl
def detect(page: PreparedPage) -> list[Detection]:
    sight = detector.look(page.grey, CHARACTER_SIZE / page.character_size, page.coloured)
    characters, areas = with_whole_numerals(page, with_title(page, sight.characters())), sight.areas()
    for seal in (area.box for area in areas if area.rejected == "seal"):
        characters = under_seal(page, seal, characters)
    if characters and (page.show_through or any(area.rejected == _SHOW_THROUGH for area in areas)):
        characters = _without_show_through(page, characters, areas)
    return areas + [
        found if convincing or found.rejected else found._replace(rejected="too unlike a character")
        for found, convincing in zip(characters, _convincing(Detections.of(characters)).tolist(), strict=True)
    ]
