"""The choices that decide how pages are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from nomread.document.errors import InputError, UsageError
from nomread.document.page import Direction, Language

MAX_PIXELS = 400_000_000
MAX_PAGES = 20_000


@dataclass(frozen=True)
class Settings:
    use: Mapping[str, str] = field(default_factory=dict)
    """The implementation's name for each stage that is not to have its default."""
    model: Path | None = None
    language: Language | None = None
    """None lets each passage be Nôm or Hán."""
    direction: Direction | None = None
    device: Literal["cpu", "gpu"] = "cpu"
    dictionaries: tuple[Path, ...] = ()
    plugin_files: tuple[Path, ...] = ()
    plugin_options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each plugin's own settings, by its name."""

    def __post_init__(self) -> None:
        for name, allowed in (("language", get_args(Language)), ("direction", get_args(Direction))):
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
