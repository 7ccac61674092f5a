"""Reading a user's `--dictionary` file, as a text editor or a spreadsheet saves it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.files import read_text
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, spelling_key, written_syllables

Entry = tuple[tuple[str, ...], list[str]]
"""Characters, and a syllable for each."""

_HEADING = re.compile("quốc ngữ|hán việt|âm|đọc|chữ|reading|romani|transliter|pronunc|vietnamese", re.IGNORECASE)


def _known(characters: Sequence[str], reading: Sequence[str]) -> int:
    """How many of the syllables are known readings of the characters."""
    readings = {spelling_key(syllable) for character in characters for syllable in lexicon().chances(character)}
    return sum(spelling_key(syllable.lower()) in readings for syllable in reading)


def _columns(line: str) -> tuple[tuple[str, ...], str]:
    """The characters of a line, and the column that holds their reading: their own, the next, or the one before."""
    columns = line.split("\t") if "\t" in line else re.split("[,;]", line)
    at = next(index for index, column in enumerate(columns) if IDEOGRAPH.search(column))
    characters = tuple(IDEOGRAPH.findall(columns[at]))
    beside = [column for column in (*columns[at : at + 2], *columns[at - 1 : at]) if written_syllables(column)]
    return characters, max(beside, key=lambda column: _known(characters, written_syllables(column)), default="")


def _is_title(characters: Sequence[str], column: str) -> bool:
    """For the first line. One that reads its characters in the usual way is an entry, if perhaps a mistyped one."""
    reading = written_syllables(column)
    known, fits = _known(characters, reading), len(reading) == len(characters)
    if fits and _HEADING.match(column.strip(' "')):
        return known < len(reading)
    return bool(reading) and not fits and (not known or len(reading) > len(characters) + 1)


def read_entries(path: Path) -> Iterator[Entry]:
    text = lexicon().standard_form(read_text(path))
    lines = ((number, line.partition("#")[0]) for number, line in enumerate(text.split("\n"), 1))
    for count, (number, line) in enumerate((number, line) for number, line in lines if line.strip()):
        if not IDEOGRAPH.search(line):  # a title or a heading
            continue
        characters, column = _columns(line)
        whole, parts = written_syllables(column), [*map(written_syllables, re.split("[,;/]", column))]
        readings = [whole] if len(whole) == len(characters) else [own for own in parts if len(own) == len(characters)]
        if count == 0 and _is_title(characters, column) and readings in ([], [whole]):
            continue
        if not readings:
            counts = f"{len(characters)} characters but {len(whole)} syllables"
            raise InputError(path, f"line {number} has {counts}; put the reading next to the characters")
        yield from ((characters, reading) for reading in readings)
