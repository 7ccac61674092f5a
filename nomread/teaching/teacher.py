"""From transcribed pages to lessons, with a fair measure of what they gain."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PIL.Image import Image

from nomread.document.errors import InputError, NomreadError
from nomread.evaluation.rates import Evaluation
from nomread.evaluation.truth import Column
from nomread.gann.lessons import Lessons
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import Opener
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry
from nomread.stages.models import classifier
from nomread.teaching.examples import Example
from nomread.teaching.labelling import Matched, lessons_from, match
from nomread.vision.crops import cut_glyphs

_HELD_BACK_EVERY = 4


class Teacher:
    def __init__(self, opener: Opener, registry: Registry) -> None:
        self._opener, self._settings, self._pipeline = opener, registry.settings, Pipeline(registry)
        self.pages: list[Matched] = []

    def _scan(self, example: Example) -> Image:
        return grey_or_rgb(self._opener.load(example.image, example.number))

    def study(self, example: Example) -> bool:
        """Match a page's glyphs with its transcription. False if the two do not belong together."""
        page, boxes = self._pipeline.segment(self._scan(example))
        matched = match(example, cut_glyphs(page.grey, boxes), classifier(None))
        self.pages += [matched] if matched else []
        return matched is not None

    def study_all(self, examples: Iterable[Example]) -> Iterator[InputError]:
        """Study each example, giving the fault of each that cannot be learnt from."""
        for example in examples:
            try:
                if not self.study(example):
                    page = f"page {example.number} " if example.number else ""
                    yield InputError(example.image, f"{page}does not match its transcription")
            except InputError as fault:
                yield fault

    def new_characters(self, lessons: Lessons) -> set[str]:
        return set(lessons.labels) - set(classifier(None).classes)

    def lessons(self) -> Lessons:
        if not self.pages:
            raise NomreadError("no page could be learnt from")
        return lessons_from(self.pages, classifier(None))

    def _evaluate(self, pipeline: Pipeline, examples: Sequence[Example]) -> Evaluation:
        evaluation = Evaluation()
        for example in examples:
            truth = Column("".join(example.characters), " ".join(example.syllables) if all(example.syllables) else None)
            evaluation.add([truth], pipeline.read(self._scan(example)).glyphs)
        return evaluation

    def trial(self) -> tuple[Evaluation, Evaluation] | None:
        """The errors on every fourth page, before and after learning from the others. None with only one page."""
        if len(self.pages) < 2:
            return None
        held = range(1, len(self.pages), _HELD_BACK_EVERY)
        examples = [self.pages[index].example for index in held]
        with tempfile.TemporaryDirectory() as folder:
            lessons_from([page for index, page in enumerate(self.pages) if index not in held], classifier(None)).save(
                Path(folder)
            )
            taught = Pipeline(Registry(replace(self._settings, model=Path(folder))))
            return self._evaluate(self._pipeline, examples), self._evaluate(taught, examples)
