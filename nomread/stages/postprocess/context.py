"""postprocess: the dictionary and context statistics. The same search finds the readings."""

from collections.abc import Sequence
from pathlib import Path

from nomread.document.page import Candidate, Line
from nomread.document.settings import Settings
from nomread.language.decoder import decode_passage
from nomread.language.glossary import glossary
from nomread.language.lexicon import TABLES
from nomread.plugin.hooks import Voiced, hookimpl
from nomread.stages.models import language_model

_SHAPE_POWER = 1.3
"""How far the classifier's word counts against that of the context, whose texts are not this book."""
_HOPELESS = 1e-3
"""Context hardly ever makes up for a candidate's having less than this share of the best one's confidence."""


def _choices(candidates: Sequence[Candidate]) -> list[Candidate]:
    best = candidates[0].confidence or 1
    shares = ((text, confidence / best) for text, confidence in candidates[1:])
    return [Candidate(candidates[0].text, 1.0), *(Candidate(t, s**_SHAPE_POWER) for t, s in shares if s >= _HOPELESS)]


def _reranked(candidates: Sequence[Candidate], chances: Sequence[float]) -> list[Candidate]:
    """Context shares out only the belief that the classifier gave to the candidates that were weighed."""
    belief = min(1.0, sum(confidence for _, confidence in candidates[: len(chances)]))
    shares = [chance ** (1 / _SHAPE_POWER) for chance in chances]  # or the confidences would be sharpened too
    weighed = [Candidate(text, belief * own / sum(shares)) for (text, _), own in zip(candidates, shares, strict=False)]
    return sorted([*weighed, *candidates[len(chances) :]], key=lambda candidate: -candidate.confidence)


@hookimpl
def setup(settings: Settings) -> None:
    glossary(settings.dictionaries)


@hookimpl
def models(settings: Settings) -> list[Path]:
    taught = [settings.model / "model.json"] if settings.model else []
    return [*sorted(TABLES.glob("*.npz")), *taught, *settings.dictionaries]


@hookimpl
def postprocess(passage: Sequence[Line], settings: Settings) -> list[Voiced]:
    glyphs = [glyph for line in passage for glyph in line.glyphs]
    places = iter(glossary(settings.dictionaries).favour_names([_choices(glyph.candidates) for glyph in glyphs]))
    lines, notes = [[next(places) for _ in line.glyphs] for line in passage], [line.note for line in passage]
    decoded = decode_passage(lines, notes, settings.language, language_model(settings.model))
    return [
        Voiced(_reranked(glyph.candidates, chances), reading)
        for glyph, (chances, reading) in zip(glyphs, decoded, strict=True)
    ]
