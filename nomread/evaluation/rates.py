"""Counting errors against a transcription. docs/accuracy.md gives the rules."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, field

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from nomread.document.page import Box, Glyph
from nomread.evaluation.truth import Column
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, REPETITION_MARKS, spelling_key, syllables

_TOP = 5
_SAME_BOX = 0.5
"""Two boxes match if they share this much of the area that they cover."""


@dataclass
class Rate:
    errors: int = 0
    length: int = 0
    confusions: Counter[tuple[str, str]] = field(default_factory=Counter)
    """(truth, output) pairs; an empty string is a gap."""

    @property
    def value(self) -> float | None:
        return round(self.errors / self.length, 4) if self.length else None

    def add(
        self,
        truth: Sequence[str],
        output: Sequence[str],
        key: Callable[[str], str] = str,
        forgiven: Callable[[str, int], bool] = lambda expected, place: False,
    ) -> None:
        """`forgiven` is asked about each substitution, with the true item and the place of the one in the output."""
        self.length += len(truth)
        for edit in Levenshtein.editops([*map(key, truth)], [*map(key, output)]):
            expected = truth[edit.src_pos] if edit.tag != "insert" else ""
            if not (edit.tag == "replace" and forgiven(expected, edit.dest_pos)):
                self.errors += 1
                self.confusions[expected, output[edit.dest_pos] if edit.tag != "delete" else ""] += 1

    def include(self, other: Rate) -> None:
        self.errors, self.length = self.errors + other.errors, self.length + other.length
        self.confusions.update(other.confusions)


@dataclass
class BoxCounts:
    expected: int = 0
    found: int = 0
    matched: int = 0

    @property
    def f1(self) -> float | None:
        return round(2 * self.matched / (self.expected + self.found), 4) if self.expected else None

    def add(self, truth: Sequence[Box], output: Sequence[Box]) -> None:
        self.expected, self.found = self.expected + len(truth), self.found + len(output)
        edges, free = np.array(output, float).reshape(-1, 4), np.ones(len(output), bool)
        areas = (edges[:, 2:] - edges[:, :2]).prod(axis=1)
        for box in truth:
            starts: NDArray[np.float64] = np.maximum(edges[:, :2], box[:2])
            stops: NDArray[np.float64] = np.minimum(edges[:, 2:], box[2:])
            sides = stops - starts
            shared = sides.clip(0).prod(axis=1)
            covered = areas + box.width * box.height - shared
            is_same = shared >= _SAME_BOX * covered
            matching = np.flatnonzero(free & is_same)[:1]
            free[matching] = False
            self.matched += len(matching)


def ideographs(text: str) -> list[str]:
    """What the character error rate counts: ideographs in standard form, with repetition marks spelt out."""
    return list(re.sub(f"(.)[{REPETITION_MARKS}]", r"\1\1", "".join(IDEOGRAPH.findall(lexicon().standard_form(text)))))


def _comparable(columns: Sequence[Column], part: str, glyphs: Sequence[Glyph]) -> tuple[str, list[Glyph]]:
    """A column with an illegible character, or with no transcription, is left out on both sides."""
    usable = [c for c in columns if getattr(c, part) is not None and "?" not in (c.nom or "")]
    silent = [column.box for column in columns if column.box and column not in usable]
    heard = [glyph for glyph in glyphs if not any(box.contains(*glyph.box.centre) for box in silent)]
    return " ".join(getattr(column, part) for column in usable), heard


@dataclass
class Evaluation:
    pages: int = 0
    missing: int = 0
    """Pages with no output, which count as wholly wrong."""
    outside: int = 0
    """Characters of the main text that lie outside the transcribed block."""
    characters: Rate = field(default_factory=Rate)
    misread: Rate = field(default_factory=Rate)
    """Character errors, but for variant forms of the true character."""
    beyond_top: Rate = field(default_factory=Rate)
    """Character errors, but for glyphs that have the true character among their first five candidates."""
    syllables: Rate = field(default_factory=Rate)
    boxes: BoxCounts = field(default_factory=BoxCounts)

    @property
    def rates(self) -> dict[str, Rate]:
        return {"cer": self.characters, "misread": self.misread, "top5": self.beyond_top, "ser": self.syllables}

    def add(self, columns: Sequence[Column], found: Sequence[Glyph]) -> None:
        """Count one page's main text."""
        boxes, glyphs = [column.box for column in columns if column.box], found
        if boxes and len(boxes) == len(columns):
            block = Box.around(boxes)
            glyphs = [glyph for glyph in found if block.contains(*glyph.box.centre)]
        self.pages += 1
        self.missing += not found
        self.outside += len(found) - len(glyphs)
        self._add_characters(*_comparable(columns, "nom", glyphs))
        text, heard = _comparable(columns, "reading", glyphs)
        if truth := syllables(text):
            self.syllables.add(truth, syllables(" ".join(glyph.reading for glyph in heard)), spelling_key)

    def _add_characters(self, text: str, glyphs: Sequence[Glyph]) -> None:
        if not (truth := ideographs(text)):
            return
        words, output = lexicon(), ideographs("".join(glyph.text for glyph in glyphs))
        owners = [glyph for glyph in glyphs for _ in ideographs(glyph.text)]

        def among_first(expected: str, place: int) -> bool:
            return any(words.standard_form(text) == expected for text, _ in owners[place].candidates[:_TOP])

        self.characters.add(truth, output)
        self.misread.add(truth, output, forgiven=lambda expected, place: words.are_variants(expected, output[place]))
        self.beyond_top.add(truth, output, forgiven=among_first)

    def include(self, other: Evaluation) -> None:
        self.pages, self.missing = self.pages + other.pages, self.missing + other.missing
        self.outside += other.outside
        for rate, more in zip(self.rates.values(), other.rates.values(), strict=True):
            rate.include(more)
        self.boxes = BoxCounts(*map(sum, zip(astuple(self.boxes), astuple(other.boxes), strict=True)))
