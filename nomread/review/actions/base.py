"""Finding the glyph that an action is meant for."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from nomread.document.page import Box, Glyph, Page
from nomread.document.regions import PlacedLine, into_regions, placed_lines
from nomread.formats.markup import whole
from nomread.pipeline.close_reading import CloseReading
from nomread.results.corrections.patches import Conflict


def identities(glyphs: Iterable[Glyph]) -> list[str]:
    """A glyph is known by its box. Imported results may repeat one."""
    seen, names = Counter[str](), []
    for glyph in glyphs:
        name = ",".join(map(str, whole(glyph.box)))
        names.append(name + "+" * seen[name])
        seen[name] += 1
    return names


@dataclass(frozen=True)
class Target:
    id: str
    seen: tuple[str, str] | None = None
    """Its character and reading as the user saw them. If they differ now, someone else has changed it."""


class Place(NamedTuple):
    """A glyph on a page. `lines` is a fresh list, which the action may change."""

    lines: list[PlacedLine]
    line: int
    offset: int

    @property
    def placed(self) -> PlacedLine:
        return self.lines[self.line]

    @property
    def glyphs(self) -> list[Glyph]:
        return list(self.placed.line.glyphs)

    @property
    def glyph(self) -> Glyph:
        return self.glyphs[self.offset]

    def put(self, *glyphs: Glyph) -> None:
        """In the glyph's stead."""
        self.lines[self.line] = self.placed.with_glyphs(
            [*self.glyphs[: self.offset], *glyphs, *self.glyphs[self.offset + 1 :]]
        )


def find(page: Page, target: Target) -> Place:
    lines = placed_lines(page.regions)
    places = (Place(lines, number, index) for number, own in enumerate(lines) for index in range(len(own.line.glyphs)))
    place = dict(zip(identities(page.all_glyphs), places, strict=True)).get(target.id)
    if place is None or target.seen not in (None, (place.glyph.text, place.glyph.reading)):
        raise Conflict("that character has been changed elsewhere")
    return place


class Edited(NamedTuple):
    page: Page
    focus: Box | None = None
    """The glyph to select afterwards."""
    is_marked: bool = False
    """The page is as it should be stored, and its differences are not to be marked as corrections."""


def edited(page: Page, lines: Sequence[PlacedLine], focus: Glyph | None) -> Edited:
    return Edited(replace(page, regions=into_regions(lines)), focus.box if focus else None)


class Sight(Protocol):
    """How an action looks at the page's scan."""

    def closely(self, page: Page) -> CloseReading: ...

    def read_again(self, page: Page) -> Page:
        """The way up and round that `page` says."""


class Action(ABC):
    @abstractmethod
    def apply(self, page: Page, sight: Sight) -> Edited: ...
