"""Every hook, with its contract.

A plugin is a module whose functions are named after these and marked `@hookimpl`. An implementation takes only the
arguments that it needs. Every hook may take `settings` (the run's `Settings`) and `options` (the plugin's own table in
the `--plugin-settings` file). Up to `recognise`, boxes are in the pixels of `page.grey`, and `scan` is the image as it
came, in colour and at full resolution. Those stages may also take `warn`, and call it with a doubt about the page.
"""

# mypy: disable-error-code="empty-body"

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pluggy
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.document.page import Box, Candidate, Detection, Glyph, Line, Reading, Region
from nomread.document.settings import Settings
from nomread.plugin.file_types import BookWriter, Reader, Writer

hookspec = pluggy.HookspecMarker("nomread")
hookimpl = pluggy.HookimplMarker("nomread")

Ink = NDArray[np.bool_]
Options = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class PreparedPage:
    grey: NDArray[np.uint8]
    """Upright, and dark on light."""
    to_source: NDArray[np.float64]
    """The 2 × 3 affine map from `grey` to the scan."""
    character_size: float
    """The usual side of a character in `grey`."""
    perspective: tuple[float, float] = (0.0, 0.0)
    """For a page photographed at a slant, what `to_source` gives is divided by 1 + these times x and y."""
    inverted: bool = False
    """The scan is light on dark."""
    coloured: NDArray[np.uint8] | None = None
    """How much darker coloured ink makes each pixel of `grey`. After `detect`, all but writing is lifted off."""
    show_through: bool = False
    """Any faint writing is that of the leaf's other side."""

    @property
    def homography(self) -> NDArray[np.float64]:
        """The whole 3 × 3 map from `grey` to the scan."""
        return np.vstack([self.to_source, [*self.perspective, 1]])

    def in_scan(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Points of `grey`, whose last axis is x and y, in the pixels of the scan."""
        mapped = points @ self.homography[:, :2].T + self.homography[:, 2]
        return np.asarray(mapped[..., :2] / mapped[..., 2:])


class Rejected(NamedTuple):
    """Given in place of candidates, for a box that is not text. It stays in the record with this reason."""

    reason: str
    candidates: Sequence[Candidate] = ()


class Voiced(NamedTuple):
    """Given by `postprocess` in place of candidates, if it has found the best one's reading too."""

    candidates: Sequence[Candidate]
    reading: Reading


Answer = Sequence[Candidate] | Rejected
RunStage = Callable[..., Any]
"""Runs the chosen implementation of a stage, by its name, on this page and with any further arguments given."""
ReadBoxes = Callable[[PreparedPage, Sequence[Box]], Sequence[Glyph]]
"""Reads single characters with whichever classifier or recogniser is chosen."""
Warn = Callable[[str], None]
"""Adds a sentence to the page's `warnings`."""


def as_glyph(box: Box, answer: Answer) -> Glyph:
    if isinstance(answer, Rejected):
        return Glyph(box, tuple(answer.candidates), rejected=answer.reason)
    return Glyph(box, tuple(answer))


@hookspec
def setup(settings: Settings, options: Options) -> None:
    """Called once in each process before any page, if the plugin is chosen. Raise to refuse wrong options."""


@hookspec(firstresult=True)
def models(settings: Settings, options: Options) -> Sequence[Path]:
    """The files of weights or tables that the plugin uses.

    Each record names them with their hashes, and pages are read again when one of them changes.
    """


@hookspec(firstresult=True)
def prepare(scan: Image, read_boxes: ReadBoxes, warn: Warn, settings: Settings, options: Options) -> PreparedPage:
    """Make a scan (mode "L" or "RGB") upright and of a workable size."""


@hookspec(firstresult=True)
def binarise(scan: Image, page: PreparedPage, warn: Warn, settings: Settings, options: Options) -> Ink:
    """True where there is ink, in the shape of `page.grey`."""


@hookspec(firstresult=True)
def detect(
    scan: Image, page: PreparedPage, ink: Ink, warn: Warn, settings: Settings, options: Options
) -> Sequence[Detection]:
    """The characters of the whole page, in any order. One that is doubted is marked `rejected`, not left out."""


@hookspec(firstresult=True)
def layout(
    scan: Image,
    page: PreparedPage,
    ink: Ink,
    detections: Sequence[Detection],
    read_boxes: ReadBoxes,
    warn: Warn,
    settings: Settings,
    options: Options,
) -> Sequence[Region]:
    """The regions that hold text, in reading order and without lines. Where two overlap, the smaller owns the spot.

    A region is "vertical" or "horizontal". Which way its rows run is settled once they have been read.
    """


@hookspec(firstresult=True)
def lines(
    scan: Image,
    page: PreparedPage,
    ink: Ink,
    detections: Sequence[Detection],
    regions: Sequence[Region],
    warn: Warn,
    settings: Settings,
    options: Options,
) -> Sequence[Sequence[Line]]:
    """For each region, its lines in reading order, without glyphs."""


@hookspec(firstresult=True)
def recognise(
    scan: Image,
    page: PreparedPage,
    ink: Ink,
    detections: Sequence[Detection],
    regions: Sequence[Region],
    run: RunStage,
    warn: Warn,
    settings: Settings,
    options: Options,
) -> Sequence[Sequence[Glyph]]:
    """For each line of each region in turn, its glyphs with their boxes and candidates, in reading order.

    The default runs `glyphs` and `classify`, and any other replaces those two. A glyph whose text is several
    characters is shared out evenly over its box. A glyph that is given a reading keeps it.
    """


@hookspec(firstresult=True)
def glyphs(
    scan: Image,
    page: PreparedPage,
    ink: Ink,
    detections: Sequence[Detection],
    regions: Sequence[Region],
    warn: Warn,
    settings: Settings,
    options: Options,
) -> Sequence[Sequence[Box]]:
    """For each line of each region in turn, the box of each character, in reading order."""


@hookspec(firstresult=True)
def classify(
    scan: Image,
    page: PreparedPage,
    ink: Ink,
    detections: Sequence[Detection],
    boxes: Sequence[Box],
    regions: Sequence[Region],
    trial: bool,
    warn: Warn,
    settings: Settings,
    options: Options,
) -> Sequence[Answer]:
    """For each box, its candidates, best first, with confidences from 0 to 1. `regions` has the same boxes in lines.

    `Rejected`, or no candidates, takes a box out of the text. 〓 stands for a character that cannot be read.
    In a `trial`, `prepare` only wants to know which way up the page is most legible, so rough answers will do.
    """


@hookspec(firstresult=True)
def postprocess(passage: Sequence[Line], settings: Settings, options: Options) -> Sequence[Answer | Voiced]:
    """For each glyph of each line in turn, its candidates ranked afresh. The lines are consecutive text."""


@hookspec(firstresult=True)
def transliterate(
    text: Sequence[Sequence[str]],
    candidates: Sequence[Sequence[Sequence[Candidate]]],
    notes: Sequence[bool],
    proposed: Sequence[Reading] | None,
    settings: Settings,
    options: Options,
) -> Sequence[Reading]:
    """A reading for each character of each line in turn. `candidates` has each character with its runners-up.

    `notes` says which lines are halves of double-line notes. `proposed` has the readings that `postprocess` found, if
    it gave one for every character.
    """


@hookspec
def readers(settings: Settings, options: Options) -> Sequence[Reader]:
    """Kinds of input file. Those of every installed plugin apply, and they override the built-in ones."""


@hookspec
def writers(settings: Settings, options: Options) -> Sequence[Writer | BookWriter]:
    """Output formats, for `--format`."""
