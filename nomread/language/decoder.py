"""The one search that decides each place's character, reading and language together.

1. `build_lattice` lists each place's states: a character with one of its readings, in Nôm or in Hán.
2. `link` says how well each state follows each state of the place before.
3. The forward-backward algorithm gives each state its probability, given the whole passage.
4. With that first idea of the text, evidence from further away is heard: the context network, rhymes and names.
5. Forward-backward runs again, and the states' probabilities are summed by character and by syllable.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Candidate, Language, Reading
from nomread.language.lattice import HAN, NOM, STATES, Choices, Lattice, build_lattice
from nomread.language.links import link
from nomread.language.model import LanguageModel
from nomread.language.names import name_weights
from nomread.language.verse import Metre

Chances = NDArray[np.float32]

_PAUSE_AFTER_VERSE, _PAUSE_AFTER_PROSE = 0.98, 0.3
"""The probability that a line ends a phrase."""
# How far each kind of evidence counts. Bigrams and the network know much the same, so together each counts less.
_BIGRAMS_ALONE = 0.9
_BIGRAMS_BESIDE_NETWORK = 0.5
_NETWORK_POWER = 0.5
_WORTH_ASKING = 0.01
"""The network is spared the places where the bigrams leave less doubt than this."""
_NOT_ON_OFFER = 0.02
"""The share of syllables whose right reading is none of the states'."""
_READING_SOFTNESS = 0.85
"""Tempers a reading's confidence, since the kinds of evidence are not independent."""
_RUNNERS_UP, _LEAST_RUNNER_UP = 4, 0.005
_LONGEST_RUN = 4000
"""Longer passages are decoded in runs of this many characters, which keeps memory level."""
_RESCALE_EVERY = 4


class Decoded(NamedTuple):
    """What the search makes of one place."""

    chances: list[float]
    """Of each of its choices."""
    reading: Reading


def _shares(values: Chances) -> Chances:
    """Each row scaled to a sum of 1, unless it is all 0."""
    return np.asarray(values / np.maximum(values.sum(axis=1, keepdims=True), np.finfo(np.float32).tiny))


def _forward_backward(weights: Chances, lifts: Chances) -> Chances:
    """Each state's probability, where a path counts as the product of its states' weights and of its lifts."""
    steps = lifts * _shares(weights).astype(float)[:, None, :]
    forward, backward = np.empty(weights.shape), np.empty(weights.shape)
    ahead = behind = ones = np.ones(STATES)
    for place in range(len(steps)):
        forward[place] = ahead = ahead.dot(steps[place])
        backward[-1 - place] = behind
        behind = steps[-1 - place].dot(behind)
        if place % _RESCALE_EVERY == 0:
            ahead, behind = ahead / ahead.dot(ones), behind / behind.dot(ones)
    both = forward * backward
    return np.asarray(both / both.sum(axis=1, keepdims=True), np.float32)


def _network_lifts(lattice: Lattice, chances: Chances, pauses: Chances, model: LanguageModel) -> Chances:
    logs = np.zeros(chances.shape, np.float32)
    for context, states in ((model.nom, NOM), (model.han, HAN)):
        own, tokens = chances[:, states], lattice.readings["token"][:, states]
        usual = tokens[np.arange(len(own)), own.argmax(axis=1), None]
        (places,) = np.nonzero((own * (tokens != usual)).sum(axis=1) > _WORTH_ASKING)
        if len(places):
            fits = context.neighbours.log_lifts(tokens, own, pauses, places)
            fits -= (fits * _shares(own[places])).sum(axis=1, keepdims=True)
            logs[places, states] = _NETWORK_POWER * fits
    # A mark's own word is its neighbour, which the network would take for a doubled one.
    return np.asarray(np.exp(logs * (lattice.distances == 0)))


