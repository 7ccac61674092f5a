"""The Python interface. docs/python.md shows it in use."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from nomread.document.errors import UsageError
from nomread.document.files import digest
from nomread.document.names import RECORD
from nomread.document.page import Language, Page
from nomread.document.settings import Limits, LineDirection, RegisterOrder, RowDirection, Settings
from nomread.formats import importing, record
from nomread.inputs.discovery import find_inputs
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import Opener
from nomread.pipeline.reading import Pipeline
from nomread.pipeline.typed_text import transliterate_lines
from nomread.plugin.file_types import Writer
from nomread.plugin.registry import Registry
from nomread.results.edits import save_given
from nomread.results.listing import relative_source
from nomread.results.receipts import State
from nomread.results.store import Store

PathLike = str | os.PathLike[str]


def read(
    source: PathLike | Image.Image | NDArray[np.uint8],
    *,
    use: Mapping[str, str] | None = None,
    model: PathLike | None = None,
    language: Language | None = None,
    direction: LineDirection | None = None,
    rows: RowDirection | None = None,
    registers: RegisterOrder | None = None,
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
        rows=rows,
        registers=registers,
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
    passed: list[Path] = []
    inputs = find_inputs([Path(source)], registry.readers(), passed)
    for path in passed:
        warnings.warn(f"{path} looks like a page, but nomread reads no such file", stacklevel=2)

    def pages() -> Iterator[Page]:
        with closing(Opener(registry.readers(), limits or Limits())) as opener:
            for item in inputs:
                scans, content = opener.scans(item.path), digest(item.path)
                for number in range(1, scans.count + 1) if scans.numbered else [None]:
                    scan = grey_or_rgb(opener.load(item.path, number))
                    yield replace(pipeline.read(scan, str(item.path.absolute()), number), scan_sha256=content)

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


def save(
    page: Page,
    stem: PathLike,
    formats: Iterable[str] = ("alto", "hocr", "txt"),
    *,
    plugins: Iterable[PathLike] = (),
    plugin_settings: Mapping[str, Mapping[str, Any]] | None = None,
) -> list[Path]:
    """Write the record and other page formats as `stem` plus their suffixes. Formats written earlier follow.

    Returns the files that now hold this page. One that a person has changed is left alone, and is not among them.
    """
    stem, formats = Path(stem), list(formats)
    settings = Settings(plugin_files=tuple(map(Path, plugins)), plugin_options=plugin_settings or {})
    with closing(Store(Registry(settings))) as store:
        known = [name for name, writer in store.writers.items() if isinstance(writer, Writer)]
        if unknown := set(formats).difference(known):
            raise UsageError(f"unknown page format {unknown.pop()!r}; known: {', '.join(known)}")
        page = replace(page, source=relative_source(Path(page.source), stem.parent)) if page.source else page
        with store.open(stem) as stored:
            saved = save_given(store, stored, page, store.page_suffixes(formats))
        if not saved:
            return []
        suffixes = dict.fromkeys([RECORD, *(store.writers[name].suffix for name in formats)])
        return [saved.files.path(suffix) for suffix in suffixes if saved.files.state(suffix) is State.CURRENT]
