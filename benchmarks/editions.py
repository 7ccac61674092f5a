"""Made-up editions of a transcribed book, for measuring and testing collation."""

import json
import random
import unicodedata
from collections.abc import Sequence
from pathlib import Path

_TONES = "\u0300\u0301\u0303\u0309\u0323"
_OF_LINES = 0.05
"""The share of lines that are rewritten, that are left out, and that are added."""
_ANOTHER_TONE = 0.25
"""The share of altered syllables that sound like the page's, and so are the hardest to tell from a misreading."""
_NOTES = 0.15
_FRONT_MATTER = "LỜI NÓI ĐẦU\nBản này do nhà xuất bản in năm 1957, theo một bản Nôm 雲僊古蹟新傳 cùng nhiều bản khác.\n"


def _in_another_tone(syllable: str, rng: random.Random) -> str:
    letters = unicodedata.normalize("NFD", syllable)
    return unicodedata.normalize("NFC", "".join(rng.choice(_TONES) if own in _TONES else own for own in letters))


def independent(lines: Sequence[str], seed: int = 0, altered: float = 0.2) -> str:
    """Another witness: front matter, verse numbers, notes between the lines, and `altered` of the syllables changed."""
    rng, words = random.Random(seed), " ".join(lines).lower().split()

    def other(word: str) -> str:
        near = _in_another_tone(word, rng)
        return near if near != word and rng.random() < _ANOTHER_TONE else rng.choice(words)

    def invented(count: int) -> str:
        return " ".join(rng.choices(words, k=count)).capitalize()

    made = []
    for line in lines:
        fate = rng.random() / _OF_LINES
        if fate < 1:
            made.append(invented(len(line.split())))
        elif fate >= 2:
            made.append(" ".join(other(word) if rng.random() < altered else word for word in line.split()))
        if 2 <= fate < 3:
            made.append(invented(len(line.split())))
    text = [_FRONT_MATTER]
    for number, line in enumerate(made, 1):
        text.append(f"{number}. " * (number % 5 == 0) + line[:1].upper() + line[1:] + ".,"[number % 2])
        if rng.random() < _NOTES:
            text[-1] += f" ({number})"
            text.append(f"({number}) {' '.join(line.split()[:2])} 西銘: {invented(rng.randint(5, 40))}.")
    return "\n".join(text)


def own_readings(book: Path) -> list[str]:
    """Those of its transcription, a line for each column, which is empty if nobody transcribed it."""
    pages = map(json.loads, (book / "truth.jsonl").read_text(encoding="utf-8").splitlines())
    return [column.get("reading", "") for page in pages for column in page["columns"]]
