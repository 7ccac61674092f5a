"""Marking, by glyph and by line, how an edited page differs from the stored one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz.distance import Indel

from nomread.document.page import Correction, Deletion, Glyph, Line, Page, Reading
from nomread.document.pairing import counterparts
from nomread.document.regions import PlacedLine, into_regions, placed_lines

# Who can make a correction, besides an edited file, which goes by its suffix.
REVIEW, TOGETHER, PYTHON = "review", "together", "python"


def authors(page: Page) -> set[str]:
    """The `by` of every correction on the page."""
    of_glyphs = {glyph.correction.by for glyph in page.all_glyphs if glyph.correction}
    of_lines = {line.corrected_by for line in page.all_lines if line.corrected_by}
    return of_glyphs | of_lines | {deletion.by for deletion in page.deletions}


def is_final(page: Page) -> bool:
    """Whether nothing, not even `--force`, may read any part of the page again."""
    return page.checked or page.kept_whole


def is_hand_edited(page: Page) -> bool:
    """Whether someone has worked on this very page, and not only on a character throughout the book."""
    return is_final(page) or bool(authors(page) - {TOGETHER})


def mark_glyph(old: Glyph | None, new: Glyph, by: str) -> Glyph:
    confirmed = old is not None and new.reading_confidence == 1 != old.reading_confidence
    typed = bool(new.reading) and (old is None or new.reading != old.reading or confirmed)
    if typed:
        new = new.read_as(Reading(new.reading, confidence=1.0))
    if old is None:
        return replace(new, correction=Correction(by, text=True, reading=typed))
    chosen = new.candidates != old.candidates
    if not chosen and not typed and new.reading == old.reading:
        return replace(new, correction=old.correction)
    earlier = old.correction or Correction(by, old_text=old.text, old_reading=old.reading)
    still_typed = earlier.reading and new.reading == old.reading
    author = earlier.by if by == TOGETHER else by  # a bulk fix must not make a hand-edited page look untouched
    return replace(
        new, correction=replace(earlier, by=author, text=earlier.text or chosen, reading=typed or still_typed)
    )


def _shape(placed: PlacedLine) -> tuple[object, ...]:
    line = placed.line
    return [glyph.box for glyph in line.glyphs], line.note, line.language, placed.role, placed.direction


def _in_order(origins: Sequence[int | None]) -> set[int]:
    """The places of the most lines that can be said not to have moved."""
    known = [-1 if origin is None else origin for origin in origins]
    blocks = Indel.editops(known, sorted(set(known) - {-1})).as_matching_blocks()
    return {place for block in blocks for place in range(block.a, block.a + block.size)}


def _origin(line: Line, partners: Iterator[int | None], owners: Sequence[int]) -> int | None:
    """The stored line that most of this one's glyphs come from."""
    own = [next(partners) for _ in line.glyphs]
    votes = Counter(owners[partner] for partner in own if partner is not None)
    return votes.most_common(1)[0][0] if votes else None


def mark_changes(stored: Page, edited: Page, by: str) -> Page:
    """The stored page with the edited one's text, each difference marked as a correction `by` someone."""
    old_lines, old_glyphs = placed_lines(stored.regions), stored.all_glyphs
    new_lines = placed_lines(into_regions(placed_lines(edited.regions)))
    new_glyphs = [glyph for placed in new_lines for glyph in placed.line.glyphs]
    partners = counterparts([glyph.box for glyph in new_glyphs], [glyph.box for glyph in old_glyphs])
    marked = (
        mark_glyph(None if partner is None else old_glyphs[partner], glyph, by)
        for glyph, partner in zip(new_glyphs, partners, strict=True)
    )
    owners = [number for number, placed in enumerate(old_lines) for _ in placed.line.glyphs]
    following = iter(partners)
    origins = [_origin(placed.line, following, owners) for placed in new_lines]
    unmoved, lines = _in_order(origins), []
    for place, (placed, origin) in enumerate(zip(new_lines, origins, strict=True)):
        author = by
        if origin is not None and place in unmoved and _shape(placed) == _shape(old_lines[origin]):
            author = old_lines[origin].line.corrected_by
        glyphs = tuple(next(marked) for _ in placed.line.glyphs)
        lines.append(placed._replace(line=replace(placed.line, glyphs=glyphs, corrected_by=author)))
    surviving = set(partners)
    deleted = (Deletion(glyph.box, glyph.text, by) for index, glyph in enumerate(old_glyphs) if index not in surviving)
    restored = {glyph.box for glyph in new_glyphs}
    deletions = (*(deletion for deletion in stored.deletions if deletion.box not in restored), *deleted)
    page = replace(stored, regions=into_regions(lines), deletions=deletions, checked=edited.checked)
    return replace(page, corrected=page.kept_whole or bool(authors(page)))
