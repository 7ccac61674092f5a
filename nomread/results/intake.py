"""A stored page as it stands: its record, with whatever has been corrected in its other files since."""

from dataclasses import dataclass, field, replace

from nomread.document.errors import InputError
from nomread.document.files import read_text
from nomread.document.names import CORRECTABLE, POSITIONED, RECORD, TEXT
from nomread.document.page import Page
from nomread.formats import importing
from nomread.formats.record import Record, parse_record
from nomread.results.corrections.from_text import from_text
from nomread.results.corrections.from_xml import from_xml
from nomread.results.corrections.rescans import seems_another_page
from nomread.results.corrections.revising import combine, revise
from nomread.results.receipts import Files, State


@dataclass
class Intake:
    record: Record | None = None
    """As it is on the disk."""
    page: Page | None = None
    taken_in: dict[str, str] = field(default_factory=dict)
    in_step: set[str] = field(default_factory=set)
    """The edited files that say all that `page` says, and so can stay as they are until it changes."""
    remarks: list[str] = field(default_factory=list)
    """What was not taken in, and why."""
    faults: list[InputError] = field(default_factory=list)
    """Files that cannot be read. The page is then as it was without them."""


def _changed_at(files: Files, suffix: str) -> int:
    return files.path(suffix).stat().st_mtime_ns


def _present(files: Files, suffixes: tuple[str, ...]) -> list[str]:
    """Those that exist, from the oldest."""
    found = [s for s in suffixes if files.hash(s) and (s != ".xml" or importing.is_importable(files.path(s)))]
    return sorted(found, key=lambda suffix: _changed_at(files, suffix))


def _without_record(files: Files) -> Intake:
    """ALTO or PAGE that came from another tool, or whose record has gone."""
    if files.receipt.arriving or not (present := _present(files, POSITIONED)):
        return Intake()
    edited = [suffix for suffix in present if files.state(suffix) is State.EDITED]
    suffix = (edited or present)[-1]
    imported = importing.parse_imported(files.path(suffix))
    # With no receipt to go by, a file that nomread wrote is a person's work only if it shows some sign of that.
    by_person = bool(edited) and (files.has_receipt or not imported.from_nomread or imported.shows_edits)
    page = replace(imported.page, corrected=by_person, kept_whole=by_person)
    return Intake(None, page, {s: files.hash(s) or "" for s in edited}, set(edited))


def _from_version_1(files: Files, record: Record) -> Record:
    """Version 1 left it to the receipt to know the scan and to notice edits, and to the clock to rank them."""
    page, receipt, state = record.page, files.receipt, files.state(RECORD)
    if receipt.source == page.source and state is not State.OUTDATED:
        page = replace(page, scan_sha256=receipt.image)
    if edited := state is State.EDITED and files.has_receipt:
        page = replace(page, corrected=True, kept_whole=True)
    taken_in = {
        suffix: files.hash(suffix) or ""
        for suffix in (_present(files, CORRECTABLE) if page.corrected else [])
        if files.state(suffix) is State.EDITED and _changed_at(files, suffix) <= _changed_at(files, RECORD)
    }
    return replace(record, page=page, taken_in=taken_in, edited=edited)


def _is_pending(files: Files, record: Record, suffix: str) -> bool:
    # A text file that was there before nomread wrote its own is a transcription, not an edit of the result.
    was_ours = suffix != TEXT or suffix in files.receipt.written or not files.has_receipt
    return was_ours and files.state(suffix) is State.EDITED and files.hash(suffix) != record.taken_in.get(suffix)


def _described_by(files: Files, suffix: str, stored: Page) -> Page | None:
    """None if the file does not seem to be about this page."""
    if suffix == TEXT:
        page = from_text(stored, read_text(files.path(suffix)))
        return None if seems_another_page(stored, page) or (stored.glyphs and not page.glyphs) else page
    imported = importing.parse_imported(files.path(suffix))
    return None if seems_another_page(stored, imported.page) else from_xml(stored, imported)


def _with_edited_files(files: Files, record: Record) -> Intake:
    stored = page = record.page
    taken_in = {suffix: content for suffix, content in record.taken_in.items() if files.hash(suffix) == content}
    intake = Intake(record, page, taken_in, taken_in.keys() - record.behind)
    for suffix in _present(files, tuple(s for s in CORRECTABLE if _is_pending(files, record, s))):
        name = files.path(suffix).name
        try:
            edited = _described_by(files, suffix, stored)
        except InputError as fault:
            intake.faults.append(fault)
            continue
        if edited is None:
            intake.remarks.append(f"{name} does not seem to be the text of this page, so it was not taken in")
            continue
        revised, held_back = revise(stored, edited, by=suffix)
        taken_in[suffix] = files.hash(suffix) or ""
        if revised != stored:
            intake.in_step = set() if page is not stored else {suffix}
            page = revised if page is stored else combine(page, revised, by=suffix)
        elif page is stored:
            intake.in_step.add(suffix)
        if held_back:
            intake.in_step.discard(suffix)
            intake.remarks.append(f"{name} would have undone corrections made elsewhere, and those were kept")
    # Its release promised that a page edited in another tool is never read again.
    intake.page = replace(page, kept_whole=True) if record.version == 1 and page is not stored else page
    return intake


def take_in(files: Files) -> Intake:
    """Raises `InputError` if the page's only account, its record or its ALTO or PAGE file, cannot be read."""
    if not files.hash(RECORD):
        return _without_record(files)
    record = parse_record(files.path(RECORD))
    return _with_edited_files(files, _from_version_1(files, record) if record.version == 1 else record)
