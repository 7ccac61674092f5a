"""The parallel texts and reading lists, counted. Syllables are in their `spelling_key` form throughout."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from nomread.language.script import REPETITION_MARKS, spelling_key, syllables
from training.sources import DATA, ILLEGIBLE, characters, read_tsv

HAN_WORK = "dai-viet-su-ky"
CITATIONS = "dictionary-citations"
JUDGES = ("kieu", "quoc-am-thi-tap")
"""The old works on which every other source is judged."""
NOM_WORKS = (*JUDGES, "borgia-prayers", CITATIONS)
_QUOTED_RUN = 4
_WELL_FORMED = re.compile(r"(?:[bcdđghklmnpqrstvx]{0,3})[aeiouy\u0300-\u036f]+(?:[cmnpt]|ch|ng|nh)?[\u0300-\u036f]?")

Word = tuple[str, str]
"""A character and its syllable."""


def first_readings(text: str) -> list[str]:
    """Where a transcriber offers two readings, the first counts."""
    return syllables(re.sub(r"\[([^\]/]*)/[^\]]*\]", r"\1", text))


def keys(text: str) -> list[str]:
    return [spelling_key(syllable) for syllable in first_readings(text)]


def _runs(spoken: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(spoken[start:] for start in range(_QUOTED_RUN)), strict=False)


@cache
def _runs_of_judges() -> set[tuple[str, ...]]:
    lines = (line for work in JUDGES for edition in editions(work) for line in edition)
    return {run for line in lines for run in _runs([syllable for _, syllable in line])}


def is_quotation(spoken: Sequence[str]) -> bool:
    """Whether a line seems to come from one of the `JUDGES`, which would then not be held out at all."""
    return not _runs_of_judges().isdisjoint(_runs(spoken))


@cache
def editions(work: str) -> list[list[list[Word]]]:
    """Each edition's distinct lines, where the two texts are equally long."""
    found = []
    for path in sorted(DATA.glob(f"text/train/{work}*.tsv")):
        rows = dict.fromkeys((tuple(characters(row["nom"])), tuple(keys(row["reading"]))) for row in read_tsv(path))
        found.append([list(zip(*row, strict=True)) for row in rows if len(row[0]) == len(row[1])])
    if work == CITATIONS:
        return [[line for line in found[0] if not is_quotation([syllable for _, syllable in line])]]
    return found


def _is_word(word: Word) -> bool:
    return word[0] not in REPETITION_MARKS + ILLEGIBLE and word[1] in spellings()


@cache
def pair_counts(work: str) -> dict[str, Counter[str]]:
    """How often each character has each reading in a work."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for character, syllable in filter(_is_word, (w for edition in editions(work) for line in edition for w in line)):
        counts[character][syllable] += 1
    return dict(counts)


def adjacent_words(work: str) -> Counter[tuple[Word, Word]]:
    """How often each word follows each other in a work. Five editions of one poem are one text."""
    once: Counter[tuple[Word, Word]] = Counter()
    for edition in editions(work):
        once |= Counter(pair for line in edition for pair in pairwise(line) if all(map(_is_word, pair)))
    return once


@cache
def _list_entries() -> dict[str, list[tuple[list[Word], float]]]:
    """For each list, its entries with its own rank for them (0 if it has none)."""
    lists: dict[str, list[tuple[list[Word], float]]] = {}
    for path in sorted(DATA.glob("readings/*.tsv")):
        entries = lists[path.stem] = []
        for row in read_tsv(path):
            text, reading = characters(row["text"]), keys(row["reading"])
            if len(text) == len(reading) and all(syllable in spellings() for syllable in reading):
                rank = float(row.get("rank_in_reading") or row.get("source_rank") or 0)
                entries.append((list(zip(text, reading, strict=True)), rank))
    return lists


@cache
def reading_lists() -> dict[str, dict[str, dict[str, float]]]:
    """For each list, each character's readings with their ranks. A reading known only from a compound has none."""
    lists: dict[str, dict[str, dict[str, float]]] = {}
    for name, entries in _list_entries().items():
        lists[name] = {}
        for words, rank in entries:
            for character, syllable in words:
                readings = lists[name].setdefault(character, {})
                readings[syllable] = max(rank * (len(words) == 1), readings.get(syllable, 0))
    return lists


def compounds_of_each_list() -> list[list[tuple[Word, ...]]]:
    """The entries of more than one character."""
    return [[tuple(words) for words, _ in entries if len(words) > 1] for entries in _list_entries().values()]


@cache
def compounds() -> list[tuple[Word, ...]]:
    return sorted({words for own in compounds_of_each_list() for words in own})


def word_list() -> str:
    return (DATA / "text/mono/vi_words_74k.txt").read_text(encoding="utf-8")


@cache
def spellings() -> dict[str, str]:
    """Every syllable that a character may be read as, in order, with its commonest spelling."""
    paths = sorted([*DATA.glob("readings/*.tsv"), *DATA.glob("text/train/*.tsv")])
    texts = [row["reading"] for path in paths for row in read_tsv(path)]
    texts.append(word_list())
    found: dict[str, str] = {}
    for syllable, _ in Counter(first_readings("\n".join(texts))).most_common():
        if _WELL_FORMED.fullmatch(key := spelling_key(syllable)):
            found.setdefault(key, syllable)
    return dict(sorted(found.items()))


@cache
def syllable_numbers() -> dict[str, int]:
    """0 stands for no syllable."""
    return {key: number for number, key in enumerate(["", *spellings()])}


def variant_pairs(pattern: str) -> list[tuple[str, str]]:
    rows = (row for path in sorted(DATA.glob(f"chars/{pattern}")) for row in read_tsv(path))
    pairs = ((row["char"], row["variant"]) for row in rows if row.get("kind") != "kSpoofingVariant")
    return [(first, second) for first, second in pairs if first != second]


@cache
def variants() -> dict[str, list[str]]:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for first, second in variant_pairs("variants_*.tsv"):
        found[first][second] = found[second][first] = None
    return {character: list(forms) for character, forms in found.items()}


def unread_nom_lines() -> list[list[str]]:
    """The Nôm works that have no readings."""
    lines = (DATA / "text/mono/nom_clc.txt").read_text(encoding="utf-8").splitlines()
    return [text for line in lines if not line.startswith("#") and (text := characters(line))]
