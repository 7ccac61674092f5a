"""Set pages as running text, in which verses and paragraphs go on across columns and folios."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from nomread.document.page import Box
from nomread.edition.typesetting import SetLine, SetPage, Word

NOTE_NAMES = {"body": "Note", "gloss": "Gloss", "headnote": "Headnote", "fold": "Fold"}
_LONG_PARAGRAPH = 300
"""In words. Past this a new folio starts a new paragraph, or the two scripts would drift far apart."""


class FolioMark(NamedTuple):
    label: str
    fault: str = ""
    """Why nothing could be read there."""


class Note(NamedTuple):
    name: str
    words: list[Word]


Item = Word | FolioMark | Note


@dataclass
class Block:
    """A verse or a paragraph."""

    verse: int = 0
    items: list[Item] = field(default_factory=list)
    """Words, each note after the word or mark that it belongs to, and a mark wherever a folio starts."""

    @property
    def words(self) -> list[Word]:
        return [item for item in self.items if isinstance(item, Word)]


def _note(lines: list[SetLine]) -> Note:
    return Note(NOTE_NAMES[lines[0].role], [word for line in lines for word in line.words])


def _on_folio(lines: list[SetLine]) -> Iterator[Item]:
    body = [line for line in lines if line.role == "body"]
    anchors = {word.glyph.box for line in body if line.is_main_text for word in line.words}
    glosses: dict[Box, list[Note]] = {}
    margins = (line for line in lines if line.role != "body")
    for (role, beside), own in groupby(margins, key=lambda line: (line.role, line.line.beside)):
        if role == "gloss" and beside and beside in anchors:
            glosses.setdefault(beside, []).append(_note(list(own)))
        else:
            yield _note(list(own))
    for is_note, own in groupby(body, key=lambda line: line.line.note):
        if is_note:
            yield _note(list(own))
        for word in (word for line in own for word in line.words):
            yield from (word, *glosses.pop(word.glyph.box, ()))


def items_of(page: SetPage) -> Iterator[Item]:
    """Folio by folio. A margin follows its folio's mark."""
    result = page.result
    for label in dict.fromkeys([*result.folios, *(line.folio for line in page.lines)]):
        yield FolioMark(label, "" if result.page.regions else result.fault)
        yield from _on_folio([line for line in page.lines if line.folio == label and line.words])


def blocks(items: Iterable[Item]) -> Iterator[Block]:
    """A folio's mark, with its margins, goes with the word after it."""
    block, waiting, length = Block(), list[Item](), 0
    for item in items:
        if isinstance(item, Word):
            if item.starts or (waiting and length > _LONG_PARAGRAPH):
                yield from [block] if block.items else []
                block, length = Block(item.verse), 0
            block.items += [*waiting, item]
            waiting, length = [], length + 1
        else:
            (waiting if waiting or isinstance(item, FolioMark) else block.items).append(item)
    yield from (own for own in (block, Block(items=waiting)) if own.items)
