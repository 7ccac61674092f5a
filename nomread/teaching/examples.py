"""Finding the pages that a user has transcribed or proofread."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nomread.document.errors import InputError, UsageError
from nomread.document.files import natural_order, read_text
from nomread.document.names import RECORD, TEXT
from nomread.document.page import Page
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, reading_beside, syllables
from nomread.results.listing import result_folders, stored_stems
from nomread.results.receipts import Files, State
from nomread.results.store import Store

_TRANSCRIPTIONS = (".gt.txt", ".txt")


@dataclass(frozen=True)
class Example:
    """A page with its text. Where both are known, there is a syllable (perhaps empty) for each character."""

    image: Path
    number: int | None
    characters: list[str]
    syllables: list[str]


def _characters(text: str) -> list[str]:
    return IDEOGRAPH.findall(lexicon().standard_form(text))


def _transcribed(image: Path, number: int | None, path: Path) -> Example:
    """Readings may stand beside each line, under it, or after all the characters."""
    text = read_text(path)
    characters, spoken = _characters(text), syllables(text)
    if not characters and not spoken:
        raise InputError(path, "holds neither Hán-Nôm characters nor Quốc ngữ")
    if characters and len(spoken) != len(characters):
        rows = [(row, len(_characters(row))) for row in text.split("\n")]
        spoken = [s for row, count in rows if count for s in reading_beside(row, count) or [""] * count]
    return Example(image, number, characters, spoken)


def _proofread(page: Page, image: Path) -> Example:
    glyphs = [glyph for glyph in page.glyphs if _characters(glyph.text)]
    return Example(
        image,
        page.number,
        [_characters(g.text)[0] for g in glyphs],
        ["".join(syllables(g.reading)[:1]) for g in glyphs],
    )


def _stored(store: Store, stem: Path, beside: dict[Path, Path]) -> Example | None:
    """A page that is marked as checked, or that was corrected in another tool."""
    files = Files(stem)
    if not (files.receipt.checked or files.receipt.corrected or files.hash(".xml") or files.edited()):
        return None
    stored = store.look(stem)
    page = stored.require()
    if not page.glyphs or not (page.checked or stored.edited_elsewhere()):
        return None
    image = stem.parent / page.source
    if image.is_file():
        store.result(page, files).check_source()
    elif stem not in beside:
        raise InputError(image, f"the scan of {stem.name} is missing; `nomread read` finds scans that have moved")
    return _proofread(page, image if image.is_file() else beside[stem])


def _beside_its_scan(store: Store, path: Path, stem: Path, images: dict[Path, Path]) -> Example | None:
    """The page that a text file transcribes, unless that file is only nomread's own output."""
    page = None
    if Files(stem).hash(RECORD):
        stored = store.look(stem)
        page = stored.require()
        if path == stored.files.path(TEXT) and path.name not in stored.foreign((TEXT,)):
            return None
    elif path == Files(stem).path(TEXT) and Files(stem).state(TEXT) is not State.EDITED:
        return None
    if stem in images:
        return _transcribed(images[stem], None, path)
    if (numbered := re.fullmatch(r"(.+)-(\d{4,})", stem.name)) and stem.with_name(numbered[1]) in images:
        return _transcribed(images[stem.with_name(numbered[1])], int(numbered[2]), path)
    return _transcribed(stem.parent / page.source, page.number, path) if page else None


def _searches(given: Path, store: Store) -> Iterator[Callable[[], Example | None]]:
    """Each place where an example may be, stored results first."""
    folder = given if given.is_dir() else given.parent
    listed = result_folders(folder) if given.is_dir() else [(folder, [path.name for path in folder.iterdir()])]
    files = [parent / name for parent, names in listed for name in names if name[0] != "."]
    images = {path.with_suffix(""): path for path in files if path.suffix.lower() in store.opener.readers}

    def wanted(stem: Path) -> bool:
        return given.is_dir() or given.name.startswith(f"{stem.name}.") or stem.name.startswith(f"{given.stem}-")

    for stem in filter(wanted, stored_stems(folder, given.is_dir())):
        yield partial(_stored, store, stem, images)
    for path in sorted(files, key=natural_order):  # p.gt.txt comes before p.txt
        suffix = next((suffix for suffix in _TRANSCRIPTIONS if path.name.lower().endswith(suffix)), None)
        if suffix and wanted(stem := path.with_name(path.name[: -len(suffix)])):
            yield partial(_beside_its_scan, store, path, stem, images)


def find_examples(inputs: Sequence[Path], store: Store) -> tuple[list[Example], list[InputError]]:
    """The examples, and what is wrong with those that cannot be used."""
    found: dict[tuple[Path, int | None], Example] = {}
    faults: dict[str, InputError] = {}
    for given in inputs:
        if not given.exists():
            raise UsageError(f"{given}: no such file or folder")
        for search in _searches(given, store):
            try:
                if example := search():
                    found.setdefault((example.image.resolve(), example.number), example)
            except InputError as fault:
                faults[str(fault)] = fault
    ordered = sorted(found.values(), key=lambda example: (natural_order(example.image), example.number or 0))
    return ordered, list(faults.values())
