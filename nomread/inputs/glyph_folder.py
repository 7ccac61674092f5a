"""A folder of labelled glyph images: one subfolder a class, named after it."""

import unicodedata
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.errors import InputError
from nomread.document.files import natural_order
from nomread.document.settings import Limits
from nomread.inputs import readers as built_in
from nomread.inputs.discovery import find_inputs
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import Opener
from nomread.language.script import IDEOGRAPH
from nomread.vision.crops import CROP_SIZE, SMALLEST_BOX, cut_glyphs


def crop_of(grey: NDArray[np.uint8], size: int = CROP_SIZE) -> NDArray[np.uint8]:
    """The classifier's crop of an image of one glyph, however wide its margins and whichever its polarity."""
    level, _ = cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)
    rim = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
    if np.mean(rim <= level) > 0.6:
        grey, level = ~grey, 254 - level
    ink = grey <= level
    left, top, width, height = cv2.boundingRect(ink.astype(np.uint8)) if ink.any() else (0, 0, *grey.shape[::-1])
    margin = max(width, height)
    padded = np.pad(grey, margin, constant_values=np.median(grey[~ink]) if not ink.all() else 255)
    centre = np.array([left + width / 2, top + height / 2]) + margin
    half = np.maximum([width, height], SMALLEST_BOX * margin) / 2
    return np.asarray(cut_glyphs(padded, [[*(centre - half), *(centre + half)]], size)[0])


def folder_name(label: str) -> str:
    """The name of a class's subfolder."""
    safe = all(IDEOGRAPH.match(character) or unicodedata.combining(character) for character in label)
    return label if safe else "".join(f"U+{ord(character):04X}" for character in label)


def _label(folder: Path) -> str:
    """A name such as U+41 stands for its character, for those that a file system forbids or folds together."""
    name = unicodedata.normalize("NFC", folder.name)
    try:
        return "".join(chr(int(code, 16)) for code in name.split("U+")[1:]) if name.startswith("U+") else name
    except ValueError, OverflowError:
        raise InputError(folder, "not a Unicode code point") from None


def read_glyph_folder(folder: str | Path, size: int = CROP_SIZE) -> tuple[NDArray[np.uint8], list[str]]:
    """The crop, of `size` × `size` pixels, and the label of every image."""
    folder, crops, labels = Path(folder), [], []
    readers = {suffix: reader for reader in built_in.readers() for suffix in reader.suffixes if suffix != ".pdf"}
    with closing(Opener(readers, Limits())) as opener:
        for path in sorted((item.path for item in find_inputs([folder], readers)), key=natural_order):
            parts = path.relative_to(folder).parts
            if len(parts) < 2:
                raise InputError(path, "has no class; put each glyph image in a subfolder named after its character")
            crops.append(crop_of(np.asarray(grey_or_rgb(opener.load(path, None)).convert("L")), size))
            labels.append(_label(folder / parts[0]))
    return np.array(crops), labels
