"""Running the chosen stages on one page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PIL.Image import Image

from nomread.document.page import UNREADABLE, Box, Candidate, Detection, Glyph, Line, Page, Region
from nomread.document.upright import to_upright
from nomread.formats.pictures import upright
from nomread.pipeline.marks import in_plain_ink
from nomread.plugin.hooks import Ink, PreparedPage, Warn, as_glyph
from nomread.plugin.registry import Registry


class Stages:
    """Runs stages on one prepared page. The ink and the detections are found when a stage first asks for them."""

    def __init__(self, registry: Registry, page: PreparedPage, **known: Any) -> None:
        self._registry = registry
        self.known: dict[str, Any] = {"trial": False} | known | {"page": page}

    @property
    def page(self) -> PreparedPage:
        page: PreparedPage = self.known["page"]
        return page

    def ink(self) -> Ink:
        if "ink" not in self.known:
            self.known["ink"] = self.run("binarise")
        ink: Ink = self.known["ink"]
        return ink

    def run(self, stage: str, /, **arguments: Any) -> Any:
        wanted = self._registry.arguments_of(stage)
        if "detections" in wanted and "detections" not in self.known:
            detections = self.known["detections"] = self.run("detect")
            self.known["page"] = in_plain_ink(self.page, detections)
        if "ink" in wanted:
            self.ink()
        # `run` is not kept in `known`, since that cycle would hold each scan in memory until a full collection.
        return self._registry.run(stage, **({"run": self.run} | self.known | arguments))

    def find_lines(self) -> list[Region]:
        regions: list[Region] = self.run("layout")
        lines = self.run("lines", regions=regions)
        return [replace(region, lines=tuple(own)) for region, own in zip(regions, lines, strict=True)]


def unheard(warning: str) -> None:
    """For a trial or a second look, whose doubts are not the page's."""


def read_boxes(
    registry: Registry, scan: Image, page: PreparedPage, boxes: Sequence[Box], trial: bool = False
) -> list[Glyph]:
    """With whatever is chosen to read the page. A stage tries out a way up or an order with this."""
    stages = Stages(registry, page, scan=scan, detections=list(map(Detection, boxes)), warn=unheard, trial=trial)
    regions = [Region(Box.around(boxes), lines=tuple(Line(box, (Glyph(box),)) for box in boxes))]
    if registry.reads_by_glyph():
        return list(map(as_glyph, boxes, stages.run("classify", boxes=boxes, regions=regions), strict=True))
    lines = stages.run("recognise", regions=regions)
    return [own[0] if own else Glyph(box) for box, own in zip(boxes, lines, strict=True)]


def _legible_as_it_is(page: PreparedPage, boxes: Sequence[Box]) -> list[Glyph]:
    """Stands in for `read_boxes` where the way up is known, so that `prepare` keeps it."""
    return [Glyph(box, (Candidate(UNREADABLE, 1.0),)) for box in boxes]


def prepared(registry: Registry, scan: Image, warn: Warn, held_as: Page | None = None) -> Stages:
    """`held_as` is a result for this scan, whose way up and round is to be kept."""
    known = {"scan": scan, "read_boxes": partial(read_boxes, registry, scan), "warn": warn}
    if held_as is None:
        try_boxes = partial(read_boxes, registry, scan, trial=True)
        return Stages(registry, registry.run("prepare", scan=scan, read_boxes=try_boxes, warn=warn), **known)
    page = registry.run("prepare", scan=upright(scan, held_as), read_boxes=_legible_as_it_is, warn=warn)
    turning = np.vstack([np.reshape(to_upright(held_as), (3, 2)).T, [0, 0, 1]])
    return Stages(registry, replace(page, to_source=(np.linalg.inv(turning) @ page.homography)[:2]), **known)
