"""Moving a page's files out of its book and back in, so that being killed at any point loses nothing.

The record moves last. Until it has, the page is where it was, and the same move can be made again.
"""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.files import writing
from nomread.document.names import POSITIONED, RECEIPTS, RECORD, SET_ASIDE, TEXT
from nomread.formats.importing import is_importable
from nomread.results.receipts import Files, State
from nomread.results.store import Store, StoredPage

_OURS = (State.CURRENT, State.OUTDATED)


def _suffixes(files: Files) -> list[str]:
    """Those of the page's files. A transcription or a catalogue record that only shares the stem is not among them."""
    unvouched = () if files.has_receipt else (TEXT, ".hocr", ".overlay.png")
    known = dict.fromkeys((*files.receipt.written, *POSITIONED, *unvouched))
    found = [suffix for suffix in known if suffix != RECORD and files.hash(suffix)]
    found = [suffix for suffix in found if suffix != ".xml" or is_importable(files.path(suffix))]
    # Copies are numbered from 1, so they are found without listing a large folder for each page.
    for suffix in (RECORD, *known):
        number = 1
        while files.path(copy := f"{suffix}.{number}.bak").exists():
            found.append(copy)
            number += 1
    return found


def _move(files: Files, stem: Path) -> None:
    target = Files(stem)
    for suffix in target.receipt.written:  # what an interrupted move of some other page may have left
        if target.state(suffix) in _OURS and target.receipt.written != files.receipt.written:
            target.path(suffix).unlink()
    target.receipt = replace(files.receipt, arriving=bool(files.hash(RECORD)))
    target.save_receipt()
    for suffix in (*_suffixes(files), *[RECORD] * bool(files.hash(RECORD))):
        if not target.path(suffix).exists():
            with writing(target.path(suffix)):
                stem.parent.mkdir(parents=True, exist_ok=True)
                files.path(suffix).rename(target.path(suffix))
        elif files.state(suffix) in _OURS and suffix != RECORD:
            files.path(suffix).unlink()
    files.receipt_path.unlink(missing_ok=True)


def set_aside(store: Store, stem: Path) -> Path:
    """Take a page out of its book. Returns its new stem. The caller holds the page's lock."""
    with suppress(InputError):  # a damaged record moves as it is
        stored = StoredPage(store, stem)
        if stored.page and stored.has_unrecorded_changes:  # they must not be left behind by a move that is cut short
            stored.save(stored.page, pictures=False)
    files = Files(stem)
    mark = files.hash(RECORD) or hashlib.sha256(files.revision().encode()).hexdigest()
    stem = files.stem.parent / SET_ASIDE / f"{files.stem.name}~{mark[:8]}"
    while Files(stem).hash(RECORD):  # the same result was set aside once before
        stem = stem.with_name(f"{stem.name}~")
    _move(files, stem)
    return stem


def bring_back(aside: Path, stem: Path) -> None:
    """Give a page that was set aside the free name `stem`. The caller holds that name's lock."""
    _move(Files(aside), stem)


def discard(files: Files) -> None:
    """Delete what nomread wrote for a page that holds nobody's work."""
    for suffix in sorted(files.receipt.written, key=lambda suffix: suffix == RECORD):
        if files.state(suffix) in _OURS:
            files.path(suffix).unlink()
    files.receipt_path.unlink(missing_ok=True)


def retire(aside: Path) -> None:
    """A page whose corrections have gone on to another scan is kept only as a copy."""
    files = Files(aside)
    for suffix in (*files.edited(POSITIONED), RECORD):
        if files.hash(suffix):
            files.keep_copy(suffix)
            files.adopt(suffix)
    discard(files)


def tidy(folder: Path) -> None:
    """Remove a folder's set-aside folder if nothing is left in it."""
    aside = folder / SET_ASIDE
    if aside.is_dir() and not any(aside.glob("[!.]*")):
        with suppress(OSError):
            for leftover in (aside / RECEIPTS).glob("*"):
                leftover.unlink()
            with suppress(FileNotFoundError):
                (aside / RECEIPTS).rmdir()
            aside.rmdir()
