"""Putting text that has no boxes of its own back on the glyphs that it was made from."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np
from rapidfuzz.distance import Levenshtein

from nomread.document.page import UNREADABLE, Box, Candidate, Glyph, Reading
from nomread.language.script import SECTION_MARK

LeftOver = Mapping[Glyph, Set[str]]
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text))


def with_text(glyph: Glyph, text: str) -> Glyph:
    """The glyph as another character. Its earlier candidates stay on offer, but no search will match them."""
    if text == glyph.text:
        return glyph
    others = (Candidate(other, 0.0) for other, _ in glyph.candidates if other != text)
    return replace(glyph, candidates=(Candidate(text, 1.0), *others)).read_as(Reading(""))


def with_reading(glyph: Glyph, old: Glyph | None, reading: str, left_over: LeftOver) -> Glyph:
    """A reading that was left as it stood belongs to the old character, and is no correction."""
    if not reading or (old and (words_of(reading) == words_of(old.reading) or reading in left_over.get(old, ()))):
        return glyph
    return glyph.read_as(Reading(reading, confidence=1.0))


@dataclass(frozen=True)
class Slot:
    """A place in retyped text: the glyph that stood there, if any, and the character that does now, if any."""

    old: Glyph | None
    text: str | None


def aligned(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int | None, int | None]]:
    """Every index of both sequences, in order, paired where one item stands for the other."""
    for block in Levenshtein.opcodes(old, new):
        yield from zip_longest(range(block.src_start, block.src_end), range(block.dest_start, block.dest_end))


def _boxes(slots: Sequence[Slot], space: Box) -> list[Box]:
    """The old boxes, and for each new character one that continues the line. A wholly new line fills `space`."""
    known = {place: slot.old.box for place, slot in enumerate(slots) if slot.old}
    along_line = np.array([0, 1] if space.height >= space.width else [1, 0])
    if known:
        centres = np.array([box.centre for box in known.values()])
        size = np.median([(box.width, box.height) for box in known.values()], axis=0)
        step = (centres[-1] - centres[0]) / (len(known) - 1) if len(known) > 1 else size * along_line
        places = [-len(slots), *known, 2 * len(slots)]
        ends = centres[0] - step * (places[1] - places[0]), centres[-1] + step * (places[-1] - places[-2])
        anchors = np.array([ends[0], *centres, ends[1]])
    else:
        extent = np.array([space.width, space.height])
        size = extent / np.where(along_line, len(slots), 1)
        places = [-1, len(slots)]
        anchors = space.centre + np.outer([-0.5, 0.5], along_line * (extent + size))

    def made_up(place: int) -> Box:
        centre = np.array([np.interp(place, places, anchors[:, axis]) for axis in (0, 1)])
        low = np.maximum(centre - size / 2, 0).round()
        return Box(*low.tolist(), *(low + np.maximum(size.round(), 1)).tolist())

    return [known.get(place) or made_up(place) for place in range(len(slots))]


def _readings(slots: Sequence[Slot], words: Sequence[str]) -> dict[int, list[str]]:
    """The words that belong to each slot that has a character."""
    old_words = [words_of(slot.old.reading) if slot.old else [] for slot in slots]
    if not words or list(words) == [word for own in old_words for word in own]:
        return {}
    voiced = [place for place, slot in enumerate(slots) if slot.text not in (None, SECTION_MARK, UNREADABLE)]
    if len(voiced) == len(words):
        return {place: [word] for place, word in zip(voiced, words, strict=True)}
    # Otherwise the words that are unchanged show where the others belong.
    expected = [(place, word) for place, own in enumerate(old_words) for word in own or [""] * (place in voiced)]
    found: dict[int, list[str]] = {}
    place = next(iter(voiced), 0)
    for old, new in aligned([word for _, word in expected], words):
        place = place if old is None else expected[old][0]
        if new is not None:
            found.setdefault(place, []).append(words[new])
    return found


def retyped(slots: Sequence[Slot], words: Sequence[str], space: Box, left_over: LeftOver) -> list[Glyph]:
    """The glyphs of one line. Those whose character and reading are unchanged stay exactly as they were."""
    readings = _readings(slots, words)
    kept = [(place, slot) for place, slot in enumerate(slots) if slot.text]
    glyphs = []
    for (place, slot), box in zip(kept, _boxes([slot for _, slot in kept], space) if kept else [], strict=True):
        assert slot.text is not None
        glyph = with_text(slot.old, slot.text) if slot.old else Glyph(box, (Candidate(slot.text, 1.0),))
        glyphs.append(with_reading(glyph, slot.old, " ".join(readings.get(place, [])), left_over))
    return glyphs
