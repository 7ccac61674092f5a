"""Storing what was read from a scan, around whatever people have done to the page."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL.Image import Image

from nomread.document.errors import InputError
from nomread.document.files import remembered_digest, stamp
from nomread.document.names import RECORD
from nomread.document.page import Glyph, Page, Reading
from nomread.document.regions import map_glyphs
from nomread.results import set_aside
from nomread.results.corrections import rescans
from nomread.results.corrections.carrying import carry_over
from nomread.results.corrections.marking import is_final, is_hand_edited
from nomread.results.listing import real_path, relative_source
from nomread.results.receipts import Files, State
from nomread.results.relinking import ScanPage
from nomread.results.store import Store, StoredPage


@dataclass(frozen=True)
class Policy:
    """What a run wants of each page."""

    suffixes: tuple[str, ...]
    settings: str
    """A hash of whatever decides how a scan is read."""
    force: bool = False
    expects_rescans: bool = False


@dataclass(frozen=True)
class Scan:
    """A page of the input as it is now."""

    page: ScanPage
    source: str
    """As the record names it."""
    stamp: list[int]
    sha256: str

    @classmethod
    def of(cls, page: ScanPage) -> Scan:
        receipt, source = Files(page.stem).receipt, relative_source(page.source, page.stem.parent)
        when = list(stamp(page.source))
        known = receipt.image if (receipt.source, receipt.stamp) == (source, when) else ""
        return cls(page, source, when, known or remembered_digest(page.source))

    def made(self, page: Page | None) -> bool:
        return page is not None and (page.scan_sha256, page.number) == (self.sha256, self.page.number)


def is_plainly_done(page: ScanPage, files: Files, policy: Policy) -> bool:
    """Whether the receipt alone shows that an untouched page needs no work, which makes resuming quick."""
    receipt = files.receipt
    now = (relative_source(page.source, page.stem.parent), list(stamp(page.source)), policy.settings)
    return (
        not (policy.force or receipt.corrected or receipt.checked or receipt.fault)
        and (receipt.source, receipt.stamp, receipt.settings) == now
        and files.are_in_step()
        and all(files.state(suffix) is State.CURRENT for suffix in policy.suffixes)
    )


def _save(stored: StoredPage, scan: Scan, page: Page, policy: Policy, image: Callable[[], Image] | None = None) -> None:
    receipt = stored.files.receipt
    receipt.source, receipt.stamp, receipt.image, receipt.fault = scan.source, scan.stamp, scan.sha256, ""
    page = replace(page, source=scan.source, number=scan.page.number, scan_sha256=scan.sha256)
    stored.save(page, policy.suffixes, image)


def _stays_whole(stored: StoredPage, policy: Policy) -> bool:
    page = stored.require()
    return is_final(page) or (not policy.force and bool(is_hand_edited(page) or stored.foreign(policy.suffixes)))


def _refuse_other_scans_name(stored: StoredPage, scan: Scan) -> None:
    if stored.page and stored.page.scan_sha256 and stored.files.receipt.source and not scan.made(stored.page):
        earlier = real_path(stored.files.stem.parent / stored.page.source)
        elsewhere = earlier != real_path(scan.page.source) and earlier.is_file()
        if elsewhere and remembered_digest(earlier) == stored.page.scan_sha256:
            advice = "read both at once, or into separate folders"
            raise InputError(scan.page.source, f"would replace the results of {earlier}; {advice}")


def keep_if_possible(stored: StoredPage, scan: Scan, policy: Policy, selected: bool = True) -> str | None:
    """Bring the page's files up to date, and give "kept" or "unchanged". None if the scan must be read.

    A page that is not `selected` is only tied to its scan again.
    """
    _refuse_other_scans_name(stored, scan)
    if not scan.made(stored.page):
        return None
    files = stored.files
    whole = _stays_whole(stored, policy)
    current = files.receipt.settings == policy.settings and files.state(RECORD) is State.CURRENT
    if selected and not whole and (policy.force or not current):
        return None
    _save(stored, scan, stored.require(), policy)
    return "kept" if whole else "unchanged"


def _revoiced(store: Store, old: Page, merged: Page) -> Page:
    """The neighbours of a corrected glyph were read beside the wrong character, so their readings are found again."""
    unvoiced = (glyph for line in merged.all_lines if any(g.correction for g in line.glyphs) for glyph in line.glyphs)
    stale = {glyph.box for glyph in unvoiced if not glyph.correction}

    def cleared(glyph: Glyph) -> Glyph:
        return glyph.read_as(Reading("")) if glyph.box in stale else glyph

    return store.settle(replace(old, regions=()), map_glyphs(merged, cleared))


def _is_same_image(old: Page, new: Page) -> bool:
    """For a page that does not say which scan it came from, such as another tool's ALTO."""
    same_size = (old.width, old.height) in ((new.width, new.height), (0, 0))
    return not old.scan_sha256 and same_size and not rescans.seems_another_page(new, old)


def _replace_scan(store: Store, stored: StoredPage, scan: Scan, new: Page, image: Image, policy: Policy) -> StoredPage:
    """The name now stands for another scan. Its old page is set aside, and its corrections move on if they fit."""
    old, formats = stored.require(), (*policy.suffixes, *stored.files.receipt.written)
    aside = set_aside.set_aside(store, stored.files.stem)
    stored = StoredPage(store, stored.files.stem)
    found = rescans.match(old, new) if old.corrected or old.checked else None
    page = store.settle(old, rescans.move_to_rescan(old, new, found[1], policy.force)) if found else new
    stored.files.receipt.settings, stored.files.receipt.may_be_rescan = policy.settings, not found
    _save(stored, scan, store.collated(page, old.excerpts), replace(policy, suffixes=formats), lambda: image)
    if found:
        set_aside.retire(aside)
        stored.remarks.append("the scan has changed, and the corrections were carried over to it")
    return stored


def store_reading(store: Store, scan: Scan, new: Page, image: Image, policy: Policy) -> tuple[str, StoredPage]:
    """Gives "read", or "kept" if the page was edited while it was being read."""
    new = replace(new, source=scan.source, scan_sha256=scan.sha256)
    with store.open(scan.page.stem) as stored:
        old, receipt = stored.page, stored.files.receipt
        if not old or not (scan.made(old) or _is_same_image(old, new)):
            if old and (old.corrected or old.checked or stored.foreign()):
                return "read", _replace_scan(store, stored, scan, new, image, policy)
            receipt.may_be_rescan = policy.expects_rescans
        elif _stays_whole(stored, policy):
            _save(stored, scan, replace(old, width=new.width, height=new.height), policy, lambda: image)
            return "kept", stored
        elif old.corrected:
            new = _revoiced(store, old, carry_over(old, onto=new))
        receipt.settings = policy.settings
        _save(stored, scan, store.collated(new, old.excerpts if old else ()), policy, lambda: image)
        return "read", stored


def note_fault(store: Store, page: ScanPage, cause: str) -> None:
    """Let a page whose scan cannot be read keep its place in the book, with its last good result if it has one."""
    source = relative_source(page.source, page.stem.parent)
    with store.open(page.stem) as stored:
        receipt = stored.files.receipt
        receipt.source, receipt.number, receipt.fault = source, page.number, cause
        if stored.page:
            stored.save(replace(stored.page, source=source))
        else:
            stored.files.save_receipt()
