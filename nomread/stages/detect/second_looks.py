"""Looking again where the segmenter's one look at the page is weak: under seals, and at very large characters."""

from collections.abc import Sequence

import cv2
import numpy as np

from nomread.document.page import Box, Detection
from nomread.plugin.hooks import PreparedPage
from nomread.vision import detector
from nomread.vision.inks import is_coloured
from nomread.vision.maps import CHARACTER_SIZE

# In the page's usual characters.
_AROUND_A_SEAL = 2.5
_LARGE, _TITLE_SIZE = 1.7, 2.6
_SURE = 0.7


def under_seal(page: PreparedPage, seal: Box, characters: Sequence[Detection]) -> list[Detection]:
    """`characters`, with those under a coloured seal found afresh in the black ink alone."""
    rows, columns = place = seal.widened(_AROUND_A_SEAL * page.character_size).pixels()
    if (coloured := page.coloured) is None or not coloured[seal.pixels()].any():
        return list(characters)
    black = np.asarray(cv2.add(page.grey[place], coloured[place]), np.uint8)
    sight = detector.look(black, CHARACTER_SIZE / page.character_size)
    reach = seal.widened(page.character_size / 4)
    under = [found for found in sight.characters((columns.start, rows.start)) if reach.contains(*found.box.centre)]
    return [found for found in characters if not reach.contains(*found.box.centre)] + [
        found._replace(rejected="part of a seal") if is_coloured(page.grey, coloured, found.box) else found
        for found in under
    ]


def with_title(page: PreparedPage, characters: Sequence[Detection]) -> list[Detection]:
    """`characters`, with any that are very large found afresh from further off."""

    def is_large(found: Detection) -> bool:
        return found.box.width * found.box.height > (_LARGE * page.character_size) ** 2

    if not any(map(is_large, characters)):
        return list(characters)
    sight = detector.look(page.grey, CHARACTER_SIZE / page.character_size / _TITLE_SIZE, page.coloured)
    title = [found for found in sight.characters() if is_large(found) and found.confidence > _SURE]
    return title + [found for found in characters if not any(own.box.contains(*found.box.centre) for own in title)]
