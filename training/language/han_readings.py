"""P(Hán-Việt syllable | character), from the history's counts and the votes of lists and compounds."""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, product

from training.language import corpus, texts
from training.language.corpus import Word

_LIST_VOTES = {"hanviet_ph0ngp": 2.0, "m17n_hanviet": 1.0}
_HISTORY_POWER, _COMPOUND_POWER, _NOM_POWER = 0.75, 0.3, 0.4
"""Counts are tempered. The history, for one, is a single book about emperors and generals."""
_ONLY_IN_COMPOUNDS = 0.1
"""The votes for a reading, such as the mô of nam mô, that a character never has alone."""
_SLIPS, _SLIPS_IF_UNLISTED = 0.005, 0.2
"""Some of the history's lines are paired wrongly, so a reading with a smaller share than this does not count."""
_LEAST_IN_CHINESE = 4
_MOST_READINGS = 6


@cache
def _attested(character: str) -> dict[str, float]:
    in_history = corpus.pair_counts(corpus.HAN_WORK).get(character, Counter())
    listed = {syllable for entries in corpus.reading_lists().values() for syllable in entries.get(character, {})}
    votes: dict[str, float] = defaultdict(float)
    for syllable, count in in_history.items():
        if count > (_SLIPS if syllable in listed else _SLIPS_IF_UNLISTED) * in_history.total():
            votes[syllable] = count**_HISTORY_POWER
    for name, weight in _LIST_VOTES.items():
        for syllable in corpus.reading_lists()[name].get(character, {}):
            votes[syllable] += weight
    return dict(votes)


@cache
def sino_vietnamese_pairs() -> Counter[tuple[Word, Word]]:
    """Pairs of words in Hán compounds, with the number of reasons to think so.

    Each list that has the compound is one. Another is that Chinese has the characters, and Vietnamese the syllables.
    """
    in_chinese, in_vietnamese = texts.han_character_pairs(), texts.pairs_in_words()
    found = Counter[tuple[Word, Word]]()
    for pair in (
        pair for own in corpus.compounds_of_each_list() for pair in {p for words in own for p in pairwise(words)}
    ):
        (first, one), (second, other) = pair
        han_viet = (one in _attested(first)) + (other in _attested(second))
        borrowed = in_chinese[first + second] >= _LEAST_IN_CHINESE and (one, other) in in_vietnamese
        if han_viet + borrowed >= 2:
            found[pair] += 1
    for both, count in in_chinese.items():
        first, second = both[0], both[1]
        ways = product(_attested(first), _attested(second)) if count >= _LEAST_IN_CHINESE else ()
        if words := [way for way in ways if way in in_vietnamese]:
            one, other = max(words, key=in_vietnamese.__getitem__)
            found[(first, one), (second, other)] += 1
    return found


@cache
def _uses_in_compounds() -> dict[str, Counter[str]]:
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for character, syllable in (word for pair in sino_vietnamese_pairs() for word in pair):
        uses[character][syllable] += 1
    return uses


@cache
def han_readings(character: str) -> dict[str, float]:
    """Best first. A character that no source has borrows the readings of a variant."""
    source = next(filter(_attested, (character, *corpus.variants().get(character, []))), character)
    in_compounds, in_nom = _uses_in_compounds()[source], corpus.pair_counts(corpus.CITATIONS).get(source, Counter())
    votes = dict.fromkeys(sorted(in_compounds) if _attested(source) else (), _ONLY_IN_COMPOUNDS)
    for syllable, own in _attested(source).items():
        votes[syllable] = own + in_compounds[syllable] ** _COMPOUND_POWER + in_nom[syllable] ** _NOM_POWER
    best = sorted(votes, key=lambda syllable: -votes[syllable])[:_MOST_READINGS]
    return {syllable: votes[syllable] / sum(votes.values()) for syllable in best}
