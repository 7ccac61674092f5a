"""After a run: carrying the corrections of pages that were set aside to any new scan of the same page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.names import REPORT, SET_ASIDE
from nomread.document.page import Page
from nomread.results import set_aside
from nomread.results.corrections import rescans
from nomread.results.corrections.carrying import carry_over
from nomread.results.corrections.marking import is_final
from nomread.results.listing import Link, link_of, links_in
from nomread.results.locks import locked
from nomread.results.readings import Policy
from nomread.results.store import Store


@dataclass(frozen=True)
class SetAside:
    """A page with someone's work that has left its book, and the page that its corrections went to, if any did."""

    stem: Path
    successor: Path | None


def _best_successor(old: Page, candidates: dict[Path, Page]) -> Path | None:
    found = {stem: match[0] for stem, page in candidates.items() if (match := rescans.match(old, page))}
    return max(found, key=found.__getitem__, default=None)


def _readable(store: Store, links: Sequence[Link]) -> dict[Path, Page]:
    pages = {}
    for link in links:
        with suppress(InputError):
            pages[link.stem] = store.look(link.stem).require()
    return pages


def place_set_aside(store: Store, output: Path, folders: Sequence[Path], policy: Policy) -> list[SetAside]:
    """What became of each page with someone's work that lies set aside in `folders`."""
    with locked(output / REPORT, "plan"):
        waiting = [link for folder in folders for link in links_in(folder / SET_ASIDE) if link.has_work]
        if not waiting and not policy.expects_rescans:
            return []
        new = [link for folder in folders for link in links_in(folder) if link.files.receipt.may_be_rescan]
        candidates, old_pages, outcomes = _readable(store, new if waiting else []), _readable(store, waiting), []
        for link in waiting:
            old = old_pages.get(link.stem)
            successor = _best_successor(old, candidates) if old and (old.corrected or old.checked) else None
            if old and successor:
                del candidates[successor]
                with store.open(successor) as stored:
                    page = stored.require()
                    if not is_final(page) and (found := rescans.match(old, page)):
                        moved = rescans.move_to_rescan(old, page, found[1], policy.force)
                        # Someone may have begun on the new scan already, and that is the later word.
                        stored.save(store.settle(old, carry_over(page, onto=moved)))
                        set_aside.retire(link.stem)
                    else:
                        successor = None
            outcomes.append(SetAside(link.stem, successor))
        for link in new:
            with locked(link.stem):
                if now := link_of(link.stem):
                    now.files.receipt.may_be_rescan = False
                    now.files.save_receipt()
        return outcomes
