"""The way of one scan through the stages."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from PIL.Image import Image

from nomread.document.page import Candidate, Detection, Glyph, Page, Reading, Region
from nomread.document.pairing import BoxIndex
from nomread.document.regions import with_glyphs
from nomread.language.script import IDEOGRAPH, split_characters
from nomread.pipeline.marks import with_marks
from nomread.pipeline.placing import onto_scan
from nomread.pipeline.readings import add_readings, passages
from nomread.pipeline.rows import turned_to_read
from nomread.pipeline.running import Stages, prepared
from nomread.pipeline.troubles import troubles
from nomread.plugin.hooks import Voiced, Warn, as_glyph
from nomread.plugin.registry import Registry
from nomread.vision.runtime import use_device

_KEPT_CANDIDATES = 5
_DESCRIPTION = re.compile("[⿰-⿿]")
"""A class named ⿰口安 is one character, described by its parts."""


class Pipeline:
    def __init__(self, registry: Registry) -> None:
        use_device(registry.settings.device)
        registry.set_up()
        self._registry, self._steps, self._models = registry, registry.steps(), registry.models()

    def _recognise(self, stages: Stages, warn: Warn) -> tuple[list[Region], list[Glyph]]:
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

    def read(self, scan: Image, source: str = "", number: int | None = None, held_as: Page | None = None) -> Page:
        """`held_as` is a result for this scan that a person has turned the right way up."""
        warnings: list[str] = []
        stages = prepared(self._registry, scan, warnings.append, held_as)
        found, rejected = self._recognise(stages, warnings.append)
        voiced: list[Region] = []
        for passage in passages(found):
            corrected, proposed, dropped = self._postprocess(passage)
            voiced += add_readings(corrected, self._registry, proposed)
            rejected += dropped
        page = Page(source, *scan.size, tuple(voiced), number, rejected=tuple(map(finished, rejected)))
        page = with_marks(page, stages.known.get("detections", ()))
        warnings += troubles(page, stages.page, stages.ink())
        page = replace(page, steps=self._steps, models=self._models, warnings=tuple(dict.fromkeys(map(str, warnings))))
        return onto_scan(replace(page, turned=held_as is not None, processed=_today()), stages.page)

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
                    ranked[-1].append(replace(glyph, candidates=_shortened(new.candidates)))
                    readings += [answer.reading] if isinstance(answer, Voiced) else []
                else:
                    dropped.append(replace(glyph, rejected=new.rejected or "postprocess left it no candidate"))
        return with_glyphs(passage, ranked), readings if len(readings) == sum(map(len, ranked)) else None, dropped


def _today() -> str:
    """SOURCE_DATE_EPOCH is the usual way to ask for output that does not depend on when it is made."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH", "")
    return datetime.fromtimestamp(int(fixed) if fixed.isdecimal() else time.time(), UTC).date().isoformat()


def _is_text(glyph: Glyph) -> bool:
    return bool(glyph.candidates) and not glyph.rejected


def _shortened(candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
    return tuple(Candidate(text, min(round(float(chance), 3), 1.0)) for text, chance in candidates[:_KEPT_CANDIDATES])


def finished(glyph: Glyph) -> Glyph:
    """With a short list of candidates, as the record keeps it, or else with the reason for having none."""
    best = _shortened(glyph.candidates)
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
