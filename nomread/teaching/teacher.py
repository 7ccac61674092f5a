"""From proofread, collated or transcribed pages to lessons, with a fair measure of what they gain."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from PIL.Image import Image

from nomread.document.errors import InputError, NomreadError
from nomread.document.page import Page
from nomread.edition.tokens import tokenise
from nomread.evaluation.rates import Evaluation
from nomread.evaluation.truth import Column
from nomread.gann.lessons import Lessons
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import in_frame_of
from nomread.pipeline.close_reading import CloseReading
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry
from nomread.results.store import Store
from nomread.stages.models import classifier
from nomread.teaching.examples import Example, Found, WholeBook
from nomread.teaching.labelling import Labelled, labels_of, lessons_from

Track = Callable[[Sequence[Any]], Iterable[Any]]
"""Goes through some pages, showing how far it has come."""

_HELD_BACK_EVERY, _MOST_HELD_BACK = 4, 20


class Studied(NamedTuple):
    example: Example
    labelled: Labelled
    truth: Column


class LeftOut(NamedTuple):
    message: str
    is_fault: bool = True
    """False for a page that is merely not in an edition, as a cover is not."""


def _truth(page: Page, proofread: bool) -> Column:
    if proofread:
        return Column(page.text.replace("?", ""), page.reading)
    texts = {own.script: " ".join(token.text for token in tokenise(own.text)) for own in page.excerpts}
    return Column(texts.get("han-nom"), texts.get("quoc-ngu"))


def _name(example: Example) -> str:
    return f"{example.image}: " + (f"page {example.number} " if example.number else "")


class Teacher:
    def __init__(self, store: Store) -> None:
        self._store, self._pipeline = store, Pipeline(store.registry)
        self._studied: dict[tuple[Path, int | None], Studied] = {}
        self._offered: set[tuple[Path, int | None]] = set()

    @property
    def pages(self) -> list[Studied]:
        return list(self._studied.values())

    @property
    def offered(self) -> int:
        return len(self._offered)

    def _scan(self, example: Example) -> Image:
        scan = grey_or_rgb(self._store.opener.load(example.image, example.number))
        return in_frame_of(scan, example.page) if example.page else scan

    def _study(self, example: Example) -> bool:
        """False if the page and its text do not belong together."""
        scan = self._scan(example)
        page = example.page or self._pipeline.read(scan)
        if (page.width, page.height) != scan.size:
            raise InputError(example.image, f"is not the {page.width} × {page.height} image that its result describes")
        page = page if example.proofread else self._store.collated(page, example.excerpts)
        if not any(map(any, labels := labels_of(page, example.proofread))) or not (example.proofread or page.excerpts):
            return False
        labelled = Labelled(CloseReading(self._store.registry, scan, page).crops(page.glyphs), labels)
        self._studied[example.key] = Studied(replace(example, page=None), labelled, _truth(page, example.proofread))
        return True

    def _study_each(self, examples: Sequence[Example], track: Track) -> Iterator[LeftOut]:
        for example in track(examples):
            self._offered.add(example.key)
            try:
                if not self._study(example):
                    yield LeftOut(f"{_name(example)}does not match its transcription")
            except InputError as fault:
                yield LeftOut(str(fault))

    def _study_book(self, book: WholeBook, track: Track) -> Iterator[LeftOut]:
        read = []
        for example in track([example for example in book.pages if example.key not in self._studied]):
            self._offered.add(example.key)
            try:
                read.append(replace(example, page=example.page or self._pipeline.read(self._scan(example))))
            except InputError as fault:
                yield LeftOut(str(fault))
        placed, found = book.edition.place(example.page for example in read if example.page), []
        for example, excerpts in zip(read, placed.excerpts, strict=True):
            if excerpts:
                found.append(replace(example, excerpts=tuple(excerpts)))
            else:
                yield LeftOut(f"{_name(example)}was not found in {book.edition.name}", is_fault=False)
        yield from self._study_each(found, track)

    def study(self, found: Found, track: Track = iter) -> Iterator[LeftOut]:
        """A page's own proofreading or transcription comes before a whole book's text."""
        yield from (LeftOut(str(fault)) for fault in found.faults)
        yield from self._study_each(found.examples, track)
        for book in found.books:
            yield from self._study_book(book, track)

    def new_characters(self, lessons: Lessons) -> set[str]:
        return set(lessons.labels) - {"", *classifier(None).classes}

    def lessons(self) -> Lessons:
        if not self._studied:
            raise NomreadError("no page could be learnt from")
        return lessons_from([page.labelled for page in self.pages], classifier(None))

    def _evaluate(self, pipeline: Pipeline, pages: Sequence[Studied]) -> Evaluation:
        evaluation = Evaluation()
        for page in pages:
            evaluation.add([page.truth], pipeline.read(self._scan(page.example)).glyphs)
        return evaluation

    def trial(self) -> tuple[Evaluation, Evaluation] | None:
        """The errors on some of the pages, before and after learning from the others. None with only one page."""
        if len(pages := self.pages) < 2:
            return None
        held = range(1, len(pages), max(_HELD_BACK_EVERY, -(-len(pages) // _MOST_HELD_BACK)))
        others = [page.labelled for index, page in enumerate(pages) if index not in held]
        with tempfile.TemporaryDirectory() as folder:
            lessons_from(others, classifier(None)).save(Path(folder))
            taught = Pipeline(Registry(replace(self._store.registry.settings, model=Path(folder))))
            before, after = (self._evaluate(own, [pages[index] for index in held]) for own in (self._pipeline, taught))
        return before, after
