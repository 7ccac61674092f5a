"""Write real glyphs as a folder for `nomread train` or the PNN plugin: `python -m training.export_glyphs DIR`."""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image

from training.classifier.material import real_pool
from training.repertoire import repertoire
from training.synthetic.sheet import INSIDE_BOX


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=3, help="the most examples of a character")
    arguments = parser.parse_args()
    real, rng = real_pool(), np.random.default_rng(0)
    for label in np.unique(real.labels):
        folder = arguments.folder / repertoire()[label]
        folder.mkdir(parents=True, exist_ok=True)
        for row in rng.permutation(np.flatnonzero(real.labels == label))[: arguments.each]:
            Image.fromarray(~np.pad(real.patches[row, INSIDE_BOX, INSIDE_BOX], 2)).save(folder / f"{row}.png")


if __name__ == "__main__":
    main()
