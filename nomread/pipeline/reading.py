"""The way of one scan through the stages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PIL.Image import Image

from nomread.document.page import Box, Candidate, Detection, Glyph, Line, Page, Reading, Region
from nomread.document.pairing import BoxIndex
from nomread.document.regions import with_glyphs
from nomread.language.script import IDEOGRAPH, split_characters
from nomread.pipeline.readings import add_readings, passages
from nomread.plugin.hooks import PreparedPage, Voiced, as_glyph
from nomread.plugin.registry import Registry
from nomread.vision.runtime import use_device

_KEPT_CANDIDATES = 5
_DESCRIPTION = re.compile("[⿰-⿿]")
"""A class named ⿰口安 is one character, described by its parts."""


class _Stages:
    """Runs stages on one prepared page. The ink and the detections are found when a stage first asks for them."""

    def __init__(self, registry: Registry, scan: Image, page: PreparedPage) -> None:
        self._registry, self.page = registry, page
        self.known: dict[str, Any] = {"scan": scan, "page": page}

    def run(self, stage: str, /, **arguments: Any) -> Any:
        for name, maker in (("ink", "binarise"), ("detections", "detect")):
            if name not in self.known and name in self._registry.arguments_of(stage):
                self.known[name] = self.run(maker)
        # `run` is not kept in `known`, since that cycle would hold each scan in memory until a full collection.
        return self._registry.run(stage, **({"run": self.run} | self.known | arguments))

    def find_lines(self) -> list[Region]:
        regions: list[Region] = self.run("layout")
        lines = self.run("lines", regions=regions)
        return [replace(region, lines=tuple(own)) for region, own in zip(regions, lines, strict=True)]


class Pipeline:
    def __init__(self, registry: Registry) -> None:
        use_device(registry.settings.device)
        registry.set_up()
        self._registry, self._steps, self._models = registry, registry.steps(), registry.models()

    def _read_boxes(self, scan: Image, page: PreparedPage, boxes: Sequence[Box]) -> list[Glyph]:
        """For `prepare` to try out a way up, with whatever is chosen to read the page."""
        stages = _Stages(self._registry, scan, page)
        regions = [Region(Box.around(boxes), lines=tuple(Line(box, (Glyph(box),)) for box in boxes))]
        if self._registry.reads_by_glyph():
            return list(map(as_glyph, boxes, stages.run("classify", boxes=boxes, regions=regions)))
        lines = stages.run("recognise", regions=regions)
        return [own[0] if own else Glyph(box) for box, own in zip(boxes, lines, strict=True)]

    def _prepare(self, scan: Image) -> _Stages:
        page = self._registry.run("prepare", scan=scan, read_boxes=partial(self._read_boxes, scan))
        return _Stages(self._registry, scan, page)

    def segment(self, scan: Image) -> tuple[PreparedPage, list[Box]]:
        """The prepared page, and the box of each character of its main text."""
        stages = self._prepare(scan)
        regions = stages.find_lines()
        roles = (region.role for region in regions for _ in region.lines)
        cuts = zip(stages.run("glyphs", regions=regions), roles, strict=True)
        return stages.page, [box for own, role in cuts if role == "body" for box in own]

    def read(self, scan: Image, source: str = "", number: int | None = None) -> Page:
        stages = self._prepare(scan)
        regions = stages.find_lines()
        directions = (region.direction for region in regions for _ in region.lines)
        lines = [
            [part for glyph in own for part in _one_character_each(glyph, direction == "vertical")]
            for own, direction in zip(stages.run("recognise", regions=regions), directions, strict=True)
        ]
        rejected = list(_left_out(regions, lines, stages.known.get("detections", ())))
        lines = [_in_source(own, stages.page, scan) for own in lines]
        rejected = _in_source(rejected, stages.page, scan) + [g for own in lines for g in own if not _is_text(g)]
        found = with_glyphs(regions, (filter(_is_text, own) for own in lines))
        voiced: list[Region] = []
        for passage in passages(found):
            corrected, proposed, dropped = self._postprocess(passage)
            voiced += add_readings(corrected, self._registry, proposed)
            rejected += dropped
        to_source = stages.page.to_source
        return Page(
            source,
            *scan.size,
            tuple(voiced),
            number,
            rotation=round(float(np.degrees(np.arctan2(to_source[0, 1], to_source[0, 0]))), 1) + 0.0,
            steps=self._steps,
            models=self._models,
            rejected=tuple(map(_finished, rejected)),
        )

    def _postprocess(self, passage: Sequence[Region]) -> tuple[Sequence[Region], list[Reading] | None, list[Glyph]]:
        """The passage ranked afresh, its readings if they were found on the way, and the glyphs that left it."""
        lines = [line for region in passage for line in region.lines]
        answers = iter(self._registry.run("postprocess", passage=lines))
        ranked, readings, dropped = list[list[Glyph]](), list[Reading](), []
        for line in lines:
            ranked.append([])
            for glyph, answer in zip(line.glyphs, answers, strict=False):
                new = as_glyph(glyph.box, answer.candidates if isinstance(answer, Voiced) else answer)
                if _is_text(new):
                    ranked[-1].append(_finished(replace(glyph, candidates=new.candidates)))
                    readings += [answer.reading] if isinstance(answer, Voiced) else []
                else:
                    dropped.append(replace(glyph, rejected=new.rejected or "postprocess left it no candidate"))
        return with_glyphs(passage, ranked), readings if len(readings) == sum(map(len, ranked)) else None, dropped


def _is_text(glyph: Glyph) -> bool:
    return bool(glyph.candidates) and not glyph.rejected


def _finished(glyph: Glyph) -> Glyph:
    """With a short list of candidates, as the record keeps it, or else with the reason for having none."""
    best = tuple(
        Candidate(text, min(round(float(chance), 3), 1.0)) for text, chance in glyph.candidates[:_KEPT_CANDIDATES]
    )
    return replace(glyph, candidates=best, rejected=glyph.rejected or ("" if best else "no candidate was given for it"))


def _one_character_each(glyph: Glyph, vertical: bool) -> list[Glyph]:
    """A recogniser may give a line's whole text for one box. That box is shared out evenly."""
    characters = split_characters(glyph.text) if len(glyph.text) > 1 else []
    if len(characters) < 2 or not IDEOGRAPH.search(glyph.text) or _DESCRIPTION.search(glyph.text):
        return [glyph]
    texts = [
        (own, chance) for text, chance in glyph.candidates if len(own := split_characters(text)) == len(characters)
    ]
    parts = []
    for place, box in enumerate(glyph.box.split(len(characters), vertical)):
        chances: dict[str, float] = {}
        for own, chance in texts:
            chances.setdefault(own[place], chance)
        parts.append(Glyph(box, tuple(map(Candidate._make, chances.items())), rejected=glyph.rejected))
    return parts


