"""The choices that decide how pages are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from nomread.document.errors import InputError, UsageError
from nomread.document.page import Language

MAX_PIXELS = 400_000_000
MAX_PAGES = 20_000
PAGE_SECONDS = 300
"""After this long a page is given up."""

LineDirection = Literal["vertical", "horizontal"]
RowDirection = Literal["left-to-right", "right-to-left"]
RegisterOrder = Literal["down", "across"]
"""Each column down through all the registers, as in verse; or one whole register after another."""


@dataclass(frozen=True)
class Settings:
    use: Mapping[str, str] = field(default_factory=dict)
    """The implementation's name for each stage that is not to have its default."""
    model: Path | None = None
    language: Language | None = None
    """None lets each passage be Nôm or Hán."""
    direction: LineDirection | None = None
    device: Literal["cpu", "gpu"] = "cpu"
    dictionaries: tuple[Path, ...] = ()
    plugin_files: tuple[Path, ...] = ()
    plugin_options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each plugin's own settings, by its name."""
    rows: RowDirection | None = None
    registers: RegisterOrder | None = None

    def __post_init__(self) -> None:
        kinds = {"language": Language, "direction": LineDirection, "rows": RowDirection, "registers": RegisterOrder}
        for name, allowed in ((name, get_args(kind)) for name, kind in kinds.items()):
            if getattr(self, name) not in (None, *allowed):
                raise UsageError(f"{name} must be None or one of {allowed}, not {getattr(self, name)!r}")


@dataclass(frozen=True)
class Limits:
    """Past these, a file is refused from its header."""

    pixels: int = MAX_PIXELS
    pages: int = MAX_PAGES

    def check_pixels(self, size: Sequence[int], path: Path) -> None:
        if size[0] * size[1] > self.pixels:
            raise InputError(path, f"{size[0]} × {size[1]} pixels is over the limit of {self.pixels:,} (--max-pixels)")

    def check_pages(self, count: int, path: Path) -> None:
        if count > self.pages:
            raise InputError(path, f"more pages than the limit of {self.pages:,} (--max-pages)")
