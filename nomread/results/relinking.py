"""Before a run: giving each stored page the name of the scan that it was read from, wherever that has gone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from nomread.document.files import natural_order, remembered_digest, stamp
from nomread.document.names import REPORT, SET_ASIDE
from nomread.results import set_aside
from nomread.results.listing import Link, link_of, links_in, real_path, result_folders
from nomread.results.locks import locked
from nomread.results.moved_books import former_places
from nomread.results.receipts import Files
from nomread.results.store import Store

Content = tuple[str, int | None]
"""A file's hash and a page's number in it."""


@dataclass(frozen=True)
class ScanPage:
    """A page of the input, and where its results belong."""

    source: Path
    number: int | None
    stem: Path


@dataclass
class Relinked:
    moved: list[Path] = field(default_factory=list)
    """The stems of pages whose records must be told where their scans are now."""
    left: list[tuple[Link, Path | None]] = field(default_factory=list)
    """The pages whose scans have gone, each with its stem among those set aside if it had a result."""
    absent: list[Path] = field(default_factory=list)
    """Whole books whose scans have gone. Masters are often moved to storage, so their results stay."""
    folders: set[Path] = field(default_factory=set)
    """Those that pages have left."""
    expects_rescans: bool = False
    """Whether some page with a person's work is without its scan, so that a new scan may be of that page."""


def own_folders(output: Path, stems: Iterable[Path]) -> list[Path]:
    """The folders of a run's output. One with a report of its own is another run's, unless this one writes there."""
    ours, others = {output, *(stem.parent for stem in stems)}, set[Path]()
    for folder, names in result_folders(output):
        if folder not in ours and (REPORT in names or folder.parent in others):
            others.add(folder)
        else:
            ours.add(folder)
    return sorted(ours, key=natural_order)


def _origin(source: Path, number: int | None) -> Path:
    """The file or folder that a page's book comes from."""
    return source if number else source.parent


def _stamp(path: Path | None) -> list[int] | None:
    try:
        return list(stamp(path)) if path else None
    except OSError:
        return None


