"""Reading places that a person points to, on a page that has been read."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.document.page import UNREADABLE, Box, Candidate, Detection, Direction, Glyph, Line, Page, Region
from nomread.pipeline.marks import in_plain_ink
from nomread.pipeline.placing import off_scan, on_scan
from nomread.pipeline.reading import finished
from nomread.pipeline.running import Stages, prepared, read_boxes, unheard
from nomread.plugin.registry import Registry
from nomread.vision.crops import cut_glyphs


class CloseReading:
    """Boxes are in the scan's pixels. `page` says which way up it is."""

    def __init__(self, registry: Registry, scan: Image, page: Page) -> None:
        self._registry, self._scan = registry, scan
        self._prepared = prepared(registry, scan, unheard, held_as=page).page

    def crops(self, glyphs: Sequence[Glyph]) -> NDArray[np.uint8]:
        """What the classifier would see of each."""
        boxes = off_scan([glyph.box for glyph in glyphs], self._prepared)
        known = [Detection(box, inverted=glyph.inverted) for box, glyph in zip(boxes, glyphs, strict=True)]
        return cut_glyphs(in_plain_ink(self._prepared, known).grey, boxes)

    def read(self, boxes: Sequence[Box]) -> list[Glyph]:
        """A glyph for each box, however little it looks like writing."""
        own = off_scan(boxes, self._prepared)
        page = in_plain_ink(self._prepared, list(map(Detection, own)))
        found = read_boxes(self._registry, self._scan, page, own) if boxes else []
        return [
            finished(replace(glyph, box=box, rejected="", candidates=glyph.candidates or (Candidate(UNREADABLE, 0),)))
            for box, glyph in zip(boxes, found, strict=True)
        ]

    def find(self, area: Box, direction: Direction) -> list[Glyph]:
        """The glyphs in an area, from its top or its left."""
        height, width = self._prepared.grey.shape
        box = Box(*np.clip(off_scan([area], self._prepared)[0], 0, [width, height] * 2).tolist())
        if min(box.width, box.height) < 2:
            return []
        stages = Stages(self._registry, self._prepared, scan=self._scan, detections=[], warn=unheard)
        (boxes,) = stages.run("glyphs", regions=[Region(box, direction=direction, lines=(Line(box),))])
        return self.read(on_scan(boxes, self._prepared, self._scan.size))
