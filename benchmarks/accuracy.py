"""Accuracy on the labelled dev sets, and where the errors lie: `python -m benchmarks.accuracy [-- READ OPTIONS]`."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

import nomread
from nomread.evaluation.rates import ideographs
from nomread.language.lexicon import lexicon
from nomread.language.script import REPETITION_MARKS, spelling_key, syllables
from nomread.stages.models import classifier
from training.sources import BOOKS, DATA, characters, labelled_pages

SETS = ("new-verse", "new-print", "new-brush", "new-han", "seen-verse", "seen-prose", "boxes")
SCORER = DATA.parent / "tools" / "score.py"
_COUNTS = {"not a class": (-1, -1), "0": (0, 0), "1–5": (1, 5), "6–50": (6, 50), "over 50": (51, 1 << 30)}


@cache
def _classes() -> set[str]:
    return set(classifier(None).classes)


def score(kind: str, truth: Path, output: Path) -> dict[str, float]:
    return dict(json.loads(subprocess.check_output([sys.executable, SCORER, kind, truth, output])))


def read(pages: Path, output: Path, *options: str) -> None:
    subprocess.run(
        [sys.executable, "-m", "nomread", "read", pages, "-o", output, "-f", "alto", *options],
        check=True,
        capture_output=True,
    )


def _judged(name: str, output: Path) -> Iterator[tuple[str, nomread.Glyph | None, bool]]:
    """Each true character (or syllable, where only those are known) with its glyph, and whether that is right.

    A glyph counts as right for a syllable that it can be read as, so that transliteration's errors are left out.
    """

    for row in (DATA / "dev" / name / "truth.jsonl").read_text(encoding="utf-8").splitlines():
        page = json.loads(row)
        glyphs = [
            g for g in nomread.load(output / f"{Path(page['image']).stem}.nomread.json").glyphs if ideographs(g.text)
        ]
        columns = page["columns"]
        if any("?" in column.get("nom", "") or column.keys() == {"quad"} for column in columns):
            continue
        if by_character := "nom" in columns[0]:
            truth, found = ideographs("".join(c["nom"] for c in columns)), ideographs("".join(g.text for g in glyphs))
        else:
            truth = [spelling_key(s) for column in columns for s in syllables(column["reading"])]
            found = [spelling_key(glyph.reading) for glyph in glyphs]
        for edit in Levenshtein.opcodes(truth, found):
            kind, start, stop, first, last = edit.tag, edit.src_start, edit.src_end, edit.dest_start, edit.dest_end
            for offset in range(max(stop - start, last - first)):
                token, glyph = (
                    truth[start + offset] if start < stop else "",
                    glyphs[first + offset] if first < last else None,
                )
                could_be = (
                    not by_character
                    and glyph
                    and any(spelling_key(s) == token and p > 0.01 for s, p in lexicon().chances(glyph.text).items())
                )
                yield token, glyph, kind == "equal" or bool(could_be)


def _analyse(name: str, output: Path, counts: Counter[str]) -> None:
    judged = list(_judged(name, output))
    confidence, right = np.array([(glyph.confidence, ok) for _, glyph, ok in judged if glyph]).T
    fifth = np.argsort(confidence, kind="stable")[: len(right) // 5]
    print(
        f"  marked 0.9 or more: {np.mean(confidence >= 0.9):.1%},"
        f" of which right: {right[confidence >= 0.9].mean():.1%};"
        f" errors in the least confident fifth: {(1 - right[fifth]).sum() / (1 - right).sum():.1%}"
    )

    def kind(token: str, glyph: nomread.Glyph | None) -> str:
        if not token or not glyph:
            return "extra" if glyph else "missed"
        if not characters(token):
            return "misread"
        if token not in _classes():
            return "not a class"
        if (
            token in lexicon().variants(glyph.text)
            or [*lexicon().chances(token)][-1:] == [*lexicon().chances(glyph.text)][-1:]
        ):
            return "another form of the same word"
        return (
            "among the runners-up" if token in dict(glyph.candidates) or glyph.text in REPETITION_MARKS else "misread"
        )

    kinds = Counter(kind(token, glyph) for token, glyph, ok in judged if not ok)
    print("  errors:", ", ".join(f"{label} {count / len(judged):.1%}" for label, count in kinds.most_common()))
    if known := [(counts[token] if token in _classes() else -1, ok) for token, _, ok in judged if characters(token)]:
        seen, right = np.array(known).T
        bands = {label: right[(low <= seen) & (seen <= high)] for label, (low, high) in _COUNTS.items()}
        print(
            "  by training count:",
            ", ".join(f"{k}: {1 - v.mean():.1%} of {len(v)}" for k, v in bands.items() if len(v)),
        )


def _wild_lines(output: Path, *options: str) -> None:
    """Lines of archive photographs, which must be read exactly but for variant forms."""
    table = (DATA / "dev" / "wild-lines.tsv").read_text(encoding="utf-8").splitlines()[1:]
    read(DATA / "wild", output, *options)
    wrong = []
    for image, truth in (row.split("\t") for row in table):
        lines = (ideographs(line.text) for line in nomread.load(output / f"{Path(image).stem}.nomread.json").lines)
        if not any(len(line) == len(truth) and all(map(_same_character, truth, line, strict=True)) for line in lines):
            wrong.append(f"{image} {truth}")
    print(f"wild: {len(wrong)} of {len(table)} lines wrong", *wrong, sep="\n  ")


def _same_character(expected: str, found: str) -> bool:
    words = lexicon()
    return words.are_variants(expected, found) or words.family(expected) == words.family(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", default=",".join(SETS))
    parser.add_argument("--output", type=Path, help="keep the results here")
    parser.add_argument("options", nargs="*", help="passed to `nomread read`")
    arguments = parser.parse_args()
    counts = Counter(
        c
        for book in BOOKS
        for page in labelled_pages(book)
        for column in page["columns"]
        for c in characters(column.get("nom", ""))
    )
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.sets.split(","):
            output, began = (arguments.output or Path(scratch)) / name, time.monotonic()
            read(DATA / "dev" / name / "pages", output, *arguments.options)
            seconds = time.monotonic() - began
            print(
                name, score("boxes" if name == "boxes" else "misread", DATA / "dev" / name, output), f"{seconds:.1f} s"
            )
            if name != "boxes":
                _analyse(name, output, counts)
        _wild_lines((arguments.output or Path(scratch)) / "wild", *arguments.options)
        for table in sorted(DATA.glob("text/dev/*.tsv")) if not arguments.options else ():
            lines = [row.split("\t")[0] for row in table.read_text(encoding="utf-8").splitlines()[1:]]
            Path(scratch, "text").write_text(nomread.transliterate("\n".join(lines)) + "\n", encoding="utf-8")
            print(table.stem, score("text", table, Path(scratch, "text")))


if __name__ == "__main__":
    main()
