"""A run of `nomread convert`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from nomread.batch.pools import Lost, Pool
from nomread.batch.report import Outcome
from nomread.batch.run import Run
from nomread.batch.tasks import convert_page
from nomread.batch.worker import Job
from nomread.document.errors import UsageError
from nomread.results.book_settings import load_settings, settings_for
from nomread.results.books import books_in, describe, with_settings
from nomread.results.listing import stored_stems
from nomread.results.relinking import ScanPage


class Conversion(Run):
    def __init__(self, job: Job, formats: Sequence[str], folder: Path, output: Path, pool: Pool) -> None:
        super().__init__(job, formats, output, pool)
        self._worker.registry.set_up(("transliterate",))
        folder = folder.absolute()
        self.output = folder if self.output.resolve() == folder.resolve() else self.output
        # An output folder inside `folder` holds the copies of an earlier conversion.
        nested = self.output != folder and self.output.is_relative_to(folder)
        stems = [stem for stem in stored_stems(folder) if not (nested and stem.is_relative_to(self.output))]
        self._pages = [ScanPage(stem, None, self.output / stem.relative_to(folder)) for stem in stems]
        if not self._pages:
            raise UsageError(f"{folder}: no stored results (nomread records, ALTO or PAGE files)")
        self.page_count = len(self._pages)
        self._make_output()

    def _copy_book_settings(self) -> None:
        """A copy that has been given its own keeps them."""
        for origin, copy in {page.source.parent: page.stem.parent for page in self._pages}.items():
            if origin != copy and (known := load_settings(origin)):
                for book in books_in(copy):
                    if not book.settings.name or book.settings.copied:
                        settings = settings_for(book.name, book.scans, known, set())
                        with_settings(book, replace(settings, copied=True))

    def outcomes(self) -> Iterator[Outcome]:
        for page, outcome in self._pool.map(self._job, partial(convert_page, suffixes=self._suffixes), self._pages):
            yield (
                Outcome(page.source, None, page.stem, "failed", outcome.cause) if isinstance(outcome, Lost) else outcome
            )
        self._copy_book_settings()
        describe(book for folder in sorted({page.stem.parent for page in self._pages}) for book in books_in(folder))
        yield from self._write_books([page.stem for page in self._pages])
