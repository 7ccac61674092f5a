"""Whether a word could be what a glyph says, though no table gives it among the glyph's candidates."""

from collections import defaultdict
from functools import cache, lru_cache

from nomread.edition.alignment import readings_of
from nomread.language.lexicon import lexicon
from nomread.language.script import sounds, spelling_key, without_diacritics

_USUAL = 0.02
"""A reading with less chance than this says little of how a character sounds, or of how a syllable is written."""


@cache
def _spellings() -> dict[str, set[str]]:
    words, found = lexicon(), defaultdict(set)
    entries, rows = words.every_reading
    usual = (rows["chance"] >= _USUAL) & ~rows["guess"]
    for entry, syllable in zip(entries[usual].tolist(), rows["syllable"][usual].tolist(), strict=True):
        found[spelling_key(words.syllables[syllable])].add(words.characters[entry])
    return found


@lru_cache(maxsize=1 << 15)
def _parts(character: str) -> frozenset[str]:
    return frozenset([character, *lexicon().components(character)])


@cache
def _radicals() -> frozenset[str]:
    """The parts that too many characters have for two of them to look alike by it."""
    return frozenset("口氵扌亻木艹女忄土言糹糸月金釒火辶⻌虫𥫗竹⺮𧾷足目日山石犭王禾衤米宀疒阝刂心一")


def shares_a_part(character: str, other: str) -> bool:
    return bool((_parts(character) & _parts(other)) - _radicals())


@lru_cache(maxsize=1 << 13)
def _parts_of_spellings(key: str) -> frozenset[str]:
    return frozenset().union(*map(_parts, _spellings().get(key, ()))) - _radicals()


def looks_like(character: str, key: str) -> bool:
    """Whether some way to write the syllable has a distinctive part of this character."""
    return not _parts(character).isdisjoint(_parts_of_spellings(key))


def _are_near(first: str, second: str) -> bool:
    (onset, rime, _), (other_onset, other_rime, _) = sounds(first), sounds(second)
    return rime == other_rime or (
        onset == other_onset and without_diacritics(rime)[-1:] == without_diacritics(other_rime)[-1:]
    )


def sounds_like(character: str, key: str) -> bool:
    """Whether Nôm might borrow the character for the syllable: a reading has its rime, or its first and last sounds."""
    return any(chance >= _USUAL and _are_near(own, key) for own, chance in readings_of(character).items())