def _is_gone(path: Path) -> bool:
    """A file that merely cannot be looked at is not gone."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _hash(path: Path) -> str:
    with suppress(OSError):
        return remembered_digest(path)
    return ""


class _Relinker:
    def __init__(self, store: Store, output: Path, pages: Sequence[ScanPage]) -> None:
        self._store, self._output, self.result = store, output, Relinked()
        self._pages = {page.stem: ScanPage(real_path(page.source), page.number, page.stem) for page in pages}
        self._sources = {page.source for page in self._pages.values()}
        folders = own_folders(output, self._pages)
        self._held = {link.stem: link for folder in folders for link in links_in(folder) if self._is_ours(link)}
        self._aside = [link for folder in folders for link in links_in(folder / SET_ASIDE) if link.scan_sha256]
        self._loose = {stem: link for stem, link in self._held.items() if not self._is_settled(link)}
        self._folders = folders
        self._origins = {_origin(page.source, page.number) for page in self._pages.values()}

    def _is_ours(self, link: Link) -> bool:
        """What a program saved under a name of its own, or `convert` copied, stays where it was put."""
        files = link.files
        return link.stem in self._pages or bool(files.receipt.source or (link.scan_sha256 and not files.has_receipt))

    def _is_settled(self, link: Link) -> bool:
        """Whether the page plainly still has its scan, and either its right name or no part in this run."""
        page, receipt = self._pages.get(link.stem), link.files.receipt
        named = page is not None and (page.source, page.number) == (link.source, link.number)
        unchanged = receipt.image == link.scan_sha256 and receipt.stamp == _stamp(link.source)
        return unchanged and (named or link.source not in self._sources)

    def _belongs_elsewhere(self, link: Link | None) -> bool:
        """Whether the page's scan is still there, but outside this run."""
        if not link or not link.source or link.source in self._sources or link.stem.parent.name == SET_ASIDE:
            return False
        return self._is_settled(link) or _hash(link.source) == link.scan_sha256 != ""

    def _contents(self, seekers: Sequence[Link]) -> dict[Path, Content]:
        """What each page of the input holds. Hashing reads every byte, so it is spared where the sizes differ."""
        known = {
            stem: link.scan_sha256
            for stem, page in self._pages.items()
            if (link := self._held.get(stem)) and link.source == page.source and stem not in self._loose
        }
        sizes = {next(iter(link.files.receipt.stamp), None) for link in seekers}
        unknown = {page.source for stem, page in self._pages.items() if stem not in known}
        alike = [source for source in unknown if None in sizes or (_stamp(source) or [0])[0] in sizes]
        with ThreadPoolExecutor() as threads:
            hashes = dict(zip(alike, threads.map(_hash, alike), strict=True))
        return {s: (known.get(s) or hashes.get(page.source, ""), page.number) for s, page in self._pages.items()}

    def _matches(self) -> dict[Path, Link]:
        """The stored page that each stem should get instead of what it has."""
        if not (seekers := [link for link in (*self._loose.values(), *self._aside) if link.scan_sha256]):
            return {}
        vacant: dict[Content, list[Path]] = defaultdict(list)
        in_order: dict[Content, list[Link]] = defaultdict(list)
        for stem, content in self._contents(seekers).items():
            link = self._held.get(stem)
            if link and link.scan_sha256 and (link.scan_sha256, link.number) == content:
                in_order[content].append(link)
                if link.source != self._pages[stem].source or link.files.receipt.stamp != _stamp(link.source):
                    self.result.moved.append(stem)
            elif content[0] and not self._belongs_elsewhere(link):
                vacant[content].append(stem)
        wanting: dict[Content, list[Link]] = defaultdict(list)
        for link in seekers:
            content = (link.scan_sha256, link.number)
            wanted = vacant.get(content) or in_order.get(content)
            if wanted and link not in in_order[content] and not self._belongs_elsewhere(link):
                wanting[content].append(link)
        matches: dict[Path, Link] = {}
        for content, links in wanting.items():
            # Identical scans keep their order. If there are fewer than before, pages with someone's work come first,
            # and may take the place of an untouched result of the same scan.
            favoured = sorted(links, key=lambda link: not link.has_work)[: len(vacant[content])]
            matches |= dict(zip(vacant[content], (link for link in links if link in favoured), strict=False))
            untouched = (link.stem for link in in_order[content] if not link.has_work)
            spare = (link for link in links if link not in favoured and link.has_work)
            matches |= dict(zip(untouched, spare, strict=False))
        return matches

    def _take_out(self, link: Link, keep: bool) -> Path | None:
        """Set a page aside. Unless it is to be kept, one that holds nobody's work is deleted instead."""
        self.result.folders.add(link.stem.parent)
        with locked(link.stem):
            now = link_of(link.stem)  # it may have been corrected since the survey
            if now and now.has_result and (keep or now.has_work):
                return set_aside.set_aside(self._store, link.stem)
            set_aside.discard(Files(link.stem))
            return None

    def _has_left(self, link: Link, unreadable: Collection[Path]) -> bool:
        if link.stem in self._pages or not link.source or link.source in unreadable:
            return False
        in_this_book = _origin(link.source, link.number) in self._origins
        return link.source in self._sources or (in_this_book and _is_gone(link.source))

    def run(self, roots: Sequence[Path], unreadable: Collection[Path]) -> Relinked:
        loose, matches = self._loose.values(), self._matches()
        placed = {*self.result.moved, *(link.stem for link in matches.values())}
        unplaced = (link for link in (*loose, *self._aside) if link.stem not in placed)
        self.result.expects_rescans = any(link.has_work for link in unplaced)
        # A page that is found again shows where the rest of its book should be.
        found = {stem: self._held[stem] for stem in self._loose.keys() & self._pages.keys()} | matches
        moves = {
            _origin(link.source, link.number): _origin(self._pages[stem].source, self._pages[stem].number)
            for stem, link in found.items()
            if link.source and link.stem in self._held
        }
        self._origins = former_places(self._output, moves, self._origins)

        # Renumbering moves pages onto each other's names, so all are taken out before any is put back.
        moving = {link.stem: link.stem for link in matches.values()}
        for stem in moving.keys() & self._held.keys():
            moving[stem] = self._take_out(self._held[stem], keep=True) or stem
        for stem, link in matches.items():
            if stem in self._held and stem not in moving:
                self._take_out(self._held[stem], keep=False)
            with locked(stem):
                set_aside.bring_back(moving[link.stem], stem)
            self.result.moved.append(stem)

        for link in (link for link in loose if link.stem not in moving and link.stem not in matches):
            if self._has_left(link, unreadable):
                self.result.left.append((link, self._take_out(link, keep=True)))
            elif link.stem in self._pages:
                if link.source and link.source != self._pages[link.stem].source and _is_gone(link.source):
                    self.result.moved.append(link.stem)
            elif link.source and _is_gone(link.source):
                origin = _origin(link.source, link.number)
                if origin not in self.result.absent and any(origin.is_relative_to(root) for root in roots):
                    self.result.absent.append(origin)
        for folder in self._folders:
            set_aside.tidy(folder)
        return self.result


def relink(
    store: Store, output: Path, pages: Sequence[ScanPage], roots: Sequence[Path], unreadable: Collection[Path]
) -> Relinked:
    """`pages` are all those of the inputs `roots`, but for the files that are `unreadable`, whose results stay."""
    with locked(output / REPORT, "plan"):
        return _Relinker(store, output, pages).run([root.resolve() for root in roots], set(map(real_path, unreadable)))
