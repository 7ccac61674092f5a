"""recognise: cut each line with the `glyphs` stage, and read each box with the `classify` stage."""

from collections.abc import Sequence

from nomread.document.page import Glyph, Region
from nomread.document.regions import with_glyphs
from nomread.plugin.hooks import RunStage, as_glyph, hookimpl


@hookimpl
def recognise(regions: Sequence[Region], run: RunStage) -> list[list[Glyph]]:
    cuts = run("glyphs", regions=regions)
    boxes = [box for own in cuts for box in own]
    unread = with_glyphs(regions, (map(Glyph, own) for own in cuts), margins_last=False)
    answers = iter(run("classify", boxes=boxes, regions=unread) if boxes else [])
    return [[as_glyph(box, next(answers)) for box in own] for own in cuts]
