"""A whole book as plain text: each verse or paragraph in Hán-Nôm, a tab, and then in Quốc ngữ."""

from collections.abc import Iterator
from pathlib import Path

from nomread.edition.flow import Block, FolioMark, Note, blocks, items_of
from nomread.edition.typesetting import han_nom, quoc_ngu, set_pages
from nomread.plugin.file_types import Book


def _mark(mark: FolioMark) -> str:
    return f"[{mark.label}: not read, {mark.fault}]" if mark.fault else f"[{mark.label}]"


def _lines(block: Block, notes_before: int) -> Iterator[str]:
    """The block and then its notes. The marks before its first word get a line of their own."""
    heading, characters, spoken, notes = "", "", "", list[Note]()
    for item in block.items:
        if isinstance(item, Note):
            notes.append(item)
        if not isinstance(item, FolioMark | Note):
            characters, spoken = characters + item.han_nom, spoken + item.quoc_ngu
            continue
        mark = _mark(item) if isinstance(item, FolioMark) else f"({notes_before + len(notes)})"
        if characters:
            characters, spoken = characters + mark, f"{spoken}{mark} "
        else:
            heading += f"{mark} "
    yield from ["", heading.rstrip()] if heading else [] if block.verse else [""]
    yield from [f"{characters}\t{spoken.rstrip()}"] if characters else []
    for number, (name, words) in enumerate(notes, notes_before + 1):
        yield f"({number}) {name}: {han_nom(words)}\t{quoc_ngu(words)}"


def write(book: Book, path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        print(book.title, file=file)
        notes = 0
        for block in blocks(item for page in set_pages(book.results()) for item in items_of(page)):
            print(*_lines(block, notes), sep="\n", file=file)
            notes += sum(isinstance(item, Note) for item in block.items)
