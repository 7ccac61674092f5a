"""Writing METS, which ties a book's images to its ALTO files: on a disk for OCR-D, or online for the DFG Viewer."""

import os
from pathlib import Path
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from nomread.document.files import digest
from nomread.document.names import VIEWABLE
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.plugin.file_types import Book, Result
from nomread.version import VERSION

_XLINK, _MODS, _VIEWER = "http://www.w3.org/1999/xlink", "http://www.loc.gov/mods/v3", "http://dfg-viewer.de/"
_TYPES = {
    "image/jpeg": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "image/tiff": (".tif", ".tiff"),
    "image/jp2": (".jp2", ".j2k"),
    "image/jpx": (".jpx", ".jpf"),
    "image/heic": (".heic", ".heif"),
    "application/zip": (".zip", ".cbz"),
    "application/pdf": (".pdf",),
    "text/xml": (".xml",),
}


def _type_of(path: Path) -> str:
    suffix = path.suffix.lower()
    return next((kind for kind, suffixes in _TYPES.items() if suffix in suffixes), f"image/{suffix[1:]}")


class _Files:
    def __init__(self, mets: Element, book: Book) -> None:
        section, self._about = add(mets, "fileSec"), book.description
        self._images, self._texts = (add(section, "fileGrp", USE=use) for use in ("DEFAULT", "FULLTEXT"))
        self._checksums: dict[Path, str] = {}

    def _add(self, group: Element, name: str, path: Path, link: str, is_url: bool) -> str:
        if path not in self._checksums:  # the pages of a PDF or TIFF share one file
            self._checksums[path] = digest(path)
        sums = {"SIZE": path.stat().st_size, "CHECKSUM": self._checksums[path], "CHECKSUMTYPE": "SHA-256"}
        kind = {"LOCTYPE": "URL"} if is_url else {"LOCTYPE": "OTHER", "OTHERLOCTYPE": "FILE"}
        add(
            add(group, "file", ID=name, MIMETYPE=_type_of(path), **sums),
            "FLocat",
            **kind,
            **{f"{{{_XLINK}}}href": link},
        )
        return name

    def _add_own(self, group: Element, name: str, path: Path) -> str:
        online = bool(self._about.base_url)
        return self._add(
            group, name, path, self._about.url(path.name) if online else markup.writable(path.name), online
        )

    def image(self, result: Result, name: str) -> str | None:
        page = result.page
        if self._about.base_url:
            return self._add_own(self._images, name, path) if (path := result.path(VIEWABLE)).exists() else None
        if not result.fault:
            result.check_source()
        elif not os.access(result.source, os.R_OK):
            return None
        frame = f"file:{quote(page.source, errors='surrogateescape')}#page={page.number}"
        return self._add(
            self._images, name, result.source, frame if page.number else markup.writable(page.source), bool(page.number)
        )

    def text(self, result: Result, name: str) -> str | None:
        alto = result.path(".alto.xml")
        return self._add_own(self._texts, name, alto) if alto.exists() or not result.fault else None


def _wrapped(section: Element, tag: str, **kind: str) -> Element:
    return add(add(add(section, "mdWrap", **kind), "xmlData"), tag)


def _describe(mets: Element, book: Book) -> None:
    title, shelfmark, rights, owner = (
        markup.writable(text)
        for text in (book.title, book.description.shelfmark, book.description.rights, book.description.owner)
    )
    mods = _wrapped(add(mets, "dmdSec", ID="description"), f"{{{_MODS}}}mods", MDTYPE="MODS")
    add(add(mods, "titleInfo"), "title", title)
    add(mods, "identifier", shelfmark or title, type="local")
    # OCR-D accepts only a URL, a URN or a DOI.
    if url := book.description.base_url:
        add(mods, "identifier", url, type="url")
    else:
        add(mods, "identifier", uuid5(NAMESPACE_URL, ascii([owner, shelfmark, title, book.name])).urn, type="urn")
    if owner or shelfmark:
        location = add(mods, "location")
        for tag, text in (("physicalLocation", owner), ("shelfLocator", shelfmark)):
            if text:
                add(location, tag, text)
    if rights:
        add(mods, "accessCondition", rights, type="use and reproduction")
    add(add(mods, "recordInfo"), "recordIdentifier", shelfmark or title, source=owner or "nomread")


def _add_viewers_sections(mets: Element, book: Book) -> None:
    """The viewer wants each of these elements, even if it is empty."""
    about, section = book.description, add(mets, "amdSec", ID="administration")
    site = "/".join(about.base_url.split("/")[:3])
    rights = {"owner": about.owner, "ownerLogo": "", "ownerSiteURL": site, "ownerContact": site}
    rights |= {"license": about.rights} if about.rights else {}
    links = {"reference": about.base_url, "presentation": about.base_url}
    for tag, name, entries in (("rightsMD", "rights", rights), ("digiprovMD", "links", links)):
        kind = {"MDTYPE": "OTHER", "OTHERMDTYPE": f"DV{name.upper()}", "MIMETYPE": "text/xml"}
        holder = _wrapped(add(section, tag, ID=name), f"{{{_VIEWER}}}{name}", **kind)
        for key, text in entries.items():
            add(holder, key, markup.writable(text))


def write(book: Book, path: Path) -> None:
    schema, online = "http://www.loc.gov/standards/mets/mets.xsd", bool(book.description.base_url)
    mets = markup.root("mets", "http://www.loc.gov/METS/", schema, "mets", xlink=_XLINK, mods=_MODS, dv=_VIEWER)
    header = add(mets, "metsHdr")
    add(add(header, "agent", ROLE="CREATOR", TYPE="OTHER", OTHERTYPE="SOFTWARE"), "name", f"nomread {VERSION}")
    _describe(mets, book)
    if online:
        _add_viewers_sections(mets, book)
    files, label, dates = _Files(mets, book), markup.writable(book.title), set[str]()
    logical, administration = add(mets, "structMap", TYPE="LOGICAL"), "administration" if online else None
    add(logical, "div", ID="book", TYPE="monograph", LABEL=label, DMDID="description", ADMID=administration)
    sequence = add(add(mets, "structMap", TYPE="PHYSICAL"), "div", ID="pages", TYPE="physSequence")
    for order, result in enumerate(book.results(), 1):
        fault = markup.writable(f"The scan could not be read: {result.fault}") if result.fault else None
        place = order if book.reversed or online else result.page.number or order
        page = add(
            sequence, "div", ID=f"page{order}", TYPE="page", ORDER=place, ORDERLABEL=result.label or None, LABEL=fault
        )
        for name in filter(None, (files.image(result, f"image{order}"), files.text(result, f"alto{order}"))):
            add(page, "fptr", FILEID=name)
        dates.add(result.page.processed)
    if max(dates):
        header.set("CREATEDATE", markup.date_time(max(dates)))
    links = add(mets, "structLink")
    for division in (sequence, *sequence):
        add(links, "smLink", **{f"{{{_XLINK}}}from": "book", f"{{{_XLINK}}}to": division.get("ID")})
    path.write_bytes(markup.serialise(mets))
