"""What a user has taught, and its folder: model.json and glyphs.npz.

These keep the glyph images and the text, and nothing that depends on the shipped networks. So a model outlives any
change to those networks.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nomread.document.files import replacing, write_atomically
from nomread.vision.crops import CROP_SIZE

FORMAT, FORMAT_VERSION = "nomread-lessons", 2


@dataclass(frozen=True)
class Lessons:
    load_crops: Callable[[], NDArray[np.uint8]]
    labels: list[str]
    """Each crop's character; empty if only its syllable is known."""
    syllables: list[str]
    """For each crop with no label."""
    text: list[list[tuple[str, str]]]
    """Runs of (character, syllable) pairs; either is empty where it is not known."""

    def save(self, folder: Path) -> None:
        with replacing(folder / "glyphs.npz") as scratch, scratch.open("wb") as file:
            np.savez_compressed(file, crops=self.load_crops())
        about = {"labels": self.labels, "syllables": self.syllables, "text": self.text}
        content = json.dumps({"format": FORMAT, "version": FORMAT_VERSION} | about, ensure_ascii=False)
        write_atomically(folder / "model.json", content.encode())

    @classmethod
    def load(cls, folder: Path, about: dict[str, Any]) -> Lessons:
        """`about` is the content of model.json. Version 1 has a label for every crop, and no `syllables`."""
        labels, syllables = list(map(str, about["labels"])), list(map(str, about.get("syllables", [])))
        text = [[(str(character), str(syllable)) for character, syllable in run] for run in about["text"]]

        def load_crops() -> NDArray[np.uint8]:
            with np.load(folder / "glyphs.npz", allow_pickle=False) as arrays:
                return np.asarray(arrays["crops"], np.uint8).reshape(len(labels), CROP_SIZE, CROP_SIZE)

        return cls(load_crops, labels, syllables, text)
