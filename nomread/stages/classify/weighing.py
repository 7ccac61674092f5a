"""Whether each box holds writing, by the word of both the detector and the classifier."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nomread.document.page import UNREADABLE, Box, Candidate
from nomread.plugin.hooks import Answer, Rejected

_NOT_A_CHARACTER, _REPETITION_MARK = "", "々"
_SURELY_WRITING = 0.75
"""What the detector is this sure of stays in the text, as doubtful if need be."""
_SHORTEST_COLUMN = 3
_NEXT_COLUMN = 1.8
"""In characters. A line of more than one is no stray if it is this near the text."""
_LEGIBILITY_WEIGHT, _PLAINLY_LEGIBLE = 0.5, 0.8
_BAR_IN_A_SURE_LINE, _BAR_AMID_TEXT, _BAR_FOR_A_STRAY = 0.78, 0.95, 1.1
"""What any other detection's score, with its weighted confidence added, must come to."""
_LEAST_TEXT, _LEAST_LEGIBLE_STRAYS = 6, 1 / 3
"""On a page with fewer characters than this in clear lines, a smaller share of legible ones is chance."""


class Seen(NamedTuple):
    box: Box
    score: float
    """The detector's; 1 for a box that it does not doubt at all, or that another stage asked for."""
    ranked: Sequence[Candidate]
    punctuation: str = ""
    """The mark that the detector sees after it."""

    @property
    def characters(self) -> list[Candidate]:
        return [candidate for candidate in self.ranked if candidate.text != _NOT_A_CHARACTER]

    @property
    def is_plain(self) -> bool:
        return self.ranked[0].text != _NOT_A_CHARACTER and self.ranked[0].confidence > _PLAINLY_LEGIBLE


def _sure_places(line: Sequence[Seen]) -> list[int]:
    return [place for place, seen in enumerate(line) if seen.score > _SURELY_WRITING]


def _is_stray(line: Sequence[Seen], block: Box | None) -> bool:
    if len(line) >= _SHORTEST_COLUMN and all(seen.is_plain for seen in line):  # a title, say, among ornaments
        return False
    reach = _NEXT_COLUMN * line[0].box.width if len(line) > 1 else 0
    return not block or not any(block.widened(reach).contains(*seen.box.centre) for seen in line)


def _objection(seen: Seen, bar: float) -> str:
    if seen.ranked[0].text == _NOT_A_CHARACTER:
        return "not a character"
    if seen.score < 1 and seen.score + _LEGIBILITY_WEIGHT * seen.ranked[0].confidence < bar:
        return "neither clearly a character nor legible"
    return ""


def _is_punctuation(before: Seen, seen: Seen) -> bool:
    """A printed ？ has a cell of its own, and is somewhat like 々."""
    is_like_a_mark = seen.score <= _SURELY_WRITING and seen.ranked[0].text in (_NOT_A_CHARACTER, _REPETITION_MARK)
    return bool(before.punctuation) and is_like_a_mark


def _answers(line: Sequence[Seen], stray: bool) -> Iterator[Answer]:
    """What stands between two characters is one, however hard to read, unless it is punctuation."""
    sure = [] if stray else _sure_places(line)
    bar = _BAR_FOR_A_STRAY if stray else _BAR_IN_A_SURE_LINE if sure else _BAR_AMID_TEXT
    objections = [_objection(seen, bar) for seen in line]
    kept = [place for place, objection in enumerate(objections) if place in sure or not objection]
    for place, seen in enumerate(line):
        if place and _is_punctuation(line[place - 1], seen):
            yield Rejected("not a character", seen.characters)
        elif kept and kept[0] <= place <= kept[-1]:
            yield seen.characters or [Candidate(UNREADABLE, 0.0)]
        else:
            yield Rejected(objections[place], seen.characters)


def weighed(lines: Sequence[Sequence[Seen]]) -> list[Answer]:
    """An answer for each box of each line. A stray is a short or weak line outside the block that the others make."""
    clear = [seen.box for line in lines if len(_sure_places(line)) >= _SHORTEST_COLUMN for seen in line]
    block, answers = Box.around(clear) if clear else None, list[Answer]()
    for line in lines:
        answers += _answers(line, _is_stray(line, block))
    everything = [seen for line in lines for seen in line]
    legible = sum(not isinstance(answer, Rejected) for answer in answers)
    if (
        len(clear) < _LEAST_TEXT
        and legible < _LEAST_LEGIBLE_STRAYS * len(answers)
        and any(seen.score < 1 for seen in everything)
    ):
        return [Rejected("among marks that are not writing", seen.characters) for seen in everything]
    return answers
