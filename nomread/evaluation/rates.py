"""Error rates of stored results against a transcription. docs/accuracy.md gives the rules."""

import glob
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from nomread.document.errors import InputError, UsageError, cause_of
from nomread.document.files import natural_order, read_text
from nomread.document.names import CORRECTABLE, RECORD
from nomread.document.page import Box, Glyph, Page
from nomread.document.settings import Settings
from nomread.formats import importing, record
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, REPETITION_MARKS, spelling_key, syllables
from nomread.plugin.registry import Registry
from nomread.results.listing import stored_stems
from nomread.results.store import Store

_SUFFIX = re.compile("|".join(f"{re.escape(s)}$" for s in (RECORD, ".gt.txt", *CORRECTABLE)), re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    nom: str | None = None
    reading: str | None = None
    box: Box | None = None


@dataclass
class Rate:
    errors: int = 0
    length: int = 0
    confusions: Counter[tuple[str, str]] = field(default_factory=Counter)
    """(truth, output) pairs; an empty string is a gap."""

    @property
    def value(self) -> float | None:
        return round(self.errors / self.length, 4) if self.length else None

    def add(self, truth: Sequence[str], output: Sequence[str], key: Callable[[str], str] = str) -> None:
        edits = Levenshtein.editops([*map(key, truth)], [*map(key, output)])
        self.errors, self.length = self.errors + len(edits), self.length + len(truth)
        for edit in edits:
            self.confusions[
                truth[edit.src_pos] if edit.tag != "insert" else "",
                output[edit.dest_pos] if edit.tag != "delete" else "",
            ] += 1


@dataclass
class Evaluation:
    pages: int = 0
    missing: int = 0
    """Pages with no output, which count as wholly wrong."""
    outside: int = 0
    """Characters of the main text that lie outside the transcribed block."""
    characters: Rate = field(default_factory=Rate)
    syllables: Rate = field(default_factory=Rate)

    def add(self, columns: list[Column], found: list[Glyph]) -> None:
        """Count one page."""
        boxes, glyphs = [column.box for column in columns if column.box], found
        if boxes and len(boxes) == len(columns):
            block = Box.around(boxes)
            glyphs = [glyph for glyph in found if block.contains(*glyph.box.centre)]
        self.pages += 1
        self.missing += not found
        self.outside += len(found) - len(glyphs)
        for rate, part, own, split, key in (
            (self.characters, "nom", "text", ideographs, str),
            (self.syllables, "reading", "reading", syllables, spelling_key),
        ):
            # A column with an illegible character, or with no transcription, is left out on both sides.
            usable = [getattr(column, part) is not None and "?" not in (column.nom or "") for column in columns]
            silent = [column.box for column, use in zip(columns, usable, strict=True) if column.box and not use]
            if truth := split(
                " ".join(getattr(column, part) for column, use in zip(columns, usable, strict=True) if use)
            ):
                heard = (glyph for glyph in glyphs if not any(box.contains(*glyph.box.centre) for box in silent))
                rate.add(truth, split(" ".join(getattr(glyph, own) for glyph in heard)), key)


def ideographs(text: str) -> list[str]:
    """What the character error rate counts: ideographs in standard form, with repetition marks spelt out."""
    return list(re.sub(f"(.)[{REPETITION_MARKS}]", r"\1\1", "".join(IDEOGRAPH.findall(lexicon().standard_form(text)))))


def _labelled_set(path: Path) -> Iterator[tuple[str, list[Column]]]:
    for number, row in enumerate(read_text(path).split("\n"), 1):
        try:
            if row.strip():
                page = json.loads(row)
                yield (
                    Path(page["image"]).with_suffix("").as_posix(),
                    [
                        Column(
                            c.get("nom"),
                            c.get("reading"),
                            Box.around(2 * point for point in c["quad"]) if "quad" in c else None,
                        )
                        for c in page["columns"]
                    ],
                )
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise InputError(
                path, f"line {number} is not a page with an image and columns ({cause_of(error)})"
            ) from None


def _columns(path: Path) -> list[Column]:
    if path.suffix.lower() == ".txt":  # Hán-Nôm, Quốc ngữ, or both
        return [Column(re.sub("[?]", "", text := read_text(path)), text)]
    page = record.parse(path) if path.name.endswith(RECORD) else importing.parse(path)
    return [Column(page.text.replace("?", ""), page.reading)]


def _truths(path: Path) -> dict[str, list[Column]]:
    if (path / "truth.jsonl").is_file():
        path /= "truth.jsonl"
    if path.suffix == ".jsonl":
        return dict(_labelled_set(path))
    if path.is_file():
        return {_SUFFIX.sub("", path.name): _columns(path)}
    found = {}
    # Of several files for one page, the last in this order is the likeliest to be the transcription.
    for pattern in ("*" + RECORD, "*.txt", "*.xml", "*.alto.xml", "*.gt.txt"):
        for file in sorted(path.rglob(pattern), key=natural_order):
            if file.name[0] != "." and (file.suffix != ".xml" or importing.is_importable(file)):
                found[_SUFFIX.sub("", file.relative_to(path).as_posix())] = file
    return {name: _columns(file) for name, file in found.items()}


def _outputs(output: Path, name: str, stems: set[Path], store: Store) -> list[Page]:
    """The page of that name, or all the pages of a PDF or TIFF of that name."""
    if output.is_file():
        return [record.parse(output) if output.name.endswith(RECORD) else importing.parse(output)]
    if output / name in stems:
        return [store.look(output / name).require()]
    numbered = {Path(_SUFFIX.sub("", str(path))) for path in output.glob(f"{glob.escape(name)}-[0-9][0-9][0-9][0-9].*")}
    return [store.look(stem).require() for stem in sorted(numbered & stems)]


def evaluate(truth: Path, output: Path) -> Evaluation:
    for path in (truth, output):
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
    truths, evaluation, stems = _truths(truth), Evaluation(), set(stored_stems(output))
    store = Store(Registry(Settings()))
    if output.is_file() and len(truths) > 1:
        name = _SUFFIX.sub("", output.name)
        truths = {name: truths[name]} if name in truths else {}
    for name, columns in truths.items():
        evaluation.add(columns, [glyph for page in _outputs(output, name, stems, store) for glyph in page.glyphs])
    if not evaluation.characters.length and not evaluation.syllables.length:
        raise UsageError(f"{truth}: no transcription for {output} (as truth.jsonl, ALTO, PAGE or .txt)")
    return evaluation
