"""Adding books, and the long work on them."""

import tempfile
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request, send_file
from pydantic import TypeAdapter

from nomread.document.errors import UsageError
from nomread.document.names import printable
from nomread.edition.source import EDITION_SUFFIXES
from nomread.plugin.file_types import BookWriter
from nomread.results.books import StoredBook, with_settings, with_start
from nomread.review import work
from nomread.review.jobs import Work
from nomread.review.library import MAX_UPLOAD_BYTES, receive, safe_name
from nomread.review.refusals import Refusal
from nomread.review.routes.common import library, workspace
from nomread.review.workspace import DOWNLOAD

routes = Blueprint("books", __name__)


@dataclass(frozen=True)
class _Details:
    title: str
    reversed: bool
    page: str
    folio: str = ""
    """For `page`; empty to leave the folios as they are."""
    clear_starts: bool = False


_DETAILS = TypeAdapter(_Details)


def _book() -> StoredBook:
    return workspace().catalogue.book(request.args["book"])


def _started(kind: str, task: Work) -> Response:
    return jsonify(workspace().start(kind, request.args["book"], task).view())


@routes.get("/folders")
def folders() -> Response:
    keys = [request.args["folder"]] if request.args.get("folder") in library().keys() else library().keys()  # noqa: SIM118
    return jsonify(list(map(library().describe, keys)))


@routes.post("/folders")
def add_book() -> Response:
    return jsonify(key=library().add_book(request.args["name"]))


@routes.delete("/folders")
def remove_book() -> Response:
    return jsonify(place=printable(str(library().remove(request.args["folder"]))))


@routes.put("/scans")
def add_scan() -> Response:
    request.max_content_length = MAX_UPLOAD_BYTES
    library().add_scan(request.args["folder"], request.args["name"], request.stream)
    return jsonify()


@routes.post("/read")
def read() -> Response:
    library().read(request.args["folder"])
    return jsonify()


@routes.post("/teach")
def teach() -> Response:
    return _started("teach", partial(work.teach, workspace().settings, _book()))


@routes.put("/edition")
def collate() -> Response:
    request.max_content_length, book, name = MAX_UPLOAD_BYTES, _book(), request.args["name"]
    if Path(name).suffix.lower() not in EDITION_SUFFIXES:
        raise Refusal("notAnEdition", name)
    edition = receive(request.stream, Path(tempfile.mkdtemp(dir=library().scratch)), name)
    return _started("collate", partial(work.collate, workspace().settings, book, edition))


@routes.delete("/edition")
def uncollate() -> Response:
    return _started("uncollate", partial(work.collate, workspace().settings, _book(), None))


@routes.put("/details")
def set_details() -> Response:
    own, book, details = workspace(), _book(), _DETAILS.validate_json(request.get_data())
    title, starts = " ".join(details.title.split()), () if details.clear_starts else book.settings.starts
    settings = replace(
        book.settings,
        title=book.settings.title if title == book.title else title,
        reversed=details.reversed,
        starts=starts,
        copied=False,
    )
    if details.folio:
        page = next((link for link in book.links if link.stem == own.catalogue.stem(details.page)), None) or abort(404)
        try:
            settings = with_start(replace(book, settings=settings), page, details.folio)
        except UsageError:
            raise Refusal("notAFolio", details.folio) from None
    with_settings(book, settings)
    own.history.mark_stale([link.stem for link in book.links if link.has_result][:1])
    own.refresher.soon()
    return jsonify()


@routes.post("/download")
def prepare_download() -> Response:
    own, name = workspace(), request.args["format"]
    if name != work.ALTO and not isinstance(own.store.writers.get(name), BookWriter):
        abort(404)
    suffix = ".alto.zip" if name == work.ALTO else own.store.writers[name].suffix
    file_name = safe_name(printable(_book().title)) + suffix
    path = Path(tempfile.mkdtemp(dir=library().scratch)) / file_name
    started = _started(DOWNLOAD, partial(work.write_download, own.settings, _book(), name, path))
    if own.download:
        own.download.unlink(missing_ok=True)
    own.download = path
    return started


@routes.get("/download")
def download() -> Response:
    if not (path := workspace().download) or not path.exists():
        abort(404)
    return send_file(path, "application/octet-stream", as_attachment=True, download_name=path.name)


@routes.delete("/job")
def cancel_or_dismiss() -> Response:
    jobs = workspace().jobs
    for slot, job in list(jobs.items()):
        if job.id == request.args["job"]:
            if not job.is_active:
                del jobs[slot]
            job.cancel()
    return jsonify()
