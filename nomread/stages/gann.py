"""classify: the GANN perceptron, shipped or the user's own."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from nomread.document import Box, Candidate
from nomread.errors import InputError, cause_of
from nomread.gann.model import Model
from nomread.plugin.hooks import PreparedPage, hookimpl
from nomread.settings import Settings
from nomread.vision.crops import cut_glyphs
from nomread.vision.runtime import MODELS


@lru_cache(maxsize=2)
def _load(folder: Path, saved: int) -> Model:
    return Model.load(folder)


def load_model(settings: Settings) -> Model:
    folder = settings.model or MODELS
    try:
        return _load(folder, (folder / "model.json").stat().st_mtime_ns)
    except OSError as error:
        raise InputError(folder, f"not a nomread model (model.json: {cause_of(error)})") from None


@hookimpl
def setup(settings: Settings) -> None:
    if settings.model:
        load_model(settings)


@hookimpl
def classify(page: PreparedPage, boxes: Sequence[Box], settings: Settings) -> list[list[Candidate]]:
    ranked = load_model(settings).classify(cut_glyphs(page.grey, boxes))
    return [[candidate for candidate in own if candidate.text] if own[0].text else [] for own in ranked]
