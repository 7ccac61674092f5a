"""The web application of `nomread review`."""

from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_file
from pydantic import TypeAdapter, ValidationError

from nomread.document.errors import NomreadError, OutputError, cause_of
from nomread.document.logs import log
from nomread.document.names import printable
from nomread.document.page import DOUBTFUL, Box, Glyph, Page
from nomread.formats.font import FONT
from nomread.language.lexicon import lexicon
from nomread.review.proofreading import Conflict, Proofreading

_MOST_HITS = 200
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_PAGE, _BOX = TypeAdapter(Page), TypeAdapter(Box)
_CHANGES = TypeAdapter(dict[str, list[tuple[Box, str, Glyph]]])


def _guard(app: Flask) -> None:
    """Only our own page may talk to us: not another site open in the same browser, by any name."""
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=20_000_000)

    @app.before_request
    def refuse_other_origins() -> None:
        own = f"http://{request.host}"
        foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/"
        if foreign or request.headers.get("Origin", own) != own:
            abort(403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.errorhandler(NomreadError)
    @app.errorhandler(ValidationError)
    @app.errorhandler(OSError)
    def explain(error: Exception) -> tuple[Response, int]:
        log.debug("%s failed", request.path, exc_info=error)
        message = str(error) if isinstance(error, NomreadError) else cause_of(error)
        ours = isinstance(error, OSError | OutputError)
        return jsonify(error=message), 409 if isinstance(error, Conflict) else 500 if ours else 400


def create_app(proofreading: Proofreading, font: Path | None = None) -> Flask:
    app = Flask(__name__)
    _guard(app)

    def about_page(view: Callable[[str], Any]) -> Callable[[], Any]:
        """Pages are looked up by name among the results, so no request can name any other file."""

        @wraps(view)
        def checked() -> Any:
            return view(request.args["page"]) if request.args["page"] in proofreading else abort(404)

        return checked

    def box() -> Box:
        return _BOX.validate_python(request.args["box"].split(","))

    @app.get("/")
    def home() -> Response:
        return app.send_static_file("index.html")

    @app.get("/font")
    def own_font() -> Response:
        return send_file(font) if font else abort(404)

    @app.get("/shipped-font")
    def shipped_font() -> Response:
        return send_file(FONT, max_age=3600)

    @app.get("/api/pages")
    def pages() -> Response:
        return jsonify(
            title=printable(proofreading.folder.name), pages=proofreading.listing(), doubtful=DOUBTFUL, font=bool(font)
        )

    @app.get("/api/page")
    @about_page
    def load(name: str) -> Response:
        page, revision, remarks = proofreading.load(name)
        return jsonify(page=_PAGE.dump_python(page, warnings=False), revision=revision, remarks=remarks)

    @app.put("/api/page")
    @about_page
    def save(name: str) -> Response:
        sent = request.get_json()
        page, revision, kept = proofreading.save(name, _PAGE.validate_python(sent.get("page")), sent.get("revision"))
        return jsonify(page=_PAGE.dump_python(page, warnings=False), revision=revision, kept=kept)

    @app.get("/api/scan")
    @about_page
    def scan(name: str) -> Response:
        picture = proofreading.scan_jpeg(name, box() if "box" in request.args else None)
        # Only an address that names the scan's hash stays right when pages are renumbered.
        caching = "private, max-age=60" if request.args.get("scan") else "no-store"
        return Response(picture, mimetype="image/jpeg", headers={"Cache-Control": caching})

    @app.get("/api/lookup")
    @about_page
    def lookup(name: str) -> Response:
        return jsonify(proofreading.lookup(name, box(), request.args["typed"]))

    @app.get("/api/similar")
    @about_page
    def similar(name: str) -> Response:
        return jsonify([asdict(hit) for hit in proofreading.similar(name, request.args.getlist("character"))])

    @app.post("/api/correct")
    def correct() -> Response:
        """Answers with the changes that would undo these."""
        changes = _CHANGES.validate_python(request.get_json())
        if not all(name in proofreading for name in changes):
            abort(404)
        undo = {
            name: [(old.box, new.text, old) for old, new in proofreading.correct(name, own)]
            for name, own in changes.items()
        }
        return jsonify(_CHANGES.dump_python(undo, warnings=False))

    @app.get("/api/search")
    def search() -> Response:
        return jsonify(
            [
                asdict(hit)
                for hit in proofreading.search(request.args["query"], "candidates" in request.args, _MOST_HITS)
            ]
        )

    @app.get("/api/describe")
    def describe() -> Response:
        """What to show of a character that no font draws."""
        words, character = lexicon(), request.args["character"]
        return jsonify(components=words.components(character), readings=list(words.chances(character))[::-1][:3])

    return app
