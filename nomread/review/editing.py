"""Doing, undoing and redoing a proofreader's actions."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from nomread.document.page import Box, Page
from nomread.results.corrections.marking import REVIEW, mark_changes
from nomread.results.corrections.patches import Conflict, Patch
from nomread.results.history import History
from nomread.results.store import Store
from nomread.review.actions import boxes, lines, text
from nomread.review.actions.base import Action
from nomread.review.catalogue import Catalogue
from nomread.review.refusals import Refusal
from nomread.review.scans import Scans


@dataclass(frozen=True)
class Retrace:
    kind: Literal["undo", "redo"]


_OfText = text.Choose | text.ReadAs | text.TakeWords | text.Check | text.Together
_OfBoxes = boxes.Resize | boxes.Delete | boxes.AddBox | boxes.AddLine | boxes.Restore | boxes.Turn
_OfLines = lines.SplitLine | lines.JoinLines | lines.DeleteLine | lines.MoveLine | lines.MoveGlyph | lines.SetKind


@dataclass(frozen=True)
class Request:
    id: str
    """The browser sends a request until it hears an answer, so it may come more than once."""
    author: str
    page: str
    scan: str
    """The hash of the scan that the user saw under that name."""
    action: Annotated[_OfText | _OfBoxes | _OfLines | Retrace, Field(discriminator="kind")]


class Done(NamedTuple):
    page: str
    """The page to show."""
    focus: Box | None = None
    places: int = 0
    """How many glyphs an action on several pages changed."""
    kept: int = 0
    """How many an undo left, since someone else has changed them."""


def _first_change(patch: Patch) -> Box | None:
    if patch.layout:
        old, new = (own.glyphs for own in patch.layout)
        return next((now.box for was, now in zip([*old, None], new, strict=False) if was != now), None)
    return patch.glyphs[0][1].box if patch.glyphs else None


class Editor:
    def __init__(self, store: Store, catalogue: Catalogue, scans: Scans, history: History) -> None:
        self._store, self._catalogue, self._scans, self._history = store, catalogue, scans, history
        self._lock, self._closed = threading.Lock(), False

    def close(self) -> None:
        """Waits for an action that has begun."""
        with self._lock:
            self._closed = True

    def _page(self, name: str) -> tuple[Path, Page]:
        stem = self._catalogue.stem(name)
        return stem, self._store.look(stem).require()

    def _on_one_page(self, request: Request, action: Action) -> Done:
        stem, old = self._page(request.page)
        if old.scan_sha256 != request.scan:
            raise Conflict("the page has another scan now")
        page, focus, is_marked = action.apply(old, self._scans.sight(stem))
        if not is_marked:
            page = self._store.settle(old, replace(mark_changes(old, page, REVIEW), rejected=page.rejected))
        if patch := Patch.between(old, page):
            self._history.do(request.author, request.id, {stem: patch})
        return Done(request.page, focus)

    def _together(self, request: Request, action: text.Together) -> Done:
        patches = {}
        for name, targets in action.places.items():
            stem, old = self._page(name)
            patches[stem] = Patch.between(old, self._store.settle(old, action.on(old, targets)))
        if any(patches.values()):
            self._history.do(request.author, request.id, patches)
        return Done(request.page, places=sum(map(len, action.places.values())))

    def _retrace(self, request: Request, action: Retrace) -> Done:
        try:
            retraced = self._history.retrace(request.author, request.id, action.kind)
        except Conflict:
            raise Refusal("stepOvertaken") from None
        if retraced is None:
            return Done(request.page)
        (stem, patch), *others = retraced.patches.items()
        if others:
            return Done(request.page, kept=retraced.kept)
        return Done(self._catalogue.name(stem), _first_change(patch), kept=retraced.kept)

    def perform(self, request: Request) -> Done:
        """It is stored whole if this returns, and not at all if it raises."""
        with self._lock:
            if self._closed:
                raise Refusal("stopping")
            if self._history.has_done(request.id):
                self._history.recover()
                return Done(request.page)
            if isinstance(request.action, Retrace):
                return self._retrace(request, request.action)
            if isinstance(request.action, text.Together):
                return self._together(request, request.action)
            return self._on_one_page(request, request.action)
