"""Everything that is known of the two languages."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nomread.language.context import Context
from nomread.language.lexicon import TABLES, Lexicon, lexicon
from nomread.language.verse import Sounds


@dataclass(frozen=True)
class LanguageModel:
    words: Lexicon
    nom: Context
    han: Context
    sounds: Sounds

    @classmethod
    def load(cls, folder: Path) -> LanguageModel:
        words = lexicon() if folder == TABLES else Lexicon(folder)
        return cls(words, Context(folder, "nom"), Context(folder, "han"), Sounds.load(folder))


@cache
def shipped() -> LanguageModel:
    return LanguageModel.load(TABLES)
