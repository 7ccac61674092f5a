"""What a user has taught, and its folder: model.json and glyphs.npz.

The folder keeps the glyph images and the text, and nothing that depends on the shipped networks. The classifier is
adapted to them each time that it is loaded, so a model outlives any change to those networks.
"""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nomread.document.files import replacing, write_atomically
from nomread.vision.crops import CROP_SIZE

FORMAT, FORMAT_VERSION = "nomread-lessons", 1


@dataclass(frozen=True)
class Lessons:
    crops: NDArray[np.uint8]
    labels: list[str]
    text: list[list[tuple[str, str]]]
    """Each page's (character, syllable) pairs; either is empty where it is not known."""

    def save(self, folder: Path) -> None:
        with replacing(folder / "glyphs.npz") as scratch, scratch.open("wb") as file:
            np.savez_compressed(file, crops=self.crops)
        about = {"format": FORMAT, "version": FORMAT_VERSION, "labels": self.labels, "text": self.text}
        write_atomically(folder / "model.json", json.dumps(about, ensure_ascii=False).encode())

    @classmethod
    def load(cls, folder: Path, about: dict[str, list[object]]) -> "Lessons":
        from pydantic import TypeAdapter

        labels, text = TypeAdapter(tuple[list[str], list[list[tuple[str, str]]]]).validate_python(
            (about["labels"], about["text"])
        )
        with np.load(folder / "glyphs.npz", allow_pickle=False) as arrays:
            return cls(arrays["crops"].astype(np.uint8).reshape(len(labels), CROP_SIZE, CROP_SIZE), labels, text)
