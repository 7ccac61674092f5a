"""Laying one version's corrections over another version of the same page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from nomread.document.page import Deletion, Glyph, Line, Page
from nomread.document.pairing import BoxIndex, counterparts
from nomread.document.regions import PlacedLine, into_regions, placed_lines
from nomread.results.corrections.marking import authors


def only_corrections(
    page: Page,
    of_glyph: Callable[[Glyph], bool],
    of_line: Callable[[Line], bool],
    of_deletion: Callable[[Deletion], bool],
) -> Page:
    """The page with the marks of all other corrections taken off, so that `carry_over` passes them by."""

    def sifted(placed: PlacedLine) -> PlacedLine:
        line = placed.line
        glyphs = tuple(g if not g.correction or of_glyph(g) else replace(g, correction=None) for g in line.glyphs)
        author = line.corrected_by if line.corrected_by and of_line(line) else ""
        return placed._replace(line=replace(line, glyphs=glyphs, corrected_by=author))

    regions = into_regions(map(sifted, placed_lines(page.regions)))
    return replace(page, regions=regions, deletions=tuple(filter(of_deletion, page.deletions)))


def insert_lines(source: Sequence[PlacedLine], chosen: Mapping[int, PlacedLine], target: list[PlacedLine]) -> None:
    """Put each chosen line into `target`, after whatever stands for the line that comes before it in `source`."""
    boxes = [glyph.box for placed in target for glyph in placed.line.glyphs]
    holders = [placed for placed in target for _ in placed.line.glyphs]
    nearby, before = BoxIndex(boxes), None
    for number, placed in enumerate(source):
        if number not in chosen:
            found = (index for glyph in reversed(placed.line.glyphs) for index in nearby.overlapping(glyph.box))
            before = next((holders[index] for index in found), before)
            continue
        place = next((index + 1 for index, other in enumerate(target) if other is before), 0)
        starts_region = number == 0 or source[number - 1].region != placed.region
        neighbours = [*target[place : place + 1], before] if starts_region else [before, *target[place : place + 1]]
        region = next((other.region for other in neighbours if other and other.role == placed.role), -1 - number)
        target.insert(place, before := chosen[number]._replace(region=region))


def carry_over(corrected: Page, onto: Page) -> Page:
    """The page `onto`, with every marked correction of `corrected` in its place.

    A corrected glyph replaces the one in its box. A line whose boxes, order or kind a person changed keeps them, as
    does one with a corrected glyph that the other page has no box for; its other glyphs take the other page's text.
    """
    lines, others = placed_lines(corrected.regions), onto.all_glyphs
    found = counterparts([glyph.box for glyph in corrected.all_glyphs], [glyph.box for glyph in others])
    partners, shared = iter(found), set(found)
    fixed_glyphs: dict[int, Glyph] = {}
    fixed_lines: dict[int, PlacedLine] = {}
    claimed: set[int | None] = set()
    for number, placed in enumerate(lines):
        pairs = [(glyph, next(partners)) for glyph in placed.line.glyphs]
        if placed.line.corrected_by or any(glyph.correction and partner is None for glyph, partner in pairs):
            claimed.update(partner for _, partner in pairs)
            fixed_lines[number] = placed.with_glyphs(
                glyph if glyph.correction or partner is None else replace(others[partner], box=glyph.box)
                for glyph, partner in pairs
            )
        else:
            fixed_glyphs |= {partner: glyph for glyph, partner in pairs if glyph.correction and partner is not None}

    fixed = [placed.line for placed in fixed_lines.values()]
    settled = BoxIndex([glyph.box for line in fixed for glyph in line.glyphs] + [d.box for d in corrected.deletions])

    def stays(index: int, line: range) -> bool:
        if index in shared:  # safe, however closely a deleted or redrawn box lay over it
            return index not in claimed
        box = others[index].box
        in_fixed_line = not claimed.isdisjoint(line) and any(other.box.contains(*box.centre) for other in fixed)
        return not in_fixed_line and not settled.covers(box)

    merged, start = [], 0
    for placed in placed_lines(onto.regions):
        line = range(start, start := start + len(placed.line.glyphs))
        merged.append(placed.with_glyphs(fixed_glyphs.get(i, others[i]) for i in line if stays(i, line)))
    insert_lines(lines, fixed_lines, merged)
    deletions = tuple(dict.fromkeys((*onto.deletions, *corrected.deletions)))
    page = replace(onto, regions=into_regions(merged), deletions=deletions)
    return replace(page, corrected=page.kept_whole or bool(authors(page)))
