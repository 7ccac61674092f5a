"""Speed and memory, beside RapidOCR and at scale: `python -m benchmarks.speed [PART]...`."""

import argparse
import itertools
import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pikepdf
from PIL import Image

import nomread
from benchmarks.timing import NOMREAD, median_seconds, process
from nomread.batch.tasks import read_page
from nomread.batch.worker import Job, Worker
from nomread.results import readings
from nomread.results.readings import Policy
from nomread.results.relinking import ScanPage
from nomread.vision.runtime import use_one_thread
from training.sources import DATA

PEER = (sys.executable, DATA.parent / "tools" / "rapidocr_peer.py")
DEV = sorted(path for path in DATA.glob("dev/*/pages/*") if "boxes" not in path.parts)
LARGE = [path for path in sorted(DATA.glob("wild/*.jpg")) if max(Image.open(path).size) >= 2000]


def _folder(path: Path, pages: list[Path]) -> Path:
    path.mkdir(parents=True)
    for index, page in enumerate(pages):
        shutil.copyfile(page, path / f"{index}{page.suffix}")
    return path


def peer(scratch: Path) -> None:
    for name, pages in (("dev pages", DEV), ("large scans", LARGE * 5)):
        folder = _folder(scratch / name, pages)
        theirs = process(*PEER, folder, scratch / "theirs")
        two, one = (process(*NOMREAD, "read", folder, "-o", scratch / f"{name}{jobs}", "-j", jobs) for jobs in (2, 1))
        print(f"{len(pages)} {name}: RapidOCR {theirs}; nomread {two}; {theirs.seconds / two.seconds:.1f}×")
        print(f"  one worker: {one}; two are {one.seconds / two.seconds:.2f}× as fast")
    cold = "import sys, rapidocr; rapidocr.RapidOCR(params={'Global.use_cls': False})(sys.argv[1])"
    theirs = sorted(process(sys.executable, "-c", cold, DEV[60]) for _ in range(3))[1]
    ours = sorted(process(*NOMREAD, "read", DEV[60], "-o", scratch / f"cold{n}") for n in range(3))[1]
    print(f"one page from a cold start: RapidOCR {theirs}; nomread {ours}")
    print(f"--help: {sorted(process(*NOMREAD, '--help') for _ in range(5))[2]}")


def stages(scratch: Path) -> None:
    use_one_thread()
    worker, spent = Worker(Job(nomread.Settings(), nomread.Limits())), defaultdict[str, float](float)
    policy = Policy((".alto.xml", ".hocr", ".txt"), settings="")
    inner: list[float] = []

    def timed(function: Callable[..., Any], label: str | None = None) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            inner.append(0)
            began = time.perf_counter()
            result = function(*arguments, **options)
            seconds = time.perf_counter() - began
            spent[label or arguments[0]] += seconds - inner.pop()  # less the stages that this one ran
            if inner:
                inner[-1] += seconds
            return result

        return call

    worker.registry.run = timed(worker.registry.run)  # type: ignore[method-assign]
    worker.store.opener.load = timed(worker.store.opener.load, "decode")  # type: ignore[method-assign]
    readings.store_reading = timed(readings.store_reading, "write")
    read_page(worker, ScanPage(DEV[0], None, scratch / "warm"), policy)
    verse = [path for path in DEV if "seen-verse" in path.parts][:20]
    for factor, name in ((3.2, "10× pixels"), (1, "1× pixels")):
        (scratch / name).mkdir()
        for path in verse:
            (image := Image.open(path)).resize([round(side * factor) for side in image.size]).save(
                scratch / name / path.name
            )
    groups = {name: sorted((scratch / name).iterdir()) for name in ("1× pixels", "10× pixels")} | {"large scans": LARGE}
    for name, pages in groups.items():
        spent.clear()
        outcomes = [
            read_page(worker, ScanPage(path, None, scratch / "out" / name / path.stem), policy) for path in pages
        ]
        total, glyphs = (sum(getattr(o, key) for o in outcomes) / len(pages) for key in ("seconds", "characters"))
        parts = ", ".join(f"{stage} {1000 * seconds / len(pages):.0f}" for stage, seconds in spent.items())
        print(f"{name}, {glyphs:.0f} characters, one core: {1000 * total:.0f} ms a page ({parts})")
    print(f"nomread.read, one core: {median_seconds(lambda: list(nomread.read(verse[0]))):.2f} s a call")


