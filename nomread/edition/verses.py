"""Which columns are verse, and where a column holds two lines of it."""

from collections.abc import Sequence

from nomread.edition.tokens import key_of
from nomread.language.script import is_level_tone

_SIX, _EIGHT = 6, 8
_COUPLET = _SIX + _EIGHT
_LEVEL_IN_A_COUPLET, _OBLIQUE_IN_A_COUPLET = (1, 5, 7, 11, 13), (3, 9)
_TONES_IN_PLACE = 0.8
_MISCOUNTED = range(4, 11)
"""Amid verse, a line this long is verse with a character or two lost or added."""
_AROUND, _VERSE_SHARE = 3, 0.6
_REGULATED, _QUATRAIN = (5, 7), 4


def _tones_of_a_couplet(syllables: Sequence[str]) -> list[bool]:
    level = [is_level_tone(key_of(syllable)) for syllable in syllables]
    return [level[place] for place in _LEVEL_IN_A_COUPLET] + [not level[place] for place in _OBLIQUE_IN_A_COUPLET]


def _is_amid_verse(near: Sequence[Sequence[str]]) -> bool:
    lengths = [len(line) for line in near]
    tones = [fits for line in near if len(line) == _COUPLET for fits in _tones_of_a_couplet(line)]
    couplets = lengths.count(_COUPLET) if sum(tones) >= _TONES_IN_PLACE * len(tones) else 0
    enough = _VERSE_SHARE * len(near)
    if (couplets > 1 or {_SIX, _EIGHT} <= {*lengths}) and couplets + sum(
        _SIX <= own <= _EIGHT for own in lengths
    ) >= enough:
        return True
    return any(lengths.count(length) >= max(enough, _QUATRAIN) for length in _REGULATED)


def verse_starts(lines: Sequence[Sequence[str]]) -> list[tuple[int, ...]]:
    """For each line of syllables, the places at which a verse starts. Prose has none."""
    found: list[tuple[int, ...]] = []
    for number, line in enumerate(lines):
        # Looking one way only lets a poem start or end beside prose.
        around = lines[max(0, number - _AROUND) : number + _AROUND + 1]
        one_way = lines[max(0, number - _AROUND) : number + 1], lines[number : number + _AROUND + 1]
        regular = len(line) in (*_REGULATED, _SIX, _EIGHT) and any(
            len(own) > 2 and _is_amid_verse(own) for own in one_way
        )
        if regular or (len(line) in _MISCOUNTED and _is_amid_verse(around)):
            found.append((0,))
        else:
            found.append((0, _SIX) if abs(len(line) - _COUPLET) <= 1 and _is_amid_verse(around) else ())
    return found
