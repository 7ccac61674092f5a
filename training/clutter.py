"""Marks that are not characters: Latin words, ornaments, drawings, seals and dirt."""

from functools import cache, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from nomread.vision.crops import CROP_SIZE
from training.fonts import PATCH_SIZE, font_files
from training.sources import DATA

Ink = NDArray[np.uint8]
_LATIN_FACES = (
    "LiberationSerif-*",
    "LiberationSerif-Regular*",
    "LiberationSans-*",
    "DejaVuSerif*",
    "LXGWWenKai-Light*",
)
_PUNCTUATION = "、、、，，；：！？「」『』（）《》"
_PUNCTUATION_FACES = ("TW-Kai-98_1*", "ukai.ttc", "uming.ttc", "NotoSerifCJK-Bold.ttc", "HanaMin?.ttf")
MARK_EM = 56
_ORNAMENT_FACE = "Symbola*"
FACES = (*_LATIN_FACES, *_PUNCTUATION_FACES, _ORNAMENT_FACE)
_ORNAMENTS = [chr(code) for code in (*range(0x2720, 0x274C), *range(0x1F650, 0x1F676), *range(0x1F330, 0x1F344))]
_ORNAMENTS += "◆◇◈▣▩▦◉❖❦❧☸⁂⌘☙♣♠♦⊠" * 3


def mottle(shape: tuple[int, ...], grain: float, rng: np.random.Generator) -> NDArray[np.float32]:
    """Smooth noise with features about `grain` pixels across."""
    coarse = rng.standard_normal((int(shape[0] / grain) + 2, int(shape[1] / grain) + 2), np.float32)
    return np.asarray(cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC), np.float32)


def texture(shape: tuple[int, ...], rng: np.random.Generator) -> NDArray[np.float32]:
    """Noise of about unit size, like fibres, wood grain or the blocks of a JPEG."""
    grains = np.exp(rng.uniform(0.6, 2.2) + rng.choice([0, 0, 1.5]) * rng.permutation(2))
    coarse = rng.standard_normal((np.array(shape[:2]) / grains).astype(int) + 2, np.float32)
    smoothing = cv2.INTER_NEAREST if rng.random() < 0.2 else cv2.INTER_CUBIC
    noise = cv2.resize(coarse, (shape[1], shape[0]), interpolation=smoothing)
    return np.asarray(0.8 * noise + 0.6 * mottle(shape, rng.uniform(2, 16), rng), np.float32)


