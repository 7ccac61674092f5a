"""One search over (character, syllable, language) that both corrects and transliterates.

Nôm spelling varies from book to book but the language does not, so Nôm context is a model of syllables. Hán context
is a model of characters. Each place keeps its few likeliest states in each language, and the forward-backward
algorithm gives every state its probability given the whole passage.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Candidate, Language, Reading
from nomread.language.adaptation import LanguageModel
from nomread.language.bigrams import ANY_TOKEN, Context, Metre
from nomread.language.lexicon import READING, Lexicon
from nomread.language.script import REPETITION_MARKS

Choices = Sequence[Candidate]

_NOM, _HAN = slice(0, 14), slice(14, 19)
_STATES = _HAN.stop
_SWITCH_IN_LINE, _SWITCH_AT_BREAK = 1e-5, 1e-3
_HAN_PRIOR = 0.5
_CONTEXT_POWER = 0.9
_REPEAT_LIFT = 30.0
_LONGEST_RUN = 4000
"""Longer passages are decoded in runs of this many characters, which keeps memory level."""
_NO_READING = np.array([(0, ANY_TOKEN, 1, False, False), (0, ANY_TOKEN, 1, True, False)], READING)


@dataclass
class _Lattice:
    """Arrays of places × states."""

    weights: NDArray[np.float32]
    choices: NDArray[np.intp]
    readings: NDArray[np.void]
    repeats: NDArray[np.bool_]
    """Whether a state says the character before it again."""


@dataclass(frozen=True)
class Decoded:
    chances: NDArray[np.float32]
    """For each place, the probability of each of its choices."""
    readings: list[Reading]
    """The likeliest reading of each place."""


def _lattice(places: Sequence[Choices], language: Language | None, words: Lexicon) -> _Lattice:
    options, spoken = [], ["", ""]
    for place, choices in enumerate(places):
        for rank, (text, confidence) in enumerate(choices):
            meant = text
            if text and text in REPETITION_MARKS and place:
                # In AB々々 the marks repeat the pair.
                paired = any(_is_mark(places, neighbour) for neighbour in (place - 1, place + 1))
                meant = spoken[-2] if paired and spoken[-2] else spoken[-1]
            elif text == "又" and place:  # a word in Hán, but in Nôm mostly the mark
                options.append((place, rank, *words.find(spoken[-1]), True, confidence * 0.03, 0.0))
            options.append((place, rank, *words.find(meant), meant == spoken[-1], confidence, confidence))
            if rank == 0:
                best = meant
        spoken.append(best if choices else "")
    columns = np.array(options, float).reshape(-1, 7)
    place, rank, entry, stands_in, repeats = columns[:, :5].T.astype(np.intp)

    listed = entry >= 0
    counts = np.where(listed, words.starts[entry + 1] - words.starts[entry], len(_NO_READING))
    option = np.repeat(np.arange(len(entry)), counts)
    within = np.arange(len(option)) - np.repeat(counts.cumsum() - counts, counts)
    rows = np.where(
        listed[option], words.readings[words.starts[entry[option]] * listed[option] + within], _NO_READING[within % 2]
    )
    rows["guess"] |= (stands_in * listed)[option] > 0
    han = rows["han"].astype(np.intp)
    # The classifier has already weighed how common a character is, so only each language's share of it is added.
    shares = np.where(listed[:, None], words.frequencies[entry], 1)
    shares = shares / shares.sum(axis=1, keepdims=True) + 0.01
    weight = (columns[:, 5:] * shares)[option, han] * rows["chance"] + 1e-12

    group = place[option] * 2 + han
    order = np.lexsort((-weight, group))
    standing = np.arange(len(order)) - group[order].searchsorted(group[order])
    state = standing + han[order] * _HAN.start
    kept = state < np.where(han[order], _HAN.stop, _NOM.stop)
    order, shape = order[kept], (len(places), _STATES)
    at = (place[option[order]], state[kept])
    lattice = _Lattice(
        np.zeros(shape, np.float32), np.zeros(shape, np.intp), np.zeros(shape, READING), np.zeros(shape, bool)
    )
    lattice.readings["token"] = ANY_TOKEN
    lattice.weights[:, [_NOM.start, _HAN.start]] = 1e-12  # a place without choices must not cut the chain
    lattice.weights[at], lattice.readings[at] = weight[order], rows[order]
    lattice.choices[at], lattice.repeats[at] = rank[option[order]], repeats[option[order]]
    if language:
        lattice.weights[:, _NOM if language == "lzh" else _HAN] = 0
    return lattice


def _is_mark(places: Sequence[Choices], place: int) -> bool:
    return place < len(places) and any(choice.text in tuple(REPETITION_MARKS) for choice in places[place][:1])


def _transitions(
    lattice: _Lattice, line_starts: NDArray[np.intp], pauses: NDArray[np.float64], model: Context
) -> NDArray[np.float32]:
    """The lift from each state of the place before to each state of a place."""
    tokens = lattice.readings["token"]
    before = np.roll(tokens, 1, axis=0)
    before[0] = ANY_TOKEN
    lifts = np.full((len(tokens), _STATES, _STATES), _SWITCH_IN_LINE, np.float32)
    lifts[line_starts] = _SWITCH_AT_BREAK
    for states, line_break in zip((_NOM, _HAN), np.array(model.breaks, np.int32), strict=True):
        first, second = before[:, states, None], tokens[:, None, states]
        lift = model.lift(first, second)
        lift[(first == second) & lattice.repeats[:, None, states]] += _REPEAT_LIFT
        paused = model.lift(first[line_starts], line_break) * model.lift(line_break, second[line_starts])
        lift[line_starts] += pauses[:, None, None] * (paused - lift[line_starts])
        lifts[:, states, states] = lift**_CONTEXT_POWER
    lifts[0] = lifts[0, _NOM.start, :] * (np.arange(_STATES) < _NOM.stop) + lifts[0, _HAN.start, :] * _HAN_PRIOR
    return lifts


def _posteriors(weights: NDArray[np.float32], lifts: NDArray[np.float32]) -> NDArray[np.float64]:
    steps = lifts * (weights / weights.sum(axis=1, keepdims=True)).astype(float)[:, None, :]
    forward, backward = np.empty(weights.shape), np.empty(weights.shape)
    ahead = behind = ones = np.ones(_STATES)
    for place in range(len(steps)):
        forward[place] = ahead = ahead.dot(steps[place])
        backward[~place] = behind
        behind = steps[~place].dot(behind)
        if place % 4 == 0:
            ahead, behind = ahead / ahead.dot(ones), behind / behind.dot(ones)
    forward *= backward
    return np.asarray(forward / forward.sum(axis=1, keepdims=True))


def _decode_run(
    lines: Sequence[Sequence[Choices]], language: Language | None, pause: float, knowledge: LanguageModel
) -> Decoded:
    places, lengths = [choices for line in lines for choices in line], [len(line) for line in lines]
    lattice, metre, model = _lattice(places, language, knowledge.words), Metre(lengths), knowledge.context
    lifts = _transitions(lattice, np.cumsum([0, *lengths[:-1]]), np.where(metre.in_verse, 0.98, pause), model)
    spoken = lattice.readings["syllable"].astype(np.int32)
    nom, weights = spoken[:, _NOM], lattice.weights
    weights[:, _NOM] *= 1 + metre.tones[:, None] * np.where(model.level_tone[nom], 1, -1) * (nom > 0)
    chances = _posteriors(weights, lifts)
    if metre.rhymes:
        # Rhyme joins distant places, so each hears what the first pass made of the other.
        here, there = np.array([*metre.rhymes, *(pair[::-1] for pair in metre.rhymes)]).T
        heard = (model.rhyme(nom[here, :, None], nom[there, None, :]) * chances[there, None, _NOM]).sum(axis=2)
        np.multiply.at(weights[:, _NOM], here, (heard + chances[there, _HAN].sum(axis=1, keepdims=True) + 0.05) ** 0.8)
        chances = _posteriors(weights, lifts)

    index = np.arange(len(places))
    by_choice = np.zeros((len(places), max(1, *map(len, places))), np.float32)
    np.add.at(by_choice, (index[:, None], lattice.choices), chances)
    by_syllable = ((spoken[:, :, None] == spoken[:, None, :]) * chances[:, None, :]).sum(axis=2)
    best = lattice.readings[index, (by_syllable + 1e-3 * chances).argmax(axis=1)]
    in_han, names = (chances[:, _HAN].sum(axis=1) > 0.5).tolist(), knowledge.words.syllables
    found = zip(best["syllable"].tolist(), in_han, best["guess"].tolist(), strict=True)
    return Decoded(by_choice, [Reading(names[s], "lzh" if han else "vi-Hani", guess) for s, han, guess in found])


def decode(
    lines: Sequence[Sequence[Choices]], language: Language | None, pause: float, knowledge: LanguageModel
) -> Iterator[tuple[NDArray[np.float32], Reading]]:
    """For each place in turn, the probability of each of its choices, and its likeliest reading.

    `pause` is the probability that a line which is not verse ends a phrase.
    """
    run: list[Sequence[Choices]] = []
    pieces = [line[start : start + _LONGEST_RUN] for line in lines for start in range(0, len(line), _LONGEST_RUN)]
    length = 0
    for number, piece in enumerate(pieces, 1):
        run.append(piece)
        length += len(piece)
        if length >= _LONGEST_RUN or number == len(pieces):
            decoded = _decode_run(run, language, pause, knowledge)
            yield from zip(decoded.chances, decoded.readings, strict=True)
            run, length = [], 0
