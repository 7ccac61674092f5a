"""What a worker does, in a local process or on a cluster: one file's page count, one page, or one book."""

import hashlib
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path

from nomread.batch.report import Outcome
from nomread.batch.store import PageFiles, State, relative_source
from nomread.document.errors import InputError, NomreadError, UsageError, cause_of
from nomread.document.files import digest
from nomread.document.names import RECEIPTS, RECORD
from nomread.document.page import Page
from nomread.document.settings import Limits, Settings
from nomread.formats import record
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import Opener
from nomread.language.script import SECTION_MARK
from nomread.pipeline.reading import Pipeline, add_readings
from nomread.plugin.file_types import BookWriter, Result, Writer
from nomread.plugin.registry import Registry


@dataclass(frozen=True, eq=False)
class Job:
    """What every task of a run shares."""

    settings: Settings
    formats: tuple[str, ...]
    limits: Limits
    fingerprint: str = ""
    """Changes whenever the same image might be read differently."""


@dataclass(frozen=True)
class PageTask:
    source: Path
    number: int | None
    stem: Path


@lru_cache(maxsize=4)
def _image_hash(path: Path, size: int, changed: int) -> str:
    return digest(path)


class Worker:
    def __init__(self, job: Job) -> None:
        self.job, self.registry = job, Registry(job.settings)
        self.opener, known = Opener(self.registry.readers(), job.limits), self.registry.writers()
        for name in job.formats:
            if name not in known:
                raise UsageError(f"unknown format {name!r}; known: {', '.join(known)}")
        self.book_writers = [writer for writer in map(known.get, job.formats) if isinstance(writer, BookWriter)]
        self._writers = {writer.suffix: writer for writer in known.values() if isinstance(writer, Writer)}
        names = {"json", *job.formats, *(name for writer in self.book_writers for name in writer.needs)}
        self._suffixes = tuple(suffix for suffix, writer in self._writers.items() if writer.name in names)

    @cached_property
    def _pipeline(self) -> Pipeline:
        return Pipeline(self.registry)

    def count(self, path: Path) -> int | str | None:
        """The number of pages, None for a file of one unnumbered page, or what is wrong with the file."""
        try:
            scans = self.opener.scans(path)
        except InputError as error:
            return error.cause
        return scans.count if scans.numbered else None

    def result(self, page: Page, stem: Path) -> Result:
        return Result(page, stem, partial(self.opener.load, stem.parent / page.source, page.number))

    def _render(self, suffix: str, result: Result) -> bytes:
        try:
            return bytes(memoryview(self._writers[suffix].render(result)))
        except NomreadError:
            raise
        except Exception as error:
            raise NomreadError(f"format {self._writers[suffix].name!r} failed: {cause_of(error)}") from error

    def save(self, files: PageFiles, result: Result, pictures: bool = True) -> None:
        """Formats that an earlier run wrote are brought up to date too, so that none is left saying something else.

        Without `pictures`, the slow overlay is only marked as outdated.
        """
        contents = {suffix: self._render(suffix, result) for suffix in self._suffixes}
        if hashlib.sha256(contents[RECORD]).hexdigest() != files.receipt.written.get(RECORD):
            files.outdate()
        for suffix in files.receipt.written:
            wanted = suffix in self._writers and suffix not in contents and (pictures or not suffix.endswith(".png"))
            if wanted and files.state(suffix) is State.OUTDATED:
                with suppress(InputError):  # an overlay whose scan has gone
                    contents[suffix] = self._render(suffix, result)
        files.save(result.page, contents)

    def _complete(self, files: PageFiles) -> bool:
        outdated = any(files.state(suffix) is State.OUTDATED for suffix in files.receipt.written)
        return not outdated and State.MISSING not in map(files.state, self._suffixes)

    def with_readings(self, page: Page) -> Page:
        """The page with a reading for each character that a correction brought."""
        glyphs = (glyph for region in page.regions for line in region.lines for glyph in line.glyphs)
        if page.corrected and any(not glyph.reading and glyph.text != SECTION_MARK for glyph in glyphs):
            return replace(page, regions=tuple(add_readings(page.regions, self.registry)))
        return page

    def current(self, files: PageFiles) -> Page:
        return self.with_readings(files.load())

    def _update(self, files: PageFiles, page: Page) -> None:
        """Store a page that may have come from an edited ALTO or PAGE file."""
        proofread = files.receipt.corrected and files.state(RECORD) is State.CURRENT
        if proofread and record.parse(files.path(RECORD)).regions != page.regions:
            files.keep_copy(RECORD)  # that file may have been exported before the record's own corrections
        self.save(files, self.result(page, files.stem))

    def _read(self, task: PageTask, files: PageFiles) -> tuple[str, str]:
        receipt, status = files.receipt, task.source.stat()
        source, stamp = relative_source(task.source, task.stem.parent), [status.st_size, status.st_mtime_ns]
        image = (
            receipt.image if (receipt.source, receipt.stamp) == (source, stamp) else _image_hash(task.source, *stamp)
        )
        earlier = task.stem.parent / receipt.source
        if receipt.source not in ("", source) and image != receipt.image and earlier.is_file():
            raise InputError(
                task.source,
                f"would replace the results of {earlier.resolve()}; read both at once, or into separate folders",
            )
        edited = [files.path(suffix).name for suffix in files.edited(self._suffixes)]
        kept = (
            f"kept, since it was changed outside this run: {', '.join(edited)}"
            if edited
            else "kept, since it was corrected"
        )
        has_record = files.state(RECORD) in (State.CURRENT, State.EDITED)
        if has_record and (edited or receipt.corrected):
            self._update(files, self.current(files))
            return "kept", kept
        unchanged = has_record and (receipt.source, receipt.image, receipt.settings) == (
            source,
            image,
            self.job.fingerprint,
        )
        restamped = receipt.stamp != stamp
        receipt.source, receipt.stamp, receipt.image, receipt.settings = source, stamp, image, self.job.fingerprint
        if unchanged:
            if not self._complete(files):
                self.save(files, self.result(files.load(), task.stem))
            elif restamped:
                files.expect({})
            return "unchanged", ""
        scan = grey_or_rgb(self.opener.load(task.source, task.number))
        self.save(files, Result(self._pipeline.read(scan, source, task.number), task.stem, lambda: scan))
        return ("kept", kept) if files.edited(self._suffixes) else ("read", "")

    def _convert(self, task: PageTask, files: PageFiles) -> tuple[str, str]:
        origin = PageFiles(task.source)
        page = self.current(origin)
        if task.stem.parent != task.source.parent and page.source:
            page = replace(page, source=relative_source(task.source.parent / page.source, task.stem.parent))
        if task.stem != task.source and files.hash(RECORD) and files.receipt.source:
            raise InputError(task.source, f"{files.path(RECORD)} holds another result; convert into an empty folder")
        if task.stem != task.source and files.receipt.corrected and files.changed_at() > origin.changed_at():
            page = self.current(files)  # the copy has been proofread since it was made
        self._update(files, page)
        edited = [files.path(suffix).name for suffix in self._suffixes if files.state(suffix) is State.EDITED]
        return (
            ("kept", f"kept, since it was changed outside this run: {', '.join(edited)}") if edited else ("written", "")
        )

    def finished(self, tasks: Sequence[PageTask]) -> list[Outcome]:
        """The outcomes of those tasks that plainly need no work. Asking about many at once makes resuming quick."""
        outcomes = []
        for task in tasks:
            with suppress(OSError):  # `page` will meet it again, and report it
                files, status = PageFiles(task.stem), task.source.stat()
                receipt, source = files.receipt, relative_source(task.source, task.stem.parent)
                now = (source, [status.st_size, status.st_mtime_ns], self.job.fingerprint, False)
                same = (receipt.source, receipt.stamp, receipt.settings, receipt.corrected) == now
                if (
                    same
                    and not files.edited()
                    and all(files.state(s) is State.CURRENT for s in self._suffixes)
                    and self._complete(files)
                ):
                    outcomes.append(
                        Outcome(
                            task.source,
                            task.number,
                            task.stem,
                            "unchanged",
                            "",
                            0,
                            receipt.characters,
                            receipt.confidence,
                        )
                    )
        return outcomes

    def page(self, task: PageTask, convert: bool = False) -> Outcome:
        """Bring a page's files up to date: from its scan or, to `convert`, from the stored result at `task.source`."""
        began = time.perf_counter()
        try:
            files = PageFiles(task.stem)
            status, cause = self._convert(task, files) if convert else self._read(task, files)
        except Exception as error:
            named = isinstance(error, InputError) and error.args[0] != task.source
            return Outcome(
                task.source,
                task.number,
                task.stem,
                "failed",
                str(error) if named else cause_of(error),
                time.perf_counter() - began,
            )
        receipt = files.receipt
        return Outcome(
            task.source,
            task.number,
            task.stem,
            status,
            cause,
            time.perf_counter() - began,
            receipt.characters,
            receipt.confidence,
        )

    def refresh(self, stems: Sequence[Path]) -> list[Outcome]:
        """After proofreading, rewrite the outdated overlays and whichever whole-book files exist."""
        folders: dict[Path, list[Path]] = {}
        for files in map(PageFiles, stems):
            if files.receipt.corrected:
                folders.setdefault(files.stem.parent, []).append(files.stem)
                self._update(files, self.current(files))
        writers = [writer for writer in self.registry.writers().values() if isinstance(writer, BookWriter)]
        outcomes = []
        for folder, own in folders.items():
            if written := [writer for writer in writers if any((folder / RECEIPTS).glob(f"*{writer.suffix}.book"))]:
                outcomes += self.books(own, written)
        return outcomes

    def books(self, stems: Sequence[Path], writers: Sequence[BookWriter] = ()) -> list[Outcome]:
        from nomread.batch.books import write_books

        return write_books(
            stems, writers or self.book_writers, lambda stem: self.result(self.current(PageFiles(stem)), stem)
        )


_workers: dict[str, Worker] = {}


def worker_for(job: Job, run: str) -> Worker:
    """This process's worker for a run. A cluster's processes outlive runs, so only the latest is kept."""
    if run not in _workers:
        for old in _workers.values():
            old.opener.close()
        _workers.clear()
        _workers[run] = Worker(job)
    return _workers[run]