@lru_cache(maxsize=200)
def _font(pattern: str, choice: int, size: int) -> ImageFont.FreeTypeFont:
    files = font_files(pattern)
    return ImageFont.truetype(files[choice % len(files)], size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _vietnamese() -> str:
    return " ".join((DATA / "text/mono/vi_cadao_tucngu_imninh.txt").read_text(encoding="utf-8").split())


def latin_text(height: int, width: int, size: float, rng: np.random.Generator) -> Ink:
    """Lines of Quốc ngữ or of numbers, whose capitals are about `size` pixels high."""
    image, kind = Image.new("L", (width, height)), rng.random()
    font = _font(str(rng.choice(_LATIN_FACES)), int(rng.integers(4)), 2 * round(size * 0.7))
    for y in np.arange(size * 1.1, height + size, size * rng.uniform(1.6, 2.8)):
        start, length = int(rng.integers(len(_vietnamese()) - 500)), int(1.8 * width / size) + 2
        words = (
            _vietnamese()[start : start + length] if kind > 0.15 else "".join(rng.choice(list("0123456789 -"), length))
        )
        ImageDraw.Draw(image).text((0, y), words.upper() if kind > 0.85 else words, 255, font, anchor="ls")
    return np.array(image)


def drawing(height: int, width: int, size: float, rng: np.random.Generator) -> Ink:
    """Arcs, scrolls, hatching and blots, with details of about `size` pixels."""
    ink, density, straight = np.zeros((height, width), np.uint8), rng.uniform(0.2, 3), rng.uniform(0, 0.6)
    reach, weight = size * rng.uniform(0.2, 0.7), max(1, int(size / rng.uniform(10, 30)))
    for _ in range(int(density * height * width / size**2) + 1):
        x, y = int(rng.integers(width)), int(rng.integers(height))
        axes, angle = rng.exponential(reach, 2).astype(int) + 1, rng.uniform(0, 360)
        if rng.random() < 0.04:
            cv2.ellipse(ink, (x, y), (axes // 2).tolist(), angle, 0, 360, (255,), -1, cv2.LINE_AA)
            continue
        step, sweep = rng.normal(0, size / 7, 2), rng.uniform(60, 360)
        axes[1] *= rng.random() > straight
        for repeat in range(rng.choice([1, 1, 3, 7])):
            centre = (int(x + repeat * step[0]), int(y + repeat * step[1]))
            cv2.ellipse(ink, centre, axes.tolist(), angle, 0, sweep, (255,), weight, cv2.LINE_AA)
    return ink


def _foliage(side: int, rng: np.random.Generator) -> Ink:
    """Petals or leaves, solid or in outline, that spread from one spot."""
    ink, heart, solid = np.zeros((64, 64), np.uint8), rng.normal(32, rng.choice([0, 6]), 2), rng.random()
    length, disorder = rng.uniform(5, 13), rng.choice([0, 0.4, 1])
    for angle in np.linspace(0, 2 * np.pi, rng.integers(5, 14), endpoint=False):
        for reach in (30 - length, 30 - 2.7 * length):
            centre = heart + reach * np.array([np.cos(angle), np.sin(angle)]) + rng.normal(0, 3 * disorder, 2)
            axes, tilt = (round(length), int(rng.integers(2, 6))), np.degrees(angle + rng.normal(0, 0.6 * disorder))
            cv2.ellipse(ink, centre.astype(int).tolist(), axes, tilt, 0, 360, (255,), -1 if rng.random() < solid else 2)
    return np.asarray(cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA), np.uint8)


def ornament(side: int, rng: np.random.Generator) -> Ink:
    """A printer's flower, or a carver's."""
    if (kind := rng.random()) < 0.35:
        return _foliage(side, rng)
    if kind < 0.6:
        leaves = drawing(side, side, side * 0.45, rng)
        return np.maximum(leaves, leaves[:, ::-1]) if rng.random() < 0.5 else leaves
    image = Image.new("L", (96, 96))
    ImageDraw.Draw(image).text((48, 48), str(rng.choice(_ORNAMENTS)), 255, _font(_ORNAMENT_FACE, 0, 56), anchor="mm")
    inner = round(side * rng.uniform(0.75, 1))
    flower = np.array(image.crop(image.getbbox()).resize((inner, inner), Image.Resampling.BOX))
    return np.pad(flower, ((side - inner) // 2, (side - inner + 1) // 2))


def seal(side: int, rng: np.random.Generator) -> Ink:
    """A frame filled with a maze of even strokes, like seal script."""
    ink, cells, weight = np.zeros((side, side), np.uint8), int(rng.integers(7, 15)), max(1, side // 30)
    for _ in range(cells * cells // 2):
        start = rng.integers(1, cells, 2)
        end = np.minimum(start + rng.permutation([0, int(rng.integers(1, 4))]), cells - 1)
        cv2.line(ink, (start * side // cells).tolist(), (end * side // cells).tolist(), (255,), weight, cv2.LINE_AA)
    cv2.rectangle(ink, (1, 1), (side - 2, side - 2), (255,), weight + 1)
    return ink if rng.random() < 0.8 else ~ink


def grime(height: int, width: int, size: float, rng: np.random.Generator) -> Ink:
    """The broken ink of an uncut part of the block, a torn edge, or coarse paper."""
    noise = mottle((height, width), size * rng.uniform(0.06, 0.2), rng) + rng.uniform(0.3, 1.5) * mottle(
        (height, width), size * rng.uniform(0.4, 2), rng
    )
    return np.asarray(255 * np.clip((noise - rng.uniform(-0.8, 1.6)) * rng.uniform(0.3, 3), 0, 1), np.uint8)


@lru_cache(maxsize=200)
def printed_mark(mark: str, face: int) -> Ink:
    """A punctuation mark cut to its ink, in type of MARK_EM pixels."""
    image, font = Image.new("L", (96, 96)), _font(_PUNCTUATION_FACES[face % len(_PUNCTUATION_FACES)], 0, MARK_EM)
    ImageDraw.Draw(image).text((48, 48), mark, 255, font, anchor="mm")
    return np.array(image.crop(image.getbbox()))


def punctuation(side: int, rng: np.random.Generator) -> Ink:
    """A printed comma, stop or bracket, which must not be taken for a repetition mark."""
    mark = np.pad(printed_mark(str(rng.choice(list(_PUNCTUATION))), int(rng.integers(99))), int(rng.integers(4, 16)))
    return np.asarray(cv2.resize(mark, (side, side), interpolation=cv2.INTER_AREA), np.uint8)


def overprints(count: int, rng: np.random.Generator) -> Ink:
    """What may lie over a character's crop: part of a seal or of a watermark's letters, a ring, or a frame."""
    marks, side = np.zeros((count, CROP_SIZE, CROP_SIZE), np.uint8), CROP_SIZE
    for mark in marks:
        kind, weight = rng.random(), int(rng.integers(1, 4))
        if kind < 0.4:
            stamp = np.pad(seal(int(rng.integers(2 * side, 4 * side)), rng), side // 2)
            top, left = rng.integers(len(stamp) - side, size=2)
            mark[:] = stamp[top : top + side, left : left + side]
        elif kind < 0.72:
            letters = Image.fromarray(latin_text(4 * side, 4 * side, rng.uniform(12, 60), rng))
            mark[:] = np.array(letters.rotate(int(rng.choice([0, 30, 45]))))[60 : 60 + side, 60 : 60 + side]
        elif kind < 0.9:
            centre = rng.normal(side / 2, rng.choice([1, 10]), 2).astype(int).tolist()
            cv2.circle(mark, centre, int(rng.integers(6, side // 2 + 4)), (255,), weight, cv2.LINE_AA)
        else:
            inset = int(rng.integers(3))
            cv2.rectangle(mark, (inset, inset), (side - 1 - inset, side - 1 - inset), (255,), weight)
        if kind < 0.72:  # seals and watermarks are often much heavier than the writing
            mark[:] = cv2.dilate(mark, np.ones((int(rng.choice([1, 1, 2, 3, 4])),) * 2))
    return marks


def clutter_patches(count: int, rng: np.random.Generator) -> Ink:
    patches, side = np.zeros((count, PATCH_SIZE, PATCH_SIZE), np.uint8), PATCH_SIZE
    for patch in patches:
        kind, x = rng.random(), int(rng.integers(side))
        if kind < 0.3:
            patch[:] = np.rot90(latin_text(96, 96, rng.uniform(12, 36), rng)[24:72, 24:72], rng.choice([0, 0, 1, 3]))
        elif kind < 0.5:
            patch[:] = drawing(side, side, rng.uniform(14, 40), rng)
        elif kind < 0.68:
            patch[5:-5, 5:-5] = ornament(side - 10, rng)
        elif kind < 0.76:
            patch[:] = seal(side + x, rng)[:side, -side:]
        elif kind < 0.86:
            patch[:] = grime(side, side, 36, rng)
            patch[:, x + 24 :] = 0
        elif kind < 0.91:
            patch[:] = punctuation(side, rng)
        elif kind < 0.94:  # an uncut block, where the carver had no character
            patch[5:-5, 5:-5] = ~(grime(side - 10, side - 10, 36, rng) // int(rng.integers(2, 9)))
        elif kind < 0.98:
            patch[:, x : x + rng.integers(1, 20)] = 255
    return patches
