"""Real scans, by the reference scorer. The bounds only catch regressions; docs/accuracy.md has the figures."""

import json
import subprocess
import sys

import pytest
from conftest import SHARED, needs_shared, read_one, report, run
from PIL import Image

import nomread
from nomread.evaluation.rates import Evaluation
from nomread.evaluation.truth import Column

pytestmark = needs_shared
DEV = SHARED / "data/dev"


def score(*arguments):
    return json.loads(subprocess.check_output([sys.executable, SHARED / "tools/score.py", *arguments]))


@pytest.mark.parametrize(
    ("name", "bounds"),
    [
        ("new-verse", {"cer": 0.085, "ser": 0.115}),
        ("new-print", {"ser": 0.048}),
        ("new-brush", {"ser": 0.135}),
        ("new-han", {"misread": 0.019}),
        ("seen-verse", {"cer": 0.067}),
        ("seen-prose", {"cer": 0.073}),
    ],
)
def test_error_rates_and_that_evaluate_agrees_with_the_scorer(tmp_path, name, bounds):
    run("read", DEV / name / "pages", "-o", tmp_path, "-f", "alto")
    theirs, ours = (
        score("misread", DEV / name, tmp_path),
        json.loads(run("evaluate", DEV / name, tmp_path, "--json").stdout),
    )
    assert all(theirs[rate] <= bound for rate, bound in bounds.items()), theirs
    assert theirs["outside"] < 0.005 * theirs.get("cer_of", theirs.get("ser_of"))
    del theirs["symbols"]
    assert {key: ours[key] for key in theirs} == theirs


def test_character_boxes(tmp_path):
    run("read", DEV / "boxes/pages", "-o", tmp_path, "-f", "alto")
    assert score("boxes", DEV / "boxes", tmp_path)["f1"] >= 0.95


@pytest.mark.parametrize(("name", "bound"), [("chinh-phu-ngam", 0.068), ("luc-van-tien", 0.08), ("steles", 0.062)])
def test_transliteration(tmp_path, name, bound):
    table = SHARED / f"data/text/dev/{name}.tsv"
    lines = "\n".join(row.split("\t")[0] for row in table.read_text(encoding="utf-8").splitlines()[1:])
    (tmp_path / "out").write_text(run("transliterate", input=lines).stdout, encoding="utf-8")
    assert score("text", table, tmp_path / "out")["ser"] <= bound


def on_dark_ground(scan):
    ground = Image.new("RGB", (scan.width * 3, scan.height * 2), (20, 20, 20))
    ground.paste(scan, (scan.width, 200))
    return ground


def test_size_and_ground_hardly_matter():
    pages = [json.loads(row) for row in (DEV / "new-verse/truth.jsonl").read_text(encoding="utf-8").splitlines()[:10]]
    rates = []
    for change in (Image.Image.copy, lambda scan: scan.resize((scan.width * 6, scan.height * 6)), on_dark_ground):
        found = Evaluation()
        for page in pages:
            glyphs = read_one(change(Image.open(DEV / "new-verse/pages" / page["image"]))).glyphs
            found.add([Column(column.get("nom")) for column in page["columns"]], glyphs)
        rates.append(found.characters.value)
    print(rates)
    assert max(rates) - min(rates) <= 0.015


def test_archive_photographs(tmp_path):
    run("read", SHARED / "data/wild", "-o", tmp_path, "-f", "txt")
    empty = [name for name, row in report(tmp_path).items() if not row["characters"]]
    assert empty == ["scanned-book-0001", "scanned-book-0002"]  # in Latin script
    for name in ("whole-leaf", "leaf-with-notes"):
        assert [region.role for region in nomread.load(tmp_path / f"{name}.nomread.json").regions][:3] == [
            "body",
            "body",
            "fold",
        ]
