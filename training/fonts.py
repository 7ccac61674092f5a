"""Render the repertoire in every font that has it: `python -m training.fonts`."""

import os
from functools import cache
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from nomread.language.script import is_private_use
from nomread.vision.crops import BOX_SIZE, SMALLEST_BOX, cut_glyphs
from training.repertoire import REPETITION_MARK, class_numbers, repertoire
from training.sources import DATA, cached

PATCH_SIZE = 48
"""Training patches are larger than the network's crops, which leaves room to shift and turn them."""
FONT_FOLDER = Path(os.environ.get("NOMREAD_FONTS", "/usr/share/fonts"))
EM = 56

# File pattern and sampling weight. Brush-like faces are closest to woodblock and manuscript hands.
FACES = {
    "TW-Kai-*": 3.0,
    "TW-Sung-*": 1.0,
    "HanaMin?.ttf": 1.0,
    "BabelStoneHan.ttf": 1.0,
    "Jigmo*": 1.0,
    "ukai.ttc": 1.5,
    "LXGWWenKai-Regular.ttf": 1.5,
    "cwfs.ttf": 1.0,
    "kouzan-mouhitsu.ttf": 1.5,
    "kouzan-mouhitsu-gyosho.ttf": 1.5,
    "KouzanBrushFontSousyo.ttf": 0.4,
    "AoyagiKouzanT.ttf": 1.0,
    "aoyagi-soseki.ttf": 0.9,
    "YOzBS_.ttf": 0.7,
    "setofont*.ttf": 0.5,
    "OradanoGSRR.ttf": 0.8,
    "uming.ttc": 0.6,
    "NotoSerifCJK-Bold.ttc": 0.7,
    "NotoSansCJK-Regular.ttc": 0.4,
    "cwkai.ttf": 0.7,
    "cwming.ttf": 0.4,
    "yuji-syuku-japanese-400-normal.woff": 1.5,
    "yuji-mai-japanese-400-normal.woff": 1.2,
    "yuji-boku-japanese-400-normal.woff": 1.2,
    "ma-shan-zheng-chinese-simplified-400-normal.woff": 1.2,
    "long-cang-chinese-simplified-400-normal.woff": 0.7,
    "zhi-mang-xing-chinese-simplified-400-normal.woff": 0.7,
}
BRUSH_FACES = [
    number for number, face in enumerate(FACES) if face.lower().startswith(("kouzan-", "aoyagi", "yuji", "ma-shan"))
]
"""These have few Nôm characters, so more are composed from their parts."""
_REPETITION_SHAPES = "ヌ〻ゝくマ"


@cache
def font_files(pattern: str) -> list[Path]:
    files = sorted([*FONT_FOLDER.rglob(pattern), *(DATA / "fonts").glob(pattern)])
    if not files:
        raise SystemExit(f"No font matches {pattern} under {FONT_FOLDER}; training/README.md lists the packages.")
    return files


def render(character: str, font: ImageFont.FreeTypeFont) -> tuple[NDArray[np.uint8], tuple[float, float]] | None:
    """A white-on-black patch, and the width and height of its box in ems; None if the font draws nothing."""
    canvas = Image.new("L", (2 * EM, 2 * EM))
    ImageDraw.Draw(canvas).text((EM, EM), character, 255, font, anchor="mm")
    if (ink := canvas.getbbox()) is None:
        return None
    centre = np.add(ink[:2], ink[2:]) / 2
    size = np.maximum(np.subtract(ink[2:], ink[:2]), SMALLEST_BOX * EM)
    patch = cut_glyphs(np.asarray(canvas), [[*(centre - size / 2), *(centre + size / 2)]], PATCH_SIZE, BOX_SIZE)[0]
    return patch, (size[0] / EM, size[1] / EM)


def _render_face(pattern: str) -> list[tuple[NDArray[np.uint8], tuple[float, float], int, int]]:
    wanted = {character: number for number, character in enumerate(repertoire()) if character}
    wanted |= dict.fromkeys(_REPETITION_SHAPES, class_numbers()[REPETITION_MARK])
    glyphs = []
    for path in font_files(pattern):
        font = ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC)
        covered = TTFont(path, fontNumber=0, lazy=True).getBestCmap()
        # A font's private-use glyphs are its own, not those of Nom Na Tong.
        for character in [c for c in wanted if ord(c) in covered and not is_private_use(c)]:
            if drawn := render(character, font):
                glyphs.append((*drawn, wanted.pop(character), list(FACES).index(pattern)))
    return glyphs


def main() -> None:
    repertoire()
    with Pool() as pool:
        glyphs = [glyph for face in pool.map(_render_face, FACES, chunksize=1) for glyph in face]
    patches, sizes, labels, faces = map(np.array, zip(*glyphs, strict=True))
    np.savez(cached("fonts.npz"), patches=patches, sizes=sizes, labels=labels, faces=faces)
    print(f"{len(labels)} renderings of {len(set(labels))} characters")


if __name__ == "__main__":
    main()
