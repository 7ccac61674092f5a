"""classify: the GANN perceptron, shipped or the user's own."""

from collections.abc import Sequence
from pathlib import Path

from nomread.document.page import Box, Candidate
from nomread.document.settings import Settings
from nomread.plugin.hooks import PreparedPage, hookimpl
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
def classify(page: PreparedPage, boxes: Sequence[Box], settings: Settings) -> list[list[Candidate]]:
    ranked = classifier(settings.model).classify(cut_glyphs(page.grey, boxes))
    return [[candidate for candidate in own if candidate.text] if own[0].text else [] for own in ranked]
