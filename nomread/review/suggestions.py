"""What the classifier can offer a proofreader: characters for a syllable, and glyphs like one that was corrected."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from nomread.document.page import Glyph, Page
from nomread.formats.pictures import data_url
from nomread.gann.features import learned
from nomread.gann.model import Model
from nomread.gann.perceptron import Floats
from nomread.language.lexicon import lexicon
from nomread.language.script import split_characters, syllables
from nomread.review.actions.base import identities
from nomread.review.actions.text import as_character, as_reading
from nomread.review.scans import glyph_picture, jpeg, quick_crops
from nomread.search.terms import family

_MOST_SPELLINGS, _MOST_GUESSES = 200, 9
_ALIKE = 0.77
"""The least cosine between the features of two glyphs that are taken for the same character."""
_LEAST_LEANING = -1.0
"""A glyph that looks more like the misreading than this, in logits, most likely is that character."""


def characters_for(typed: str, model: Model, scan: Image.Image, page: Page, glyph: Glyph) -> list[str]:
    """Pasted characters; or those of a syllable, or with nothing typed any at all, the most like the glyph first."""
    if typed and not syllables(typed):
        return list(dict.fromkeys(map(as_character, split_characters(typed))))
    if typed and not typed.isalpha():
        as_reading(typed)  # refuses it. Letters alone may be a syllable that is still being typed.
    characters = lexicon().spellings(syllables(typed)[0]) if typed else list(filter(None, model.classes))
    logits = dict(zip(model.classes, model.logits(quick_crops(scan, page, [glyph]))[0].tolist(), strict=True))
    ranked = sorted(characters, key=lambda character: -logits.get(character, -np.inf))
    return ranked[: _MOST_SPELLINGS if typed else _MOST_GUESSES]


def misread_as(glyph: Glyph) -> str:
    """What stood there before a person changed the character. Empty if nobody has."""
    mark = glyph.correction
    return mark.old_text if mark and mark.text and mark.old_text != glyph.text else ""


class _Looks(NamedTuple):
    features: Floats
    leanings: Floats
    """How much more each glyph looks like the new character than like the misreading, in logits."""


class Likeness:
    """Compares other glyphs with one that the user has selected."""

    def __init__(self, model: Model, scan: Image.Image, page: Page, glyph: Glyph) -> None:
        self._model, self._text, self._misread = model, glyph.text, misread_as(glyph)
        self._own = self._looks(scan, page, [glyph])

    def _looks(self, scan: Image.Image, page: Page, glyphs: list[Glyph]) -> _Looks:
        crops, classes = quick_crops(scan, page, glyphs), self._model.classes
        described = self._model.describe(crops)
        features, logits = (
            described if self._model.features == "learned" else learned(crops),
            self._model.scores(described),
        )
        new, old = (
            logits[:, classes.index(text)] if text in classes else np.zeros(len(glyphs), np.float32)
            for text in (self._text, self._misread or self._text)
        )
        return _Looks(features / np.linalg.norm(features, axis=1, keepdims=True), new - old)

    def _is_related(self, glyph: Glyph) -> bool:
        offered = {family(text) for text, confidence in glyph.candidates if confidence}
        return family(self._text) in offered or glyph.text == self._misread

    def on(self, scan: Image.Image, page: Page, but_for: str = "") -> Iterator[dict[str, Any]]:
        """The page's glyphs that were read alike. One is `ticked` only if it seems to be the same misreading."""
        named = zip(identities(page.all_glyphs), page.all_glyphs, strict=True)
        related = {name: glyph for name, glyph in named if name != but_for and self._is_related(glyph)}
        if not related:
            return
        looks = self._looks(scan, page, list(related.values()))
        cosines = (looks.features @ self._own.features[0]).tolist()
        for (name, glyph), cosine, leaning in zip(related.items(), cosines, looks.leanings.tolist(), strict=True):
            confirmed = page.checked or glyph.is_confirmed
            alike = cosine >= _ALIKE and leaning >= _LEAST_LEANING
            yield {
                "id": name,
                "text": glyph.text,
                "reading": glyph.reading,
                "likeness": round(cosine, 3),
                "confirmed": confirmed,
                "ticked": alike and glyph.text == self._misread and not confirmed,
                "picture": data_url("image/jpeg", jpeg(glyph_picture(scan, page, glyph.box))),
            }
