"""Pages and hits as the browser shows them."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from nomread.document.page import Glyph, Page
from nomread.document.regions import placed_lines
from nomread.document.upright import to_upright, upright_size
from nomread.edition.facing import Facing
from nomread.edition.flow import FolioMark, Item, Note, blocks, items_of
from nomread.edition.leaves import positions
from nomread.edition.tokens import tokenise
from nomread.edition.typesetting import han_nom, quoc_ngu, set_pages
from nomread.edition.variants import variants
from nomread.plugin.file_types import Result
from nomread.review.actions.base import identities
from nomread.search.hits import Hit

View = dict[str, Any]


def _glyph(name: str, glyph: Glyph, checked: bool) -> View:
    return {
        "id": name,
        "box": glyph.box,
        "text": glyph.text,
        "candidates": glyph.candidates,
        "reading": glyph.reading,
        "readings": glyph.reading_runners_up,
        "guessed": glyph.reading_guessed,
        "doubtful": glyph.is_doubtful and not checked,
        "confirmed": glyph.is_confirmed,
    }


def variants_on(page: Page) -> Iterator[View]:
    """`words` are the edition's, if there is one for each glyph. `at` is the glyph to show the variant by."""
    names, starts = identities(page.glyphs), list(accumulate((len(line.glyphs) for line in page.lines), initial=0))
    found = (variant for excerpt in page.excerpts for variant in variants(Facing.of(page, excerpt)))
    for variant in sorted(found, key=lambda own: (own.line, own.start)):
        start, words = starts[variant.line] + variant.start, [token.text for token in tokenise(variant.other)]
        yield {
            "at": names[start if variant.glyphs else max(0, start - 1)],
            "glyphs": names[start : start + len(variant.glyphs)],
            "characters": variant.characters,
            "reading": variant.reading,
            "other": variant.other,
            "words": words if len(words) == len(variant.glyphs) else [],
        }


def page_view(page: Page) -> View:
    names = iter(identities(page.all_glyphs))
    lines = [
        {
            "kind": role if role != "body" else "note" if line.note else "text",
            "direction": direction,
            "language": line.language,
            "side": side,
            "column": column,
            "glyphs": [_glyph(next(names), glyph, page.checked) for glyph in line.glyphs],
        }
        for (line, role, direction, _), (side, column) in zip(placed_lines(page.regions), positions(page), strict=True)
        if line.glyphs
    ]
    aside = zip(identities(page.rejected), page.rejected, strict=True)
    return {
        "scan": page.scan_sha256,
        "size": (page.width, page.height),
        "uprightSize": upright_size(page),
        "toUpright": to_upright(page),
        "checked": page.checked,
        "warnings": () if page.checked else page.warnings,
        "lines": lines,
        "aside": [{"id": name, "box": own.box, "reason": own.rejected} for name, own in aside],
        "variants": list(variants_on(page)),
    }


def hit_view(hit: Hit) -> View:
    about = {
        "title": hit.title,
        "folio": hit.folio,
        "column": hit.folio_column,
        "spans": [(span.page, span.box) for span in hit.spans],
    }
    return about | {"before": hit.before[-2:], "text": hit.text, "after": hit.after[:2], "reading": hit.reading}


def _item(item: Item) -> View:
    if isinstance(item, FolioMark):
        return {"folio": item.label}
    if isinstance(item, Note):
        return {"note": item.name, "text": han_nom(item.words), "reading": quoc_ngu(item.words)}
    return {"text": item.han_nom, "reading": item.quoc_ngu, "box": item.glyph.box}


def reading_view(results: Iterable[Result]) -> Iterator[list[View]]:
    """Each page's verses and paragraphs."""
    for page in set_pages(results):
        yield [{"verse": bool(block.verse), "items": list(map(_item, block.items))} for block in blocks(items_of(page))]
