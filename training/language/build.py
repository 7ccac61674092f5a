"""Build everything in dictionaries/: `python -m training.language.build`. dictionaries/README.md gives the format."""

from collections import Counter
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray

from nomread.language.lexicon import FORMAT_VERSION, READING
from nomread.language.script import is_level_tone, sounds
from training.language import bigrams, corpus, nom_readings
from training.repertoire import repertoire
from training.sources import DICTIONARIES, characters, decompositions, standard_forms


def _han_readings(character: str) -> dict[str, float]:
    """P(Hán-Việt syllable | character), best first."""
    votes: Counter[str] = Counter()
    for source in (character, *corpus.variants().get(character, [])):
        if not votes:
            votes.update(corpus.pair_counts(corpus.HAN_WORK).get(source, {}))
            for name, weight in (("hanviet_ph0ngp", 2), ("m17n_hanviet", 1)):
                votes.update(dict.fromkeys(corpus.reading_lists()[name].get(source, {}), weight))
    return {syllable: n / votes.total() for syllable, n in votes.most_common(4) if n > 0.01 * votes.total()}


def _han_bigrams(readings: dict[str, dict[str, float]]) -> tuple[dict[str, int], bigrams.Bigrams]:
    """A token is a character with one of its readings; plain Chinese text counts for the usual one."""
    tokens = [bigrams.BREAK, *(character + syllable for character, own in readings.items() for syllable in own)]
    numbers = {token: number for number, token in enumerate(tokens)}
    usual = {character: character + next(iter(own)) for character, own in readings.items()}
    history = corpus.editions(corpus.HAN_WORK)[0]
    counts: bigrams.Counts = dict(
        bigrams.count([c + s if c + s in numbers else usual.get(c, c) for c, s in line] for line in history)
    )
    for pair, number in bigrams.count([usual.get(c, c) for c in phrase] for phrase in corpus.chinese_phrases()).items():
        if number > 1 or pair in counts:
            counts[pair] = counts.get(pair, 0) + 0.5 * number**0.9
    return numbers, bigrams.smooth(counts, numbers, strength=8)


def _rhyme_lifts(rimes: dict[str, int]) -> NDArray[np.float64]:
    """How much likelier than chance each pair of rimes is at the rhyming places of lục bát."""
    kieu = [[syllable for _, syllable in line] for line in max(corpus.editions("kieu"), key=len)]
    table = np.zeros((len(rimes), len(rimes)))
    for poem in (kieu, *corpus.folk_verse()):
        for line, following in pairwise(poem):
            if {len(line), len(following)} == {6, 8}:
                table[rimes[sounds(line[-1])[1]], rimes[sounds(following[5])[1]]] += 1
    table += table.T + 2 * np.eye(len(rimes))
    shares = table.sum(axis=1) / table.sum()
    return np.asarray((table + 10 * shares) / (table.sum(axis=1, keepdims=True) + 10) / shares)


def _stand_ins(known: set[str], evidence: nom_readings.Evidence) -> dict[str, str]:
    """For characters outside the table, the variant or phonetic component whose readings are the best guess."""
    found = {}
    for character in sorted({*decompositions(), *corpus.variants()} - known):
        bearers = evidence.phonetics.sound_bearers(character)
        options = [*corpus.variants().get(character, []), *sorted(bearers, key=lambda c: -bearers[c])]
        if len(character) == 1 and (option := next((c for c in options if c in known), None)):
            found[character] = option
    return found


def _code_pairs(pairs: list[tuple[str, str]]) -> NDArray[np.uint32]:
    return np.array(
        [(ord(first), ord(second)) for first, second in sorted(pairs, key=lambda pair: pair[0])], np.uint32
    ).T.copy()


def main() -> None:
    torch.set_num_threads(1)
    counts = bigrams.syllable_counts()
    corpus.reading_lists()
    syllables = [bigrams.BREAK, *sorted(corpus.spellings)]
    numbers = {syllable: number for number, syllable in enumerate(syllables)}
    nom = bigrams.smooth(counts, numbers, strength=25)
    evidence = nom_readings.Evidence(syllables, nom.unigram)
    weigher = nom_readings.fit_weigher(evidence)
    everything = sorted({*characters("".join(repertoire())), *evidence.listed})
    han_readings = {character: own for character in everything if (own := _han_readings(character))}
    han_numbers, han = _han_bigrams(han_readings)

    rows, known, frequencies = [], [], []
    starts = [0]
    for character in everything:
        in_nom = nom_readings.readings(character, evidence, weigher)
        tokens = {s: han_numbers[character + s] for s in han_readings.get(character, {})}
        if not in_nom and not tokens:
            continue
        share = han.unigram[list(tokens.values())]
        rows += [(s, s, p, False, guess) for s, p, guess in in_nom]
        rows += [
            (numbers[s], len(syllables) + token, (han_readings[character][s] + p) / 2, True, False)
            for (s, token), p in zip(tokens.items(), share / share.sum(), strict=True)
        ]
        if not tokens:  # a Hán passage may still hold it, in a name or a gloss
            rows.append((in_nom[0][0], -1, 1.0, True, in_nom[0][2]))
        known.append(character)
        starts.append(len(rows))
        # A listed spelling of a common syllable is likely in some book, even if none of ours has it.
        expected = sum(
            nom.unigram[s] * p**0.5 / evidence.spellings[s]
            for s, p, guess in in_nom
            if not guess and evidence.spellings[s]
        )
        seen = [corpus.pair_counts(work).get(character, Counter()).total() for work in corpus.NOM_WORKS]
        frequencies.append([*seen, expected, share.sum()])
    shares = np.array(frequencies) / np.sum(frequencies, axis=0)
    rimes = {rime: number for number, rime in enumerate(sorted({sounds(s)[1] for s in syllables}))}
    np.savez_compressed(
        DICTIONARIES / "readings.npz",
        version=FORMAT_VERSION,
        characters=np.array([ord(character) for character in known], np.uint32),
        starts=np.array(starts, np.int32),
        readings=np.array(rows, READING),
        frequencies=(
            np.column_stack([shares[:, :4] @ [0.4, 0.12, 0.15, 0.33], shares[:, 4]]) + np.array([1e-6, 3e-7])
        ).astype(np.float32),
        syllables=np.array(["", *(corpus.spellings[s].most_common(1)[0][0] for s in syllables[1:])]),
        stand_ins=_code_pairs(list(_stand_ins(set(known), evidence).items())),
        components=_code_pairs([(c, part) for c in known for part in decompositions().get(c, ("", []))[1]]),
        private_use=_code_pairs([(chr(code), form[0]) for code, form in standard_forms().items()]),
        variants=_code_pairs(sorted({(c, v) for c, forms in corpus.variants().items() for v in forms})),
    )
    pairs = np.concatenate([nom.pairs, han.pairs + len(syllables)]) @ [1 << 16, 1]
    order = pairs.argsort()
    assert len(syllables) + len(han_numbers) < (1 << 16) - 1
    np.savez_compressed(
        DICTIONARIES / "context.npz",
        version=FORMAT_VERSION,
        pair_steps=np.diff(pairs[order], prepend=0).astype(np.uint32),
        lifts=np.concatenate([nom.lifts, han.lifts])[order].clip(max=6e4).astype(np.float16),
        backoff=np.concatenate([nom.backoff, han.backoff]).astype(np.float16),
        level_tone=np.array([is_level_tone(s) for s in syllables]),
        rimes=np.array([rimes[sounds(s)[1]] for s in syllables], np.int16),
        rhyme_lifts=_rhyme_lifts(rimes).astype(np.float16),
    )


if __name__ == "__main__":
    main()
