"""Which files to read, and what to call their results."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from nomread.document.errors import UsageError, cause_of
from nomread.document.files import natural_order
from nomread.document.names import PICTURES, RECEIPTS
from nomread.inputs.kinds import NOT_SCANS, looks_like_a_page
from nomread.plugin.file_types import Reader


@dataclass(frozen=True)
class Input:
    path: Path
    name: Path
    """Where its results go within the output folder, less page number and suffix."""
    fault: str = ""
    """Why it cannot be looked into."""


def _is_our_output(path: Path) -> bool:
    return path.name.endswith(PICTURES) or (path.parent / RECEIPTS / f"{path.name}.book").exists()


def _walk(
    folder: Path, readers: Mapping[str, Reader], seen: set[Path], passed: list[Path]
) -> Iterator[tuple[Path, str]]:
    seen.add(folder.resolve())  # links may lead in a circle
    try:
        entries = [entry for entry in folder.iterdir() if entry.name[0] != "." and entry.name not in NOT_SCANS]
    except OSError as error:
        yield folder, cause_of(error)
        return
    for entry in sorted(entries, key=natural_order):
        if entry.is_dir():
            if entry.resolve() not in seen:
                yield from _walk(entry, readers, seen, passed)
        elif entry.suffix.lower() in readers:
            yield from [] if _is_our_output(entry) else [(entry, "")]
        elif looks_like_a_page(entry):
            passed.append(entry)


def _key(name: Path) -> str:
    """Windows and macOS take names that differ only in case or in composition for the same."""
    return unicodedata.normalize("NFC", name.as_posix()).casefold()


def _distinct_names(paths: Sequence[Path], within: Sequence[Path], readers: Mapping[str, Reader]) -> list[Path]:
    """Each file's shortest name that no other shares: its stem, then with its suffix, then with its folders."""
    relatives = list(within)
    while clashing := {key for key, count in Counter(map(_key, relatives)).items() if count > 1}:
        longer = [
            Path(*path.parts[1:][-len(relative.parts) - 1 :]) if _key(relative) in clashing else relative
            for path, relative in zip(paths, relatives, strict=True)
        ]
        if longer == relatives or len(set(relatives)) == len(relatives):
            break
        relatives = longer
    stems = Counter(_key(relative.with_suffix("")) for relative in relatives)
    whole = set(map(_key, relatives))
    books = {re.sub(r"-\d{4,}$", "", stem) for stem in stems if re.search(r"-\d{4,}$", stem)}
    names, taken = [], Counter[str]()
    for relative in relatives:
        stem, reader = _key(relative.with_suffix("")), readers.get(relative.suffix.lower())
        shared = stems[stem] > 1 or stem in whole or (reader is not None and reader.paged and stem in books)
        name = relative if shared else relative.with_suffix("")
        taken[_key(name)] += 1
        names.append(name if taken[_key(name)] == 1 else name.with_name(f"{name.name}~{taken[_key(name)]}"))
    return names


def find_inputs(given: Sequence[Path], readers: Mapping[str, Reader], passed: list[Path] | None = None) -> list[Input]:
    """The files named, and the scans under the folders named, each once and in natural order.

    Files there that look like pages, but that no reader takes, are added to `passed`.
    """
    passed = [] if passed is None else passed
    found: dict[Path, tuple[Path, Path, str]] = {}
    for root in given:
        if not root.exists():
            raise UsageError(f"{root}: no such file or folder")
        for path, fault in _walk(root, readers, set(), passed) if root.is_dir() else [(root, "")]:
            relative = Path(path.name or "folder") if path == root else path.relative_to(root)
            found.setdefault(Path(os.path.abspath(path)), (path, relative, fault))  # noqa: PTH100 (links keep their names)
    if not found:
        only = f", only files such as {passed[0].name}" if passed else ""
        raise UsageError(f"no scans in {', '.join(map(str, given))}{only}; nomread reads {', '.join(readers)}")
    names = _distinct_names(list(found), [relative for _, relative, _ in found.values()], readers)
    return [Input(path, name, fault) for (path, _, fault), name in zip(found.values(), names, strict=True)]


def parse_pages(text: str) -> list[range]:
    """Page numbers from a list such as "3-10,15,20-"."""
    ranges = []
    for part in text.replace(" ", "").replace("–", "-").split(","):
        if match := re.fullmatch(r"([0-9]+)(-([0-9]*))?", part):
            ranges.append(range(int(match[1]), 1 + int(match[3] or 1 << 60 if match[2] else match[1])))
        if not match or not ranges[-1] or ranges[-1].start < 1:
            raise UsageError(f"--pages: {part!r} is not a page or a range of pages, such as 3-10")
    return ranges
