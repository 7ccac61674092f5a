"""Labelled images of the glyphs and lines of checked pages."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from nomread.document.errors import InputError, UsageError
from nomread.document.files import replacing, write_atomically
from nomread.document.names import printable
from nomread.document.page import UNREADABLE, Box, Page
from nomread.formats.markup import numbered, whole
from nomread.formats.pictures import as_printed
from nomread.inputs.glyph_folder import folder_name
from nomread.inputs.images import grey_or_rgb
from nomread.plugin.file_types import Result
from nomread.results.listing import stored_stems
from nomread.results.store import Store

_RIM = 0.05
"""The margin around each image, as a share of a character."""


@dataclass
class Exported:
    pages: int = 0
    lines: int = 0
    glyphs: int = 0
    faults: list[InputError] = field(default_factory=list)


def _save_crop(scan: Image.Image, box: Box, page: Page, path: Path, white_on_black: bool = False) -> None:
    rim = math.ceil(_RIM * min(box.width, box.height))
    left, top, right, bottom = whole(box)
    edges = (max(0, left - rim), max(0, top - rim), min(scan.width, right + rim), min(scan.height, bottom + rim))
    with replacing(path) as scratch:
        as_printed(scan.crop(edges), page, white_on_black).save(scratch, "PNG")


def _export_page(result: Result, name: str, output: Path) -> list[dict[str, Any]]:
    """Returns a row of the index for each image."""
    if result.fault:
        raise InputError(result.source, result.fault)
    page, scan, rows = result.page, grey_or_rgb(result.scan()), []
    for _, region, lines in numbered(page):
        for line_name, line in lines:
            stem = f"{name}-{line_name}"
            _save_crop(scan, line.box, page, output / "lines" / f"{stem}.png")
            write_atomically(output / "lines" / f"{stem}.gt.txt", f"{line.text}\n".encode())
            about = {"page": name, "role": "note" if line.note else region.role, "language": line.language}
            label = {"text": line.text, "reading": line.reading, "box": whole(line.box)}
            rows.append({"image": f"lines/{stem}.png", **label, **about})
            for number, glyph in enumerate(line.glyphs, 1):
                if glyph.text != UNREADABLE:
                    image = f"glyphs/{folder_name(glyph.text)}/{stem}g{number}.png"
                    _save_crop(scan, glyph.box, page, output / image, glyph.inverted)
                    label = {"text": glyph.text, "reading": glyph.reading, "box": whole(glyph.box)}
                    rows.append({"image": image, **label, **about})
    return rows


def export_images(store: Store, folder: Path, output: Path) -> Exported:
    if output.is_dir() and any(output.iterdir()):  # images from before a correction would stay, wrongly labelled
        raise UsageError(f"{output} is not empty; choose a new folder")
    exported, index = Exported(), []
    for stem in stored_stems(folder):
        try:
            stored = store.look(stem)
            if stored.require().checked:
                name = printable(stem.relative_to(folder).as_posix()).replace("\\", "%")
                index += _export_page(store.result(stored.require(), stored.files), name, output)
                exported.pages += 1
        except InputError as fault:
            exported.faults.append(fault)
    if not exported.pages and not exported.faults:
        raise UsageError(f"{folder}: no page is marked as checked; do that in `nomread review`")
    write_atomically(
        output / "index.jsonl", "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in index).encode()
    )
    exported.lines = sum(row["image"].startswith("lines/") for row in index)
    exported.glyphs = len(index) - exported.lines
    return exported
