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
    trial: bool,
    settings: Settings,
) -> list[Answer]:
    model, crops = classifier(settings.model), cut_glyphs(page.grey, boxes)
    ranked = iter(model.classify_roughly(crops) if trial else model.classify_quickly(crops))
    detected = {detection.box: detection for detection in detections if not detection.rejected}

    def seen(box: Box) -> Seen:
        found = detected.get(box, Detection(box))
        return Seen(box, found.confidence, next(ranked), found.punctuation)

    return weighed([[seen(glyph.box) for glyph in line.glyphs] for region in regions for line in region.lines])
