"""Writing METS, which ties a book's images to its ALTO files."""

import mimetypes
import os
from pathlib import Path
from urllib.parse import quote

from nomread.document.files import digest
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.plugin.file_types import Book
from nomread.version import VERSION

_XLINK, _MODS = "http://www.w3.org/1999/xlink", "http://www.loc.gov/mods/v3"
_TYPES = {".jp2": "image/jp2", ".webp": "image/webp", ".xml": "text/xml"}


def _file(group: Element, name: str, path: Path, link: str) -> str:
    kind = _TYPES.get(path.suffix.lower()) or mimetypes.guess_type(path.name)[0]
    entry = add(
        group, "file", ID=name, MIMETYPE=kind, SIZE=path.stat().st_size, CHECKSUM=digest(path), CHECKSUMTYPE="SHA-256"
    )
    add(entry, "FLocat", LOCTYPE="URL", **{f"{{{_XLINK}}}href": quote(link, errors="surrogateescape")})
    return name


def write(book: Book, path: Path) -> None:
    title = markup.writable(book.title)
    mets = markup.root(
        "mets", "http://www.loc.gov/METS/", "http://www.loc.gov/standards/mets/mets.xsd", xlink=_XLINK, mods=_MODS
    )
    add(
        add(add(mets, "metsHdr"), "agent", ROLE="CREATOR", TYPE="OTHER", OTHERTYPE="SOFTWARE"),
        "name",
        f"nomread {VERSION}",
    )
    mods = add(add(add(add(mets, "dmdSec", ID="description"), "mdWrap", MDTYPE="MODS"), "xmlData"), f"{{{_MODS}}}mods")
    add(add(mods, "titleInfo"), "title", title)
    add(mods, "identifier", title, type="local")
    files = add(mets, "fileSec")
    images, texts = add(files, "fileGrp", USE="DEFAULT"), add(files, "fileGrp", USE="FULLTEXT")
    add(add(mets, "structMap", TYPE="LOGICAL"), "div", ID="book", TYPE="monograph", LABEL=title, DMDID="description")
    sequence = add(add(mets, "structMap", TYPE="PHYSICAL"), "div", ID="pages", TYPE="physSequence")
    links = add(mets, "structLink")
    listed: dict[Path, str] = {}  # the pages of a PDF or TIFF share one file
    for order, result in enumerate(book.results(), 1):
        label = markup.writable(f"The scan could not be read: {result.fault}") if result.fault else None
        place = order if book.reversed else result.page.number or order
        page = add(
            sequence, "div", ID=f"page{order}", TYPE="page", ORDER=place, ORDERLABEL=result.label or None, LABEL=label
        )
        if not result.fault:
            result.check_source()
        if result.source not in listed and (not result.fault or os.access(result.source, os.R_OK)):
            listed[result.source] = _file(images, f"image{order}", result.source, result.page.source)
        if result.source in listed:
            add(page, "fptr", FILEID=listed[result.source])
        if (alto := result.path(".alto.xml")).exists() or not result.fault:
            add(page, "fptr", FILEID=_file(texts, f"alto{order}", alto, alto.name))
    for division in (sequence, *sequence):
        add(links, "smLink", **{f"{{{_XLINK}}}from": "book", f"{{{_XLINK}}}to": division.get("ID")})
    path.write_bytes(markup.serialise(mets))
