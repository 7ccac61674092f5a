"""Looking at pages, and correcting them."""

from dataclasses import replace
from itertools import islice
from typing import Any

from flask import Blueprint, Response, jsonify, request
from PIL import ImageOps
from pydantic import TypeAdapter

from nomread.document.errors import UsageError
from nomread.document.names import printable
from nomread.document.page import Box, Glyph, Page
from nomread.formats.pictures import upright
from nomread.language.lexicon import lexicon
from nomread.results.receipts import Files
from nomread.review import views
from nomread.review.actions.base import Target, find, identities
from nomread.review.editing import Request
from nomread.review.refusals import Refusal
from nomread.review.routes.common import workspace
from nomread.review.scans import glyph_picture, jpeg
from nomread.review.suggestions import Likeness, characters_for, misread_as
from nomread.search.terms import parse_query

routes = Blueprint("pages", __name__)

_REQUEST, _BOX = TypeAdapter(Request), TypeAdapter(Box)
_PAGES_TO_READ = 10
_COVER = (240, 240)


def _view(name: str, author: str) -> dict[str, Any]:
    own = workspace()
    entry = own.catalogue.entry(name)
    stored = own.store.look(entry.stem)
    about = {
        "name": name,
        "revision": stored.files.revision(),
        "ways": own.history.ways(author),
        "fault": stored.files.receipt.fault,
        "remarks": [*map(str, stored.faults), *stored.remarks],
    }
    return about | views.page_view(stored.page or Page("", 1, 1))


def _selected() -> tuple[str, Page, Glyph]:
    page = workspace().page(name := request.args["page"])
    return name, page, find(page, Target(request.args["glyph"])).glyph


@routes.get("/pages")
def pages() -> Response:
    (catalogue := workspace().catalogue).update()
    books = {
        key: {"title": printable(book.title), "reversed": book.settings.reversed}
        for key, book in catalogue.books.items()
    }
    rows = [entry.row(name) for name, entry in list(catalogue.pages.items())]
    return jsonify(revision=catalogue.revision, books=books, pages=rows)


@routes.get("/page")
def page() -> Response:
    return jsonify(_view(request.args["page"], request.args.get("author", "")))


@routes.get("/revision")
def revision() -> Response:
    """Of the list of pages, and of one page if it is still there."""
    (catalogue := workspace().catalogue).update()
    entry = catalogue.pages.get(request.args.get("page", ""))
    return jsonify(
        pages=catalogue.revision, page=entry and Files(entry.stem).revision(), stale=workspace().refresher.problems
    )


@routes.post("/action")
def action() -> Response:
    own, asked = workspace(), _REQUEST.validate_json(request.get_data())
    done = own.editor.perform(asked)
    own.refresher.soon()
    stored = own.store.look(own.catalogue.stem(done.page))
    focus = identities([Glyph(done.focus)])[0] if done.focus else None
    outcome = {"focus": focus, "places": done.places, "kept": done.kept, "foreign": stored.foreign()}
    return jsonify(outcome | {"page": _view(done.page, asked.author)})


@routes.get("/scan")
def scan() -> Response:
    own = workspace()
    stem = own.catalogue.stem(name := request.args["page"])
    if "box" in request.args:
        box = _BOX.validate_python(request.args["box"].split(","))
        picture = jpeg(glyph_picture(own.scans.small(stem), own.page(name), box))
    elif "small" in request.args:
        picture = jpeg(ImageOps.contain(upright(own.scans.small(stem), own.page(name)), _COVER))
    else:
        picture = own.scans.picture(stem)
    # Only an address that names the scan's hash stays right when pages are renumbered.
    caching = "private, max-age=600" if request.args.get("scan") else "no-store"
    return Response(picture, mimetype="image/jpeg", headers={"Cache-Control": caching})


@routes.get("/lookup")
def lookup() -> Response:
    own, (name, page, glyph) = workspace(), _selected()
    scan = own.scans.small(own.catalogue.stem(name))
    return jsonify(characters_for(request.args["typed"].strip(), own.model_for(name), scan, page, glyph))


@routes.get("/similar")
def similar() -> Response:
    """The pages of this book that may have glyphs like the selected one."""
    own, (name, _, glyph) = workspace(), _selected()
    with own.index() as index:
        hits = [
            hit
            for text in filter(None, (misread_as(glyph), glyph.text))
            for hit in index.search(text, text == glyph.text)
        ]
    found, book = {hit.page for hit in hits}, own.catalogue.entry(name).book
    names = [other for other, entry in own.catalogue.pages.items() if other in found and entry.book == book]
    return jsonify(pages=names)


@routes.get("/compare")
def compare() -> Response:
    """Those glyphs on some of these pages. Each scan must be decoded, so the browser asks for a few at a time."""
    own, (name, page, glyph) = workspace(), _selected()
    likeness = Likeness(own.model_for(name), own.scans.small(own.catalogue.stem(name)), page, glyph)
    found = []
    for other in request.args.getlist("on"):
        entry, itself = own.catalogue.entry(other), request.args["glyph"] if other == name else ""
        glyphs = likeness.on(own.scans.small(entry.stem), own.page(other), itself)
        found += [view | {"page": other, "folio": "–".join(entry.folios)} for view in glyphs]
    return jsonify(found)


@routes.get("/search")
def search() -> Response:
    try:
        parse_query(request.args["query"])
    except UsageError:
        raise Refusal("badQuery") from None
    with workspace().index() as index:
        return jsonify(list(map(views.hit_view, index.search(request.args["query"], "loose" in request.args))))


def _from(name: str, backwards: bool = False) -> list[str]:
    """The pages of a book from this one on."""
    catalogue = workspace().catalogue
    book = catalogue.entry(name).book
    names = [other for other, entry in catalogue.pages.items() if entry.book == book][:: -1 if backwards else 1]
    return names[names.index(name) :]


@routes.get("/page-with-variants")
def page_with_variants() -> Response:
    own, following = workspace(), _from(request.args["page"], "backwards" in request.args)[1:]
    collated = (name for name in following if own.catalogue.entry(name).summary.collated)
    return jsonify(next((name for name in collated if any(views.variants_on(own.page(name)))), None))


@routes.get("/text")
def text() -> Response:
    """Some pages from this one on, set for reading."""
    own, names = workspace(), _from(request.args["page"])
    stored = {name: own.store.look(own.catalogue.stem(name)) for name in islice(names, _PAGES_TO_READ)}
    results = (
        replace(own.store.result(page.page or Page("", 1, 1), page.files), folios=own.catalogue.entry(name).folios)
        for name, page in stored.items()
    )
    pages = [{"name": name, "blocks": blocks} for name, blocks in zip(stored, views.reading_view(results), strict=True)]
    return jsonify(pages=pages, next=next(iter(names[_PAGES_TO_READ:]), None))


@routes.get("/describe")
def describe() -> Response:
    """What to show of a character that no font draws."""
    words, character = lexicon(), request.args["character"]
    return jsonify(components=words.components(character), readings=list(words.chances(character))[::-1][:3])
