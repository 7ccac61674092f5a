"""P(syllable | character) in Nôm, from every source at once.

A small network weighs the evidence. It learns on each work with that work's own counts hidden, so that it trusts
counts, lists and phonetic guesses as far as they carry over to a new book.
"""

from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from training.language import corpus
from training.language.phonetics import Phonetics
from training.language.southern import SOUTHERN

_CANDIDATES = 48
_LEAST_CHANCE, _LEAST_GUESS, _MOST_GUESSES = 1e-4, 0.001, 14
_USUAL, _SOUTHERN_SHARE = 0.1, 0.03
"""A usual reading's southern form gets at least this share of its probability."""


class Weighed(NamedTuple):
    syllable: int
    chance: float
    guessed: bool
    """No list or text gives the character this reading."""


@cache
def syllable_names() -> list[str]:
    return list(corpus.syllable_numbers())


def _listed() -> dict[str, dict[int, float]]:
    """Each character's readings, with their shares of the lists' votes."""
    votes: dict[str, Counter[int]] = defaultdict(Counter)
    for name, entries in corpus.reading_lists().items():
        for character, readings in entries.items():
            for syllable in readings:
                votes[character][corpus.syllable_numbers()[syllable]] += 2 if "hanviet" in name else 1
    return {character: {s: n / own.total() for s, n in own.items()} for character, own in votes.items()}


class Evidence:
    def __init__(self, unigram: NDArray[np.float32]) -> None:
        self.numbers, self.unigram, self.listed = corpus.syllable_numbers(), unigram, _listed()
        self._root_unigram = np.sqrt(unigram)
        self.phonetics = Phonetics(syllable_names(), self.listed)
        self.spellings = np.bincount([s for votes in self.listed.values() for s in votes], minlength=len(unigram))
        """How many characters the lists have for each syllable."""
        self._written = {work: np.zeros(len(unigram)) for work in corpus.NOM_WORKS}
        for work, written in self._written.items():
            for seen in corpus.pair_counts(work).values():
                written[[self.numbers[s] for s in seen]] += list(seen.values())
        self._in_compounds: dict[str, Counter[int]] = defaultdict(Counter)
        for character, syllable in (word for words in corpus.compounds() for word in words):
            self._in_compounds[character][self.numbers[syllable]] += 1

    def counts(self, characters: list[str], works: tuple[str, ...]) -> Counter[int]:
        found: Counter[int] = Counter()
        for seen in (corpus.pair_counts(work).get(c, Counter()) for work in works for c in characters):
            for syllable, number in seen.items():
                found[self.numbers[syllable]] += number
        return found

    def about(self, character: str, works: tuple[str, ...]) -> tuple[list[int], NDArray[np.float32]]:
        """The character's possible readings, and a row of features for each."""
        variants = corpus.variants().get(character, [])
        bearers = self.phonetics.sound_bearers(character)
        own, of_variants = self.counts([character], works), self.counts(variants, works)
        of_bearers, in_han = self.counts(list(bearers), works), self.counts([character], (corpus.HAN_WORK,))
        listed, series = self.listed.get(character, {}), self.phonetics.series(character)
        listed_variants = {s: p for variant in variants for s, p in self.listed.get(variant, {}).items()}
        by_self, by_bearers = self.phonetics.drifted({character: 1.0}), self.phonetics.drifted(bearers)
        nearby = (by_self + by_bearers) * self._root_unigram
        guesses = [s for s in np.argpartition(-nearby, 16)[:16].tolist() if nearby[s] > 0]
        sources = (
            dict(own.most_common(20)),
            listed,
            in_han,
            of_variants,
            listed_variants,
            guesses,
            dict(series.most_common(8)),
        )
        chosen = list(dict.fromkeys(s for source in sources for s in source))[:_CANDIDATES]

        def column(values: Counter[int] | dict[int, float]) -> NDArray[np.float64]:
            return np.array([values.get(s, 0) for s in chosen], float)

        written = sum(self._written[work][chosen] for work in works)
        features = [np.log(self.unigram[chosen]) / 3 + 3, np.log1p(self.spellings[chosen]), np.log1p(written) / 3]
        features += [np.log(column(own) / (written + 1) + 0.01) / 2]
        # One work's habit says less than the agreement of several.
        by_work = [column(self.counts([character], (work,))) for work in works]
        features += [np.sign(by_work).mean(axis=0)]
        features += [np.sqrt(sum(counts / (counts.sum() + 1) for counts in by_work) / len(works))]
        for counts in map(column, (own, of_variants, of_bearers, in_han, self._in_compounds[character])):
            features += [np.log1p(counts) / 2, counts / (counts.sum() + 1), np.log1p(counts.sum()) / 3 + 0 * counts]
        features += [np.sqrt(column(shares)) for shares in (listed, listed_variants, series)]
        features += [np.log(drifted[chosen] + 1e-5) / 3 + 2 for drifted in (by_self, by_bearers)]
        for entries in corpus.reading_lists().values():
            ranks = {self.numbers[s]: rank + 1 for s, rank in entries.get(character, {}).items()}
            features += [np.sign(column(ranks)), np.log1p(column(ranks)) / 4, np.full(len(chosen), bool(ranks))]
        return chosen, np.array(features, np.float32).T


