"""Finding the pages that a user has proofread, collated or transcribed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from nomread.document.errors import InputError, UsageError
from nomread.document.files import natural_order
from nomread.document.names import RECORD, TEXT
from nomread.document.page import Excerpt, Page
from nomread.edition.source import EDITION_SUFFIXES
from nomread.edition.whole import Edition
from nomread.inputs.discovery import find_inputs
from nomread.results.book_files import is_book_file
from nomread.results.books import books_under
from nomread.results.listing import result_folders, stored_stems
from nomread.results.receipts import Files, State
from nomread.results.store import Store

_TRANSCRIPTIONS = (".gt.txt", *EDITION_SUFFIXES)


@dataclass(frozen=True)
class Example:
    image: Path
    number: int | None
    page: Page | None = None
    """Its stored result, whose boxes a person may have mended. Without one, the scan is read."""
    excerpts: tuple[Excerpt, ...] = ()
    proofread: bool = False

    @property
    def key(self) -> tuple[Path, int | None]:
        return self.image.resolve(), self.number

    @property
    def trust(self) -> int:
        """Proofreading comes first, then a page's own transcription, and then an edition."""
        return 2 if self.proofread else int(not self.page or self.excerpts != self.page.excerpts)


@dataclass(frozen=True)
class WholeBook:
    """Pages whose text is somewhere in one file."""

    edition: Edition
    pages: list[Example]


@dataclass
class Found:
    examples: list[Example] = field(default_factory=list)
    books: list[WholeBook] = field(default_factory=list)
    faults: list[InputError] = field(default_factory=list)
    """What is wrong with those that cannot be used."""


def _stored(store: Store, stem: Path, beside: Path | None = None) -> Example:
    """`beside` is the scan to take if the record's own has gone."""
    stored = store.look(stem)
    page = stored.require()
    image = stem.parent / page.source
    if image.is_file():
        store.result(page, stored.files).check_source()
    elif not beside:
        raise InputError(image, f"the scan of {stem.name} is missing; `nomread read` finds scans that have moved")
    proofread = page.checked or stored.edited_elsewhere()
    return Example(image if image.is_file() or not beside else beside, page.number, page, page.excerpts, proofread)


def _worked_on(store: Store, stem: Path, images: dict[Path, Path]) -> Example | None:
    """A page that is marked as checked, was corrected in another tool, or has been collated."""
    files = Files(stem)
    receipt = files.receipt
    if not (receipt.checked or receipt.corrected or receipt.collated or files.hash(".xml") or files.edited()):
        return None
    stored = store.look(stem)
    page = stored.require()
    vouched_for = page.glyphs and (page.checked or page.excerpts or stored.edited_elsewhere())
    return _stored(store, stem, images.get(stem)) if vouched_for else None


def worked_on(store: Store, stems: Sequence[Path]) -> Found:
    """Among these stored pages."""
    found = Found()
    for stem in stems:
        try:
            found.examples += filter(None, [_worked_on(store, stem, {})])
        except InputError as fault:
            found.faults.append(fault)
    return found


def _is_our_output(store: Store, path: Path, stem: Path) -> bool:
    files = Files(stem)
    if path != files.path(TEXT):
        return is_book_file(path)
    if files.hash(RECORD):
        return path.name not in store.look(stem).foreign((TEXT,))
    return is_book_file(path) or files.state(TEXT) is not State.EDITED


def _pages_of(store: Store, image: Path) -> list[Example]:
    scans = store.opener.scans(image)
    return [Example(image, number) for number in (range(1, scans.count + 1) if scans.numbered else [None])]


def _named_like(store: Store, stem: Path, images: dict[Path, Path]) -> list[Example]:
    """The page or pages that a transcription with this stem is for."""
    if Files(stem).hash(RECORD):
        return [_stored(store, stem, images.get(stem))]
    if stem in images:
        pages = ((stem.with_name(f"{stem.name}-{own.number or 0:04}"), own) for own in _pages_of(store, images[stem]))
        return [_stored(store, result) if Files(result).hash(RECORD) else own for result, own in pages]
    numbered = re.fullmatch(r"(.+)-(\d{4,})", stem.name)
    if numbered and stem.with_name(numbered[1]) in images:
        return [Example(images[stem.with_name(numbered[1])], int(numbered[2]))]
    return []


