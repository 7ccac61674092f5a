"""What proofreading does with a folder of results, apart from any web matters."""

import hashlib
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

from nomread.batch.report import Outcome
from nomread.batch.store import PageFiles, stored_stems
from nomread.batch.work import Job, Worker
from nomread.document.errors import InputError, NomreadError, UsageError
from nomread.document.names import CORRECTABLE, RECORD
from nomread.document.page import Box, Candidate, Glyph, Page
from nomread.document.settings import Limits, Settings
from nomread.inputs.images import grey_or_rgb
from nomread.language.lexicon import lexicon
from nomread.language.script import split_characters, syllables
from nomread.plugin.contracts import breach
from nomread.search.index import Hit, Index
from nomread.stages.models import classifier
from nomread.vision.crops import cut_glyphs

_LONGEST_SIDE = 3200
_MOST_SIMILAR = 2000


class Conflict(NomreadError):
    """The page was changed elsewhere since it was loaded."""


def _revision(files: PageFiles) -> str:
    return hashlib.sha256(ascii([files.hash(suffix) for suffix in (RECORD, *CORRECTABLE)]).encode()).hexdigest()


def _tidy(page: Page) -> Page:
    """Empty lines and regions go, and boxes follow their glyphs."""
    regions = []
    for region in page.regions:
        lines = tuple(replace(line, box=Box.around(g.box for g in line.glyphs)) for line in region.lines if line.glyphs)
        if lines:
            regions.append(replace(region, box=Box.around(line.box for line in lines), lines=lines))
    return replace(page, regions=tuple(regions), corrected=True)


def _check(page: Page) -> None:
    glyphs = [glyph for region in page.regions for line in region.lines for glyph in line.glyphs]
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
        self._stems = {stem.relative_to(folder).as_posix(): stem for stem in stored_stems(folder)}
        if not self._stems:
            raise UsageError(f"{folder}: no stored results; `nomread read` makes them")
        self._worker = Worker(Job(settings, (), Limits()))
        self._worker.registry.set_up()
        self._pictures = Worker(Job(settings, (), Limits()))
        self._editing, self._decoding = threading.Lock(), threading.Lock()
        self._scan = lru_cache(maxsize=6)(self._decode)
        self.scan_jpeg = lru_cache(maxsize=12)(self._jpeg)

    def warm_up(self) -> None:
        """Load the tables and the classifier and build the index, so that the first edit does not wait for them."""
        self._worker.registry.run("transliterate", text=[["一"]])
        classifier(self._settings.model)
        with self.index():
            pass

    def __contains__(self, name: str) -> bool:
        return name in self._stems

    def listing(self) -> list[dict[str, Any]]:
        receipts = ((name, PageFiles(stem).receipt) for name, stem in self._stems.items())
        return [
            {"name": name, "confidence": receipt.confidence, "checked": receipt.checked} for name, receipt in receipts
        ]

    def load(self, name: str) -> tuple[Page, str]:
        """The page, and the revision that a change to it must name."""
        with self._editing:
            files = PageFiles(self._stems[name])
            return self._worker.current(files), _revision(files)

    def _store(self, files: PageFiles, page: Page) -> tuple[Page, str, list[str]]:
        _check(page)
        page = self._worker.with_readings(_tidy(page))
        # The page being saved already holds what other tools changed in these.
        for suffix in {RECORD, *CORRECTABLE}.intersection(files.edited()):
            files.adopt(suffix)
        self._worker.save(files, self._worker.result(page, files.stem), pictures=False)
        files = PageFiles(files.stem)
        return page, _revision(files), [files.path(suffix).name for suffix in files.edited()]

    def save(self, name: str, edited: Page, revision: str) -> tuple[Page, str, list[str]]:
        """The page as stored, its new revision, and the files that were left alone since another tool changed them."""
        with self._editing:
            files = PageFiles(self._stems[name])
            if _revision(files) != revision:
                raise Conflict(f"{name} was changed elsewhere")
            return self._store(files, replace(files.load(), regions=edited.regions, checked=edited.checked))

    def correct(self, name: str, changes: Sequence[tuple[Box, str, Glyph]]) -> list[tuple[Glyph, Glyph]]:
        """Put each glyph in the place of the one in that box, if that still has that text. Returns (old, new) pairs."""
        done = []

        def changed(glyph: Glyph) -> Glyph:
            for box, text, new in changes:
                if glyph.box == box and glyph.text == text:
                    done.append((glyph, new))
                    return replace(new, box=box)
            return glyph

        with self._editing:
            files = PageFiles(self._stems[name])
            page = self._worker.current(files)
            regions = tuple(
                replace(
                    region, lines=tuple(replace(line, glyphs=tuple(map(changed, line.glyphs))) for line in region.lines)
                )
                for region in page.regions
            )
            if done:
                self._store(files, replace(page, regions=regions))
        return done

    def _decode(self, name: str) -> tuple[Image.Image, Page]:
        page, stem = self.load(name)[0], self._stems[name]
        if not page.source:
            raise InputError(stem, "its record names no scan")
        with self._decoding:
            scan = grey_or_rgb(self._pictures.result(page, stem).scan())
        return scan.reduce(-(-max(scan.size) // _LONGEST_SIDE)), page

    def _jpeg(self, name: str, box: Box | None = None) -> bytes:
        """The scan, or the part of it around a box."""
        scan, page = self._scan(name)
        if box:
            rim = 0.1 * max(box.width, box.height)
            inside = np.clip(np.add(box, [-rim, -rim, rim, rim]) * scan.width / page.width, 0, scan.size * 2).round()
            scan = scan.crop(tuple(np.maximum(inside, [0, 0, *inside[:2] + 1]))).rotate(
                -90 * round(page.rotation / 90), expand=True
            )
            scan.thumbnail((96, 96))
        scan.save(buffer := io.BytesIO(), "JPEG", quality=88)
        return buffer.getvalue()

    def lookup(self, name: str, box: Box, typed: str) -> list[Candidate]:
        """The characters for a typed syllable (or for none, any), the most like the glyph first."""
        if typed and not syllables(typed):
            return [Candidate(character, 1.0) for character in dict.fromkeys(split_characters(typed))]
        scan, page = self._scan(name)
        crop = cut_glyphs(np.asarray(scan.convert("L")), [(np.array(box) * scan.width / page.width).tolist()])
        model = classifier(self._settings.model)
        logits = dict(
            zip(
                model.classes,
                model.logits(np.rot90(crop, -round(page.rotation / 90), (1, 2)).copy())[0].tolist(),
                strict=True,
            )
        )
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
        with self._editing:
            return self._worker.refresh(list(self._stems.values()))
