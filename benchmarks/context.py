"""What context mends and breaks, and how true the readings' confidences are: `python -m benchmarks.context`."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

import nomread
from nomread.document.page import DOUBTFUL
from nomread.evaluation.rates import Evaluation, ideographs
from nomread.evaluation.truth import Column, read_truths
from nomread.language.lexicon import lexicon
from nomread.language.script import spelling_key, syllables
from training.sources import DATA

WITH_CHARACTERS, WITH_READINGS = (
    ("new-verse", "new-han", "seen-verse", "seen-prose"),
    ("new-verse", "new-print", "new-brush"),
)
CLEAR, SURE = 0.97, 0.9


def _pages(name: str, postprocess: str = "context") -> Iterator[tuple[Sequence[Column], nomread.Page]]:
    truths, paths = read_truths(DATA / "dev" / name), sorted((DATA / "dev" / name / "pages").iterdir())
    for path in paths:
        (page,) = nomread.read(path, use={"postprocess": postprocess})
        yield truths[path.stem].columns, page


def _paired(truth: Sequence[str], found: Sequence[str]) -> dict[int, str]:
    """The true item that each of those found stands for, if any."""
    blocks = (block for block in Levenshtein.opcodes(truth, found) if block.tag in ("equal", "replace"))
    return {b.dest_start + n: truth[b.src_start + n] for b in blocks for n in range(b.dest_end - b.dest_start)}


def _mended_and_broken(name: str) -> None:
    before, after, counts = Evaluation(), Evaluation(), Counter[str]()
    for (columns, plain), (_, page) in zip(_pages(name, "none"), _pages(name), strict=True):
        before.add(columns, plain.glyphs)
        after.add(columns, page.glyphs)
        pairs = [pair for pair in zip(plain.glyphs, page.glyphs, strict=True) if all(ideographs(g.text) for g in pair)]
        old, new = (ideographs("".join(pair[side].text for pair in pairs)) for side in (0, 1))
        for place, true in _paired(ideographs("".join(column.nom or "" for column in columns)), old).items():
            was, now = (text == true or lexicon().are_variants(text, true) for text in (old[place], new[place]))
            change = {(False, True): "mended", (True, False): "broken"}.get((was, now))
            for kind in ("", "clear ") if pairs[place][0].confidence >= CLEAR else ("",):
                counts.update([f"{kind}right"] * was + [f"{kind}{change}"] * bool(change))
    removed = 1 - after.misread.errors / before.misread.errors
    print(
        f"{name}: misread {before.misread.value:.2%} to {after.misread.value:.2%} ({removed:.0%} removed)", dict(counts)
    )


def _calibration(name: str) -> None:
    judged = []
    for columns, page in _pages(name):
        if all(column.reading for column in columns):
            truth = [spelling_key(syllable) for column in columns for syllable in syllables(column.reading or "")]
            glyphs = [glyph for glyph in page.glyphs if glyph.reading]
            found = [spelling_key(glyph.reading) for glyph in glyphs]
            true = _paired(truth, found)
            judged += [(glyph.reading_confidence, true.get(n) == found[n]) for n, glyph in enumerate(glyphs)]
    confidence, right = np.array(judged).T
    for label, chosen in ((f"{SURE} or more", confidence >= SURE), (f"under {DOUBTFUL}", confidence < DOUBTFUL)):
        print(f"{name}: readings marked {label}: {chosen.mean():.0%}, of which right {right[chosen].mean():.1%}")


if __name__ == "__main__":
    for book in WITH_CHARACTERS:
        _mended_and_broken(book)
    for book in WITH_READINGS:
        _calibration(book)
