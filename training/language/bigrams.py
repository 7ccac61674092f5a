"""Kneser-Ney bigrams over all the texts of a language, each weighed by how well it predicts the old ones."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from nomread.language.context import BREAK, PairTable
from nomread.language.lexicon import ANY_TOKEN
from training.language.texts import STOP, Language, Text

_COUNT_POWER = 0.7
"""Each text repeats its own favourite phrases, which other texts need not share."""
_DISCOUNT = 0.75
_PRIOR_COUNT = 6.0
"""Each token is taken to have been seen this many more times, before tokens that say nothing."""
_FITTING_STEPS = 150
_WEIGHT_RANGE = (0.02, 2.0)
_LEAST_GAIN = 0.25
"""A pair is dropped unless its weighed count, times the log of the factor by which it raises the lift, is this."""


@dataclass(frozen=True)
class Counts:
    first: NDArray[np.int64]
    second: NDArray[np.int64]
    seen: NDArray[np.float64]

    @property
    def keys(self) -> NDArray[np.uint32]:
        return PairTable.keys(self.first, self.second)


def count(text: Text) -> Counts:
    stream = np.insert(text.tokens, [*np.flatnonzero(text.pauses == STOP), len(text.tokens)], BREAK)
    known = (stream[:-1] != ANY_TOKEN) & (stream[1:] != ANY_TOKEN)
    keys, seen = np.unique(PairTable.keys(stream[:-1][known], stream[1:][known]), return_counts=True)
    return Counts(*np.divmod(keys.astype(np.int64), PairTable.WIDTH), seen.astype(float) ** _COUNT_POWER)


def _totals(counts: Counts, size: int) -> NDArray[np.float64]:
    """For each token: how often it comes first, the kinds of token that follow it, and the kinds that it follows."""
    return np.array(
        [
            np.bincount(counts.first, counts.seen, size),
            *(np.bincount(own, None, size) for own in (counts.first, counts.second)),
        ]
    )


def fit_weights(language: Language) -> dict[str, float]:
    """The weight of each text's counts. The old texts that judge the others get the greatest."""
    counted = {text.name: count(text) for text in language.texts}
    judges = [counted.pop(name) for name in language.old_texts]
    first, second = (np.concatenate([getattr(own, part) for own in judges]) for part in ("first", "second"))
    importance = torch.tensor(np.concatenate([own.seen / own.seen.sum() for own in judges]))
    kept = torch.tensor(
        np.array([PairTable(own.keys, own.seen - _DISCOUNT).get(first, second) for own in counted.values()])
    )
    totals = torch.tensor(np.array([_totals(own, language.token_count) for own in counted.values()]))
    logs = torch.zeros(len(counted), dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.Adam([logs], 0.1)
    for _ in range(_FITTING_STEPS):
        histories, followers, leaders = torch.tensordot(logs.exp(), totals, 1)
        novel = (leaders + 0.1) / (leaders + 0.1).sum()
        left_over = _DISCOUNT * followers[first] + _PRIOR_COUNT
        chances = (logs.exp() @ kept.double() + left_over * novel[second]) / (histories[first] + _PRIOR_COUNT)
        optimiser.zero_grad()
        (-importance @ chances.log()).backward()
        optimiser.step()
        logs.data.clamp_(*np.log(_WEIGHT_RANGE))
    weights = dict(zip(counted, logs.detach().exp().tolist(), strict=True))
    return dict.fromkeys(language.old_texts, max(weights.values())) | weights


def arrays(language: Language, weights: dict[str, float]) -> dict[str, NDArray[Any]]:
    """The bigrams, as `nomread.language.context.Context` loads them."""
    counted, size = [(count(text), weights[text.name]) for text in language.texts], language.token_count
    keys, places = np.unique(np.concatenate([own.keys for own, _ in counted]), return_inverse=True)
    kept = np.bincount(places, np.concatenate([weight * (own.seen - _DISCOUNT) for own, weight in counted]))
    first, second = np.divmod(keys, PairTable.WIDTH)
    histories, followers, leaders = np.sum([weight * _totals(own, size) for own, weight in counted], axis=0)
    shares = (histories + 0.1) / (histories + 0.1).sum()
    novelty = (leaders + 0.1) / (leaders + 0.1).sum() / shares
    backoff = (_DISCOUNT * followers + _PRIOR_COUNT) / (histories + _PRIOR_COUNT)
    lifts = kept / (histories[first] + _PRIOR_COUNT) / shares[second]
    useful = kept * np.log1p(lifts / (backoff[first] * novelty[second])) > _LEAST_GAIN
    backoff += np.bincount(first[~useful], kept[~useful], size) / (histories + _PRIOR_COUNT)
    per_token = {"shares": shares, "novelty": novelty, "backoff": backoff}
    return PairTable(keys[useful], lifts[useful]).arrays("bigram") | {
        k: v.astype(np.float32) for k, v in per_token.items()
    }
