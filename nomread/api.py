"""The Python interface. docs/python.md shows it in use."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from nomread.batch.store import PageFiles, relative_source
from nomread.document.errors import UsageError
from nomread.document.names import RECORD
from nomread.document.page import Direction, Language, Page
from nomread.document.settings import Limits, Settings
from nomread.formats import importing, record
from nomread.inputs.discovery import find_inputs
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import Opener
from nomread.pipeline.reading import Pipeline
from nomread.pipeline.typed_text import transliterate_lines
from nomread.plugin.file_types import Result, Writer
from nomread.plugin.registry import Registry

PathLike = str | os.PathLike[str]


def read(
    source: PathLike | Image.Image | NDArray[np.uint8],
    *,
    use: Mapping[str, str] | None = None,
    model: PathLike | None = None,
    language: Language | None = None,
    direction: Direction | None = None,
    dictionaries: Iterable[PathLike] = (),
    plugins: Iterable[PathLike] = (),
    plugin_settings: Mapping[str, Mapping[str, Any]] | None = None,
    device: Literal["cpu", "gpu"] = "cpu",
    limits: Limits | None = None,
) -> Iterator[Page]:
    """The pages of a file, of a folder of files, or of an image in memory (grey or RGB), one at a time.

    A wrong argument raises `UsageError` at once. A bad file raises `InputError` when its turn comes.
    """
    settings = Settings(
        use=use or {},
        model=Path(model) if model else None,
        language=language,
        direction=direction,
        device=device,
        dictionaries=tuple(map(Path, dictionaries)),
        plugin_files=tuple(map(Path, plugins)),
        plugin_options=plugin_settings or {},
    )
    registry = Registry(settings)
    pipeline = Pipeline(registry)
    if isinstance(source, np.ndarray | Image.Image):
        image = Image.fromarray(source) if isinstance(source, np.ndarray) else ImageOps.exif_transpose(source)
        return iter([pipeline.read(grey_or_rgb(image))])
    inputs = find_inputs([Path(source)], registry.readers())

    def pages() -> Iterator[Page]:
        with closing(Opener(registry.readers(), limits or Limits())) as opener:
            for item in inputs:
                scans = opener.scans(item.path)
                for number in range(1, scans.count + 1) if scans.numbered else [None]:
                    yield pipeline.read(grey_or_rgb(opener.load(item.path, number)), str(item.path.absolute()), number)

    return pages()


def transliterate(text: str, *, language: Language | None = None, dictionaries: Iterable[PathLike] = ()) -> str:
    """Quốc ngữ for Hán-Nôm text, line for line."""
    return "\n".join(
        transliterate_lines(
            text.split("\n"), Registry(Settings(language=language, dictionaries=tuple(map(Path, dictionaries))))
        )
    )


def load(path: PathLike) -> Page:
    """A stored page, from its record or from an ALTO or PAGE file."""
    path = Path(path)
    page = record.parse(path) if path.name.endswith(RECORD) else importing.parse(path)
    return replace(page, source=str((path.parent / page.source).resolve())) if page.source else page


def save(page: Page, stem: PathLike, formats: Iterable[str] = ("alto", "hocr", "txt")) -> list[Path]:
    """Write the record and other page formats as `stem` plus their suffixes.

    Returns the files that now hold this page. One that a person has changed is left alone, and is not among them.
    """
    registry, files = Registry(Settings()), PageFiles(Path(stem))
    writers = {name: writer for name, writer in registry.writers().items() if isinstance(writer, Writer)}
    if unknown := set(formats := ["json", *formats]) - writers.keys():
        raise UsageError(f"unknown page format {unknown.pop()!r}; known: {', '.join(writers)}")
    if files.receipt.corrected and not page.corrected:
        return []
    with closing(Opener(registry.readers(), Limits())) as opener:
        stored = replace(page, source=relative_source(Path(page.source), files.stem.parent)) if page.source else page
        result = Result(stored, files.stem, lambda: opener.load(Path(page.source), page.number))
        contents = {writers[name].suffix: writers[name].render(result) for name in formats}
    files.save(stored, contents)
    return [files.path(suffix) for suffix in contents if suffix not in files.edited(tuple(contents))]
