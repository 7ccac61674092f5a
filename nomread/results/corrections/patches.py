"""The difference that one action made to a page, which can be laid on it again or taken off around later changes."""

from dataclasses import dataclass, fields, replace

from nomread.document.errors import NomreadError
from nomread.document.page import Box, Deletion, Glyph, Page, Region
from nomread.document.regions import map_glyphs, placed_lines
from nomread.results.corrections.marking import authors


class Conflict(NomreadError):
    """What an action was meant for has been changed elsewhere."""


@dataclass(frozen=True)
class Layout:
    """The fields of a page that more than a glyph's text can change."""

    regions: tuple[Region, ...]
    deletions: tuple[Deletion, ...]
    rejected: tuple[Glyph, ...]
    rotation: float
    mirrored: bool
    turned: bool
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, page: Page) -> Layout:
        return cls(**{field.name: getattr(page, field.name) for field in fields(cls)})

    @property
    def shape(self) -> object:
        """All but what the glyphs say."""
        lines = [
            (replace(own.line, glyphs=()), [g.box for g in own.line.glyphs], own[1:])
            for own in placed_lines(self.regions)
        ]
        return lines, replace(self, regions=())

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for placed in placed_lines(self.regions) for glyph in placed.line.glyphs]


@dataclass(frozen=True)
class Patch:
    """Each pair is before and after."""

    scan_sha256: str
    glyphs: tuple[tuple[Glyph, Glyph], ...] = ()
    layout: tuple[Layout, Layout] | None = None
    checked: tuple[bool, bool] | None = None

    @classmethod
    def between(cls, before: Page, after: Page) -> Patch:
        old, new = Layout.of(before), Layout.of(after)
        patch = cls(
            before.scan_sha256, checked=(before.checked, after.checked) if before.checked != after.checked else None
        )
        if old.shape != new.shape or len({glyph.box for glyph in old.glyphs}) < len(old.glyphs):
            return replace(patch, layout=(old, new)) if old != new else patch
        return replace(
            patch, glyphs=tuple(pair for pair in zip(old.glyphs, new.glyphs, strict=True) if pair[0] != pair[1])
        )

    def __bool__(self) -> bool:
        return bool(self.glyphs or self.layout or self.checked)

    def reversed(self) -> Patch:
        glyphs = tuple((new, old) for old, new in self.glyphs)
        return Patch(self.scan_sha256, glyphs, self.layout and self.layout[::-1], self.checked and self.checked[::-1])

    def onto(self, page: Page) -> tuple[Page, int]:
        """The patched page, and how many glyphs stay as they are since someone has changed them.

        Laying it on twice does no harm. A change of layout is made whole or raises `Conflict`.
        """
        if page.scan_sha256 != self.scan_sha256:
            raise Conflict("the page has another scan now")
        if self.layout and Layout.of(page) != self.layout[1]:
            page = _with_layout(page, *self.layout)
        present = {glyph.box: glyph for glyph in page.all_glyphs}
        changes = {old: new for old, new in self.glyphs if present.get(old.box) in (old, new)}
        page = map_glyphs(page, lambda glyph: changes.get(glyph, glyph)) if changes else page
        page = replace(page, checked=self.checked[1] if self.checked else page.checked)
        return replace(page, corrected=page.kept_whole or bool(authors(page))), len(self.glyphs) - len(changes)


def _with_layout(page: Page, old: Layout, new: Layout) -> Page:
    """Glyphs that have been corrected since go along, as long as the new layout has them unchanged."""
    if Layout.of(page).shape != old.shape:
        raise Conflict("the page's lines have changed")
    since: dict[Box, Glyph] = {now.box: now for was, now in zip(old.glyphs, page.all_glyphs, strict=True) if was != now}
    if not {glyph for glyph in old.glyphs if glyph.box in since} <= set(new.glyphs):
        raise Conflict("one of its characters has changed")
    laid = replace(page, **vars(new))
    return map_glyphs(laid, lambda glyph: since.get(glyph.box, glyph)) if since else laid
