"""Names in Nôm text. They take their Hán-Việt readings, which the context of ordinary words would argue against."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nomread.language.lattice import HAN, NOM, Lattice
from nomread.language.lexicon import Lexicon
from nomread.language.model import LanguageModel

Floats = NDArray[np.float32]

_SURNAMES = """
    bùi cao châu chu doãn dương đàm đào đặng đinh đoàn đỗ đổng hà hạ hàn hoàng hồ huỳnh hứa khổng kiều lã lâm lê lục
    lương lưu lý mã mạc mai nghiêm ngô nguyễn phạm phan phùng quách tạ tào tô tôn tống trần triệu trịnh trương từ viên
    võ vũ vương
"""
_SURNAME_CHARACTERS = "裴鄭郑阮陳陈黎范潘鄧邓吳吴呉楊杨劉刘趙赵馮冯曹孫孙蘇郭韓袁董姚"
"""These are seldom anything else, so what follows them is a given name."""
_TITLES_BEFORE = "họ tên chàng nàng ông bà vua thầy gã"
_TITLES_AFTER = "công sinh sanh thị lang ông bà nương gia vương hầu"
# How likely a name is against an ordinary word, on each kind of evidence.
_BESIDE_TITLE = 5.0
_AFTER_SURNAME = (3.0, 0.5)
"""For the first character after it, and the second."""
_RECURRING = 0.4
"""For each time that a pair of characters comes again."""
_SET_PHRASE = 3.0
"""Two syllables with a greater lift than this belong together as ordinary words."""
_COMMON_WORD = 1e-3
"""A syllable with a greater share of the language comes again beside anything."""


def _is_among(syllables: NDArray[np.int16], listed: str, words: Lexicon) -> NDArray[np.bool_]:
    return np.isin(syllables, [words.number_of(syllable) or -1 for syllable in listed.split()], kind="table")


def _shifted(values: Floats, pauses: Floats, by: int) -> Floats:
    """What each place hears of its neighbour before (`by` is 1) or after (-1), unless a pause parts them."""
    heard = np.roll(values, by) * (1 - (pauses if by > 0 else np.roll(pauses, -1)))
    heard[0 if by > 0 else -1] = 0
    return np.asarray(heard)


def _recurring(text: Sequence[str], spoken: NDArray[np.int16], pauses: Floats, model: LanguageModel) -> Floats:
    """For each place, how often a pair that it is in comes again, where the language does not explain that."""
    pairs = list(pairwise(text))
    counted = Counter(pairs)
    counts = np.array([counted[pair] for pair in pairs], np.float32)
    first, second = spoken[:-1], spoken[1:]
    lifts = model.nom.lift(first, second)
    uncommon = np.maximum(model.nom.shares[first], model.nom.shares[second]) < _COMMON_WORD
    unexplained = (lifts < _SET_PHRASE) & uncommon & (first != second)
    again = (counts - 1) * unexplained * (1 - pauses[1:])
    return np.asarray(np.maximum(np.pad(again, (0, 1)), np.pad(again, (1, 0))))


def name_weights(lattice: Lattice, chances: Floats, pauses: Floats, model: LanguageModel) -> Floats:
    """What to add to the weight of each Nôm state, for the chance that it is part of a name."""
    of_choices = lattice.by_choice(chances)
    text = [own[choice].text for own, choice in zip(lattice.places, of_choices.argmax(axis=1), strict=True)]
    syllables, in_nom = lattice.readings["syllable"][:, NOM], chances[:, NOM]
    same_word = syllables[:, :, None] == lattice.readings["syllable"][:, None, HAN]
    same_word &= lattice.choices[:, NOM, None] == lattice.choices[:, None, HAN]
    han_viet = (same_word * lattice.readings["chance"][:, None, HAN]).sum(axis=2)
    han_viet *= (syllables > 0) & (lattice.distances[:, NOM] == 0)
    han_viet *= lattice.weights[:, NOM].sum(axis=1, keepdims=True) * np.take_along_axis(
        of_choices, lattice.choices[:, NOM], 1
    )

    def chance_of(listed: str) -> Floats:
        return np.asarray((in_nom * _is_among(syllables, listed, model.words)).sum(axis=1))

    beside_title = _shifted(chance_of(_TITLES_BEFORE), pauses, 1) + _shifted(chance_of(_TITLES_AFTER), pauses, -1)
    after_surname = _shifted(np.array([character in _SURNAME_CHARACTERS for character in text], np.float32), pauses, 1)
    given_name = _AFTER_SURNAME[0] * after_surname + _AFTER_SURNAME[1] * _shifted(after_surname, pauses, 1)
    spoken = syllables[np.arange(len(text)), in_nom.argmax(axis=1)]
    any_name = given_name + _RECURRING * _recurring(text, spoken, pauses, model)
    surname = _BESIDE_TITLE * beside_title[:, None] * _is_among(syllables, _SURNAMES, model.words)
    return np.asarray(han_viet * (any_name[:, None] + surname), np.float32)
