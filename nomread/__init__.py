"""Offline OCR for Hán-Nôm books, with Quốc ngữ readings. The names here are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from nomread import offline  # noqa: F401
from nomread.document.errors import InputError, NomreadError, OutputError, PluginError, UsageError
from nomread.document.page import Box, Candidate, Correction, Detection, Glyph, Line, Page, Reading, Region
from nomread.document.settings import Limits, Settings
from nomread.version import VERSION

if TYPE_CHECKING:
    from nomread.api import load, read, save, transliterate
    from nomread.gann.features import glyph_features
    from nomread.inputs.glyph_folder import read_glyph_folder
    from nomread.pipeline.scan_crops import cut_scan
    from nomread.plugin.file_types import Book, BookWriter, Reader, Result, Scans, Writer
    from nomread.plugin.hooks import PreparedPage, Rejected, Voiced, hookimpl
    from nomread.vision.crops import cut_glyphs

__version__ = VERSION
__all__ = [
    "Book", "BookWriter", "Box", "Candidate", "Correction", "Detection", "Glyph", "InputError", "Limits", "Line",
    "NomreadError", "OutputError", "Page", "PluginError", "PreparedPage", "Reader", "Reading", "Region", "Rejected",
    "Result", "Scans", "Settings", "UsageError", "Voiced", "Writer", "cut_glyphs", "cut_scan", "glyph_features",
    "hookimpl", "load", "read", "read_glyph_folder", "save", "transliterate",
]  # fmt: skip

# These need NumPy and more, so they are imported on first use and `nomread --help` stays quick.
_HOMES = {
    "api": ("load", "read", "save", "transliterate"),
    "gann.features": ("glyph_features",),
    "inputs.glyph_folder": ("read_glyph_folder",),
    "plugin.file_types": ("Book", "BookWriter", "Reader", "Result", "Scans", "Writer"),
    "plugin.hooks": ("PreparedPage", "Rejected", "Voiced", "hookimpl"),
    "pipeline.scan_crops": ("cut_scan",),
    "vision.crops": ("cut_glyphs",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"nomread.{module}"), name)
        raise AttributeError(f"module 'nomread' has no attribute {name!r}")
