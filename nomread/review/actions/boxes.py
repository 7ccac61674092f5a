"""Actions on a page's boxes, some of which read the scan."""

from dataclasses import dataclass, replace
from typing import Literal

from nomread.document.page import Box, Direction, Glyph, Page
from nomread.document.pairing import BoxIndex
from nomread.document.regions import placed_lines
from nomread.document.upright import quarter_turns
from nomread.results.corrections.carrying import carry_over
from nomread.results.corrections.marking import is_final
from nomread.results.corrections.patches import Conflict
from nomread.results.corrections.placing import new_line, usual_direction, with_glyph, with_line
from nomread.review.actions.base import Action, Edited, Sight, Target, edited, find, identities
from nomread.review.refusals import Refusal

_LEAST_SIDE = 3
_ROW_SHAPE = 1.8
"""A drawn line is a row if it is this many times as wide as it is high."""


def _inside(box: Box, page: Page) -> Box:
    limits = (page.width, page.height) * 2
    inside = Box(*(round(min(max(0, edge), limit)) for edge, limit in zip(box, limits, strict=True)))
    if min(inside.width, inside.height) < _LEAST_SIDE:
        raise Refusal("boxTooSmall")
    return inside


def _unsure(glyph: Glyph) -> Glyph:
    """A confidence of 1 would say that a person had chosen the character."""
    return replace(
        glyph, candidates=tuple(own._replace(confidence=min(own.confidence, 0.99)) for own in glyph.candidates)
    )


def _with_glyphs(page: Page, glyphs: list[Glyph]) -> Edited:
    lines = placed_lines(page.regions)
    for glyph in glyphs:
        lines = with_glyph(lines, _unsure(glyph), page)
    return edited(_no_longer_aside(page, glyphs), lines, glyphs[0])


def _no_longer_aside(page: Page, glyphs: list[Glyph]) -> Page:
    taken = BoxIndex([glyph.box for glyph in glyphs])
    return replace(
        page, rejected=tuple(own for own in page.rejected if not (own.candidates and taken.overlapping(own.box)))
    )


@dataclass(frozen=True)
class Resize(Action):
    kind: Literal["resize"]
    glyph: Target
    box: Box

    def apply(self, page: Page, sight: Sight) -> Edited:
        place = find(page, self.glyph)
        place.put(glyph := replace(place.glyph, box=_inside(self.box, page)))
        return edited(page, place.lines, glyph)


@dataclass(frozen=True)
class Delete(Action):
    kind: Literal["delete"]
    glyph: Target

    def apply(self, page: Page, sight: Sight) -> Edited:
        place, glyphs = find(page, self.glyph), page.all_glyphs
        glyphs.pop(position := glyphs.index(place.glyph))
        place.put()
        return edited(page, place.lines, glyphs[min(position, len(glyphs) - 1)] if glyphs else None)


@dataclass(frozen=True)
class AddBox(Action):
    kind: Literal["addBox"]
    box: Box

    def apply(self, page: Page, sight: Sight) -> Edited:
        return _with_glyphs(page, sight.closely(page).read([_inside(self.box, page)]))


@dataclass(frozen=True)
class AddLine(Action):
    """It takes the place of the glyphs that lie in it, but keeps those that a person has corrected."""

    kind: Literal["addLine"]
    box: Box

    def _direction(self, page: Page) -> Direction:
        width, height = (
            (self.box.height, self.box.width) if quarter_turns(page) % 2 else (self.box.width, self.box.height)
        )
        if width < _ROW_SHAPE * height:
            return "vertical"
        return "horizontal" if usual_direction(page) == "horizontal" else "right-to-left"

    def apply(self, page: Page, sight: Sight) -> Edited:
        area, direction = _inside(self.box, page), self._direction(page)
        if not (found := sight.closely(page).find(area, direction)):
            raise Refusal("nothingThere")
        covered = {glyph for glyph in page.all_glyphs if area.contains(*glyph.box.centre)}
        kept = [glyph for glyph in covered if glyph.correction]
        taken = BoxIndex([glyph.box for glyph in kept])
        line = new_line([*kept, *(_unsure(glyph) for glyph in found if not taken.covers(glyph.box))], page, direction)
        others = [own.with_glyphs(g for g in own.line.glyphs if g not in covered) for own in placed_lines(page.regions)]
        return edited(_no_longer_aside(page, found), with_line(others, line, page), line.line.glyphs[0])


@dataclass(frozen=True)
class Restore(Action):
    """Take as text a mark or a whole area that was set aside."""

    kind: Literal["restore"]
    aside: str

    def apply(self, page: Page, sight: Sight) -> Edited:
        aside = dict(zip(identities(page.rejected), page.rejected, strict=True)).get(self.aside)
        if aside is None:
            raise Conflict("that has been restored elsewhere")
        reading, present = sight.closely(page), BoxIndex([glyph.box for glyph in page.all_glyphs])
        found = reading.read([aside.box]) if aside.candidates else reading.find(aside.box, usual_direction(page))
        if not (found := [glyph for glyph in found if aside.candidates or not present.covers(glyph.box)]):
            raise Refusal("nothingThere")
        return _with_glyphs(replace(page, rejected=tuple(own for own in page.rejected if own != aside)), found)


@dataclass(frozen=True)
class Turn(Action):
    """Read the page again another way up or round. Corrections stay."""

    kind: Literal["turn"]
    clockwise: int = 0
    """In quarter turns, as the page is shown."""
    flip: bool = False

    def apply(self, page: Page, sight: Sight) -> Edited:
        if is_final(page):
            raise Refusal("pageIsFinal")
        turns = quarter_turns(page) + (-self.clockwise if page.mirrored else self.clockwise)
        new = sight.read_again(replace(page, rotation=90 * (turns % 4), mirrored=page.mirrored != self.flip))
        return Edited(carry_over(page, onto=new), is_marked=True)
