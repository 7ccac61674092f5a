"""Which glyph of a page is which character or syllable, as far as a person or a text vouches for that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import UNREADABLE, Glyph, Page
from nomread.edition.facing import Facing, says
from nomread.edition.mending import weighed_pairs
from nomread.gann.lessons import Lessons
from nomread.gann.model import Model
from nomread.gann.spelling import spellings
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, POSSIBLE_MARKS, REPETITION_MARKS, syllables

_TRUSTED_ODDS = 12
"""With these odds a text is believed against the glyph, which is where there is most to learn."""
_CLEARLY_SPELT = 0.8


class Label(NamedTuple):
    """Either is empty where it is not known."""

    character: str = ""
    syllable: str = ""


@dataclass(frozen=True)
class Labelled:
    """The main text of one page."""

    crops: NDArray[np.uint8]
    labels: list[Label]


def _as_it_stands(glyph: Glyph) -> Label:
    character = "".join(IDEOGRAPH.findall(lexicon().standard_form(glyph.text))[:1]).replace(UNREADABLE, "")
    return Label(character, "".join(syllables(glyph.reading)[:1]) if character else "")


def _witnessed(facing: Facing) -> Iterator[tuple[int, Label]]:
    """`facing` has a page that is already mended."""
    glyphs = facing.page.glyphs
    for place, token, odds, repeats in weighed_pairs(facing):
        glyph, syllable = glyphs[place], "" if token.is_character else token.text.lower()
        if token.text == UNREADABLE:
            continue
        if glyph.text in POSSIBLE_MARKS and repeats and token.key != glyph.text:  # the text spells the mark out
            yield place, Label(REPETITION_MARKS[0], syllable)
        elif odds >= _TRUSTED_ODDS:
            yield place, Label(token.key * token.is_character, syllable)
        elif says(glyph, token):
            yield place, Label(_as_it_stands(glyph).character * token.is_character, syllable)


def labels_of(page: Page, proofread: bool) -> list[Label]:
    """For each glyph of the main text. Unless it was proofread, they come from its corrections and excerpts."""
    if proofread:
        return list(map(_as_it_stands, page.glyphs))
    labels = [Label()] * len(page.glyphs)
    for excerpt in page.excerpts:
        for place, (character, syllable) in _witnessed(Facing.of(page, excerpt)):
            labels[place] = Label(labels[place].character or character, labels[place].syllable or syllable)
    for place, glyph in enumerate(page.glyphs):
        if glyph.correction and glyph.is_confirmed:
            own, old = _as_it_stands(glyph), labels[place]
            character = own.character if glyph.correction.text else old.character
            labels[place] = Label(character, own.syllable if glyph.correction.reading else old.syllable)
    return labels


def lessons_from(pages: Sequence[Labelled], model: Model) -> Lessons:
    labels, crops = [label for page in pages for label in page.labels], np.concatenate([page.crops for page in pages])
    known = [place for place, label in enumerate(labels) if any(label)]
    unspelt = [place for place in known if not labels[place].character]
    spoken = [labels[place].syllable for place in unspelt]
    # A syllable's character goes into the text only where the glyph leaves no doubt of it.
    pairs = [(character, syllable) for character, syllable in labels]
    features = model.describe(crops[unspelt]) if unspelt else np.empty(0, np.float32)
    for glyph, character, share in spellings(model, features, spoken):
        if share >= _CLEARLY_SPELT:
            pairs[unspelt[glyph]] = model.classes[character], spoken[glyph]
    following = iter(pairs)
    text = [[next(following) for _ in page.labels] for page in pages]
    return Lessons(lambda: crops[known], [labels[place].character for place in known], spoken, text)
