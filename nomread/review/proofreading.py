"""What proofreading does with a folder of results, apart from any web matters."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from nomread.batch.books import plan_books, write_book_file
from nomread.batch.report import Outcome
from nomread.batch.tasks import convert_page
from nomread.batch.worker import Job, Worker
from nomread.document.errors import InputError, NomreadError, UsageError
from nomread.document.names import printable
from nomread.document.page import Box, Candidate, Glyph, Page
from nomread.document.regions import map_glyphs
from nomread.document.settings import Limits, Settings
from nomread.formats.pictures import as_printed
from nomread.inputs.images import grey_or_rgb
from nomread.language.lexicon import lexicon
from nomread.language.script import split_characters, syllables
from nomread.pipeline.readings import transliterate_plain
from nomread.plugin.contracts import breach
from nomread.results.corrections.marking import REVIEW, TOGETHER, authors, mark_changes, mark_glyph
from nomread.results.corrections.retyping import with_text
from nomread.results.listing import stored_stems
from nomread.results.receipts import Files
from nomread.results.relinking import ScanPage
from nomread.results.store import StoredPage
from nomread.search.hits import Hit
from nomread.search.index import Index
from nomread.stages.models import classifier
from nomread.vision.crops import cut_glyphs

_LONGEST_SIDE = 3200
_MOST_SIMILAR = 2000


class Conflict(NomreadError):
    """The page was changed elsewhere since it was loaded."""


def _state(page: Page) -> int:
    return hash((page.regions, page.checked, page.deletions))


def _check(page: Page) -> None:
    glyphs = page.all_glyphs
    boxes = [glyph.box for glyph in glyphs]
    readings = [[Candidate(glyph.reading or "a", 1)] for glyph in glyphs]
    fault = breach("classify", [glyph.candidates[:1] for glyph in glyphs], {"boxes": boxes})
    fault = fault or breach("classify", readings, {"boxes": boxes})
    if fault or any(box.width <= 0 or box.height <= 0 for box in boxes):
        raise UsageError(fault or "a box has no size")


class Proofreading:
    """Pages go by name: the stem of their files, from the results folder."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder, self._settings = folder, settings
        self._stems = {printable(stem.relative_to(folder).as_posix()): stem for stem in stored_stems(folder)}
        if not self._stems:
            raise UsageError(f"{folder}: no stored results; `nomread read` makes them")
        self._worker = Worker(Job(settings, Limits()))
        self._worker.registry.set_up()
        self._store = self._worker.store
        self._editing, self._decoding = threading.Lock(), threading.Lock()
        self._scan = lru_cache(maxsize=6)(self._decode)
        self._jpeg = lru_cache(maxsize=12)(self._encode)
        # Undoing sends back a page or a glyph as it was. That restores it, marks and all, and is no new correction.
        self._earlier_pages: set[tuple[str, int]] = set()
        self._earlier_glyphs: set[tuple[str, Glyph]] = set()
        self._edited: set[Path] = set()

    def warm_up(self) -> None:
        """Load the tables and the classifier and build the index, so that the first edit does not wait for them."""
        transliterate_plain([["一"]], self._worker.registry)
        classifier(self._settings.model)
        with self.index():
            pass

    def __contains__(self, name: str) -> bool:
        return name in self._stems

    def listing(self) -> list[dict[str, Any]]:
        receipts = ((name, Files(stem).receipt) for name, stem in self._stems.items())
        return [
            {"name": name, "confidence": receipt.confidence, "checked": receipt.checked} for name, receipt in receipts
        ]

    def load(self, name: str) -> tuple[Page, str, list[str]]:
        """The page, the revision that a change to it must name, and what could not be taken from its files."""
        with self._editing:
            stored = self._store.look(self._stems[name])
            return stored.require(), stored.files.revision(), [*map(str, stored.faults), *stored.remarks]

    def _save(self, stored: StoredPage, page: Page) -> None:
        self._edited.add(stored.files.stem)
        stored.save(page, pictures=False)

    def save(self, name: str, edited: Page, revision: str) -> tuple[Page, str, list[str]]:
        """The page as stored, its new revision, and the files that were left alone since another tool changed them."""
        _check(edited)
        with self._editing, self._store.open(self._stems[name]) as stored:
            if stored.files.revision() != revision:
                raise Conflict(f"{name} was changed elsewhere")
            old = stored.require()
            if (name, _state(edited)) in self._earlier_pages and edited.scan_sha256 == old.scan_sha256:
                page = replace(old, regions=edited.regions, checked=edited.checked, deletions=edited.deletions)
                page = replace(page, corrected=page.kept_whole or bool(authors(page)))
            else:
                page = self._store.settle(old, mark_changes(old, edited, REVIEW))
            self._earlier_pages.add((name, _state(old)))
            self._save(stored, page)
            return page, stored.files.revision(), stored.foreign() if page.regions != old.regions else []

    def correct(self, name: str, changes: Sequence[tuple[Box, str, Glyph]]) -> list[tuple[Glyph, Glyph]]:
        """Put each glyph in the place of the one in that box, if that still has that text. Returns (old, new) pairs."""
        wanted, done = {(box, text): replace(new, box=box) for box, text, new in changes}, []

        def changed(old: Glyph) -> Glyph:
            if (new := wanted.get((old.box, old.text))) is None:
                return old
            done.append((old, new))
            if (name, new) in self._earlier_glyphs:
                return new
            return mark_glyph(
                old, replace(with_text(old, new.text), reading=new.reading) if new.text != old.text else new, TOGETHER
            )

        with self._editing, self._store.open(self._stems[name]) as stored:
            page = map_glyphs(stored.require(), changed)
            _check(page)
            if done:
                page = replace(page, corrected=page.kept_whole or bool(authors(page)))
                self._save(stored, self._store.settle(stored.require(), page))
                self._earlier_glyphs.update((name, old) for old, _ in done)
        return done

    def _picture_key(self, name: str) -> tuple[str, str]:
        """A name may come to stand for another scan while the server runs."""
        return name, Files(self._stems[name]).receipt.image

    def _decode(self, name: str, scan_sha256: str) -> tuple[Image.Image, Page]:
        with self._editing:
            stored = self._store.look(self._stems[name])
        page = stored.require()
        if not page.source:
            raise InputError(stored.files.stem, "its record names no scan")
        result = self._store.result(page, stored.files)
        if result.fault:
            raise InputError(result.source, result.fault)
        with self._decoding:
            scan = grey_or_rgb(result.scan())
        return scan.reduce(-(-max(scan.size) // _LONGEST_SIDE)), page

    def scan_jpeg(self, name: str, box: Box | None = None) -> bytes:
        """The scan, or the part of it around a box."""
        return self._jpeg(*self._picture_key(name), box)

    def _encode(self, name: str, scan_sha256: str, box: Box | None) -> bytes:
        scan, page = self._scan(name, scan_sha256)
        if box:
            rim = 0.1 * max(box.width, box.height)
            inside = np.clip(np.add(box, [-rim, -rim, rim, rim]) * scan.width / page.width, 0, scan.size * 2).round()
            scan = as_printed(scan.crop(tuple(np.maximum(inside, [0, 0, *inside[:2] + 1]))), page)
            scan.thumbnail((96, 96))
        scan.save(buffer := io.BytesIO(), "JPEG", quality=88)
        return buffer.getvalue()

    def lookup(self, name: str, box: Box, typed: str) -> list[Candidate]:
        """The characters for a typed syllable (or for none, any), the most like the glyph first."""
        if typed and not syllables(typed):
            return [Candidate(character, 1.0) for character in dict.fromkeys(split_characters(typed))]
        scan, page = self._scan(*self._picture_key(name))
        (crop,) = cut_glyphs(np.asarray(scan.convert("L")), [(np.array(box) * scan.width / page.width).tolist()])
        white_on_black = any(glyph.inverted and glyph.box.overlaps(box) for glyph in page.all_glyphs)
        upright, model = as_printed(Image.fromarray(crop), page, white_on_black), classifier(self._settings.model)
        logits = dict(zip(model.classes, model.logits(np.asarray(upright)[None])[0].tolist(), strict=True))
        characters = lexicon().spellings(syllables(typed)[0]) if typed else list(filter(None, logits))
        best = max(logits.values())
        ranked = sorted(characters, key=lambda character: -logits.get(character, -np.inf))[: 200 if typed else 9]
        return [Candidate(character, float(np.exp(logits.get(character, -np.inf) - best))) for character in ranked]

    @contextmanager
    def index(self) -> Iterator[Index]:
        with closing(Index(self.folder)) as index:
            index.update()
            yield index

    def search(self, query: str, runners_up: bool, limit: int) -> list[Hit]:
        with self.index() as index:
            return index.search(query, runners_up, limit)

    def similar(self, name: str, characters: Sequence[str]) -> list[Hit]:
        """The glyphs of this page's book that were read as one of `characters`, or nearly so."""
        with self.index() as index:
            book = index.book_of(name)
            found = [
                hit
                for runners_up in (False, True)
                for c in characters
                for hit in index.search(c, runners_up, _MOST_SIMILAR, book)
            ]
        return list({(hit.page, hit.box): hit for hit in found}.values())[:_MOST_SIMILAR]

    def refresh_books(self) -> list[Outcome]:
        """Bring up to date the overlays and whole-book files, which are too slow to write after every edit."""
        with self._editing, self._decoding:
            outcomes = [convert_page(self._worker, ScanPage(stem, None, stem), ()) for stem in sorted(self._edited)]
            failures = [outcome for outcome in outcomes if outcome.status == "failed"]
            return failures + [
                write_book_file(self._worker, task) for task in plan_books(self._store, self._edited, ())
            ]
