"""postprocess: the dictionary and context statistics."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median

from nomread.document.page import Candidate, Line
from nomread.document.settings import Settings
from nomread.language.decoder import decode
from nomread.language.glossary import glossary
from nomread.language.lexicon import TABLES
from nomread.plugin.hooks import hookimpl
from nomread.stages.models import language_model

CLEARLY_PRINTED = 0.97
"""A glyph that the classifier is this sure of is never changed, however unlikely it is in its place."""
_PAUSE = 0.3
_EASY_PAGE, _WILD_GUESS, _WEAK_GUESS = 0.85, 0.35, 0.45


def _without_ornaments(passage: Sequence[Line], ranked: list[list[Candidate]]) -> list[list[Candidate]]:
    """On a page that is otherwise read with ease, a line of nothing but wild guesses is a border of flowers."""
    if not ranked or median(own[0].confidence for own in ranked) < _EASY_PAGE:
        return ranked
    start = 0
    for line in passage:
        own = slice(start, start := start + len(line.glyphs))
        # A few hard characters in a row do happen, so a short line gets more benefit of the doubt.
        bar = _WILD_GUESS if len(line.glyphs) < 8 else _WEAK_GUESS
        if len(line.glyphs) > 2 and fmean(best.confidence for best, *_ in ranked[own]) < bar:
            ranked[own] = [[] for _ in line.glyphs]
    return ranked


def _choices(candidates: Sequence[Candidate]) -> Sequence[Candidate]:
    best = candidates[0].confidence
    return candidates[:1] if best >= CLEARLY_PRINTED else [c for c in candidates if c.confidence >= best / 2000]


@hookimpl
def setup(settings: Settings) -> None:
    glossary(settings.dictionaries)


@hookimpl
def models(settings: Settings) -> list[Path]:
    taught = [settings.model / "model.json"] if settings.model else []
    return [*sorted(TABLES.glob("*.npz")), *taught, *settings.dictionaries]


@hookimpl
def postprocess(passage: Sequence[Line], settings: Settings) -> list[list[Candidate]]:
    glyphs = [glyph for line in passage for glyph in line.glyphs]
    places = iter(glossary(settings.dictionaries).favour_names([_choices(glyph.candidates) for glyph in glyphs]))
    choices = [[next(places) for _ in line.glyphs] for line in passage]
    ranked = []
    for glyph, (chances, _) in zip(
        glyphs, decode(choices, settings.language, _PAUSE, language_model(settings.model)), strict=True
    ):
        # Context shares out only the belief that the classifier gave to these choices.
        weighed = _choices(glyph.candidates)
        belief = min(1.0, sum(confidence for _, confidence in weighed))
        candidates = [Candidate(c.text, belief * chance) for c, chance in zip(weighed, chances.tolist(), strict=False)]
        ranked.append(sorted([*candidates, *glyph.candidates[len(weighed) :]], key=lambda c: -c.confidence))
    return _without_ornaments(passage, ranked)
