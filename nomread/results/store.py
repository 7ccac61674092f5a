"""Opening a stored page, under its lock, and writing it. Every interface saves through here."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import Image

from nomread.document.errors import InputError, NomreadError, PluginError, UsageError, cause_of
from nomread.document.files import remembered_digest, stamp, write_atomically
from nomread.document.names import CORRECTABLE, RECORD
from nomread.document.page import Excerpt, Page
from nomread.document.settings import Limits
from nomread.edition.leaves import leaf_of
from nomread.edition.mending import collated
from nomread.formats import record
from nomread.inputs.opener import Opener, in_frame_of
from nomread.pipeline.readings import fill_readings
from nomread.plugin.file_types import BookWriter, Result, Writer
from nomread.plugin.registry import Registry
from nomread.results.corrections.marking import authors
from nomread.results.corrections.repetitions import follow_repetitions
from nomread.results.intake import Intake, take_in
from nomread.results.locks import locked, locked_to_read
from nomread.results.receipts import RECEIPT_VERSION, Files, Receipt, State

_PICTURES = (".png", ".jpg")


class Store:
    """The formats, readers and readings that stored pages need. It is not tied to one folder."""

    def __init__(self, registry: Registry, limits: Limits | None = None) -> None:
        self.registry, self.writers = registry, registry.writers()
        self.opener = Opener(registry.readers(), limits or Limits())
        self.page_writers = {w.suffix: w for w in self.writers.values() if isinstance(w, Writer) and w.suffix != RECORD}

    def close(self) -> None:
        self.opener.close()

    def page_suffixes(self, formats: Iterable[str]) -> tuple[str, ...]:
        """The suffixes of the page formats among `formats`, and of those that the books' formats refer to."""
        names = list(formats)
        for name in names.copy():
            if (writer := self.writers.get(name)) is None:
                raise UsageError(f"unknown format {name!r}; known: {', '.join(self.writers)}")
            names += writer.needs if isinstance(writer, BookWriter) else ()
        return tuple(suffix for suffix, writer in self.page_writers.items() if writer.name in names)

    @contextmanager
    def open(self, stem: Path) -> Iterator[StoredPage]:
        """The page, which nobody else can change until the block ends."""
        with locked(stem):
            yield StoredPage(self, stem)

    def look(self, stem: Path) -> StoredPage:
        """The page as it is now, to read and not to save."""
        with locked_to_read(stem):
            stored = StoredPage(self, stem)
            stored.files.revision()  # hashes the files while they are as they were read
            return stored

    def summary(self, files: Files) -> Receipt:
        """What a receipt says of the page as it is now. The stored one will mostly do, and is much quicker."""
        if not (files.receipt.leaf and files.state(RECORD) is State.CURRENT and not files.edited()):
            with suppress(InputError):  # whoever opens the page will report it
                if page := self.look(files.stem).page:
                    _summarise(page, receipt := replace(files.receipt))
                    return receipt
        return files.receipt

    def settle(self, before: Page, after: Page) -> Page:
        """A changed page, with readings for its new characters and for the marks that repeat them."""
        return follow_repetitions(before, fill_readings(after, self.registry))

    def collated(self, page: Page, excerpts: Sequence[Excerpt]) -> Page:
        """The page as it was read and corrected, mended from those excerpts that are of it and from no others."""
        return collated(page, excerpts, partial(fill_readings, registry=self.registry))

    def result(self, page: Page, files: Files) -> Result:
        source, receipt = files.stem.parent / page.source, files.receipt
        blank = partial(Image.new, "1", (page.width, page.height), 1)
        if receipt.fault and not _holds(source, page, receipt):
            return Result(page, files.stem, blank, receipt.fault)

        def check_source() -> None:
            if source.is_file() and not _holds(source, page, receipt):
                raise InputError(source, f"is not the scan that {files.stem.name} was read from; run `nomread read`")

        def scan() -> Image.Image:
            check_source()
            try:
                image = self.opener.load(source, page.number)
            except InputError:
                if receipt.fault:  # the run has reported it, and the page must keep its place
                    return blank()
                raise
            return in_frame_of(image, page)

        def encoded() -> bytes | None:
            check_source()
            with suppress(InputError):  # `scan` will meet it again
                return None if receipt.fault else self.opener.encoded(source, page.number)
            return None

        return Result(page, files.stem, scan, check_source=check_source, encoded=encoded)