def transliterate(scratch: Path) -> None:
    text = (DATA / "text/mono/lzh_tang_poems.txt").read_text(encoding="utf-8")
    verse = "\n".join(
        row.split("\t")[0] for row in (DATA / "text/dev/luc-van-tien.tsv").read_text(encoding="utf-8").splitlines()[1:]
    )
    for name, source in (("Nôm verse", verse * 50), ("Hán", text), ("one line", verse.replace("\n", "") * 50)):
        for length in (20_000, 200_000):
            (scratch / "text").write_text(source[:length], encoding="utf-8")
            count = sum(character > "\u3400" and character.isalnum() for character in source[:length])
            command = process(*NOMREAD, "transliterate", scratch / "text")
            call = median_seconds(lambda: nomread.transliterate(source[:length]), 1)  # noqa: B023
            print(
                f"{name}, {count:,} characters: command {command},"
                f" {count / command.seconds:,.0f}/s; Python {count / call:,.0f}/s"
            )


def pdf(scratch: Path) -> None:
    images = [Image.open(path) for path in DEV if "seen-prose" in path.parts][:50]
    images[0].save(scratch / "part.pdf", save_all=True, append_images=images[1:], quality=90)
    for count in (100, 1000):
        with pikepdf.new() as book:
            parts = [pikepdf.open(scratch / "part.pdf") for _ in range(count // 50)]  # each with streams of its own
            book.pages.extend([page for part in parts for page in part.pages])
            book.save(scratch / f"{count}.pdf")
        cost = process(*NOMREAD, "read", scratch / f"{count}.pdf", "-o", scratch / str(count), "-f", "pdf")
        print(f"{count}-page PDF in and out: {cost}")
    for count in (15, 150):
        scans = _folder(scratch / f"large{count}", list(itertools.islice(itertools.cycle(LARGE), count)))
        process(*NOMREAD, "read", scans, "-o", scans)
        print(f"a PDF from {count} large JPEGs: {process(*NOMREAD, 'convert', scans, '-f', 'pdf')}")


def memory(scratch: Path) -> None:
    leaf = Image.open(DATA / "wild/whole-leaf.jpg")
    for megapixels in (50, 150):
        factor = (megapixels * 1e6 / leaf.width / leaf.height) ** 0.5
        leaf.resize([round(side * factor) for side in leaf.size], Image.Resampling.NEAREST).save(
            scratch / f"{megapixels}.jpg"
        )
    print(f"150 megapixels: {process(*NOMREAD, 'read', scratch / '150.jpg', '-o', scratch / 'huge')}")
    cost = process(*NOMREAD, "read", scratch / "150.jpg", "-o", scratch / "no", "--max-pixels", 10**8, status=1)
    print(f"  refused: {cost}")
    small = []
    for index, path in enumerate(DEV[::2][:97]):  # strips of real pages, no two of one size
        (image := Image.open(path)).crop((0, 0, image.width // 4 + index, image.height)).save(
            scratch / f"strip{index}.jpg"
        )
        small.append(scratch / f"strip{index}.jpg")
    for count in (100, 2000):
        folder = _folder(
            scratch / f"mixed{count}",
            list(itertools.islice(itertools.cycle([*small, *LARGE[:2], scratch / "50.jpg"]), count)),
        )
        cost = process(*NOMREAD, "read", folder, "-o", scratch / f"out{count}")
        print(f"{count} pages of mixed sizes, to 50 megapixels: {cost}")


def collection(scratch: Path) -> None:
    """A hundred copies of a hundred-page book, each with its results beside its scans."""
    first = _folder(scratch / "all" / "0" / "0", DEV[-100:])
    process(*NOMREAD, "read", first, "-o", first)
    for copy in range(1, 100):
        shutil.copytree(first, scratch / "all" / str(copy // 10) / str(copy % 10), copy_function=os.link)
    everything = scratch / "all"
    print(f"relinking 10,000 copied pages: {process(*NOMREAD, 'read', everything, '-o', everything)}")
    print(f"resuming 10,000 finished pages: {process(*NOMREAD, 'read', everything, '-o', everything)}")
    print(f"indexing them: {process(*NOMREAD, 'search', '天', everything)}")
    for query in (["天下"], ["trăm năm"], ["chi chi chi chi"], ["hoang de", "--candidates"]):
        print(f"  search {' '.join(query)}: {process(*NOMREAD, 'search', *query, everything)}")


def main() -> None:
    parts = {part.__name__: part for part in (peer, transliterate, pdf, memory, collection, stages)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; all by default")
    for name in parser.parse_args().parts or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
