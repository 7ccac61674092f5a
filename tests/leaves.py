"""A small book of distinct pages, and ways to edit its results as a person would."""

from dataclasses import replace
from functools import cache

import numpy as np
from conftest import PROSE, glyph_images
from PIL import Image
from proofreader import Proofreader

import nomread
from nomread import Candidate
from nomread.document.regions import map_glyphs
from nomread.plugin.registry import Registry
from nomread.results.corrections.marking import REVIEW, mark_changes
from nomread.results.store import Store

COLUMNS, ROWS = 3, 7


@cache
def leaf(seed):
    """A page of the prose sample's characters in an order of its own."""
    glyphs = list(dict(list(glyph_images(PROSE))[6:]).items())
    glyphs = [image for character, image in glyphs if character not in "○三"]
    page = Image.new("L", (80 + 64 * COLUMNS, 80 + 48 * ROWS), int(np.median(glyphs[0])) + 8)
    for place, index in enumerate(np.random.default_rng(seed).permutation(len(glyphs))[: COLUMNS * ROWS]):
        page.paste(glyphs[index], (page.width - 96 - 64 * (place // ROWS), 40 + 48 * (place % ROWS)))
    return page


def rescanned(image):
    """Larger, a little askew, and with more margin."""
    larger = image.resize((image.width * 2, image.height * 2), Image.Resampling.BICUBIC)
    return larger.rotate(2, Image.Resampling.BICUBIC, expand=True, translate=(9, -7), fillcolor=image.getpixel((2, 2)))


def make_scans(folder, count):
    folder.mkdir(parents=True)
    for number in range(1, count + 1):
        leaf(number).save(folder / f"p{number}.png")
    return folder


def stored(folder, name):
    return nomread.load(folder / f"{name}.nomread.json")


def as_character(glyph, text, reading=""):
    others = tuple(Candidate(other, 0) for other, _ in glyph.candidates if other != text)
    return replace(glyph, candidates=(Candidate(text, 1), *others), reading=reading)


def with_character(page, place, text, reading=""):
    target = page.glyphs[place]
    return map_glyphs(page, lambda glyph: as_character(glyph, text, reading) if glyph == target else glyph)


def edit(folder, name, change):
    """Any change at all, marked as made in `review`."""
    store = Store(Registry(nomread.Settings()))
    with store.open(folder / name) as opened:
        old = opened.require()
        opened.save(store.settle(old, mark_changes(old, change(old), REVIEW)), pictures=False)


def correct(folder, name, place=1, text="龜", checked=False):
    edit(folder, name, lambda page: replace(with_character(page, place, text), checked=checked))


def correct_together(folder, name, place, text):
    with Proofreader(folder) as user:
        assert user.together(text, [(name, place)]).status_code == 200


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def reads_everything_as(folder, character):
    """A classifier whose work is easy to tell from any other."""
    path = folder / f"only_{ord(character)}.py"
    body = f"def classify(boxes): return [[Candidate('{character}', 1)] for _ in boxes]"
    path.write_text(f"from nomread import *\n@hookimpl\n{body}\n", encoding="utf-8")
    return {"plugin_files": (path,)}
