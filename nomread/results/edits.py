"""Storing a page that a program hands over, or a copy of one in another folder."""

import hashlib
from dataclasses import replace

from nomread.document.errors import InputError
from nomread.document.names import RECORD
from nomread.document.page import Page
from nomread.formats import record
from nomread.results import set_aside
from nomread.results.corrections.carrying import carry_over
from nomread.results.corrections.marking import PYTHON, authors, is_final
from nomread.results.corrections.rescans import seems_another_page
from nomread.results.corrections.revising import revise
from nomread.results.store import Store, StoredPage


def is_same_scan(old: Page, new: Page) -> bool:
    if old.scan_sha256 and new.scan_sha256:
        return (old.scan_sha256, old.number) == (new.scan_sha256, new.number)
    return (old.width, old.height) == (new.width, new.height) and not seems_another_page(old, new)


def _with_changes(store: Store, old: Page, page: Page) -> Page:
    revised, _ = revise(old, page, by=PYTHON)
    # A page that is called corrected, though it shows no correction, may have been meant to be kept as it is.
    whole = old.kept_whole or page.kept_whole or (page.corrected and not authors(revised))
    revised = replace(revised, corrected=revised.corrected or whole, kept_whole=whole)
    return store.settle(old, replace(revised, source=page.source or old.source))


def save_given(store: Store, stored: StoredPage, page: Page, suffixes: tuple[str, ...]) -> StoredPage | None:
    """Save a page over whatever has its name. None if that is a person's work, and `page` does not claim to be."""
    old = stored.page
    has_work = old is not None and (old.corrected or old.checked)
    if has_work and not (page.corrected or page.checked):
        return None
    if old and (page.corrected or has_work) and is_same_scan(old, page):
        if old.kept_whole and old.regions != page.regions and stored.files.hash(RECORD):
            stored.files.keep_copy(RECORD)  # its corrections are not marked, so they cannot be protected
        page = _with_changes(store, old, page)
    else:
        if has_work:
            set_aside.set_aside(store, stored.files.stem)
            stored = StoredPage(store, stored.files.stem)
        page = replace(page, kept_whole=page.kept_whole or (page.corrected and not authors(page)))
        stored.files.receipt.settings = ""
    stored.save(page, suffixes)
    return stored


def save_copy(stored: StoredPage, page: Page, suffixes: tuple[str, ...]) -> None:
    """Save what `convert` brings from another folder. Corrections made to an earlier copy stay."""
    old = stored.page
    if old and stored.files.receipt.source:
        raise InputError(stored.files.path(RECORD), "holds another result; convert into an empty folder")
    if old and (old.corrected or old.checked) and stored.files.receipt.settings != _fingerprint(old):
        if not is_same_scan(old, page):
            raise InputError(stored.files.path(RECORD), "was corrected for another scan; convert into an empty folder")
        page = replace(old, source=page.source) if is_final(old) else carry_over(old, onto=page)
    else:
        stored.files.receipt.settings = _fingerprint(page)
    stored.files.receipt.image = page.scan_sha256
    stored.save(page, suffixes)


def _fingerprint(page: Page) -> str:
    """Kept in a copy's receipt, to tell corrections that came with the copy from those that were made to it."""
    return hashlib.sha256(record.serialise(record.Record(page))).hexdigest()
