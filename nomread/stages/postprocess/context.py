"""postprocess: the dictionary and context statistics."""

from collections.abc import Sequence
from pathlib import Path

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
    return ranked
