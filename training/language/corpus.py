"""The texts and reading lists, counted. Syllables are in their `spelling_key` form throughout."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from nomread.language.script import REPETITION_MARKS, spelling_key, syllables
from training.sources import DATA, ILLEGIBLE, characters, read_tsv

HAN_WORK = "dai-viet-su-ky"
NOM_WORKS = ("kieu", "quoc-am-thi-tap", "borgia-prayers")
spellings: dict[str, Counter[str]] = defaultdict(Counter)
"""How each syllable has been spelt in what was read so far."""


def keys(text: str) -> list[str]:
    found = syllables(re.sub(r"\[([^\]/]*)/[^\]]*\]", r"\1", text))
    for syllable in found:
        spellings[spelling_key(syllable)][syllable] += 1
    return [spelling_key(syllable) for syllable in found]


@cache
def editions(work: str) -> list[list[list[tuple[str, str]]]]:
    """Each edition's distinct lines as (character, syllable) pairs, where the two texts are equally long."""
    found = []
    for path in sorted(DATA.glob(f"text/train/{work}*.tsv")):
        rows = dict.fromkeys((tuple(characters(row["nom"])), tuple(keys(row["reading"]))) for row in read_tsv(path))
        found.append([list(zip(*row, strict=True)) for row in rows if len(row[0]) == len(row[1])])
    return found


@cache
def pair_counts(work: str) -> dict[str, Counter[str]]:
    """How often each character has each reading in a work."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for character, syllable in (pair for edition in editions(work) for line in edition for pair in line):
        if character not in REPETITION_MARKS + ILLEGIBLE:
            counts[character][syllable] += 1
    return dict(counts)


@cache
def reading_lists() -> dict[str, dict[str, dict[str, float]]]:
    """For each list, each character's readings with the list's own rank for them (0 if it has none)."""
    lists: dict[str, dict[str, dict[str, float]]] = {}
    for path in sorted(DATA.glob("readings/*.tsv")):
        entries = lists[path.stem] = {}
        for row in read_tsv(path):
            text, reading = characters(row["text"]), keys(row["reading"])
            for character, syllable in zip(text, reading, strict=True) if len(text) == len(reading) else ():
                rank = float(row.get("rank_in_reading") or row.get("source_rank") or 0) * (len(text) == 1)
                readings = entries.setdefault(character, {})
                readings[syllable] = max(rank, readings.get(syllable, 0))
    return lists


@cache
def variants() -> dict[str, list[str]]:
    found = defaultdict(list)
    for row in read_tsv(DATA / "chars" / "variants_unihan.tsv"):
        if row["char"] != row["variant"] and row["kind"] != "kSpoofingVariant":
            found[row["char"]].append(row["variant"])
    return dict(found)


@cache
def folk_verse() -> list[list[list[str]]]:
    """Runs of folk verse and proverbs, as lines of syllables."""
    poems = (DATA / "text/mono/vi_cadao_tucngu_dvn.txt").read_text(encoding="utf-8").splitlines()
    lines = (DATA / "text/mono/vi_cadao_tucngu_imninh.txt").read_text(encoding="utf-8").splitlines()
    return [[keys(line) for line in poem] for poem in (*(poem.split("/") for poem in poems), lines)]


def words() -> list[list[str]]:
    entries = (DATA / "text/mono/vi_words_74k.txt").read_text(encoding="utf-8").splitlines()
    return [keys(entry) for entry in dict.fromkeys(entries) if "-" not in entry]


def chinese_phrases() -> Iterator[list[str]]:
    for path in sorted(DATA.glob("text/mono/lzh_*")):
        yield from map(characters, re.split(r"[。！？\n]", path.read_text(encoding="utf-8")))
