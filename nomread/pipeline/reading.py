"""The way of one scan through the stages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.document.page import Box, Candidate, Detection, Glyph, Line, Page, Reading, Region
from nomread.document.pairing import BoxIndex
from nomread.document.regions import with_glyphs
from nomread.language.script import IDEOGRAPH, split_characters
from nomread.pipeline.marks import in_plain_ink, with_marks
from nomread.pipeline.placing import off_scan, onto_scan
from nomread.pipeline.readings import add_readings, passages
from nomread.pipeline.rows import turned_to_read
from nomread.pipeline.troubles import troubles
from nomread.plugin.hooks import Ink, PreparedPage, Voiced, Warn, as_glyph
from nomread.plugin.registry import Registry
from nomread.vision.crops import cut_glyphs
from nomread.vision.runtime import use_device

_KEPT_CANDIDATES = 5
_DESCRIPTION = re.compile("[⿰-⿿]")
"""A class named ⿰口安 is one character, described by its parts."""


class _Stages:
    """Runs stages on one prepared page. The ink and the detections are found when a stage first asks for them."""

    def __init__(self, registry: Registry, page: PreparedPage, **known: Any) -> None:
        self._registry = registry
        self.known: dict[str, Any] = known | {"page": page}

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


class Pipeline:
    def __init__(self, registry: Registry) -> None:
        use_device(registry.settings.device)
        registry.set_up()
        self._registry, self._steps, self._models = registry, registry.steps(), registry.models()

    def _read_boxes(self, scan: Image, page: PreparedPage, boxes: Sequence[Box]) -> list[Glyph]:
        """For a stage to try out a way up or an order, with whatever is chosen to read the page."""
        stages = _Stages(self._registry, page, scan=scan, detections=list(map(Detection, boxes)), warn=lambda _: None)
        regions = [Region(Box.around(boxes), lines=tuple(Line(box, (Glyph(box),)) for box in boxes))]
        if self._registry.reads_by_glyph():
            return list(map(as_glyph, boxes, stages.run("classify", boxes=boxes, regions=regions)))
        lines = stages.run("recognise", regions=regions)
        return [own[0] if own else Glyph(box) for box, own in zip(boxes, lines, strict=True)]

    def _prepare(self, scan: Image, warn: Warn) -> _Stages:
        known = {"scan": scan, "read_boxes": partial(self._read_boxes, scan), "warn": warn}
        return _Stages(self._registry, self._registry.run("prepare", **known), **known)

    def crops(self, scan: Image, page: Page) -> NDArray[np.uint8]:
        """What the classifier would see of each glyph of the main text, in the boxes that `page` has on the scan."""
        prepared, glyphs = self._prepare(scan, warn=lambda _: None).page, page.glyphs
        boxes = off_scan([glyph.box for glyph in glyphs], prepared)
        known = [Detection(box, inverted=glyph.inverted) for box, glyph in zip(boxes, glyphs, strict=True)]
        return cut_glyphs(in_plain_ink(prepared, known).grey, boxes)

    def _recognise(self, stages: _Stages, warn: Warn) -> tuple[list[Region], list[Glyph]]:
        """The text, with its rows running the right way, and what is not text."""
        regions = stages.find_lines()
        directions = (region.direction for region in regions for _ in region.lines)
        lines = [
            [part for glyph in own for part in _one_character_each(glyph, direction == "vertical")]
            for own, direction in zip(stages.run("recognise", regions=regions), directions, strict=True)
        ]
        rejected = list(_left_out(regions, lines, stages.known.get("detections", ())))
        rejected += [glyph for own in lines for glyph in own if not _is_text(glyph)]
        found = with_glyphs(regions, (filter(_is_text, own) for own in lines))
        return [turned_to_read(region, self._registry.settings.rows, warn) for region in found], rejected

    def read(self, scan: Image, source: str = "", number: int | None = None) -> Page:
        warnings: list[str] = []
        stages = self._prepare(scan, warnings.append)
        found, rejected = self._recognise(stages, warnings.append)
        voiced: list[Region] = []
        for passage in passages(found):
            corrected, proposed, dropped = self._postprocess(passage)
            voiced += add_readings(corrected, self._registry, proposed)
            rejected += dropped
        page = Page(source, *scan.size, tuple(voiced), number, rejected=tuple(map(_finished, rejected)))
        page = with_marks(page, stages.known.get("detections", ()))
        warnings += troubles(page, stages.page, stages.ink())
        page = replace(page, steps=self._steps, models=self._models, warnings=tuple(dict.fromkeys(map(str, warnings))))
        return onto_scan(page, stages.page)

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
        if detection.is_area or (detection.box not in taken and not nearby.covers(detection.box)):
            yield Glyph(detection.box, rejected=detection.rejected or "in no line")
