"""classify: the GANN perceptron, shipped or the user's own."""

from collections.abc import Sequence
from pathlib import Path

from nomread.document.page import Box, Detection, Region
from nomread.document.settings import Settings
from nomread.plugin.hooks import Answer, PreparedPage, hookimpl
from nomread.stages.classify.weighing import Seen, weighed
from nomread.stages.models import classifier, model_files
from nomread.vision.crops import cut_glyphs


@hookimpl
def setup(settings: Settings) -> None:
    if settings.model:
        classifier(settings.model)


@hookimpl
def models(settings: Settings) -> list[Path]:
    return model_files(settings.model)


@hookimpl
def classify(
    page: PreparedPage,
    boxes: Sequence[Box],
    detections: Sequence[Detection],
    regions: Sequence[Region],
    settings: Settings,
) -> list[Answer]:
    ranked = iter(classifier(settings.model).classify_quickly(cut_glyphs(page.grey, boxes)))
    scores = {detection.box: detection.confidence for detection in detections if not detection.rejected}
    lines = (line.glyphs for region in regions for line in region.lines)
    return weighed([[Seen(glyph.box, scores.get(glyph.box, 1.0), next(ranked)) for glyph in own] for own in lines])