def _transcribed(store: Store, path: Path, stem: Path, images: dict[Path, Path]) -> Example | WholeBook | None:
    if _is_our_output(store, path, stem) or not (pages := _named_like(store, stem, images)):
        return None
    edition = Edition.load(path)
    return WholeBook(edition, pages) if pages[1:] else replace(pages[0], excerpts=edition.whole())


def _stem_of_text(path: Path) -> Path | None:
    suffix = next((suffix for suffix in _TRANSCRIPTIONS if path.name.lower().endswith(suffix)), None)
    return path.with_name(path.name[: -len(suffix)]) if suffix else None


def _images(store: Store, files: Sequence[Path]) -> dict[Path, Path]:
    scans = (path for path in files if path.suffix.lower() in store.opener.readers and not is_book_file(path))
    return {path.with_suffix(""): path for path in scans}


def _searches(given: Path, store: Store) -> Iterator[Callable[[], Example | WholeBook | None]]:
    """Each place where an example may be, stored results first."""
    folder = given if given.is_dir() else given.parent
    listed = result_folders(folder) if given.is_dir() else [(folder, [path.name for path in folder.iterdir()])]
    files = [parent / name for parent, names in listed for name in names if name[0] != "."]
    images = _images(store, files)

    def wanted(stem: Path) -> bool:
        return given.is_dir() or given.name.startswith(f"{stem.name}.") or stem.name.startswith(f"{given.stem}-")

    for stem in filter(wanted, stored_stems(folder, given.is_dir())):
        yield partial(_worked_on, store, stem, images)
    for path in sorted(files, key=natural_order):  # p.gt.txt comes before p.txt
        if (text_stem := _stem_of_text(path)) and wanted(text_stem):
            yield partial(_transcribed, store, path, text_stem, images)


def _is_edition(path: Path, store: Store) -> bool:
    """Whether it is a text that is named like no scan or result beside it."""
    stem = _stem_of_text(path)
    if not stem or not path.is_file() or is_book_file(path):
        return False
    return not _named_like(store, stem, _images(store, [*path.parent.iterdir()]))


def _every_page(store: Store, given: Path, faults: list[InputError]) -> Iterator[Example]:
    """The stored results there, or else the scans."""
    stems = [stem for book in books_under(given) for stem in book.stems] if given.is_dir() else []
    for path in stems or [found.path for found in find_inputs([given], store.opener.readers)]:
        try:
            yield from [_stored(store, path)] if stems else _pages_of(store, path)
        except InputError as fault:
            faults.append(fault)


def find_examples(inputs: Sequence[Path], store: Store) -> Found:
    if missing := [given for given in inputs if not given.exists()]:
        raise UsageError(f"{missing[0]}: no such file or folder")
    editions = [given for given in inputs if _is_edition(given, store)]
    others, found = [given for given in inputs if given not in editions], Found()
    if editions and not others:
        raise UsageError(f"{editions[0]}: name its scans or their results too")
    examples: dict[tuple[Path, int | None], Example] = {}
    books: dict[Path, WholeBook] = {}
    for search in (search for given in dict.fromkeys(others) for search in _searches(given, store)):
        try:
            if isinstance(own := search(), WholeBook):
                books[own.pages[0].image.resolve()] = own
            elif own and (own.key not in examples or own.trust > examples[own.key].trust):
                examples[own.key] = own
        except InputError as fault:
            found.faults.append(fault)
    found.books += books.values()
    if editions:
        pages = [page for given in others for page in _every_page(store, given, found.faults)]
        found.books += [WholeBook(Edition.load(path), pages) for path in editions]
    found.examples = sorted(examples.values(), key=lambda own: (natural_order(own.image), own.number or 0))
    found.faults = list({str(fault): fault for fault in found.faults}.values())
    return found
