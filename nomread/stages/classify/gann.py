"""classify: the GANN perceptron, shipped or the user's own."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median

from nomread.document.page import Box, Candidate, Region
from nomread.document.settings import Settings
from nomread.plugin.hooks import Answer, PreparedPage, Rejected, hookimpl
from nomread.stages.models import classifier, model_files
from nomread.vision.crops import cut_glyphs

_NOT_A_CHARACTER = ""
# These suit only the shipped network, which was shown ornaments and Latin text as a class of their own.
_EASY_PAGE, _WILD_GUESS, _WEAK_GUESS = 0.85, 0.3, 0.4
_SHORTEST_BORDER, _LONG_LINE = 3, 8


def _fault_of_line(best: Sequence[Candidate], easy_page: bool) -> str:
    """Why a line whose glyphs were read so is not text, if it is not."""
    characters = [confidence for text, confidence in best if text != _NOT_A_CHARACTER]
    if 2 * len(characters) <= len(best):
        return "half of its line is not characters"
    # A few hard characters in a row do happen, so a short line gets more benefit of the doubt.
    bar = _WILD_GUESS if len(characters) < _LONG_LINE else _WEAK_GUESS
    if easy_page and len(characters) >= _SHORTEST_BORDER and fmean(characters) < bar:
        return "its line is all wild guesses on an easy page, like a border of flowers"
    return ""


def _faults(ranked: Sequence[Sequence[Candidate]], regions: Sequence[Region]) -> list[str]:
    best = iter(own[0] for own in ranked)
    lines = [(region.role, [next(best) for _ in line.glyphs]) for region in regions for line in region.lines]
    in_body = [confidence for role, own in lines if role == "body" for text, confidence in own if text]
    easy = bool(in_body) and median(in_body) >= _EASY_PAGE
    return [fault for role, own in lines for fault in [_fault_of_line(own, easy and role == "body")] * len(own)]


@hookimpl
def setup(settings: Settings) -> None:
    if settings.model:
        classifier(settings.model)


@hookimpl
def models(settings: Settings) -> list[Path]:
    return model_files(settings.model)


@hookimpl
def classify(page: PreparedPage, boxes: Sequence[Box], regions: Sequence[Region], settings: Settings) -> list[Answer]:
    model = classifier(settings.model)
    ranked = model.classify(cut_glyphs(page.grey, boxes))
    faults = _faults(ranked, regions) if model.classes[0] == _NOT_A_CHARACTER else [""] * len(boxes)
    answers: list[Answer] = []
    for own, fault in zip(ranked, faults, strict=True):
        characters = [candidate for candidate in own if candidate.text != _NOT_A_CHARACTER]
        reason = "not a character" if own[0].text == _NOT_A_CHARACTER else fault
        answers.append(Rejected(reason, characters) if reason else characters)
    return answers
