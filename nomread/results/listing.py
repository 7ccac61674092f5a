"""Which pages a results folder holds, and which scan each belongs to."""

import os
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.files import natural_order
from nomread.document.names import POSITIONED, RECEIPTS, RECORD, SET_ASIDE
from nomread.formats import importing, record
from nomread.results.receipts import PAGE, RECEIPT_VERSION, Files, State


@lru_cache(maxsize=16)
def _relative_folder(origin: Path, destination: Path) -> Path:
    try:
        return Path(os.path.relpath(destination.resolve(), origin.resolve()))
    except ValueError:  # on another drive
        return destination.resolve()


def relative_source(source: Path, folder: Path) -> str:
    """How a record in `folder` names its scan."""
    return (_relative_folder(folder.absolute(), source.parent.absolute()) / source.name).as_posix()


@lru_cache(maxsize=16)
def _real_folder(folder: Path) -> Path:
    return folder.resolve()


def real_path(source: Path) -> Path:
    """One spelling for all the ways to a scan. The file itself may be a link, and keeps its own name."""
    return _real_folder(source.parent.absolute()) / source.name


def result_folders(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder from `root` down that may hold results, with the names of its files."""
    for parent, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name[0] != "." and name != SET_ASIDE]
        yield Path(parent), names


def stems_among(folder: Path, names: list[str]) -> set[Path]:
    """The stem of each page that has a record, an ALTO file or a PAGE file."""
    stems = set()
    for name in names:
        suffix = next((suffix for suffix in (RECORD, *POSITIONED) if name.endswith(suffix)), None)
        if suffix and name[0] != "." and (suffix != ".xml" or importing.is_importable(folder / name)):
            stems.add(name.removesuffix(suffix))
    return {folder / stem for stem in stems}


def stored_stems(root: Path, recursive: bool = True) -> list[Path]:
    """In natural order."""
    stems: set[Path] = set()
    for folder, names in result_folders(root):
        stems |= stems_among(folder, names)
        if not recursive:
            break
    return sorted(stems, key=natural_order)


@dataclass(frozen=True)
class Link:
    """What ties a stored page to its scan."""

    files: Files
    source: Path | None
    number: int | None
    scan_sha256: str
    """Empty if it is not known."""
    has_result: bool = True
    """False for a page whose scan has never been read, and that only holds a place in its book."""

    @property
    def stem(self) -> Path:
        return self.files.stem

    @property
    def has_work(self) -> bool:
        """Whether the page may hold something that a person did. With no receipt to say, it may."""
        files, receipt = self.files, self.files.receipt
        exported = bool(files.hash(".xml")) and importing.is_importable(files.path(".xml"))
        interrupted = files.state(RECORD) is State.OUTDATED
        return receipt.corrected or receipt.checked or exported or interrupted or bool(files.edited())


def link_of(stem: Path) -> Link | None:
    """From the receipt if that is in step with the record, which is much quicker. None if there is no such page."""
    files = Files(stem)
    receipt, state = files.receipt, files.state(RECORD)
    source, number, content = receipt.source, receipt.number, receipt.image
    if state is State.MISSING and receipt.arriving:
        return None
    positioned = [files.path(suffix) for suffix in POSITIONED if state is State.MISSING and files.hash(suffix)]
    positioned = list(filter(importing.is_importable, positioned))
    if state is State.MISSING and not positioned:
        return Link(files, real_path(stem.parent / source), number, "", has_result=False) if receipt.fault else None
    if not (state is State.CURRENT and source and receipt.version == RECEIPT_VERSION):
        try:
            page = importing.parse(positioned[0]) if positioned else record.parse(files.path(RECORD))
            source, number = page.source, page.number
            content = page.scan_sha256 or (content if receipt.source == source and state is not State.OUTDATED else "")
        except InputError:  # whoever opens the page will report it
            pass
    return Link(files, real_path(stem.parent / source) if source else None, number, content)


def links_in(folder: Path, skipping: Container[Path] = ()) -> list[Link]:
    """The pages of one folder in natural order, with those whose scans could not be read."""
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (names are wanted, not paths)
    stems = stems_among(folder, names) | {folder / path.stem for path in (folder / RECEIPTS).glob(f"*{PAGE}")}
    wanted = sorted((stem for stem in stems if stem not in skipping), key=natural_order)
    return [link for link in map(link_of, wanted) if link]
