import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path

import pytest
from hypothesis import settings
from lxml import etree
from PIL import Image
from rapidfuzz.distance import Levenshtein

import nomread
from nomread.batch.converting import Conversion
from nomread.batch.pools import Pool
from nomread.batch.reading import Reading
from nomread.batch.worker import Job, worker_for

pytest_plugins = ["browsing"]

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "samples"
SHARED = ROOT.parent / "shared"
VERSE, PROSE, LEAF = (SAMPLES / f"synthetic-{name}.jpg" for name in ("verse", "prose", "leaf"))
TRUTH = {
    page["image"]: page["columns"]
    for page in map(json.loads, (SAMPLES / "truth.jsonl").read_text(encoding="utf-8").splitlines())
}

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
os.environ["SOURCE_DATE_EPOCH"] = "1800000000"  # 15 January 2027, so that midnight cannot part two runs
IN_CI = bool(os.environ.get("CI"))
needs_shared = pytest.mark.skipif(
    not (SHARED.is_dir() or IN_CI), reason="the labelled data and schemas in ../shared are absent"
)


def command(*arguments):
    return [sys.executable, "-m", "nomread", *map(str, arguments)]


def run(*arguments, status=0, **options):
    done = subprocess.run(command(*arguments), capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


class InlinePool(Pool):
    """Runs each task in this process, which spares starting workers and lets a test interfere."""

    width = 1

    def _submit(self, timeout, job, run, task, item):
        future = Future()
        future.set_result(task(worker_for(job, run), item))
        return future

    def _finished(self, running, timeout):
        return ((future, None) for future in running)

    def close(self):
        pass


def _follow(started):
    outcomes = list(started.outcomes())
    started.finish(outcomes)
    return outcomes


def read_here(scans, out, formats=("alto", "hocr", "txt"), pages=None, force=False, limits=None, **settings):
    """`nomread read` in this process. Returns the outcomes."""
    job = Job(nomread.Settings(**settings), limits or nomread.Limits())
    return _follow(Reading(job, formats, [scans], out, InlinePool(), pages=pages, force=force))


def convert_here(folder, formats=("alto", "hocr", "txt"), out=None):
    return _follow(Conversion(Job(nomread.Settings(), nomread.Limits()), formats, folder, out or folder, InlinePool()))


def optional(module):
    """Import what only some installs have. CI has everything, so there a missing module is a failure."""
    return __import__(module) if IN_CI else pytest.importorskip(module)


def program(name):
    """The path of another project's tool. CI has them all, so there a missing one is a failure."""
    if not (path := shutil.which(name)) and not IN_CI:
        pytest.skip(f"{name} is not installed")
    assert path, name
    return path


def read_one(source, **options):
    (page,) = nomread.read(source, **options)
    return page


def true_text(sample):
    return "".join(column["nom"] for column in TRUTH[sample.name])


def error_rate(truth, page):
    return Levenshtein.distance(truth, page.text.replace("\n", "")) / len(truth)


def report(folder):
    rows = (folder / "nomread-report.jsonl").read_text(encoding="utf-8").splitlines()
    return {row["output"]: row for row in map(json.loads, rows)}


def statuses(folder):
    return {name: row["status"] for name, row in report(folder).items()}


def snapshot(folder):
    """Every result in a folder, by its path there."""
    files = (path for path in folder.rglob("*") if path.is_file() and ".nomread" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files if path.suffix != ".jsonl"}


def glyph_images(sample):
    """Each character of a sample's full-width columns, with its image."""
    scan = Image.open(sample).convert("L")
    for column in TRUTH[sample.name]:
        (left, top), _, (right, bottom), _ = column["quad"]
        pitch = (bottom - top) // len(column["nom"])
        for index, character in enumerate(column["nom"] if right - left > pitch else ""):
            yield character, scan.crop((left + 2, top + index * pitch, left + 2 + pitch, top + (index + 1) * pitch))


def validate(path, schema):
    class LocalXlink(etree.Resolver):
        def resolve(self, url, public, context):
            if url.endswith("xlink.xsd"):
                return self.resolve_filename(str(SHARED / "data/schemas/xlink.xsd"), context)

    parser = etree.XMLParser()
    parser.resolvers.add(LocalXlink())
    etree.XMLSchema(etree.parse(SHARED / "data/schemas" / schema, parser)).assertValid(etree.parse(path))


@pytest.fixture(scope="session")
def results(tmp_path_factory):
    """The samples and a blank page, read into every format. Tests that change it work on a copy."""
    folder = tmp_path_factory.mktemp("results")
    shutil.copytree(SAMPLES, folder / "book")
    Image.new("L", (300, 400), 230).save(folder / "book" / "blank.png")
    run("read", folder / "book", "-o", folder / "out", "-f", "alto,alto-columns,hocr,txt,page,overlay,pdf,mets,tei,csv")
    return folder / "out"


@pytest.fixture
def own_results(results, tmp_path):
    shutil.copytree(results.parent, tmp_path / "copy")
    return tmp_path / "copy" / "out"


@pytest.fixture(scope="session")
def glyph_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("glyphs")
    for index, (character, image) in enumerate(glyph_images(VERSE)):
        (folder / character).mkdir(exist_ok=True)
        image.save(folder / character / f"{index}.png")
        image.rotate(3, fillcolor=220).save(folder / character / f"{index}-turned.png")
    return folder


@pytest.fixture
def plugin(tmp_path):
    """Writes a one-file plugin whose first function is a hook."""

    def write(body, name="mine"):
        path = tmp_path / f"{name}.py"
        path.write_text(f"import numpy as np\nfrom nomread import *\n@hookimpl\n{body}\n", encoding="utf-8")
        return path

    return write


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left with one of them at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_recipe.py", "test_real_pages.py"))