def _search(lattice: Lattice, lengths: Sequence[int], model: LanguageModel) -> Chances:
    metre, pauses = Metre(lengths, model.sounds), np.zeros(sum(lengths), np.float32)
    pauses[np.cumsum([0, *lengths[:-1]])] = np.where(metre.in_verse, _PAUSE_AFTER_VERSE, _PAUSE_AFTER_PROSE)
    links, weights, syllables = link(lattice, pauses, model), lattice.weights.copy(), lattice.readings["syllable"]
    weights[:, NOM] *= metre.tone_lifts(syllables[:, NOM])
    first = _forward_backward(weights, links.bigrams**_BIGRAMS_ALONE * links.others)

    weights *= _network_lifts(lattice, first, pauses, model)
    weights[:, NOM] *= metre.rhyme_lifts(syllables[:, NOM], first[:, NOM])
    weights[:, NOM] += name_weights(lattice, first, pauses, model)
    second = _forward_backward(weights, links.bigrams**_BIGRAMS_BESIDE_NETWORK * links.others)
    # Only the bigrams can compare the two languages, so that choice stays as they made it.
    return np.hstack([_shares(second[:, own]) * first[:, own].sum(axis=1, keepdims=True) for own in (NOM, HAN)])


def _readings(lattice: Lattice, chances: Chances, of_choice: NDArray[np.intp], names: Sequence[str]) -> list[Reading]:
    """Each place's likeliest syllable among those of its character `of_choice`, with the next likeliest."""
    syllables, places = lattice.readings["syllable"], np.arange(len(chances))
    same = syllables[:, :, None] == syllables[:, None, :]
    by_syllable = (same @ chances[:, :, None])[..., 0]
    best = np.where((lattice.choices == of_choice[:, None]) & (chances > 0), by_syllable + chances / 1000, -1).argmax(1)
    confidences = by_syllable**_READING_SOFTNESS
    is_first = same.argmax(axis=2) == np.arange(STATES)
    confidences *= (1 - _NOT_ON_OFFER) / (confidences * is_first).sum(axis=1, keepdims=True)
    confidences = confidences.astype(float).round(3)

    others = np.where(is_first & ~same[places, best] & (syllables > 0), confidences, 0)
    ranked = np.argsort(-others, axis=1)[:, :_RUNNERS_UP]
    runners_up: list[tuple[Candidate, ...]] = [()] * len(places)
    place, rank = np.nonzero(np.take_along_axis(others, ranked, axis=1) >= _LEAST_RUNNER_UP)
    at = (place, ranked[place, rank])
    for own, syllable, confidence in zip(place.tolist(), syllables[at].tolist(), others[at].tolist(), strict=True):
        runners_up[own] += (Candidate(names[syllable], confidence),)

    rows, in_han = lattice.readings[places, best], (chances[:, HAN].sum(axis=1) > 0.5).tolist()
    columns = (
        rows["syllable"].tolist(),
        in_han,
        rows["guess"].tolist(),
        confidences[places, best].tolist(),
        runners_up,
    )
    return [
        Reading(names[syllable], "lzh" if han else "vi-Hani", guessed, confidence if syllable else None, others)
        for syllable, han, guessed, confidence, others in zip(*columns, strict=True)
    ]


def _decode_run(lines: Sequence[Sequence[Choices]], language: Language | None, model: LanguageModel) -> list[Decoded]:
    places = [choices for line in lines for choices in line]
    lattice = build_lattice(places, language, model.words)
    chances = _search(lattice, [len(line) for line in lines], model)
    by_choice = lattice.by_choice(chances)
    readings = _readings(lattice, chances, by_choice.argmax(axis=1), model.words.syllables)
    found = zip(places, by_choice.tolist(), readings, strict=True)
    return [Decoded(of_each[: len(choices)], reading) for choices, of_each, reading in found]


def _decode(lines: Sequence[Sequence[Choices]], language: Language | None, model: LanguageModel) -> Iterator[Decoded]:
    """Each place of each line in turn. The lines are consecutive text."""
    run: list[Sequence[Choices]] = []
    pieces = [line[start : start + _LONGEST_RUN] for line in lines for start in range(0, len(line), _LONGEST_RUN)]
    length = 0
    for number, piece in enumerate(pieces, 1):
        run.append(piece)
        length += len(piece)
        if length >= _LONGEST_RUN or number == len(pieces):
            yield from _decode_run(run, language, model)
            run, length = [], 0


def decode_passage(
    lines: Sequence[Sequence[Choices]], notes: Sequence[bool], language: Language | None, model: LanguageModel
) -> list[Decoded]:
    """Each place of each line in turn. The main text runs on across the lines that are `notes`, which come after it."""
    order = sorted(range(len(lines)), key=notes.__getitem__)
    decoded = _decode([lines[number] for number in order], language, model)
    by_line = {number: [next(decoded) for _ in lines[number]] for number in order}
    return [own for number in range(len(lines)) for own in by_line[number]]
