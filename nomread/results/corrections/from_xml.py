"""The page that an edited ALTO or PAGE file describes. Whatever the file could not carry comes from the record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from nomread.document.page import Box, Glyph, Line, Page
from nomread.document.pairing import counterparts
from nomread.document.regions import PlacedLine, into_regions, map_glyphs, placed_lines
from nomread.formats.importing import Imported
from nomread.results.corrections.repetitions import readings_left_over
from nomread.results.corrections.retyping import LeftOver, Slot, aligned, retyped, with_reading, with_text, words_of


def _in_frame_of(stored: Page, page: Page) -> Page:
    """An editor may have worked on a smaller or larger copy of the image."""
    if not (page.width and page.height and stored.width) or (page.width, page.height) == (stored.width, stored.height):
        return page
    scales = (stored.width / page.width, stored.height / page.height) * 2
    return map_glyphs(page, lambda g: replace(g, box=Box(*(round(e * s) for e, s in zip(g.box, scales, strict=True)))))


def _has_own_boxes(line: Line) -> bool:
    """False for a line that was one string, whose box was shared out evenly."""
    sides = ({(glyph.box[axis], glyph.box[axis + 2]) for glyph in line.glyphs} for axis in (0, 1))
    return all(len(found) > 1 for found in sides)


def _overlap(first: Box, second: Box) -> float:
    """The area that two boxes share, as a part of the area that they cover."""
    shared = Box(*map(max, first[:2], second[:2], strict=True), *map(min, first[2:], second[2:], strict=True))
    area = max(0, shared.width) * max(0, shared.height)
    return area / (first.width * first.height + second.width * second.height - area or 1)


def _glyphs_under(lines: Sequence[Line], stored: Sequence[PlacedLine]) -> list[list[tuple[Glyph, int]]]:
    """For each line, the stored glyphs that it stands on, each with the number of its stored line."""
    under: list[list[tuple[Glyph, int]]] = [[] for _ in lines]
    for number, (old, *_) in enumerate(stored):
        fits = {index: fit for index, line in enumerate(lines) if (fit := _overlap(line.box, old.box))}
        for glyph in old.glyphs:
            # The boxes of slanting lines overlap, so a glyph goes to the line that is most like its own.
            if holders := [index for index in fits if lines[index].box.contains(*glyph.box.centre)]:
                under[max(holders, key=fits.__getitem__)].append((glyph, number))
    return under


def _by_box(line: Line, stored: Sequence[Glyph], left_over: LeftOver) -> list[Glyph]:
    partners = counterparts([glyph.box for glyph in line.glyphs], [glyph.box for glyph in stored])
    glyphs = []
    for glyph, partner in zip(line.glyphs, partners, strict=True):
        if partner is not None:
            old = stored[partner]
            glyph = replace(with_reading(with_text(old, glyph.text), old, glyph.reading, left_over), box=glyph.box)
        glyphs.append(glyph)
    return glyphs


def _by_text(line: Line, reading: str, stored: Sequence[Glyph], left_over: LeftOver) -> list[Glyph]:
    texts = [glyph.text for glyph in line.glyphs]
    slots = [
        Slot(None if old is None else stored[old], None if new is None else texts[new])
        for old, new in aligned([glyph.text for glyph in stored], texts)
    ]
    return retyped(slots, words_of(reading), line.box, left_over)


def from_xml(stored: Page, imported: Imported) -> Page:
    old_lines, left_over = placed_lines(stored.regions), readings_left_over(stored)
    edited = placed_lines(_in_frame_of(stored, imported.page).regions)
    readings = [imported.line_readings.get(line.box) or line.reading for line in imported.page.all_lines]
    # eScriptorium returns only what lies under PrintSpace, and no languages, notes or directions.
    carries_margins = imported.from_nomread and any(placed.role != "body" for placed in edited)
    carries_notes = imported.from_nomread and imported.states_languages
    lines, accounted_for = [], set[int]()
    glyphs_under = _glyphs_under([placed.line for placed in edited], old_lines)
    for placed, reading, under in zip(edited, readings, glyphs_under, strict=True):
        line, old_glyphs = placed.line, [glyph for glyph, _ in under]
        if _has_own_boxes(line):
            line = replace(line, glyphs=tuple(_by_box(line, old_glyphs, left_over)))
        else:
            line = replace(line, glyphs=tuple(_by_text(line, reading, old_glyphs, left_over)))
        role, direction = placed.role, placed.direction
        if under:
            votes = Counter(number for _, number in under)
            accounted_for.update(votes)
            old = old_lines[votes.most_common(1)[0][0]]
            language = line.language if imported.states_languages else old.line.language
            note = line.note or (old.line.note and not carries_notes)
            line = replace(line, language=language, note=note, beside=old.line.beside, followed=old.line.followed)
            role = old.role if role == "body" and not carries_margins else role
            direction = direction if imported.from_nomread else old.direction
        lines.append(PlacedLine(line, role, direction, placed.region))
    if not carries_margins:
        missing = (old for number, old in enumerate(old_lines) if old.role != "body" and number not in accounted_for)
        lines += [old._replace(region=-1 - old.region) for old in missing]
    return replace(stored, regions=into_regions(lines))