def fit_weigher(evidence: Evidence) -> nn.Module:
    rows, targets = [], []
    for work in corpus.NOM_WORKS:
        for character in corpus.pair_counts(work):
            chosen, features = evidence.about(character, tuple(other for other in corpus.NOM_WORKS if other != work))
            truth = evidence.counts([character], (work,))
            if chosen:
                rows.append(torch.from_numpy(features))
                weight = (0.4 if work == "borgia-prayers" else 1) / truth.total() ** 0.65
                targets.append(torch.tensor([weight * truth[s] for s in chosen]))
    inputs, wanted = (nn.utils.rnn.pad_sequence(part, batch_first=True) for part in (rows, targets))
    padding = -1e4 * (inputs == 0).all(dim=2)
    torch.manual_seed(0)
    weigher = nn.Sequential(nn.Linear(inputs.shape[2], 48), nn.SiLU(), nn.Linear(48, 1))
    optimiser = torch.optim.AdamW(weigher.parameters(), weight_decay=0.03)
    for rate in np.linspace(0.02, 0, 900):
        batch = torch.randint(len(inputs), (192,))
        optimiser.param_groups[0]["lr"] = rate
        optimiser.zero_grad()
        (-wanted[batch] * (weigher(inputs[batch])[..., 0] + padding[batch]).log_softmax(1)).sum(1).mean().backward()
        optimiser.step()
    return weigher


def _with_southern_forms(found: list[Weighed]) -> list[Weighed]:
    chances = {own.syllable: own for own in found}
    for syllable, chance, _ in found:
        southern = corpus.syllable_numbers().get(SOUTHERN.get(syllable_names()[syllable], ""))
        if southern and chance > _USUAL:
            known = chances.get(southern, Weighed(southern, 0, guessed=True))
            chances[southern] = known._replace(chance=max(known.chance, _SOUTHERN_SHARE * chance))
    return sorted(chances.values(), key=lambda own: -own.chance)


def readings(character: str, evidence: Evidence, weigher: nn.Module) -> list[Weighed]:
    """The character's likely syllables, best first."""
    chosen, features = evidence.about(character, corpus.NOM_WORKS)
    with torch.no_grad():
        chances = weigher(torch.from_numpy(features))[:, 0].softmax(0).tolist()
    in_texts = evidence.counts([character], (*corpus.NOM_WORKS, corpus.HAN_WORK))
    attested = {*evidence.listed.get(character, {}), *in_texts}
    found = [
        Weighed(syllable, max(chance, _LEAST_CHANCE), syllable not in attested)
        for rank, (chance, syllable) in enumerate(sorted(zip(chances, chosen, strict=True), reverse=True))
        if syllable in attested or (chance > _LEAST_GUESS and rank < _MOST_GUESSES)
    ]
    return _with_southern_forms(found)
