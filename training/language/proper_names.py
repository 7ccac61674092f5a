"""List the names that Quốc ngữ texts write with capitals: `python -m training.language.proper_names`."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from nomread.edition.capitals import LONGEST_NAME, NAMES
from nomread.language.lexicon import FORMAT_VERSION
from nomread.language.script import spelling_key, written_syllables
from training.sources import DATA, DICTIONARIES, in_folder, read_tsv

_PROSE_AND_OLD_VERSE = ("prose_1930s", "verse_classic", "verse_tales", "bible_1934", "cadao_tucngu_dvn")
_LEAST_SIGHTINGS, _LEAST_SHARE = 2, 0.8
_LEAST_ALONE, _LEAST_SHARE_ALONE = 100, 0.9
"""One syllable is more easily an ordinary word in some other text."""


def _phrases() -> Iterator[list[str]]:
    lines = [row["reading"] for path in sorted(DATA.glob("text/train/*.tsv")) for row in read_tsv(path)]
    for name in _PROSE_AND_OLD_VERSE:
        lines += (DATA / "text" / "mono" / f"vi_{name}.txt").read_text(encoding="utf-8").splitlines()
    for line in dict.fromkeys(lines):
        if not line.islower() and not line.isupper() and not line.istitle():  # only these show which words are names
            yield from map(written_syllables, re.split(r"[^\w\s-]", line))


def _capitalised_runs(phrase: list[str]) -> Iterator[tuple[str, ...]]:
    """A run that starts its phrase may have a capital only for that reason, and is left out."""
    pattern = "".join("C" if word.istitle() else "-" for word in phrase)
    for run in re.finditer("(?<=-)C+", pattern):
        if len(run[0]) <= LONGEST_NAME:
            yield tuple(spelling_key(word.lower()) for word in phrase[run.start() : run.end()])


def main() -> None:
    phrases = list(_phrases())
    as_name = Counter(run for phrase in phrases for run in _capitalised_runs(phrase))
    as_words = Counter[tuple[str, ...]]()
    for phrase in phrases:
        keys = [spelling_key(word) if word.islower() else "" for word in phrase]
        for length in range(1, LONGEST_NAME + 1):
            as_words.update(filter(as_name.__contains__, zip(*(keys[start:] for start in range(length)), strict=False)))

    def is_name(run: tuple[str, ...]) -> bool:
        count, share = (_LEAST_SIGHTINGS, _LEAST_SHARE) if len(run) > 1 else (_LEAST_ALONE, _LEAST_SHARE_ALONE)
        return as_name[run] >= count and as_name[run] >= share * (as_name[run] + as_words[run])

    names = sorted(" ".join(run) for run in as_name if is_name(run))
    np.savez_compressed(in_folder(DICTIONARIES, NAMES.name), version=FORMAT_VERSION, names=names)
    print(f"{len(names):,} names")


if __name__ == "__main__":
    main()
