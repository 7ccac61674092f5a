"""What the detector saw on and around characters: taken off the image before they are read, and recorded after."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Candidate, Detection, Glyph, Line, Page
from nomread.document.pairing import counterparts
from nomread.language.script import POSSIBLE_MARKS, SECTION_MARK
from nomread.plugin.hooks import PreparedPage
from nomread.vision.inks import is_coloured

_RIM = 0.12
"""What a classifier may see around a character, as a share of its width."""


def _without_colour(
    grey: NDArray[np.uint8], coloured: NDArray[np.uint8], characters: Sequence[Detection]
) -> NDArray[np.uint8]:
    writing = [found.box for found in characters if is_coloured(grey, coloured, found.box)]
    plain = np.asarray(cv2.add(grey, coloured), np.uint8)
    for place in (box.widened(_RIM * box.width).pixels() for box in writing):
        plain[place] = grey[place]
    return plain


def in_plain_ink(page: PreparedPage, detections: Sequence[Detection]) -> PreparedPage:
    """The page without coloured marks other than writing, and with its white characters made black."""
    characters = [found for found in detections if not found.rejected]
    white = [found.box for found in characters if found.inverted > 0.5]
    if page.coloured is None and not white:
        return page
    grey = page.grey.copy() if page.coloured is None else _without_colour(page.grey, page.coloured, characters)
    patches = [grey[box.pixels()].copy() for box in white]
    paper = int(np.median(grey[::8, ::8]))
    for box in white:
        grey[box.widened(_RIM * box.width).pixels()] = paper
    for box, patch in zip(white, patches, strict=True):
        if patch.size:
            grey[box.pixels()] = (paper + np.percentile(patch, 25) - patch).clip(0, paper)
    return replace(page, grey=grey, coloured=None)


def _marked(glyph: Glyph, found: Detection) -> Glyph:
    mark = "" if len(glyph.text) > 1 or glyph.text in (SECTION_MARK, *POSSIBLE_MARKS) else found.reading_mark
    best = Candidate(glyph.text + mark, glyph.confidence)
    return replace(
        glyph,
        candidates=(best, *glyph.candidates[1:]),
        punctuation=glyph.punctuation or found.punctuation,
        inverted=found.inverted > 0.5,
    )


def _glossed(gloss: Line, text: Sequence[Glyph]) -> Box | None:
    """A gloss stands to the right of the character that it starts at."""
    start = gloss.glyphs[0].box.centre
    leftwards = (glyph.box for glyph in text if glyph.box.centre[0] < start[0])
    return min(leftwards, key=lambda box: math.dist(box.centre, start), default=None)


def with_marks(page: Page, detections: Sequence[Detection]) -> Page:
    """The page with each glyph's punctuation, reading mark and polarity, and with each gloss tied to its place."""
    marked = [own for own in detections if own.punctuation or own.reading_mark or own.inverted > 0.5]
    partners = iter(counterparts([glyph.box for glyph in page.all_glyphs], [found.box for found in marked]))

    def finished(line: Line, is_gloss: bool) -> Line:
        pairs = zip(line.glyphs, partners, strict=False)
        glyphs = tuple(glyph if partner is None else _marked(glyph, marked[partner]) for glyph, partner in pairs)
        return replace(line, glyphs=glyphs, beside=_glossed(line, page.glyphs) if is_gloss else None)

    regions = (
        replace(region, lines=tuple(finished(line, region.role == "gloss") for line in region.lines))
        for region in page.regions
    )
    return replace(page, regions=tuple(regions))
