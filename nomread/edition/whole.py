"""An edition as a whole, in one script or both, and where a book's pages lie in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from nomread.document.errors import InputError
from nomread.document.names import printable
from nomread.document.page import Excerpt, Page
from nomread.edition.mending import uncollated
from nomread.edition.placing import Place, Placer, runs_backwards
from nomread.edition.source import read_edition
from nomread.edition.tokens import texts_of


class Placed(NamedTuple):
    excerpts: list[list[Excerpt]]
    """For each page; empty for one that was not found."""
    backwards: bool


@dataclass(frozen=True)
class Edition:
    name: str
    placers: list[Placer]
    """One for each script."""

    @classmethod
    def load(cls, path: Path) -> Edition:
        name = printable(path.name)
        if not (texts := texts_of(read_edition(path))):
            raise InputError(path, "holds neither Hán-Nôm characters nor Quốc ngữ")
        return cls(name, [Placer(name, text) for text in texts])

    def whole(self) -> tuple[Excerpt, ...]:
        """For a text that is known to be the transcription of one page."""
        return tuple(placer.whole() for placer in self.placers)

    def place(self, pages: Iterable[Page]) -> Placed:
        """`pages` are a book's, in reading order. Only one is held at a time."""
        places: list[list[Place | None]] = [[] for _ in self.placers]
        for page in map(uncollated, pages):
            for placer, own in zip(self.placers, places, strict=True):
                own.append(placer.place(page))
        by_script = [placer.excerpts(own) for placer, own in zip(self.placers, places, strict=True)]
        excerpts = [list(filter(None, own)) for own in zip(*by_script, strict=True)]
        return Placed(excerpts, any(map(runs_backwards, places)))
