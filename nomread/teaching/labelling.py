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
from nomread.teaching.alignment import ALIGNED_CANDIDATES, Placed, place
from nomread.teaching.examples import Example

_VOTE_POWER = 2


@dataclass(frozen=True)
class Matched:
    """A page's glyphs that have a place in its transcription."""

    example: Example
    crops: NDArray[np.uint8]
    placed: list[Placed]


def match(example: Example, crops: NDArray[np.uint8], model: Model) -> Matched | None:
    """None if the transcription is not of this page."""
    tokens = example.characters or example.syllables
    placed, belongs = place(model.classify(crops, ALIGNED_CANDIDATES), tokens)
    legible = [own for own in placed if tokens[own.token] != UNREADABLE]
    return Matched(example, crops[[own.glyph for own in legible]], legible) if belongs else None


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
    return [options[index] for index in (scores + _VOTE_POWER * np.log(votes + 1e-6)).argmax(axis=1)]


def lessons_from(pages: Sequence[Matched], model: Model) -> Lessons:
    texts = [list(page.example.characters) or [""] * len(page.example.syllables) for page in pages]
    unspelt: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for number, page in enumerate(pages):
        for row, (_, token, repeats) in enumerate(page.placed):
            if repeats:
                texts[number][token] = REPETITION_MARKS[0]
            elif not page.example.characters:
                unspelt[page.example.syllables[token]].append((number, row))
    numbers = {character: number for number, character in enumerate(model.classes)}
    for syllable, places in unspelt.items():
        crops = np.array([pages[number].crops[row] for number, row in places])
        for (number, row), character in zip(places, _spell(syllable, crops, model, numbers), strict=True):
            texts[number][pages[number].placed[row].token] = character
    labels = np.array([text[own.token] for page, text in zip(pages, texts, strict=True) for own in page.placed])
    spoken = (page.example.syllables or [""] * len(text) for page, text in zip(pages, texts, strict=True))
    return Lessons(
        np.concatenate([page.crops for page in pages])[labels != ""],
        labels[labels != ""].tolist(),
        [list(zip(*pair, strict=True)) for pair in zip(texts, spoken, strict=True)],
    )
