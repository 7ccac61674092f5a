"""The classifier's material in one small file, to train elsewhere: `python -m training.classifier.pack FILE`."""

import argparse
import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from training.classifier.material import Material, Pool
from training.clutter import Ink
from training.repertoire import repertoire

_MOST_PATCHES = {"real": 230_000, "fonts": 185_000, "held_out": 8000}
_QUALITY = {"real": 30, "fonts": 20, "held_out": 40, "clutter": 12, "overprints": 12}
"""Of AVIF. With these counts and qualities the file is under 60 MB."""
_ENCODER_SPEED = 9
_ACROSS = 64
"""Patches are stored in square sheets of this many each way."""


def _thinned(pool: Pool, groups: NDArray[np.int64], most: int) -> Pool:
    """Each group keeps its weight and its heaviest patches. The more it weighs, the more of them it keeps."""
    order = np.lexsort((np.random.default_rng(0).random(len(groups)), -pool.weights, groups))
    ranks = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    totals = np.bincount(groups, pool.weights)
    needs = np.where(ranks > 0, totals[groups[order]] / (ranks + 1), np.inf)
    rows = np.sort(order[np.argsort(-needs)[:most]])
    kept = pool[rows]
    return replace(
        kept, weights=kept.weights * totals[groups[rows]] / np.bincount(groups[rows], kept.weights)[groups[rows]]
    )


def _encoded(patches: Ink, quality: int) -> NDArray[np.uint8]:
    side = patches.shape[-1]
    filled = np.pad(patches, [(0, -len(patches) % _ACROSS), (0, 0), (0, 0)])
    sheet, file = filled.reshape(-1, _ACROSS, side, side).swapaxes(1, 2).reshape(-1, _ACROSS * side), io.BytesIO()
    Image.fromarray(sheet).save(file, "AVIF", quality=quality, speed=_ENCODER_SPEED, max_threads=1)
    return np.frombuffer(file.getvalue(), np.uint8)


def _decoded(sheet: NDArray[np.uint8]) -> Ink:
    pixels = np.asarray(Image.open(io.BytesIO(sheet.tobytes())).convert("L"))
    side = pixels.shape[1] // _ACROSS
    return pixels.reshape(-1, side, _ACROSS, side).swapaxes(1, 2).reshape(-1, side, side)


def pack(material: Material, path: Path) -> None:
    held_out = material.held_out
    pools = {
        "real": _thinned(material.real, material.real.groups(), _MOST_PATCHES["real"]),
        "fonts": _thinned(material.fonts, material.fonts.labels, _MOST_PATCHES["fonts"]),
        "held_out": held_out[
            np.arange(0, len(held_out.labels), ceil(len(held_out.labels) / _MOST_PATCHES["held_out"]))
        ],
    }
    patches = {name: pool.patches for name, pool in pools.items()}
    patches |= {"clutter": material.clutter, "overprints": material.overprints}
    components = {part for character in repertoire() for part in material.decompositions.get(character, ("", []))[1]}
    needed = components.union(repertoire())
    tables = {
        "counts": {name: len(own) for name, own in patches.items()},
        "strokes": material.strokes,
        "decompositions": {character: own for character, own in material.decompositions.items() if character in needed},
    }
    arrays: dict[str, Any] = {"tables": json.dumps(tables, ensure_ascii=False).encode(), "usage": material.usage}
    for name, pool in pools.items():
        arrays |= {f"{name}.labels": pool.labels, f"{name}.weights": pool.weights, f"{name}.sources": pool.sources}
    with ThreadPoolExecutor() as threads:
        sheets = {
            f"{name}.{start}": threads.submit(_encoded, own[start : start + _ACROSS**2], _QUALITY[name])
            for name, own in patches.items()
            for start in range(0, len(own), _ACROSS**2)
        }
    arrays |= {name: sheet.result() for name, sheet in sheets.items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def unpack(path: Path) -> Material:
    with np.load(path) as file:
        arrays = dict(file)
    tables = json.loads(arrays["tables"].item())

    def patches(name: str) -> Ink:
        count = tables["counts"][name]
        with ThreadPoolExecutor() as threads:
            sheets = threads.map(_decoded, [arrays[f"{name}.{start}"] for start in range(0, count, _ACROSS**2)])
        return np.concatenate(list(sheets))[:count]

    def pool(name: str) -> Pool:
        return Pool(patches(name), *(arrays[f"{name}.{field}"] for field in ("labels", "weights", "sources")))

    return Material(
        pool("real"),
        pool("held_out"),
        pool("fonts"),
        patches("clutter"),
        patches("overprints"),
        tables["strokes"],
        tables["decompositions"],
        arrays["usage"],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="ending in .npz")
    pack(Material.gather(), parser.parse_args().file)


if __name__ == "__main__":
    main()
