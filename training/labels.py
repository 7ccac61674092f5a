"""Character boxes on the training pages, as our own tools place them (model-labelled)."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from training.sources import ILLEGIBLE, cached


@dataclass
class LabelledPage:
    book: str
    image: str
    boxes: list[list[float]] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """The character in each box, or ILLEGIBLE where only the box is known."""
    unsure: list[list[list[float]]] = field(default_factory=list)
    """Polygons that hold text whose boxes are not all known."""
    margins: list[list[float]] = field(default_factory=list)
    """Boxes outside the transcribed text that the classifier reads with confidence."""
    measured: bool = False
    """Whether the boxes fit the ink, and are not just equal parts of a column."""
    whole: bool = True
    """Whether every character of the main text is either boxed or inside an `unsure` polygon."""

    def add(self, box: Iterable[float], text: str) -> None:
        self.boxes.append([round(float(edge), 1) for edge in box])
        self.texts.append(text)


def save_labels(pages: list[LabelledPage]) -> None:
    cached("labels.json").write_text(json.dumps([vars(page) for page in pages]), encoding="utf-8")
    print(dict(Counter(page.book for page in pages for text in page.texts if text != ILLEGIBLE)))


def load_labels() -> list[LabelledPage]:
    return [LabelledPage(**page) for page in json.loads(cached("labels.json").read_text(encoding="utf-8"))]
