"""Keeping a repetition mark's reading in step with the character that it repeats."""

from collections.abc import Iterator, Sequence

from nomread.document.page import Glyph, Page, Reading
from nomread.document.regions import map_glyphs
from nomread.language.script import POSSIBLE_MARKS, repeated_place

_ALWAYS_A_MARK = "々"
_ECHO_CONFIDENCE = 0.99
"""A confidence of 1 would say that a person had confirmed the mark too."""


def _marks(glyphs: Sequence[Glyph]) -> Iterator[tuple[int, int]]:
    """The place of each glyph that may be a repetition mark, and of the one that it would repeat."""

    def is_mark(place: int) -> bool:
        return place < len(glyphs) and glyphs[place].text in POSSIBLE_MARKS

    return ((place, repeated_place(place, is_mark)) for place in range(1, len(glyphs)) if is_mark(place))


def _echo(glyph: Glyph) -> Reading:
    confidence = glyph.reading_confidence and min(glyph.reading_confidence, _ECHO_CONFIDENCE)
    return Reading(
        glyph.reading, guessed=glyph.reading_guessed, confidence=confidence, runners_up=glyph.reading_runners_up
    )


def follow_repetitions(before: Page, after: Page) -> Page:
    """`after`, in which each mark reads as the glyph that it repeats, if that has changed since `before`."""
    old, glyphs = before.all_glyphs, after.all_glyphs
    echoes = {old[place].box: (old[place], old[repeated]) for place, repeated in _marks(old)}
    for place, repeated in _marks(glyphs):
        mark, original = glyphs[place], glyphs[repeated]
        old_mark, old_original = echoes.get(mark.box, (None, None))
        was_echo = old_mark and old_original and old_mark.reading == old_original.reading
        typed = mark.correction and mark.correction.reading
        changed = not old_original or (old_original.text, old_original.reading) != (original.text, original.reading)
        if changed and not typed and original.reading and (mark.text == _ALWAYS_A_MARK or was_echo):
            glyphs[place] = mark.read_as(_echo(original))
    following = iter(glyphs)
    return after if glyphs == after.all_glyphs else map_glyphs(after, lambda _: next(following))


def readings_left_over(page: Page) -> dict[Glyph, set[str]]:
    """For each glyph, readings that an edited file may still show only because nobody retyped them."""
    glyphs = page.all_glyphs
    found = {
        glyph: {glyph.correction.old_reading} for glyph in glyphs if glyph.correction and not glyph.correction.reading
    }
    for place, repeated in _marks(glyphs):
        if mark := glyphs[repeated].correction:
            found.setdefault(glyphs[place], set()).add(mark.old_reading)
    return found
