"""Build the tables in dictionaries/: `python -m training.language.build`. dictionaries/README.md gives their format."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from nomread.language.lexicon import ANY_TOKEN, FORMAT_VERSION, NO_READING, READING
from nomread.language.model import LanguageModel
from training.language import bigrams, compounds, corpus, nom_readings, self_labelling, texts, verse
from training.language.han_readings import han_readings
from training.language.nom_readings import Evidence, Weighed
from training.repertoire import repertoire
from training.sources import DICTIONARIES, characters, decompositions, in_folder, standard_forms

Arrays = dict[str, NDArray[Any]]

_USAGE_WEIGHTS = (0.15, 0.05, 0.08, 0.3, 0.22, 0.2)
"""How far each of the parallel works, the unread works and the lists say how common a character is in Nôm."""
_LEAST_SHARES = (1e-6, 3e-7)


def _save(name: str, arrays: Arrays) -> None:
    np.savez_compressed(in_folder(DICTIONARIES, f"{name}.npz"), allow_pickle=False, version=FORMAT_VERSION, **arrays)


def _code_pairs(pairs: Iterable[tuple[str, str]]) -> NDArray[np.uint32]:
    ordered = sorted(pairs, key=lambda pair: pair[0])
    return np.array([(ord(first), ord(second)) for first, second in ordered], np.uint32).T.copy()


def _stand_ins(known: set[str], evidence: Evidence) -> dict[str, str]:
    """For characters outside the table, the variant or phonetic component whose readings are the best guess."""
    found = {}
    for character in sorted({*decompositions(), *corpus.variants()} - known):
        bearers = evidence.phonetics.sound_bearers(character)
        options = [*corpus.variants().get(character, []), *sorted(bearers, key=lambda c: -bearers[c])]
        if len(character) == 1 and (option := next((c for c in options if c in known), None)):
            found[character] = option
    return found


def _families() -> dict[str, str]:
    """For each character with variants in Unihan, the first of all that it is joined with, however indirectly."""
    families: dict[str, set[str]] = {}
    for first, second in corpus.variant_pairs("variants_unihan.tsv"):
        family = families.get(first, {first}) | families.get(second, {second})
        families.update(dict.fromkeys(family, family))
    return {character: min(family) for character, family in families.items()}


def _relations(known: list[str], evidence: Evidence) -> Arrays:
    return {
        "stand_ins": _code_pairs(_stand_ins(set(known), evidence).items()),
        "components": _code_pairs((c, part) for c in known for part in decompositions().get(c, ("", []))[1]),
        "private_use": _code_pairs((chr(code), form[0]) for code, form in standard_forms().items()),
        "families": _code_pairs(_families().items()),
        "variants": _code_pairs((c, form) for c, forms in corpus.variants().items() for form in sorted(forms)),
    }


def _frequencies(in_nom: Mapping[str, list[Weighed]], evidence: Evidence, han_shares: NDArray[Any]) -> NDArray[Any]:
    """Each character's share of Nôm text and of Hán text."""
    unread = Counter(character for line in corpus.unread_nom_lines() for character in line)
    seen_in_han = texts.han_character_counts()
    of_token = Counter[int]()
    for character, token in texts.han_tokens().items():
        of_token[token] += seen_in_han[character] + 1
    rows = []
    for character, readings in in_nom.items():
        seen = [corpus.pair_counts(work).get(character, Counter()).total() for work in corpus.NOM_WORKS]
        # A listed spelling of a common syllable is likely in some book, even if none of ours has it.
        listed = (own for own in readings if not own.guessed and evidence.spellings[own.syllable])
        expected = sum(evidence.unigram[s] * chance**0.5 / evidence.spellings[s] for s, chance, _ in listed)
        token = texts.han_tokens().get(character, 0)
        in_han = han_shares[token] * (seen_in_han[character] + 1) / of_token[token] if token else 0
        rows.append([*seen, unread[character], expected, in_han])
    shares = np.array(rows) / np.sum(rows, axis=0)
    return np.asarray(np.column_stack([shares[:, :-1] @ _USAGE_WEIGHTS, shares[:, -1]]) + _LEAST_SHARES, np.float32)


def _rows(character: str, in_nom: list[Weighed], words: Mapping[str, Mapping[corpus.Word, int]]) -> list[Any]:
    """A character's rows of `READING`. It has some in each language."""
    names, numbers = nom_readings.syllable_names(), corpus.syllable_numbers()
    in_han, token = han_readings(character), texts.han_tokens().get(character, ANY_TOKEN)
    rows = [
        (s, s, words["nom"].get((character, names[s]), -1), chance, False, guessed) for s, chance, guessed in in_nom
    ]
    rows += [
        (numbers[s], token, words["han"].get((character, s), -1), chance, True, False) for s, chance in in_han.items()
    ]
    if not in_han:  # a Hán passage may still hold it, in a name or a gloss
        rows.append((in_nom[0].syllable, token, -1, 1.0, True, in_nom[0].guessed))
    return rows


def write_tables(in_nom: Mapping[str, list[Weighed]], evidence: Evidence, counts: Mapping[str, Arrays]) -> None:
    names = nom_readings.syllable_names()
    chances = {
        "nom": {(c, names[own.syllable]): own.chance for c, readings in in_nom.items() for own in readings},
        "han": {(c, syllable): chance for c in in_nom for syllable, chance in han_readings(c).items()},
    }
    words = {}
    for language, own in chances.items():
        words[language], pairs = compounds.table(language, own)
        _save(f"{language}-context", counts[language] | pairs)
    entries = [_rows(character, readings, words) for character, readings in in_nom.items()]
    # The last entry is for characters of which nothing is known.
    entries.append([NO_READING.item(), (*NO_READING.item()[:4], True, False)])
    frequencies = _frequencies(in_nom, evidence, counts["han"]["shares"])
    table: Arrays = {
        "characters": np.array([ord(character) for character in in_nom], np.uint32),
        "starts": np.cumsum([0, *map(len, entries)], dtype=np.int32),
        "readings": np.array([row for rows in entries for row in rows], READING),
        "frequencies": np.vstack([frequencies, [_LEAST_SHARES[0]] * 2], dtype=np.float32),
        "syllables": np.array(["", *corpus.spellings().values()]),
    }
    _save("readings", table | _relations(list(in_nom), evidence))


def main() -> None:
    torch.set_num_threads(1)
    counts = {}
    for language in map(texts.language, ("nom", "han")):
        weights = bigrams.fit_weights(language)
        print(language.name, ", ".join(f"{name} {weight:.2f}" for name, weight in weights.items()))
        counts[language.name] = bigrams.arrays(language, weights)
    _save("verse", verse.arrays(texts.language("nom")))
    evidence = Evidence(counts["nom"]["shares"])
    weigher = nom_readings.fit_weigher(evidence)
    everything = sorted({*characters("".join(repertoire())), *evidence.listed} - {"々"})
    in_nom = {c: own for c in everything if (own := nom_readings.readings(c, evidence, weigher))}
    write_tables(in_nom, evidence, counts)
    sightings = self_labelling.count_readings(LanguageModel.load(DICTIONARIES))
    in_nom = {c: self_labelling.updated(own, sightings.get(c, {})) for c, own in in_nom.items()}
    write_tables(in_nom, evidence, counts)


if __name__ == "__main__":
    main()
