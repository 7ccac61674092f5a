"""Taking an edited ALTO or PAGE file into the page that it was made from."""

from dataclasses import replace

from nomread.document.page import Glyph, Line, Page


def _merge_glyph(old: Glyph, new: Glyph, has_own_box: bool) -> Glyph:
    if new.text != old.text:  # a reading that was left as it was belongs to the old character
        new = replace(new, reading="", reading_guessed=False) if new.reading == old.reading else new
    elif new.reading in ("", old.reading):
        new = replace(old, box=new.box)
    else:
        new = replace(old, box=new.box, reading=new.reading, reading_guessed=False)
    return new if has_own_box else replace(new, box=old.box)


def _merge_line(line: Line, stored: list[Line]) -> Line:
    """Editors that keep only a line's text lose its boxes, candidates and readings; the record still has them."""
    matches = (old for old in stored if old.box.overlaps(line.box))
    old = next((old for old in matches if len(old.glyphs) == len(line.glyphs)), None)
    if old is None:
        return line
    sides = ({(glyph.box[axis], glyph.box[axis + 2]) for glyph in line.glyphs} for axis in (0, 1))
    has_own_boxes = len(line.glyphs) == 1 or all(len(found) > 1 for found in sides)
    glyphs = (_merge_glyph(before, after, has_own_boxes) for before, after in zip(old.glyphs, line.glyphs, strict=True))
    return replace(line, glyphs=tuple(glyphs), note=line.note or old.note)


def merge(stored: Page, edited: Page) -> Page:
    lines = [line for region in stored.regions for line in region.lines]
    regions = (replace(r, lines=tuple(_merge_line(line, lines) for line in r.lines)) for r in edited.regions)
    return replace(stored, regions=tuple(regions), corrected=True)
