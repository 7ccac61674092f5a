"""Taking in a copy of a page that was edited elsewhere, and that may be older than some of the stored corrections."""

import math
from dataclasses import replace

from nomread.document.page import Box, Deletion, Glyph, Line, Page
from nomread.document.pairing import counterparts
from nomread.document.regions import map_glyphs
from nomread.results.corrections.carrying import carry_over, only_corrections
from nomread.results.corrections.marking import PYTHON, mark_changes

_NEARBY = 2.5
"""In characters."""


def _unseen(stored: Page, copy: Page, by: str) -> Page:
    """The stored page, marked with just those corrections that the copy's editor may never have seen.

    A `Page` in Python carries the marks of what it has seen. A file does not, so there anything that would undo
    someone else's correction is taken for the text from before it.
    """
    copied = copy.all_glyphs
    partners = counterparts([glyph.box for glyph in stored.all_glyphs], [glyph.box for glyph in copied])
    versions: dict[Box, Glyph] = {
        glyph.box: copied[partner]
        for glyph, partner in zip(stored.all_glyphs, partners, strict=True)
        if partner is not None
    }
    seen_lines = {glyph.box for line in copy.all_lines if line.corrected_by for glyph in line.glyphs}

    def undone(glyph: Glyph) -> bool:
        mark, version = glyph.correction, versions.get(glyph.box)
        if not mark or not version or (version.correction if by == PYTHON else mark.by == by):
            return False
        if version.text != glyph.text:
            return version.text == mark.old_text
        return mark.reading and version.reading == mark.old_reading != glyph.reading

    def line_unseen(line: Line) -> bool:
        return seen_lines.isdisjoint(glyph.box for glyph in line.glyphs) if by == PYTHON else line.corrected_by != by

    def deletion_unseen(deletion: Deletion) -> bool:
        return deletion not in copy.deletions if by == PYTHON else deletion.by != by

    return only_corrections(stored, undone, line_unseen, deletion_unseen)


def _back_in_their_boxes(stored: Page, copy: Page) -> Page:
    """Text has no boxes, so a deleted glyph that comes back as text gets a made-up one. This gives it its own."""
    known, deletions = {glyph.box for glyph in stored.all_glyphs}, list(stored.deletions)

    def restored(glyph: Glyph) -> Glyph:
        reach = _NEARBY * max(glyph.box.width, glyph.box.height)
        distances = {d: math.dist(d.box.centre, glyph.box.centre) for d in deletions if d.text == glyph.text}
        nearest = min(distances, key=distances.__getitem__, default=None)
        if glyph.box in known or nearest is None or distances[nearest] > reach:
            return glyph
        deletions.remove(nearest)
        return replace(glyph, box=nearest.box)

    return map_glyphs(copy, restored) if deletions else copy


def _wording(page: Page) -> list[tuple[str, str]]:
    return [(line.text, line.reading) for line in page.all_lines]


def revise(stored: Page, copy: Page, by: str) -> tuple[Page, bool]:
    """The stored page with the copy's changes, and whether some were left out because they would undo corrections."""
    copy = _back_in_their_boxes(stored, copy)
    revised = mark_changes(stored, copy, by)
    protected = carry_over(_unseen(stored, copy, by), onto=revised)
    if _wording(protected) == _wording(revised):
        return revised, False
    # Marked afresh, so that the corrections which were protected keep their authors.
    return mark_changes(stored, replace(protected, checked=copy.checked), by), True


def combine(earlier: Page, later: Page, by: str) -> Page:
    """The changes of two copies that were edited side by side. Where both changed a place, the later counts."""
    own = only_corrections(
        later,
        lambda glyph: glyph.correction is not None and glyph.correction.by == by,
        lambda line: line.corrected_by == by,
        lambda deletion: deletion.by == by,
    )
    return carry_over(own, onto=earlier)
