"""Swapping stages, and what happens when a plugin is wrong."""

import os
import re
import shutil
import subprocess

import numpy as np
import pytest
from conftest import ROOT, SHARED, VERSE, command, error_rate, needs_shared, optional, read_one, run, true_text
from PIL import Image

import nomread
from nomread.testing import check_plugin


@pytest.mark.parametrize(
    ("body", "holds"),
    [
        (
            "def prepare(scan): return PreparedPage(np.asarray(scan.convert('L'))[:380], np.eye(2, 3), 40)",
            lambda page: len(page.glyphs) == 30,
        ),
        (
            "def binarise(page): return np.zeros(page.grey.shape, bool)\n@hookimpl\ndef detect(): return []",
            lambda page: not page.glyphs and not page.warnings,  # by its mask, the page is blank
        ),
        (
            "def layout(page): return [Region(Box(0, 0, page.grey.shape[1], page.grey.shape[0] * 0.45))]",
            lambda page: 30 <= len(page.glyphs) <= 34,
        ),
        (
            "def lines(regions): return [[Line(region.box)] for region in regions]",
            lambda page: [len(line.glyphs) for line in page.lines] == [70],
        ),
        (
            "def glyphs(regions): return [[line.box] for region in regions for line in region.lines]\n"
            "@hookimpl\ndef classify(boxes): return [[Candidate('天', 1)] for box in boxes]",
            lambda page: [line.text for line in page.lines] == ["天"] * 10,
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
        ("def detect(): return [Box(0, 0, 1, 1)]", "a Detection"),
        ("def recognise(): return []", "one for each line"),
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
    assert error_rate(true_text(VERSE), page) < 0.1
    assert {step.stage: step.implementation for step in page.steps}["classify"] == "nearest"
    for placeholder, path in (
        ("nearest.py", tmp_path / "nearest.py"),
        ("glyphs", glyph_folder),
        (f"samples/{VERSE.name}", VERSE),
    ):
        test = test.replace(f'"{placeholder}"', repr(str(path)))
    exec(test + "\ntest_contract()", {})


@pytest.mark.parametrize(("name", "worst"), [("projection", 0.25), ("rapidocr", 0.7)])
def test_packaged_plugins_keep_their_contracts(name, worst):
    optional(f"nomread_{name}")
    assert error_rate(true_text(VERSE), check_plugin(name, VERSE)) < worst


@needs_shared
@pytest.mark.parametrize("name", ["projection", "rapidocr"])
def test_packaged_plugins_read_a_real_page(name):
    optional(f"nomread_{name}")
    path = min((SHARED / "data/dev/seen-prose/pages").iterdir())
    assert error_rate(read_one(path).text.replace("\n", ""), check_plugin(name, path)) < 0.5


@needs_shared
def test_the_pnn_reads_a_page_that_it_has_no_example_from(tmp_path):
    optional("nomread_pnn")
    path, *others = sorted((SHARED / "data/dev/seen-prose/pages").iterdir())[:5]
    for other in others:
        scan = Image.open(other)
        for index, glyph in enumerate(read_one(other).glyphs):
            (tmp_path / glyph.text).mkdir(exist_ok=True)
            scan.crop(glyph.box).save(tmp_path / glyph.text / f"{other.stem}-{index}.png")
    found = {glyph.box: glyph.text for glyph in check_plugin("pnn", path, {"examples": str(tmp_path)}).glyphs}
    known = [glyph for glyph in read_one(path).glyphs if (tmp_path / glyph.text).is_dir()]
    assert len(known) > 30 and sum(found.get(glyph.box) == glyph.text for glyph in known) > 0.9 * len(known)


def test_a_plugin_adds_a_reader_and_both_kinds_get_their_options(plugin, tmp_path):
    path = plugin(
        "def readers(options):\n"
        "    from contextlib import nullcontext\n"
        "    from PIL import Image\n"
        "    def opened(path, limits):\n"
        "        pages = np.load(path)[: options['pages']]\n"
        "        return nullcontext(Scans(len(pages), lambda index: Image.fromarray(pages[index]), numbered=True))\n"
        "    return [Reader(('.npy',), opened, paged=True)]\n"
        "@hookimpl\n"
        "def writers(options):\n"
        "    return [Writer('first', '.first', lambda result: result.page.text[: options['length']].encode())]"
    )
    np.save(tmp_path / "stack.npy", [np.asarray(Image.open(VERSE).convert("L"))] * 3)
    (tmp_path / "s.toml").write_text("[mine]\npages = 2\nlength = 2\n", encoding="utf-8")
    run("read", "stack.npy", "-o", "out", "--plugin", path, "--plugin-settings", "s.toml", "-f", "first", cwd=tmp_path)
    written = {file.name: file.read_text(encoding="utf-8") for file in tmp_path.glob("out/*.first")}
    assert written == {"stack-0001.first": "𤾓𢆥", "stack-0002.first": "𤾓𢆥"}


def test_a_plugin_imports_a_module_beside_it_and_editing_that_reads_again(plugin, tmp_path):
    path = plugin(
        "def classify(boxes):\n import helper_beside\n return [[Candidate(helper_beside.SAY, 1)] for _ in boxes]"
    )
    for character in ("天", "𡗶"):
        (tmp_path / "helper_beside.py").write_text(f"SAY = '{character}'", encoding="utf-8")
        run("read", VERSE, "-o", tmp_path / "out", "--plugin", path)
        assert {glyph.text for glyph in nomread.load(tmp_path / "out/synthetic-verse.alto.xml").glyphs} == {character}


def test_verbose_shows_each_stage_and_the_traceback(plugin, tmp_path):
    arguments = ("read", VERSE, "-o", tmp_path, "--plugin", plugin("def postprocess():\n    return {}['w']"))
    assert "KeyError: 'w' (mine.py, line 5; --verbose" in run(*arguments, status=1).stderr
    said = subprocess.run(command(*arguments, "-v"), capture_output=True, encoding="utf-8").stderr
    assert "detect by learned" in said and "Traceback" in said and "return {}['w']" in said


def test_train_takes_a_plugin(plugin, tmp_path):
    shutil.copy(VERSE, tmp_path / "p.jpg")
    (tmp_path / "p.txt").write_text(true_text(VERSE), encoding="utf-8")
    path = plugin("def layout(page): return [Region(Box(page.grey.shape[1] / 2, 0, *page.grey.shape[::-1]))]")
    learnt = re.search(r"Learnt (\d+)", run("train", tmp_path, "-o", tmp_path / "model", "--plugin", path).stderr)
    assert 25 <= int(learnt[1]) <= 45
