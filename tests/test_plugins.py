"""Swapping stages, and what happens when a plugin is wrong."""

import os
import re

import pytest
from conftest import ROOT, SHARED, VERSE, error_rate, needs_shared, optional, read_one, run, true_text
from PIL import Image

import nomread
from nomread.testing import check_plugin


@pytest.fixture
def plugin(tmp_path):
    def write(body, name="mine"):
        path = tmp_path / f"{name}.py"
        path.write_text(f"import numpy as np\nfrom nomread import *\n@hookimpl\n{body}\n", encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("body", "holds"),
    [
        (
            "def prepare(scan): return PreparedPage(np.asarray(scan.convert('L'))[:380], np.eye(2, 3), 40)",
            lambda page: len(page.glyphs) == 30,
        ),
        ("def binarise(page): return np.zeros(page.grey.shape, bool)", lambda page: not page.glyphs),
        (
            "def layout(page): return [Region(Box(0, 0, page.grey.shape[1], page.grey.shape[0] * 0.45))]",
            lambda page: 30 <= len(page.glyphs) <= 34,
        ),
        (
            "def lines(regions): return [[Line(region.box)] for region in regions]",
            lambda page: [len(line.glyphs) for line in page.lines] == [70],
        ),
        (
            "def glyphs(regions): return [[line.box] for region in regions for line in region.lines]",
            lambda page: len(page.glyphs) <= 10,
        ),
        (
            "def classify(boxes): return [[Candidate('天', 1)] for box in boxes]",
            lambda page: set(page.reading.split()) == {"thiên"},
        ),
        (
            "def postprocess(passage): return [[Candidate('天', 1)] for line in passage for _ in line.glyphs]",
            lambda page: set(page.reading.split()) == {"thiên"},
        ),
        (
            "def transliterate(text, options): return [Reading(options['say']) for line in text for _ in line]",
            lambda page: set(page.reading.split()) == {"a"},
        ),
    ],
)
def test_replacing_any_stage_changes_the_result(plugin, body, holds):
    assert holds(read_one(VERSE, plugins=[plugin(body)], plugin_settings={"mine": {"say": "a"}}))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def classify(:", "failed to load: SyntaxError"),
        ("def clasify(boxes): ...", "did you mean 'classify'"),
        ("def classify(bocses): ...", "bocses"),
        ("def classify(boxes): raise KeyError('oops')", "failed in classify: KeyError: 'oops'"),
        ("def classify(boxes): raise SystemExit", "failed in classify"),
        ("def classify(boxes): ...", "expected a list"),
        ("def classify(boxes): return []", "one for each box"),
        ("def classify(boxes): return [[Candidate('天', 7)] for _ in boxes]", "confidence from 0 to 1"),
        ("def classify(boxes): return [[Candidate('\\0', 1)] for _ in boxes]", "control characters"),
        ("def binarise(page): return page.grey", "bool array"),
        ("def layout(): return [Region(Box(0, 0, float('nan'), 1))]", "Box of numbers"),
        (
            "def classify(boxes, calls=[]):\n calls.append(0); return [[Candidate(str(len(calls)), 1)] for _ in boxes]",
            "differently",
        ),
    ],
)
def test_a_faulty_plugin_is_named(plugin, body, message):
    with pytest.raises(AssertionError, match=f"'mine'.*{message}"):
        check_plugin(plugin(body), VERSE)


def test_a_broken_installed_plugin_stops_nothing_until_it_is_chosen(tmp_path):
    info = tmp_path / "nomread_rotten-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: nomread-rotten\nVersion: 1.0\n", encoding="utf-8")
    (info / "entry_points.txt").write_text("[nomread]\nrotten = no_such_module\n", encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    run("read", VERSE, "-o", tmp_path / "out", env=env)
    listing = run("plugins", env=env).stdout
    assert "gann (default)" in listing and "broken: rotten (nomread-rotten)" in listing
    assert (
        "'rotten'" in run("read", VERSE, "-o", tmp_path / "out", "--use", "classify=rotten", env=env, status=2).stderr
    )


def test_a_plugin_adds_a_format(plugin, tmp_path):
    path = plugin("def writers(): return [Writer('count', '.count', lambda result: b'%d' % len(result.page.glyphs))]")
    run("read", VERSE, "-o", tmp_path, "--plugin", path, "-f", "count")
    assert (tmp_path / "synthetic-verse.count").read_bytes() == b"70"


def test_the_tutorial_runs_in_worker_processes(glyph_folder, tmp_path):
    code, test = re.findall(r"```python\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "nearest.py").write_text(code, encoding="utf-8")
    (tmp_path / "plugins.toml").write_text(f"[nearest]\nexamples = '{glyph_folder}'\n", encoding="utf-8")
    run("read", VERSE, "-o", "out", "--plugin", "nearest.py", "--plugin-settings", "plugins.toml", cwd=tmp_path)
    page = nomread.load(tmp_path / "out/synthetic-verse.alto.xml")
    assert error_rate(true_text(VERSE), page) < 0.1 and page.steps[5].implementation == "nearest"
    for placeholder, path in (
        ("nearest.py", tmp_path / "nearest.py"),
        ("glyphs", glyph_folder),
        (f"samples/{VERSE.name}", VERSE),
    ):
        test = test.replace(f'"{placeholder}"', repr(str(path)))
    exec(test + "\ntest_contract()", {})


@pytest.mark.parametrize(("name", "worst"), [("pnn", 0.1), ("projection", 0.25), ("rapidocr", 0.7)])
def test_packaged_plugins_keep_their_contracts(glyph_folder, name, worst):
    optional(f"nomread_{name}")
    page = check_plugin(name, VERSE, {"examples": str(glyph_folder)} if name == "pnn" else None)
    assert error_rate(true_text(VERSE), page) < worst


@needs_shared
@pytest.mark.parametrize("name", ["pnn", "projection", "rapidocr"])
def test_packaged_plugins_read_a_real_page(tmp_path, name):
    optional(f"nomread_{name}")
    path = sorted((SHARED / "data/dev/seen-prose/pages").iterdir())[0]
    default, scan = read_one(path), Image.open(path)
    for index, glyph in enumerate(default.glyphs):
        (tmp_path / glyph.text).mkdir(exist_ok=True)
        scan.crop(glyph.box).save(tmp_path / glyph.text / f"{index}.png")
    page = check_plugin(name, path, {"examples": str(tmp_path)} if name == "pnn" else None)
    assert error_rate(default.text.replace("\n", ""), page) < 0.5