def _left_out(
    regions: Sequence[Region], lines: Sequence[Sequence[Glyph]], detections: Sequence[Detection]
) -> Iterator[Glyph]:
    """The lines in which nothing was found, and the detections that no glyph stands on."""
    given = (line for region in regions for line in region.lines)
    yield from (
        Glyph(line.box, rejected="a line with no glyphs") for line, own in zip(given, lines, strict=True) if not own
    )
    boxes = [glyph.box for own in lines for glyph in own]
    taken, nearby = set(boxes), BoxIndex(boxes)
    for detection in detections:
        if detection.box not in taken and not nearby.covers(detection.box):
            yield Glyph(detection.box, rejected=detection.rejected or "in no line")


def _in_source(glyphs: Sequence[Glyph], page: PreparedPage, scan: Image) -> list[Glyph]:
    corners = np.array([glyph.box for glyph in glyphs], float).reshape(-1, 4)[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    corners = corners @ page.to_source[:, :2].T + page.to_source[:, 2]
    low = corners.min(axis=1).round().clip(0, np.subtract(scan.size, 1))
    high = corners.max(axis=1).round().clip(low + 1, scan.size)
    boxes = np.hstack([low, high]).astype(int).tolist()
    return [replace(glyph, box=Box(*edges)) for glyph, edges in zip(glyphs, boxes, strict=True)]
