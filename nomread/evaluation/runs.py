"""Scoring a folder of results page by page, and comparing two."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nomread.document.errors import UsageError
from nomread.document.page import Page
from nomread.document.settings import Settings
from nomread.evaluation.rates import Evaluation
from nomread.evaluation.truth import Truth, page_name, parse_page, read_truths
from nomread.plugin.registry import Registry
from nomread.results.listing import stored_stems
from nomread.results.store import Store

_RESAMPLES = 2000
_NAMES_SHOWN = 3


@dataclass(frozen=True)
class Scored:
    pages: dict[str, Evaluation]
    unread: list[str]
    """The names of the transcriptions that have no result."""


def total(pages: Iterable[Evaluation]) -> Evaluation:
    whole = Evaluation()
    for page in pages:
        whole.include(page)
    return whole


def _stems_by_name(folder: Path) -> dict[str, list[Path]]:
    """Each page under its own name, and the pages of a PDF or TIFF also under that file's."""
    stems = {stem.relative_to(folder).as_posix(): stem for stem in stored_stems(folder)}
    books = defaultdict(list)
    for name, stem in stems.items():
        if numbered := re.fullmatch(r"(.+)-\d{4,}", name):
            books[numbered[1]].append(stem)
    return books | {name: [stem] for name, stem in stems.items()}


def _score(truth: Truth, pages: list[Page]) -> Evaluation:
    evaluation = Evaluation()
    evaluation.add(truth.columns, [glyph for page in pages for glyph in page.glyphs])
    if truth.boxes:
        evaluation.boxes.add(truth.boxes, [glyph.box for page in pages for glyph in page.all_glyphs])
    return evaluation


def some_of(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:_NAMES_SHOWN]) + (
        f" and {len(listed) - _NAMES_SHOWN} more" if listed[_NAMES_SHOWN:] else ""
    )


def score(truth: Path, output: Path) -> Scored:
    """A page with no result is wholly wrong. If none has one, the names must be at fault, and that is an error."""
    for path in (truth, output):
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
    truths = read_truths(truth)
    if output.is_file():
        name = next(iter(truths)) if len(truths) == 1 else page_name(output.name)
        pages = {name: _score(truths[name], [parse_page(output)])} if name in truths else {}
        unread = []
    else:
        stems, store = _stems_by_name(output), Store(Registry(Settings()))
        unread = [name for name in truths if name not in stems]
        if truths and len(unread) == len(truths):
            names = f"{truth} has {some_of(truths)}; {output} has {some_of(stems) or 'no results'}"
            raise UsageError(f"no transcription is named like a result: {names}")
        pages = {
            name: _score(known, [store.look(stem).require() for stem in stems.get(name, [])])
            for name, known in truths.items()
        }
    if not any(page.characters.length or page.syllables.length or page.boxes.expected for page in pages.values()):
        raise UsageError(f"{truth}: no transcription for {output} (as truth.jsonl, ALTO, PAGE or .txt)")
    return Scored(pages, unread)


@dataclass(frozen=True)
class Difference:
    """How one run's rate differs from another's on the same pages. Below 0 is better."""

    change: float
    low: float
    high: float
    """The ends of a 95% interval, from resampling the pages."""
    better_pages: int
    worse_pages: int


def compare(pages: Mapping[str, Evaluation], others: Mapping[str, Evaluation], key: str) -> Difference:
    """The rate named `key` of `pages`, less that of `others`."""
    rates = [(pages[name].rates[key], others[name].rates[key]) for name in pages if pages[name].rates[key].length]
    gaps, lengths = np.array([(own.errors - other.errors, own.length) for own, other in rates]).T
    rng = np.random.default_rng(0)
    samples = (rng.integers(len(rates), size=len(rates)) for _ in range(_RESAMPLES))
    low, high = np.percentile([gaps[rows].sum() / lengths[rows].sum() for rows in samples], [2.5, 97.5])
    change, low, high = (round(float(value), 4) for value in (gaps.sum() / lengths.sum(), low, high))
    return Difference(change, low, high, int((gaps < 0).sum()), int((gaps > 0).sum()))
