"""Finding the pages that a user has transcribed or proofread."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nomread.batch.store import PageFiles, State, stored_stems
from nomread.document.errors import InputError, UsageError
from nomread.document.files import natural_order, read_text
from nomread.document.names import CORRECTABLE, RECORD
from nomread.document.page import Page
from nomread.inputs.opener import Opener
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, reading_beside, syllables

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


def _stored(stem: Path, beside: dict[Path, Path]) -> Example | None:
    """A page that is marked as checked, or whose ALTO or PAGE file comes from another tool."""
    files = PageFiles(stem)
    from_editor = any(files.state(suffix) is State.EDITED for suffix in CORRECTABLE)
    page = files.load() if from_editor or files.receipt.checked or files.state(RECORD) is State.EDITED else None
    if not page or not page.glyphs or not (page.checked or (from_editor and page.corrected)):
        return None
    image = stem.parent / page.source
    if not image.is_file() and stem not in beside:
        raise InputError(image, f"the scan of {stem.name} is missing")
    return _proofread(page, image if image.is_file() else beside[stem])


def find_examples(inputs: Sequence[Path], opener: Opener) -> list[Example]:
    found: dict[tuple[Path, int | None], Example] = {}
    for given in inputs:
        if not given.exists():
            raise UsageError(f"{given}: no such file or folder")
        folder = given if given.is_dir() else given.parent
        files = [path for path in (folder.rglob("*") if given.is_dir() else folder.iterdir()) if path.name[0] != "."]
        images = {path.with_suffix(""): path for path in files if path.suffix.lower() in opener.readers}

        def wanted(stem: Path, given: Path = given) -> bool:
            return given.is_dir() or given.name.startswith(f"{stem.name}.") or stem.name.startswith(f"{given.stem}-")

        examples = [_stored(stem, images) for stem in filter(wanted, stored_stems(folder, given.is_dir()))]
        for path in sorted(files, key=natural_order, reverse=True):
            suffix = next((suffix for suffix in _TRANSCRIPTIONS if path.name.lower().endswith(suffix)), "")
            stem = path.with_name(path.name[: -len(suffix)] if suffix else path.name)
            # nomread's own text output is no transcription until someone has edited it.
            if not suffix or not wanted(stem) or PageFiles(stem).state(path.name[-len(suffix) :]) is not State.EDITED:
                continue
            if stem in images:
                examples.append(_transcribed(images[stem], None, path))
            elif (numbered := re.fullmatch(r"(.+)-(\d{4,})", stem.name)) and stem.with_name(numbered[1]) in images:
                examples.append(_transcribed(images[stem.with_name(numbered[1])], int(numbered[2]), path))
            elif PageFiles(stem).hash(RECORD):
                page = PageFiles(stem).load()
                examples.append(_transcribed(stem.parent / page.source, page.number, path))
        for example in filter(None, examples):
            found.setdefault((example.image.resolve(), example.number), example)
    return sorted(found.values(), key=lambda example: (natural_order(example.image), example.number or 0))
