"""Where the training data lies, and how its files are read. Nothing here opens the `dev` sets."""

import csv
import json
import os
import re
import unicodedata
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import UNREADABLE
from nomread.language.script import IDEOGRAPH

ROOT = Path(__file__).resolve().parents[1]
DATA = Path(os.environ.get("NOMREAD_DATA", ROOT.parent / "shared" / "data"))
OUTPUT = Path(os.environ.get("NOMREAD_OUTPUT", ROOT))
"""What the recipe makes goes where it ships from, or to the same places under another folder."""
CACHE = OUTPUT / ".cache" / "training"
MODELS = OUTPUT / "nomread" / "models"
DICTIONARIES = OUTPUT / "dictionaries"
CHECKPOINTS = OUTPUT / "training" / "checkpoints"

BOOKS = ("kieu-1866", "kieu-1871", "kieu-1872", "kieu-1902", "dai-viet-su-ky", "truyen-cac-thanh", "cac-thanh-truyen")
"""The books that have a transcription and no character boxes."""
_HELD_OUT_ONE_IN = 25
ILLEGIBLE = "?"
Decompositions = dict[str, tuple[str, list[str]]]
_RELATIONS_WORST_FIRST = ["variant", "base+reading_mark", "reencoded", "same"]


def in_folder(folder: Path, name: str) -> Path:
    """Where a file may be written."""
    folder.mkdir(parents=True, exist_ok=True)
    return folder / name


def cached(name: str) -> Path:
    return in_folder(CACHE, name)


def read_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def labelled_pages(book: str, labels: str = "truth") -> Iterator[dict[str, Any]]:
    """The record of each page of a training set: its "truth" or its "boxes"."""
    yield from map(json.loads, (DATA / "train" / book / f"{labels}.jsonl").read_text(encoding="utf-8").splitlines())


def page_names(book: str) -> list[str]:
    return sorted(path.name for path in (DATA / "train" / book / "pages").iterdir())


def is_held_out(book: str, image: str) -> bool:
    """Whether a page is kept for validation. No network learns from it."""
    return zlib.crc32(f"{book}/{image}".encode()) % _HELD_OUT_ONE_IN == 0


def page_image(book: str, name: str) -> NDArray[np.uint8]:
    return np.asarray(cv2.imread(str(DATA / "train" / book / "pages" / name), cv2.IMREAD_GRAYSCALE), np.uint8)


@cache
def standard_forms() -> dict[int, str]:
    """The standard character for each private-use code that has one."""
    rows = read_tsv(DATA / "chars" / "pua_to_unicode.tsv")
    rows.sort(key=lambda row: _RELATIONS_WORST_FIRST.index(row["relation"]))
    return {ord(row["pua"]): row["unicode"] for row in rows}


def characters(text: str) -> list[str]:
    """The ideographs of a transcription in standard Unicode, with ILLEGIBLE for each that nobody could read."""
    text = re.sub(rf"\[(\?|UNK|[^\]]*/[^\]]*)\]|[-\ufffd{UNREADABLE}]", ILLEGIBLE, text)
    text = unicodedata.normalize("NFC", text.translate(standard_forms()))
    return [character for character in text if character == ILLEGIBLE or IDEOGRAPH.match(character)]


@cache
def decompositions() -> Decompositions:
    """Each character's layout operator (⿰, ⿱ …) and the components that it joins."""
    found = {}
    for row in read_tsv(DATA / "chars" / "ids_yibai_lv1.tsv"):
        sequence = re.sub(r"#?\([^)]*\)|\{[^}]*\}|\[[^\]]*\]", "", row["ids"].split(";")[0])
        if sequence and "⿰" <= sequence[0] <= "⿻":
            found[row["char"]] = (sequence[0], [part for part in sequence[1:] if not "⿰" <= part <= "⿿"])
    return found
