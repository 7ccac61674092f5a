"""First character boxes, before any network exists: `python -m training.first_cuts`.

Each transcribed column is cut into equal parts. That is right for woodblock columns of even pitch, so the others
(a skipped character, an untranscribed ○) are left unlabelled.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from training.labels import LabelledPage, save_labels
from training.sources import ILLEGIBLE, characters, labelled_pages

_WITH_PLACED_CHARACTERS = ("kieu-1866", "kieu-1871", "kieu-1872", "dai-viet-su-ky")
_PITCH_TOLERANCE = 0.4
"""In characters, over a whole column."""


def equal_parts(quad: NDArray[np.floating], count: int) -> list[list[float]]:
    top, bottom = quad[:2].mean(axis=0), quad[2:].mean(axis=0)
    half = np.array([0.9 * (quad[1, 0] - quad[0, 0]), 0.95 * (bottom[1] - top[1]) / count]) / 2
    centres = top + (bottom - top) * (np.arange(count)[:, None] + 0.5) / count
    return np.hstack([centres - half, centres + half]).tolist()  # type: ignore[no-any-return]


def _cut(book: str, record: dict[str, Any]) -> LabelledPage:
    page = LabelledPage(book, record["image"])
    columns = [(np.array(column["quad"], float), characters(column.get("nom", ""))) for column in record["columns"]]
    pitches = [(quad[3, 1] - quad[0, 1]) / len(text) for quad, text in columns if len(text) > 5]
    for quad, text in columns:
        length = quad[2:, 1].mean() - quad[:2, 1].mean()
        # Verse lines are justified, and the longest prose columns of a page are those without a ○.
        if not text or (book == "dai-viet-su-ky" and not _is_even(length, len(text), pitches)):
            page.unsure.append(quad.tolist())
            continue
        for index, (box, character) in enumerate(zip(equal_parts(quad, len(text)), text, strict=True)):
            repeated = index > 0 and text[index - 1] == character  # the page may have a repetition mark here
            page.add(box, ILLEGIBLE if repeated else character)
    return page


def _is_even(length: float, count: int, pitches: list[float]) -> bool:
    return bool(pitches) and abs(length / float(np.percentile(pitches, 30)) - count) < _PITCH_TOLERANCE


def main() -> None:
    save_labels([_cut(book, record) for book in _WITH_PLACED_CHARACTERS for record in labelled_pages(book)])


if __name__ == "__main__":
    main()
