"""The web application of `nomread review`: its guards, its own files, and its errors."""

from pathlib import Path

from flask import Flask, Response, abort, jsonify, request, send_file, send_from_directory
from pydantic import ValidationError

from nomread.document.errors import NomreadError, OutputError, cause_of
from nomread.document.logs import log
from nomread.formats.font import FONT
from nomread.results.corrections.patches import Conflict
from nomread.review.library import Library
from nomread.review.refusals import Refusal
from nomread.review.routes import books, pages

_STATIC = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Python would ask the system, and some Windows machines call a script plain text."""
_LARGEST_REQUEST = 20_000_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_STATUS_OF_REFUSALS = {"noSuchPage": 404, "noSuchBook": 404, "stopping": 503}


def _guard(app: Flask) -> None:
    """Only our own page may talk to us: not another site open in the same browser, by any name."""
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=_LARGEST_REQUEST)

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


def _explain(error: Exception) -> tuple[Response, int]:
    log.debug("%s failed", request.path, exc_info=error)
    if isinstance(error, Refusal):
        return jsonify(code=error.code, detail=error.detail), _STATUS_OF_REFUSALS.get(error.code, 400)
    if isinstance(error, Conflict):
        return jsonify(code="conflict", detail=""), 409
    detail = str(error) if isinstance(error, NomreadError) else cause_of(error)
    if isinstance(error, OSError | OutputError):
        return jsonify(code="cannotWrite", detail=detail), 500
    return jsonify(code="failed", detail=detail), 400


def create_app(library: Library, font: Path | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["library"] = library
    _guard(app)
    for kind in (NomreadError, ValidationError, OSError):
        app.register_error_handler(kind, _explain)
    for module in (books, pages):
        app.register_blueprint(module.routes, url_prefix="/api")

    @app.get("/", defaults={"name": "index.html"})
    @app.get("/static/<path:name>")
    def own_file(name: str) -> Response:
        return send_from_directory(_STATIC, name, mimetype=_TYPES.get(Path(name).suffix) or abort(404))

    @app.get("/font")
    def users_font() -> Response:
        return send_file(font, "font/ttf") if font else abort(404)

    @app.get("/shipped-font")
    def shipped_font() -> Response:
        return send_file(FONT, "font/ttf", max_age=3600)

    @app.get("/api/about")
    def about() -> Response:
        return jsonify(only=library.only and library.keys()[0], font=bool(font), suffixes=library.suffixes)

    return app
