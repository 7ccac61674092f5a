"""Labels such as 12a and 12b for the pages of a book."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from nomread.document.errors import UsageError
from nomread.document.page import DOUBTFUL
from nomread.edition.leaves import Leaf

_FIRST_SIDE = 2
_WITNESSES = 2
"""A fold's number is believed if one of this many numbers before or after it agrees."""
_USUALLY_READ = 1 / 3


class Folios(NamedTuple):
    """Of one scan."""

    labels: tuple[str, ...]
    """One for each side. Sides before 1a are called i, ii and so on."""
    basis: Literal["set", "read", "counted"]


def side_named(label: str) -> int:
    if not (match := re.fullmatch(r"([1-9][0-9]{0,5})([abrv]?)", label.strip().lower())):
        raise UsageError(f"{label!r} is not a folio such as 12a or 12b")
    return 2 * int(match[1]) + (match[2] in ("b", "v"))


def label_of(side: int) -> str:
    return f"{side // 2}{'ab'[side % 2]}"


def _roman(number: int) -> str:
    numerals = {100: "c", 90: "xc", 50: "l", 40: "xl", 10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}
    text = ""
    for value, letters in numerals.items():
        count, number = divmod(number, value)
        text += letters * count
    return text


def _sides(leaves: Sequence[Leaf]) -> list[int]:
    """A wide scan has two if most do. One that does not show, such as a blank, is like the one before."""
    wide = [leaf.sides for leaf in leaves if leaf.is_wide]
    wide_has_two = wide.count(2) > wide.count(1)
    shown = [2 if leaf.is_wide and wide_has_two else leaf.sides for leaf in leaves]
    return list(accumulate(shown, lambda before, own: own or before, initial=next(filter(None, shown), 1)))[1:]


def _believed(leaves: Sequence[Leaf], counted: Sequence[int]) -> dict[int, int]:
    """By the scan's place, how far its fold's number is from the count. Small numbers are often misread."""
    read = [(place, leaf.first_side - counted[place]) for place, leaf in enumerate(leaves) if leaf.first_side]
    shifts = [shift for _, shift in read]
    confirmed = {
        place: shift
        for index, (place, shift) in enumerate(read)
        if shifts[max(0, index - _WITNESSES) : index + _WITNESSES + 1].count(shift) > 1
    }
    # On a scan of one side the fold is cut in half, and part of a number looks like another.
    is_usual = len(read) >= _USUALLY_READ * sum(leaf.sides > 0 for leaf in leaves)
    clear = (own for own in read if leaves[own[0]].confidence >= DOUBTFUL)
    return confirmed or {place: shift for place, shift in clear if is_usual or leaves[place].sides == 2}


def folios(leaves: Sequence[Leaf], chosen: Mapping[int, str]) -> list[Folios]:
    """For a book's scans in reading order. `chosen` has the labels that the user set, by the scan's place."""
    sides = _sides(leaves)
    counted = list(accumulate(sides, initial=_FIRST_SIDE))
    read = _believed(leaves, counted)
    known = read | {place: side_named(label) - counted[place] for place, label in chosen.items()}
    shift = known[min(known)] if known else 0
    on_the_folds, overruled, found = None, None, []
    for place, count in enumerate(sides):
        on_the_folds = read.get(place, on_the_folds)
        if place in chosen:  # it also overrules the run of numbers that it stands in
            shift, overruled = known[place], on_the_folds
        elif place in read and read[place] != overruled:
            shift = read[place]
        own = range(counted[place], counted[place] + count)
        labels = (label_of(side + shift) if side + shift >= _FIRST_SIDE else _roman(side - 1) for side in own)
        found.append(
            Folios(tuple(labels), "set" if place in chosen else "read" if read.get(place) == shift else "counted")
        )
    return found
