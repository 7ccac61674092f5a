"""Actions on a page's lines. Each names its line by one of the line's glyphs."""

from dataclasses import dataclass, replace
from typing import Literal

from nomread.document.page import Page
from nomread.results.corrections.placing import as_gloss, margin_role, with_line
from nomread.review.actions.base import Action, Edited, Place, Sight, Target, edited, find
from nomread.review.refusals import Refusal

Step = Literal[-1, 1]


def _neighbour(place: Place, step: Step) -> int:
    """The line before or after, within the main text or within the margins."""
    other = place.line + step
    if not 0 <= other < len(place.lines) or (place.lines[other].role == "body") != (place.placed.role == "body"):
        raise Refusal("noLineThere")
    return other


@dataclass(frozen=True)
class SplitLine(Action):
    """The glyph starts a new line."""

    kind: Literal["splitLine"]
    glyph: Target

    def apply(self, page: Page, sight: Sight) -> Edited:
        lines, number, index = place = find(page, self.glyph)
        if not index:
            raise Refusal("startsItsLine")
        halves = [place.placed.with_glyphs(own) for own in (place.glyphs[:index], place.glyphs[index:])]
        return edited(page, [*lines[:number], *halves, *lines[number + 1 :]], place.glyph)


@dataclass(frozen=True)
class JoinLines(Action):
    """The next line goes on this one's end."""

    kind: Literal["joinLines"]
    glyph: Target

    def apply(self, page: Page, sight: Sight) -> Edited:
        lines, number, _ = place = find(page, self.glyph)
        joined = place.placed.with_glyphs([*place.glyphs, *lines[_neighbour(place, 1)].line.glyphs])
        return edited(page, [*lines[:number], joined, *lines[number + 2 :]], place.glyph)


@dataclass(frozen=True)
class DeleteLine(Action):
    kind: Literal["deleteLine"]
    glyph: Target

    def apply(self, page: Page, sight: Sight) -> Edited:
        lines, number, _ = find(page, self.glyph)
        del lines[number]
        return edited(page, lines, lines[min(number, len(lines) - 1)].line.glyphs[0] if lines else None)


@dataclass(frozen=True)
class MoveLine(Action):
    kind: Literal["moveLine"]
    glyph: Target
    step: Step

    def apply(self, page: Page, sight: Sight) -> Edited:
        lines, number, _ = place = find(page, self.glyph)
        glyph, other = place.glyph, _neighbour(place, self.step)
        lines[number], lines[other] = lines[other], place.placed._replace(region=lines[other].region)
        return edited(page, lines, glyph)


@dataclass(frozen=True)
class MoveGlyph(Action):
    """One place along the text. At its line's end it passes into the line beyond."""

    kind: Literal["moveGlyph"]
    glyph: Target
    step: Step

    def apply(self, page: Page, sight: Sight) -> Edited:
        lines, number, index = place = find(page, self.glyph)
        glyph, index = place.glyph, index + self.step
        if not 0 <= index < len(place.glyphs):
            number = _neighbour(place, self.step)
            index = 0 if self.step > 0 else len(lines[number].line.glyphs)
        place.put()
        others = lines[number].line.glyphs
        lines[number] = lines[number].with_glyphs([*others[:index], glyph, *others[index:]])
        return edited(page, lines, glyph)


@dataclass(frozen=True)
class SetKind(Action):
    """`margin` is whichever kind of margin the line's place suggests."""

    kind: Literal["setKind"]
    glyph: Target
    to: Literal["text", "note", "margin", "fold", "headnote", "gloss"]

    def apply(self, page: Page, sight: Sight) -> Edited:
        lines, number, _ = place = find(page, self.glyph)
        glyph, old = place.glyph, place.placed
        if self.to == "text" or self.to == "note":
            # A note that was sent to the margin comes back as a note.
            note = self.to == "note" or (old.line.note and old.role != "body")
            new = old._replace(line=replace(old.line, note=note, beside=None), role="body")
        else:
            line = as_gloss(old.line, page) if self.to == "gloss" else replace(old.line, beside=None)
            if old.role == "body":
                line = replace(line, followed=(lines[number - 1].line.glyphs[-1] if number else line.glyphs[0]).box)
            new = old._replace(line=line, role=margin_role(old.line, page) if self.to == "margin" else self.to)
        if new.role == old.role:
            return edited(page, [*lines[:number], new, *lines[number + 1 :]], glyph)
        return edited(page, with_line([*lines[:number], *lines[number + 1 :]], new, page), glyph)
