"""Every hook, with its contract.

A plugin is a module whose functions are named after these and marked `@hookimpl`. An implementation takes only the
arguments that it needs. Every stage may also take `settings` (the run's `Settings`) and `options` (the plugin's own
table in the `--plugin-settings` file). Boxes are in the pixels of `page.grey`.
"""

# mypy: disable-error-code="empty-body"

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pluggy
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.document.page import Box, Candidate, Line, Reading, Region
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


@hookspec
def setup(settings: Settings, options: Options) -> None:
    """Called once in each process before any page, if the plugin is chosen. Raise to refuse wrong options."""


@hookspec(firstresult=True)
def models(settings: Settings, options: Options) -> Sequence[Path]:
    """The files of weights or tables that the plugin uses.

    Each record names them with their hashes, and pages are read again when one of them changes.
    """


@hookspec(firstresult=True)
def prepare(scan: Image, settings: Settings, options: Options) -> PreparedPage:
    """Make a scan (mode "L" or "RGB") upright and of a workable size."""


@hookspec(firstresult=True)
def binarise(page: PreparedPage, settings: Settings, options: Options) -> Ink:
    """True where there is ink, in the shape of `page.grey`."""


@hookspec(firstresult=True)
def layout(page: PreparedPage, ink: Ink, settings: Settings, options: Options) -> Sequence[Region]:
    """The regions that hold text, in reading order and without lines. Where two overlap, the smaller owns the spot."""


@hookspec(firstresult=True)
def lines(
    page: PreparedPage, ink: Ink, regions: Sequence[Region], settings: Settings, options: Options
) -> Sequence[Sequence[Line]]:
    """For each region, its lines in reading order, without glyphs."""


@hookspec(firstresult=True)
def glyphs(
    page: PreparedPage, ink: Ink, regions: Sequence[Region], settings: Settings, options: Options
) -> Sequence[Sequence[Box]]:
    """For each line of each region in turn, the box of each character, in reading order."""


@hookspec(firstresult=True)
def classify(
    page: PreparedPage, ink: Ink, boxes: Sequence[Box], settings: Settings, options: Options
) -> Sequence[Sequence[Candidate]]:
    """For each box, its candidates, best first, with confidences from 0 to 1.

    No candidates means that the box holds no character, and drops it. 〓 stands for one that cannot be read.
    """


@hookspec(firstresult=True)
def postprocess(passage: Sequence[Line], settings: Settings, options: Options) -> Sequence[Sequence[Candidate]]:
    """For each glyph of each line in turn, its candidates ranked afresh. The lines are consecutive text."""


@hookspec(firstresult=True)
def transliterate(text: Sequence[Sequence[str]], settings: Settings, options: Options) -> Sequence[Reading]:
    """A reading for each character of each line in turn. The lines are consecutive text."""


@hookspec
def readers() -> Sequence[Reader]:
    """Kinds of input file. Those of every installed plugin apply, and they override the built-in ones."""


@hookspec
def writers() -> Sequence[Writer | BookWriter]:
    """Output formats, for `--format`."""
