"""classify: the GANN perceptron, shipped or the user's own."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Candidate, Detection, Region
from nomread.document.settings import Settings
from nomread.gann.model import Model
from nomread.plugin.hooks import Answer, PreparedPage, hookimpl
from nomread.stages.classify.weighing import Seen, weighed
from nomread.stages.models import classifier, model_files
from nomread.vision.crops import cut_glyphs

_SURE_AT_A_GLANCE, _SURE = 0.97, 0.9
_OTHER_BOX_SIZES = (32, 39)
"""A box is never exact, so a glyph in doubt is also seen a little smaller and a little larger."""


def _looked_at(model: Model, grey: NDArray[np.uint8], boxes: Sequence[Box]) -> list[list[Candidate]]:
    if not boxes:
        return []
    features = model.describe(cut_glyphs(grey, boxes))
    ranked = model.candidates(features)
    doubtful = [place for place, own in enumerate(ranked) if own[0].confidence < _SURE]
    if doubtful and model.features == "learned":
        again = [boxes[place] for place in doubtful]
        views = [model.describe(cut_glyphs(grey, again, box_size=size)) for size in _OTHER_BOX_SIZES]
        for place, own in zip(doubtful, model.candidates(np.mean([features[doubtful], *views], axis=0)), strict=True):
            ranked[place] = own
    return ranked


def _ranked(model: Model, grey: NDArray[np.uint8], boxes: Sequence[Box]) -> list[list[Candidate]]:
    if not (model.glance and boxes):
        return _looked_at(model, grey, boxes)
    ranked = model.at_a_glance(cut_glyphs(grey, boxes))
    doubtful = [place for place, own in enumerate(ranked) if own[0].confidence < _SURE_AT_A_GLANCE]
    for place, own in zip(doubtful, _looked_at(model, grey, [boxes[place] for place in doubtful]), strict=True):
        ranked[place] = own
    return ranked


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
    ranked = iter(_ranked(classifier(settings.model), page.grey, boxes))
    scores = {detection.box: detection.confidence for detection in detections if not detection.rejected}
    lines = (line.glyphs for region in regions for line in region.lines)
    return weighed([[Seen(glyph.box, scores.get(glyph.box, 1.0), next(ranked)) for glyph in own] for own in lines])
