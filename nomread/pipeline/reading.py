"""The way of one scan through the stages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from PIL.Image import Image

from nomread.document.page import Box, Candidate, Glyph, Page, Region
from nomread.document.regions import with_glyphs
from nomread.pipeline.readings import add_readings
from nomread.plugin.hooks import Ink, PreparedPage
from nomread.plugin.registry import Registry

_KEPT_CANDIDATES = 5


class Pipeline:
    def __init__(self, registry: Registry) -> None:
        registry.set_up()
        self._registry, self._run = registry, registry.run
        self._steps, self._models = registry.steps(), registry.models()

    def segment(self, scan: Image) -> tuple[PreparedPage, Ink, list[Region], Sequence[Sequence[Box]]]:
        """The stages before `classify`. The last item holds the glyph boxes of each line."""
        page: PreparedPage = self._run("prepare", scan=scan)
        ink = self._run("binarise", page=page)
        regions: list[Region] = self._run("layout", page=page, ink=ink)
        lines = self._run("lines", page=page, ink=ink, regions=regions)
        regions = [replace(region, lines=tuple(own)) for region, own in zip(regions, lines, strict=True)]
        return page, ink, regions, self._run("glyphs", page=page, ink=ink, regions=regions)

    def read(self, scan: Image, source: str = "", number: int | None = None) -> Page:
        page, ink, regions, cuts = self.segment(scan)
        boxes = [box for own in cuts for box in own]
        ranked = self._run("classify", page=page, ink=ink, boxes=boxes) if boxes else []
        glyphs = map(Glyph, _in_source(boxes, page, scan), map(tuple, ranked))
        regions = _refill(regions, (_unless_clutter([next(glyphs) for _ in own]) for own in cuts))
        body = [region for region in regions if region.role == "body"]
        passages = [body] * bool(body) + [[region] for region in regions if region.role != "body"]
        regions = [region for passage in passages for region in add_readings(self._correct(passage), self._registry)]
        rotation = round(float(np.degrees(np.arctan2(page.to_source[0, 1], page.to_source[0, 0]))), 1) + 0.0
        return Page(source, *scan.size, tuple(regions), number, rotation, self._steps, models=self._models)

    def _correct(self, passage: list[Region]) -> list[Region]:
        lines = [line for region in passage for line in region.lines]
        ranked = iter(self._run("postprocess", passage=lines))
        return _refill(
            passage, ([Glyph(glyph.box, _shortlist(next(ranked))) for glyph in line.glyphs] for line in lines)
        )


def _unless_clutter(line: list[Glyph]) -> list[Glyph]:
    """Where half of a line's boxes hold no character, the others are more of the same ornament or Latin text."""
    return line if 2 * sum(bool(glyph.candidates) for glyph in line) > len(line) else []


def _shortlist(candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
    return tuple(Candidate(text, min(round(float(chance), 3), 1.0)) for text, chance in candidates[:_KEPT_CANDIDATES])


def _refill(regions: Sequence[Region], glyphs: Iterable[Sequence[Glyph]]) -> list[Region]:
    return list(with_glyphs(regions, ([glyph for glyph in own if glyph.candidates] for own in glyphs)))


def _in_source(boxes: Sequence[Box], page: PreparedPage, scan: Image) -> list[Box]:
    corners = np.array(boxes, float).reshape(-1, 4)[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    corners = corners @ page.to_source[:, :2].T + page.to_source[:, 2]
    low = corners.min(axis=1).round().clip(0, np.subtract(scan.size, 1))
    high = corners.max(axis=1).round().clip(low + 1, scan.size)
    return [Box(*edges) for edges in np.hstack([low, high]).astype(int).tolist()]
