"""Which glyph of a transcribed page is which character."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import UNREADABLE
from nomread.gann.lessons import Lessons
from nomread.gann.model import Model
from nomread.language.lexicon import lexicon
from nomread.language.script import REPETITION_MARKS, spelling_key
from nomread.teaching.alignment import align
from nomread.teaching.examples import Example

_LEAST_AGREEMENT = 0.3
"""A page that agrees with its transcription less than this has been given the wrong one."""


@dataclass(frozen=True)
class Matched:
    """A page's glyphs that have a place in its transcription."""

    example: Example
    crops: NDArray[np.uint8]
    tokens: list[int]
    repeats: list[bool]
    """Whether the glyph is a repetition mark that the transcription spells out."""


def match(example: Example, crops: NDArray[np.uint8], model: Model) -> Matched | None:
    """None if the transcription is not of this page."""
    tokens, ranked = example.characters or example.syllables, model.classify(crops, 20)
    pairs = align(ranked, tokens)
    if sum(fit > 0.01 for _, _, fit in pairs) < max(1, _LEAST_AGREEMENT * min(len(tokens), len(crops))):
        return None
    # A glyph that was misread is what there is most to learn from, as long as both neighbours fix its place.
    places = {(-1, -1), (len(crops), len(tokens)), *(pair[:2] for pair in pairs)}
    sure = [
        (g, t)
        for g, t, fit in pairs
        if (fit > 0.01 or {(g - 1, t - 1), (g + 1, t + 1)} <= places) and tokens[t] != UNREADABLE
    ]
    repeats = [
        t > 0
        and tokens[t] == tokens[t - 1]
        and ranked[g][0].text in (*REPETITION_MARKS, "又")
        and ranked[g][0].text != tokens[t]
        for g, t in sure
    ]
    return Matched(example, crops[[g for g, _ in sure]], [t for _, t in sure], repeats)


def _spell(syllable: str, crops: NDArray[np.uint8], model: Model, numbers: dict[str, int]) -> list[str]:
    """The character for each glyph with this reading. One hand spells a word alike throughout, so they all vote."""
    words = lexicon()
    options = [c for c in words.spellings(syllable, exact=True) if c in numbers]
    if not options:
        return [""] * len(crops)
    fit = [max(p for s, p in words.chances(c).items() if spelling_key(s) == spelling_key(syllable)) for c in options]
    scores = model.logits(crops)[:, [numbers[c] for c in options]] + np.log(np.add(fit, 1e-4))
    shares = np.exp(scores - scores.max(axis=1, keepdims=True))
    votes = (shares / shares.sum(axis=1, keepdims=True)).mean(axis=0)
    return [options[index] for index in (scores + 2 * np.log(votes + 1e-6)).argmax(axis=1)]


def lessons_from(pages: Sequence[Matched], model: Model) -> Lessons:
    texts = [list(page.example.characters) or [""] * len(page.example.syllables) for page in pages]
    unspelt: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for number, page in enumerate(pages):
        for row, token in enumerate(page.tokens):
            if page.repeats[row]:
                texts[number][token] = REPETITION_MARKS[0]
            elif not page.example.characters:
                unspelt[page.example.syllables[token]].append((number, row))
    numbers = {character: number for number, character in enumerate(model.classes)}
    for syllable, places in unspelt.items():
        crops = np.array([pages[number].crops[row] for number, row in places])
        for (number, row), character in zip(places, _spell(syllable, crops, model, numbers), strict=True):
            texts[number][pages[number].tokens[row]] = character
    labels = np.array([text[token] for page, text in zip(pages, texts, strict=True) for token in page.tokens])
    spoken = (page.example.syllables or [""] * len(text) for page, text in zip(pages, texts, strict=True))
    return Lessons(
        np.concatenate([page.crops for page in pages])[labels != ""],
        labels[labels != ""].tolist(),
        [list(zip(*pair, strict=True)) for pair in zip(texts, spoken, strict=True)],
    )
