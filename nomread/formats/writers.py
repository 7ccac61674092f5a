"""The built-in writers."""

from functools import partial
from importlib import import_module
from typing import Any

from nomread.document.names import VIEWABLE
from nomread.plugin.file_types import BookWriter, Writer
from nomread.plugin.hooks import hookimpl


def _call(module: str, function: str, *arguments: object, **options: object) -> Any:
    """A format's libraries are imported only when it is written."""
    return getattr(import_module(f"nomread.formats.{module}"), function)(*arguments, **options)


@hookimpl
def writers() -> list[Writer | BookWriter]:
    return [
        Writer("json", ".nomread.json", partial(_call, "record", "render")),
        Writer("alto", ".alto.xml", partial(_call, "alto", "render")),
        Writer("alto-columns", ".columns.xml", partial(_call, "alto", "render", by_column=True)),
        Writer("hocr", ".hocr", partial(_call, "hocr", "render")),
        Writer("page", ".page.xml", partial(_call, "page_xml", "render")),
        Writer("txt", ".txt", partial(_call, "text", "render")),
        Writer("overlay", ".overlay.png", partial(_call, "overlay", "render")),
        Writer("image", VIEWABLE, partial(_call, "pictures", "viewable")),
        BookWriter("pdf", ".pdf", partial(_call, "pdf.book", "write")),
        BookWriter("access-pdf", ".access.pdf", partial(_call, "pdf.book", "write_access_copy")),
        BookWriter("iiif", ".iiif.json", partial(_call, "iiif", "write"), needs=("alto", "image")),
        BookWriter("mets", ".mets.xml", partial(_call, "mets", "write"), needs=("alto",), needs_online=("image",)),
        BookWriter("tei", ".tei.xml", partial(_call, "tei", "write")),
        BookWriter("csv", ".csv", partial(_call, "tables", "write_columns")),
        BookWriter("docx", ".docx", partial(_call, "docx", "write")),
        BookWriter("html", ".html", partial(_call, "html", "write")),
        BookWriter("book-txt", ".txt", partial(_call, "book_text", "write")),
        BookWriter("variants", ".variants.csv", partial(_call, "tables", "write_variants")),
    ]
