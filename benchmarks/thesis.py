"""Repeat the experiments of the GANN thesis (Trương 2014, chapter 4): `python -m benchmarks.thesis`."""

import argparse
from collections import Counter
from functools import cache
from itertools import product
from multiprocessing import get_context
from typing import Any

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from nomread.gann.descent import descend
from nomread.gann.features import glyph_features
from nomread.gann.genetic import evolve, random_genes
from nomread.gann.genome import Genome
from nomread.gann.perceptron import Perceptron
from nomread.gann.settings import parse_settings
from nomread.gann.trainer import accuracy, train
from nomread.inputs.glyph_folder import crop_of
from nomread.vision.runtime import use_one_thread
from training.fonts import font_files
from training.sources import DATA, characters, read_tsv

CLASSES = 495
FONTS = {"Hanazono Mincho": "HanaMin?.ttf", "BabelStone Han": "BabelStoneHan.ttf", "TW-Sung": "TW-Sung-*"}
_ENDLESS = 10**9
_SOUND: dict[str, Any] = {
    "network": {"hidden": [128]},
    "genetic": {"evolve": "all", "population": 20, "generations": _ENDLESS, "sample": 500},
    "descent": {"learning_rate": 0.003, "epochs": _ENDLESS, "target_error": 0.0},
}
# Each setting, and the seconds that it gets with or without the genetic phase.
SETTINGS: dict[str, tuple[dict[str, Any], float]] = {
    "literal: grid, 100-10-10-10-1": (
        {"preset": "thesis", "genetic": {"sample": CLASSES}, "descent": {"epochs": _ENDLESS}},
        16,
    ),
    "sound: grid, 100-128-495": (_SOUND | {"features": "grid"}, 2),
    "best: gradient, 512-128-495": (_SOUND | {"features": "gradient"}, 2),
}


def _print_and_scan(
    character: str, font: ImageFont.FreeTypeFont, bold: bool, rng: np.random.Generator
) -> NDArray[np.uint8]:
    image = Image.new("L", (160, 160))
    ImageDraw.Draw(image).text((80, 80), character, 255, font, anchor="mm", stroke_width=1.5 * bold)
    angle, shift = rng.normal(0, 0.7), rng.uniform(-1, 1, 2)
    image = image.rotate(angle, Image.Resampling.BILINEAR, translate=tuple(shift))  # type: ignore[arg-type]
    ink = cv2.GaussianBlur(np.asarray(image, np.float32), (0, 0), 1.0) * rng.uniform(1.0, 1.4)  # toner spreads
    scanned = (
        240 - 0.85 * cv2.resize(ink.clip(0, 255), (80, 80), interpolation=cv2.INTER_AREA) + rng.normal(0, 6, (80, 80))
    )
    return crop_of(scanned.clip(0, 255).astype(np.uint8))


@cache
def glyph_sets() -> NDArray[np.uint8]:
    """Six sets (three fonts, regular and bold) of the commonest characters of Kiều that all three fonts have."""
    faces = [
        {
            chr(code): font
            for path in font_files(pattern)
            for font in [ImageFont.truetype(path, 96)]
            for code in TTFont(path, lazy=True).getBestCmap()
            if code < 0xF0000
        }
        for pattern in FONTS.values()
    ]
    counts = Counter(c for row in read_tsv(DATA / "text/train/kieu-1870.tsv") for c in characters(row["nom"]))
    common = [c for c, _ in counts.most_common() if c != "?" and all(c in face for face in faces)][:CLASSES]
    rng = np.random.default_rng(0)
    return np.array(
        [[_print_and_scan(c, face[c], bold, rng) for c in common] for face in faces for bold in (False, True)]
    )


def _fold(name: str, features: NDArray[np.float32], genetic: bool, seed: int, held: int) -> tuple[float, int]:
    table, seconds = SETTINGS[name]
    phase = table["genetic"] | ({} if genetic else {"generations": 0})
    settings = parse_settings(table | {"seed": seed, "seconds": seconds, "genetic": phase})
    labels = np.arange(CLASSES)
    network, history = train(np.concatenate(np.delete(features, held, axis=0)), np.tile(labels, 5), settings)
    return accuracy(network, features[held], labels), len(history.genetic)


def _survey(inputs: NDArray[np.float32], start: str, seed: int) -> int | None:
    """The epochs that a 25-5-1 network takes to reach an error of 0.001, or None if 100,000 are too few."""
    table = {"network": {"hidden": [5]}, "descent": {"epochs": 100_000}}
    settings, rng, labels = (
        parse_settings({"preset": "thesis", **table}),
        np.random.default_rng(seed),
        np.arange(len(inputs)),
    )
    if start == "Genetic":
        genome = Genome(inputs, labels, len(labels), settings, rng)
        *_, (genes, _) = evolve(genome.errors, genome.length, settings.genetic, rng)
        network = genome.network(genes)
    elif start == "Random around 0":  # where the genetic phase itself starts
        genome = Genome(inputs, labels, len(labels), settings, rng)
        network = genome.network(random_genes((genome.length,), rng))
    else:  # as in the thesis
        network = Perceptron(
            [rng.random(shape, np.float32) for shape in ((26, 5), (6, 1))], len(labels), "sigmoid", "squared"
        )
    errors = descend(network, inputs, labels, settings.descent, rng)
    return next((epoch for epoch, error in enumerate(errors, 1) if error <= settings.descent.target_error), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds, sets = parser.parse_args().seeds, glyph_sets()
    print(
        f"Fonts: {', '.join(FONTS)}\n\n"
        "| Network | Seconds | Back-propagation alone | GANN | Generations |\n|---|---|---|---|---|"
    )
    with get_context("spawn").Pool(initializer=use_one_thread) as pool:
        for name, (table, seconds) in SETTINGS.items():
            features = np.array([glyph_features(parse_settings(table).features, crops) for crops in sets])
            runs = pool.starmap(_fold, product([name], [features], (False, True), range(seeds), range(6)), 1)
            rates, generations = np.array(runs).T.reshape(2, 2, seeds, 6)
            cells = [f"{100 * arm.mean():.2f} ± {100 * arm.mean(axis=1).std():.2f}%" for arm in rates]
            print(f"| {name} | {seconds} | {' | '.join(cells)} | {generations[1].mean() - 1:.0f} |", flush=True)
        # The thesis does not say what its survey's network learnt. Here: ten characters as 5 × 5 grids of ink.
        inputs = (
            glyph_features("grid", sets[1, :10]).reshape(10, 5, 2, 5, 2).mean(axis=(2, 4)).reshape(10, 25) + 1
        ) / 2
        for start in ("Random around 0.5", "Random around 0", "Genetic"):
            epochs = pool.starmap(_survey, product([inputs], [start], range(14)), 1)
            print(f"\n{start}: {epochs.count(None)} of 14 failed. Epochs: {epochs}")


if __name__ == "__main__":
    main()
