"""Giving glyphs their Quốc ngữ, as read from a scan or as a person left them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nomread.document.page import Candidate, Line, Page, Reading, Region
from nomread.language.script import SECTION_MARK
from nomread.plugin.registry import Registry


def transliterate_plain(text: Sequence[Sequence[str]], registry: Registry) -> Sequence[Reading]:
    """For typed text, where each character is its own only candidate."""
    candidates = [[(Candidate(character, 1.0),) for character in line] for line in text]
    readings: Sequence[Reading] = registry.run(
        "transliterate", text=text, candidates=candidates, notes=[False] * len(text)
    )
    return readings


def passages(regions: Sequence[Region]) -> list[list[Region]]:
    """The stretches of consecutive text: all the main text, then each margin by itself."""
    body = [region for region in regions if region.role == "body"]
    return ([body] if body else []) + [[region] for region in regions if region.role != "body"]


def add_readings(
    passage: Sequence[Region], registry: Registry, proposed: Sequence[Reading] | None = None
) -> list[Region]:
    """The regions with a reading for each glyph that has none, and a language for each line that had no readings."""
    lines = [line.glyphs for region in passage for line in region.lines]
    text, candidates = [[g.text for g in own] for own in lines], [[g.candidates for g in own] for own in lines]
    notes = [line.note for region in passage for line in region.lines]
    found = registry.run("transliterate", text=text, candidates=candidates, notes=notes, proposed=proposed)
    readings: Iterator[Reading] = iter(found)

    def voiced(line: Line) -> Line:
        own = [next(readings) for _ in line.glyphs]
        glyphs = tuple(
            glyph if glyph.reading else glyph.read_as(new) for glyph, new in zip(line.glyphs, own, strict=True)
        )
        if line.reading:
            return replace(line, glyphs=glyphs)
        in_han = 2 * sum(reading.language == "lzh" for reading in own) > len(own)
        return replace(line, glyphs=glyphs, language="lzh" if in_han else "vi-Hani")

    return [replace(region, lines=tuple(map(voiced, region.lines))) for region in passage]


def fill_readings(page: Page, registry: Registry) -> Page:
    """The page with a reading for each character that a correction brought."""
    if all(glyph.reading or glyph.text == SECTION_MARK for glyph in page.all_glyphs):
        return page
    voiced = (region for passage in passages(page.regions) for region in add_readings(passage, registry))
    return replace(page, regions=tuple(voiced))
