"""Reading transcriptions and true boxes, in any of the forms that `evaluate` takes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nomread.document.errors import InputError, cause_of
from nomread.document.files import natural_order, read_text
from nomread.document.names import CORRECTABLE, RECORD, SET_ASIDE
from nomread.document.page import Box, Page
from nomread.edition.tokens import is_stray
from nomread.formats import importing, record
from nomread.language.script import IDEOGRAPH, syllables
from nomread.results.book_files import is_book_file

_SUFFIX = re.compile("|".join(f"{re.escape(s)}$" for s in (RECORD, ".gt.txt", *CORRECTABLE)), re.IGNORECASE)
_LABELLED_SETS = ("truth.jsonl", "boxes.jsonl")


@dataclass(frozen=True)
class Column:
    nom: str | None = None
    reading: str | None = None
    box: Box | None = None


@dataclass
class Truth:
    """What is known of one page."""

    columns: list[Column] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    """Of every character, the margins' too."""


def page_name(file_name: str) -> str:
    return _SUFFIX.sub("", file_name)


def parse_page(path: Path) -> Page:
    return record.parse(path) if path.name.endswith(RECORD) else importing.parse(path)


def _column(column: dict[str, Any]) -> Column:
    box = Box.around(2 * point for point in column["quad"]) if "quad" in column else None
    return Column(column.get("nom"), column.get("reading"), box)


def _labelled_set(path: Path) -> Iterator[tuple[str, Truth]]:
    for number, row in enumerate(read_text(path).split("\n"), 1):
        try:
            if row.strip():
                page = json.loads(row)
                columns = page.get("columns", []) if "boxes" in page else page["columns"]
                truth = Truth([*map(_column, columns)], [Box(*map(float, box)) for box in page.get("boxes", [])])
                yield Path(page["image"]).with_suffix("").as_posix(), truth
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            fault = f"line {number} is not a page with an image, and columns or boxes ({cause_of(error)})"
            raise InputError(path, fault) from None


def _of_file(path: Path) -> Truth:
    if path.suffix.lower() == ".txt":  # Hán-Nôm, Quốc ngữ, or both
        text = read_text(path)
        characters, spoken = len(IDEOGRAPH.findall(text)), len(syllables(text))
        nom = None if is_stray(characters, spoken) else text.replace("?", "")
        return Truth([Column(nom, None if is_stray(spoken, characters) else text)])
    page = parse_page(path)
    return Truth([Column(page.text.replace("?", ""), page.reading)], [glyph.box for glyph in page.all_glyphs])


def read_truths(path: Path) -> dict[str, Truth]:
    """By the name of each page's results."""
    sets = [path] if path.suffix == ".jsonl" else [path / name for name in _LABELLED_SETS if (path / name).is_file()]
    if sets:
        truths: dict[str, Truth] = {}
        for name, truth in (entry for labelled in sets for entry in _labelled_set(labelled)):
            known = truths.get(name, truth)
            truths[name] = Truth(truth.columns or known.columns, truth.boxes or known.boxes)
        return truths
    if path.is_file():
        return {page_name(path.name): _of_file(path)}
    found = {}
    # Of several files for one page, the last in this order is the likeliest to be the transcription.
    for pattern in ("*" + RECORD, "*.txt", "*.xml", "*.alto.xml", "*.gt.txt"):
        for file in sorted(path.rglob(pattern), key=natural_order):
            wanted = file.name[0] != "." and SET_ASIDE not in file.relative_to(path).parts and not is_book_file(file)
            if wanted and (file.suffix != ".xml" or importing.is_importable(file)):
                found[page_name(file.relative_to(path).as_posix())] = file
    return {name: _of_file(file) for name, file in found.items()}
