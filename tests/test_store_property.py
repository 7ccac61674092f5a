"""Whatever is done to a book, in whatever order, no correction is lost or lands on another image."""

import itertools
import os
import random
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from conftest import convert_here, read_here
from leaves import correct_together, edit, leaf, make_scans, rescanned, stored, with_character
from proofreader import Proofreader

import nomread
from nomread.document.files import digest
from nomread.plugin.registry import Registry
from nomread.results.listing import stored_stems
from nomread.results.store import Store

STEPS = 24


class Killed(BaseException):
    """Nothing catches it, as nothing catches a signal."""


@contextmanager
def killed_after(changes):
    """Let the block change this many files, and none after that."""
    counter = itertools.count()

    def guarded(original):
        def change(*arguments, **options):
            if next(counter) >= changes:
                raise Killed
            return original(*arguments, **options)

        return change

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for name in ("replace", "rename", "unlink"):
            patch.setattr(Path, name, guarded(getattr(Path, name)))
        yield


class Scholar:
    def __init__(self, folder, seed):
        self.random, self.folder = random.Random(seed), folder
        self.scans, self.out = make_scans(folder / "scans", 3), folder / "out"
        self.leaves = {digest(self.scans / f"p{number}.png"): number for number in (1, 2, 3)}
        self.fresh_leaves, self.unused = (
            itertools.count(4),
            iter("龜鶴鹿麟鳳鷹雀燕鴻鵲鸞鷺鴨鵝鷄鴉鳩鵬鷗鵠鶯鸚鵡鴛鴦鷲"),
        )
        self.acknowledged, self.attempted, self.places = defaultdict(set), defaultdict(set), defaultdict(list)
        self.store = Store(Registry(nomread.Settings()))
        self.read()

    def files(self):
        return sorted(self.scans.iterdir(), key=lambda path: int(path.stem[1:]))

    def put(self, path, number, image):
        image.save(path)
        self.leaves[digest(path)] = number

    def read(self):
        language, force = self.random.choice([None, "lzh"]), self.random.random() < 0.3
        pages = self.random.choice([None, None, [range(1, 2)]])
        read_here(self.scans, self.out, ("alto", "txt"), pages, force, language=language)

    def convert(self):
        if stored_stems(self.out):
            convert_here(self.out, ("txt", "page"))

    def correct(self):
        if not (records := sorted(self.out.glob("*.nomread.json"))):
            return
        name = self.random.choice(records).name.split(".")[0]
        page = self.store.look(self.out / name).page
        number, character = self.leaves[page.scan_sha256], next(self.unused)
        place = self.random.choice([place for place in range(len(page.glyphs)) if place not in self.places[number]])
        self.places[number].append(place)
        self.attempted[number].add(character)
        way, text_file = self.random.choice(["review", "together", "python", "text"]), self.out / f"{name}.txt"
        if way == "together":
            correct_together(self.out, name, place, character)
        elif way == "python":
            changed = replace(with_character(stored(self.out, name), place, character), corrected=True)
            assert nomread.save(changed, self.out / name, [])
        elif (
            way == "text"
            and text_file.exists()
            and text_file.read_text(encoding="utf-8").split()[0] == page.lines[0].text
        ):
            rows = text_file.read_text(encoding="utf-8").split("\n")
            row, column = divmod(place, len(page.lines[0].glyphs))
            rows[row] = rows[row][:column] + character + rows[row][column + 1 :]
            text_file.write_text("\n".join(rows), encoding="utf-8")
        else:
            edit(self.out, name, lambda page: with_character(page, place, character))
        self.acknowledged[number].add(character)

    def shuffle(self):
        spare = [path.rename(path.with_suffix(".spare")) for path in self.files()]
        for path, number in zip(spare, self.random.sample(range(1, len(spare) + 2), len(spare)), strict=True):
            path.rename(self.scans / f"p{number}.png")

    def insert(self):
        for path in reversed(self.files()):
            path.rename(self.scans / f"p{int(path.stem[1:]) + 1}.png")
        number = next(self.fresh_leaves)
        self.put(self.scans / "p1.png", number, leaf(number))

    def delete(self):
        if len(self.files()) > 2:
            self.random.choice(self.files()).unlink()

    def rescan(self):
        path = self.random.choice(self.files())
        self.put(path, self.leaves[digest(path)], rescanned(leaf(self.leaves[digest(path)])))

    def move(self):
        self.scans = self.scans.rename(self.folder / f"{self.scans.name}-moved")

    def corrections(self, folder):
        """By leaf, the characters that were put on the pages in a folder."""
        found, every = defaultdict(set), set().union(*self.attempted.values())
        for path in folder.glob("*.nomread.json"):
            page = self.store.look(folder / path.name.split(".")[0]).page
            found[self.leaves[page.scan_sha256]] |= every & set(page.text)
        return found

    def check(self):
        assert not [
            outcome for outcome in read_here(self.scans, self.out, ("alto", "txt")) if outcome.status == "failed"
        ]
        in_book, aside = self.corrections(self.out), self.corrections(self.out / "nomread-set-aside")
        assert [stem.name for stem in stored_stems(self.out)] == [path.stem for path in self.files()]
        present = set()
        for path in self.files():
            page, number = stored(self.out, path.stem), self.leaves[digest(path)]
            assert (page.source, page.scan_sha256) == (str(path), digest(path))
            assert self.acknowledged[number] <= in_book[number] <= self.attempted[number]
            written = (self.out / f"{path.stem}.txt").read_text(encoding="utf-8")
            assert in_book[number] <= set(written)
            present.add(number)
        for number in self.acknowledged.keys() - present:
            assert self.acknowledged[number] <= aside[number] <= self.attempted[number]


@pytest.mark.parametrize("seed", range(int(os.environ.get("NOMREAD_SEEDS", "12"))))
def test_no_acknowledged_correction_is_lost_or_misplaced(tmp_path, seed):
    scholar = Scholar(tmp_path, seed)
    ours = ["read", "read", "correct", "correct", "correct", "convert"]
    for _ in range(STEPS):
        step = scholar.random.choice([*ours, *ours, "shuffle", "shuffle", "insert", "delete", "rescan", "move"])
        killed = step in ours and scholar.random.random() < 0.4
        changes = scholar.random.randrange(40 if step == "read" else 8) if killed else 10**6
        print(step, changes)
        with killed_after(changes):
            getattr(scholar, step)()
    scholar.check()


def test_edits_from_several_servers_during_a_forced_reading_are_all_kept(tmp_path):
    scans, out = make_scans(tmp_path / "scans", 1), tmp_path / "out"
    read_here(scans, out)

    def proofread(first, characters):
        with Proofreader(out) as user:
            for place, character in enumerate(characters, first):
                while character not in stored(out, "p1").text:
                    assert user.send("p1", "choose", place, text=character).status_code in (200, 409)

    threads = [threading.Thread(target=proofread, args=work) for work in ((0, "龜鶴鹿麟鳳鷹雀"), (7, "燕鴻鵲鸞鷺鴨鵝"))]
    for thread in threads:
        thread.start()
    while any(thread.is_alive() for thread in threads):
        read_here(scans, out, force=True)
    assert stored(out, "p1").text.startswith("龜鶴鹿麟鳳鷹雀\n燕鴻鵲鸞鷺鴨鵝")
