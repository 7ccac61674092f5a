"""The whole training recipe, for a few steps on a sliver of the data, so that it cannot rot."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from conftest import IN_CI, ROOT, SHARED, needs_shared, optional

from nomread import Candidate
from nomread.language.decoder import decode_passage
from nomread.language.model import LanguageModel
from nomread.stages.models import classifier

STEPS = """
    fonts
    first_cuts
    relabel
    language.neighbours nom 1 --steps 2
    language.neighbours han 1 --steps 2
    language.build
    language.proper_names
    classifier.features 1 --steps 2 --batch 64
    forget classifier-1.pt
    classifier.pack glyphs.npz
    classifier.features 2 --steps 1 --batch 64 --pack glyphs.npz
    classifier.export --batches 1
    classifier.perceptron --batches 1 --generations 1
    segmenter.train 1 --steps 3
    export_glyphs glyphs --each 1
    blank_font
    product
"""
LETTERS = 6000
FONTS, STAND_IN = Path("/usr/share/fonts"), "ukai.ttc"
TREE = [[[150, 550], [850, 550]], [[500, 850], [500, 0]], [[500, 550], [100, 100]], [[500, 550], [900, 100]]]
STROKES = {"木": TREE, "林": [[[left + x // 2, y] for x, y in stroke] for left in (0, 500) for stroke in TREE]}


def make_sliver(data, sliver):
    """Two pages of each book, one of them held out, and the start of each text."""
    from training.sources import is_held_out

    for book in (data / "train").iterdir():
        names = sorted(path.name for path in (book / "pages").iterdir())
        chosen = {next((n for n in names[2:] if is_held_out(book.name, n) == held), names[0]) for held in (False, True)}
        (sliver / "train" / book.name / "pages").mkdir(parents=True)
        for name in chosen:
            shutil.copy(book / "pages" / name, sliver / "train" / book.name / "pages")
        for labels in book.glob("*.jsonl"):
            rows = [
                row for row in labels.read_text(encoding="utf-8").splitlines() if json.loads(row)["image"] in chosen
            ]
            (sliver / labels.relative_to(data)).write_text("\n".join(rows), encoding="utf-8")
    for path in (path for pattern in ("text/train/*", "text/mono/*", "readings/*") for path in data.glob(pattern)):
        (sliver / path.relative_to(data)).parent.mkdir(parents=True, exist_ok=True)
        lines = path.read_text(encoding="utf-8")[:LETTERS].splitlines()[:-1]
        (sliver / path.relative_to(data)).write_text("\n".join(lines), encoding="utf-8")
    for folder in ("chars", "fonts"):
        shutil.copytree(data / folder, sliver / folder)


@needs_shared
def test_the_recipe_makes_everything_that_ships(tmp_path, monkeypatch):
    optional("torch")
    if not any(FONTS.rglob(STAND_IN)) and not IN_CI:
        pytest.skip("the font AR PL UKai is not installed")
    monkeypatch.syspath_prepend(ROOT)
    from training import clutter, fonts

    make_sliver(SHARED / "data", tmp_path / "data")
    # One font stands in for all, since the real ones take most of a gigabyte.
    (tmp_path / "fonts").mkdir()
    for pattern in {*fonts.FACES, *clutter.FACES} - {"Jigmo*"}:
        (tmp_path / "fonts" / pattern.replace("*", "").replace("?", "A")).symlink_to(next(FONTS.rglob(STAND_IN)))
    (tmp_path / "fonts/hanzi-writer-data").mkdir()
    for character, strokes in STROKES.items():
        (tmp_path / f"fonts/hanzi-writer-data/{character}.json").write_text(json.dumps({"medians": strokes}))
    folders = {"NOMREAD_DATA": tmp_path / "data", "NOMREAD_FONTS": tmp_path / "fonts", "NOMREAD_OUTPUT": tmp_path}
    environment = os.environ | {name: str(path) for name, path in folders.items()} | {"PYTHONPATH": str(ROOT)}
    for module, *arguments in map(str.split, STEPS.strip().splitlines()):
        if module == "forget":  # the next stage must then start from the checkpoint that is kept in git
            (tmp_path / ".cache/training" / arguments[0]).unlink()
        else:
            subprocess.run(
                [sys.executable, "-m", f"training.{module}", *arguments], env=environment, cwd=tmp_path, check=True
            )

    for pattern in ("nomread/models/*", "dictionaries/*.npz", "nomread/formats/pdf/*.ttf"):
        assert sorted(path.name for path in tmp_path.glob(pattern)) == sorted(path.name for path in ROOT.glob(pattern))
    logits = classifier(tmp_path / "nomread/models").logits(np.random.default_rng(0).integers(256, size=(2, 40, 40)))
    assert np.isfinite(logits).all() and (logits[0] != logits[1]).any()
    model, lines = LanguageModel.load(tmp_path / "dictionaries"), [[[Candidate(character, 1)] for character in "𤾓𢆥"]]
    assert [own.reading.syllable for own in decode_passage(lines, [False], None, model)] == ["trăm", "năm"]