def _holds(source: Path, page: Page, receipt: Receipt) -> bool:
    """Whether a file is the page's scan, as far as that is known."""
    try:
        unchanged = receipt.image == page.scan_sha256 and receipt.stamp == list(stamp(source))
        return unchanged or not page.scan_sha256 or remembered_digest(source) == page.scan_sha256
    except OSError:
        return False


class StoredPage:
    """One stem's files. Its `page` is None if they hold no result."""

    def __init__(self, store: Store, stem: Path) -> None:
        self._store, self.files = store, Files(stem)
        self._intake = intake = take_in(self.files)
        self.remarks, self.faults, self.page = intake.remarks, intake.faults, intake.page
        recorded = intake.record.page if intake.record else None
        if self.page and (self.page is not recorded or (intake.record and intake.record.edited)):
            self.page = store.settle(recorded or self.page, self.page)

    def require(self) -> Page:
        if self.page is None:
            raise InputError(self.files.stem, "no stored result")
        return self.page

    @property
    def has_unrecorded_changes(self) -> bool:
        return self._intake.record is not None and self.page != self._intake.record.page

    def edited_elsewhere(self) -> bool:
        """Whether the page was corrected in another program, which cannot mark it as checked."""
        self._recognise_own()
        page = self.require()
        return bool(self._intake.taken_in) if page.kept_whole else not authors(page).isdisjoint(CORRECTABLE)

    def foreign(self, suffixes: tuple[str, ...] = ()) -> list[str]:
        """The names of the files that nomread leaves alone, since someone else made or changed them."""
        self._recognise_own()
        return [self.files.path(suffix).name for suffix in self.files.edited(suffixes)]

    def _render(self, suffix: str, result: Result) -> bytes:
        writer = self._store.page_writers[suffix]
        try:
            return bytes(memoryview(writer.render(result)))
        except NomreadError:
            raise
        except Exception as error:
            raise PluginError(f"format {writer.name!r} failed: {type(error).__name__}: {cause_of(error)}") from error

    def _recognise_own(self) -> None:
        """Results may be copied or renamed without their receipts. A file that says just what we would is ours."""
        files, recorded = self.files, self._intake.record
        if not recorded or files.state(RECORD) is not State.EDITED:
            return
        if not recorded.edited:
            files.adopt(RECORD)
        result = self._store.result(recorded.page, files)
        for suffix in self._store.page_writers:
            if files.state(suffix) is State.EDITED:
                with suppress(InputError):  # an overlay whose scan has gone
                    if hashlib.sha256(self._render(suffix, result)).hexdigest() == files.hash(suffix):
                        files.adopt(suffix)
                        self._intake.taken_in.pop(suffix, None)

    def _record_of(self, page: Page) -> record.Record:
        intake, opened = self._intake, self.page
        unchanged = opened is not None and (page.regions, page.source) == (opened.regions, opened.source)
        behind = tuple(suffix for suffix in intake.taken_in if not (unchanged and suffix in intake.in_step))
        return record.Record(page, intake.taken_in, behind)

    def _record_bytes(self, new: record.Record) -> bytes:
        files, old = self.files, self._intake.record
        if not old:
            return record.serialise(new)
        # Version 1 cannot show by itself that it was edited, so its receipt must not come to vouch for an edited one.
        unproven = old.version == 1 and (old.edited or not files.has_receipt)
        if new.page == old.page and new.taken_in.items() <= old.taken_in.items() and not unproven:
            content = files.path(RECORD).read_bytes()
        else:
            content = record.serialise(new)
            # A file that was exported before the record's unmarked corrections may have just undone some of them.
            if unproven or old.edited or (old.page.kept_whole and self._intake.page is not old.page):
                files.keep_copy(RECORD)
        if files.state(RECORD) is State.EDITED:
            files.adopt(RECORD)
        return content

    def _write(self, contents: Mapping[str, bytes], durable: bool = False) -> None:
        hashes = {suffix: hashlib.sha256(data).hexdigest() for suffix, data in contents.items()}
        for suffix in self.files.expect(hashes):
            write_atomically(self.files.path(suffix), contents[suffix], durable and suffix == RECORD)

    def save(
        self,
        page: Page,
        suffixes: tuple[str, ...] = (),
        scan: Callable[[], Image.Image] | None = None,
        pictures: bool = True,
    ) -> None:
        """Write the record and the formats with these suffixes, except over files that someone else has changed.

        Formats that were written before are brought up to date too. Without `pictures`, the slow overlay is only
        marked as outdated. `scan` spares decoding an image that the caller already has.
        """
        files, writers = self.files, self._store.page_writers
        self._recognise_own()
        new = self._record_of(page)
        contents = {RECORD: self._record_bytes(new)}
        if hashlib.sha256(contents[RECORD]).hexdigest() != files.receipt.written.get(RECORD):
            files.outdate()
        for suffix in new.taken_in.keys() & files.receipt.written.keys():
            if files.state(suffix) is State.EDITED:  # changing it back to what we once wrote is then an edit too
                files.receipt.written[suffix] = ""
        _summarise(page, files.receipt)
        result = Result(page, files.stem, scan) if scan else self._store.result(page, files)
        for suffix in writers:
            if suffix.endswith(_PICTURES) and (result.fault or not pictures):
                continue
            if suffix in suffixes:
                contents[suffix] = self._render(suffix, result)
            elif files.state(suffix) is State.OUTDATED:
                with suppress(InputError):  # an overlay whose scan has gone
                    contents[suffix] = self._render(suffix, result)
        self._write(contents, durable=page.corrected or page.checked)
        # Only now that their corrections are safe in the record may edited files that have fallen behind be replaced.
        if behind := [suffix for suffix in new.behind if suffix in writers and files.state(suffix) is State.EDITED]:
            for suffix in behind:
                files.keep_copy(suffix)
                files.adopt(suffix)
            self._write({suffix: self._render(suffix, result) for suffix in behind})
        taken_in = {suffix: content for suffix, content in new.taken_in.items() if files.hash(suffix) == content}
        self._intake, self.page = Intake(new, page, taken_in, taken_in.keys() - new.behind), page


def _summarise(page: Page, receipt: Receipt) -> None:
    glyphs = page.glyphs
    receipt.characters, receipt.corrected, receipt.checked = len(glyphs), page.corrected, page.checked
    receipt.confidence = round(sum(glyph.confidence for glyph in glyphs) / len(glyphs), 3) if glyphs else None
    receipt.leaf, receipt.collated = leaf_of(page), bool(page.excerpts)
    receipt.doubtful = 0 if page.checked else sum(glyph.is_doubtful for glyph in page.all_glyphs)
    doubts = (1 - min(glyph.confidence, glyph.reading_confidence or 1) for glyph in glyphs)
    receipt.expected_errors = 0 if page.checked else round(sum(doubts), 2)
    receipt.warnings = [] if page.checked else list(page.warnings)
    if receipt.image != page.scan_sha256:  # saved over another scan's page
        receipt.stamp, receipt.settings = [], ""
    receipt.arriving = False
    receipt.source = page.source if receipt.source else ""
    receipt.number, receipt.image, receipt.version = page.number, page.scan_sha256, RECEIPT_VERSION
