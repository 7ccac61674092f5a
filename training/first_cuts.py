"""First character boxes, before any network exists: `python -m training.first_cuts`.

Each transcribed column is cut into equal parts. That is right for woodblock columns of even pitch, so the others
(a skipped character, an untranscribed ○) are left unlabelled.
"""

from typing import Any

import numpy as np

from training.labels import LabelledPage, save_labels
from training.sources import BOOKS, ILLEGIBLE, characters, labelled_pages

_PITCH_TOLERANCE = 0.4
"""In characters, over a whole column."""


def _cut(book: str, record: dict[str, Any]) -> LabelledPage:
    page = LabelledPage(book, record["image"])
    columns = [(np.array(column["quad"], float), characters(column.get("nom", ""))) for column in record["columns"]]
    pitches = [(quad[3, 1] - quad[0, 1]) / len(text) for quad, text in columns if len(text) > 5]
    for quad, text in columns:
        top, bottom = quad[:2].mean(axis=0), quad[2:].mean(axis=0)
        length, width = bottom[1] - top[1], 0.9 * (quad[1, 0] - quad[0, 0])
        # Verse lines are justified, and the longest prose columns of a page are those without a ○.
        if not text or (book == "dai-viet-su-ky" and not _is_even(length, len(text), pitches)):
            page.unsure.append(quad.tolist())
            continue
        half = np.array([width, 0.95 * length / len(text)]) / 2
        for index, character in enumerate(text):
            centre = top + (bottom - top) * (index + 0.5) / len(text)
            repeated = index > 0 and text[index - 1] == character  # the page may have a repetition mark here
            page.add([*(centre - half), *(centre + half)], ILLEGIBLE if repeated else character)
    return page


def _is_even(length: float, count: int, pitches: list[float]) -> bool:
    return bool(pitches) and abs(length / float(np.percentile(pitches, 30)) - count) < _PITCH_TOLERANCE


def main() -> None:
    books = [book for book in BOOKS if book not in ("kieu-1902", "cac-thanh-truyen")]
    save_labels([_cut(book, record) for book in books for record in labelled_pages(book)])


if __name__ == "__main__":
    main()
