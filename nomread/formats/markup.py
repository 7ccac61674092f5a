"""What the XML formats share."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from nomread.document.errors import InputError
from nomread.document.files import read_bytes
from nomread.document.page import Box, Direction, Line, Page, Region

Element = etree._Element
XSI = "http://www.w3.org/2001/XMLSchema-instance"
XML = "http://www.w3.org/XML/1998/namespace"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def writable(text: str) -> str:
    """A file name may hold characters that XML cannot."""
    return _NOT_XML.sub("\ufffd", text)


def root(tag: str, namespace: str, schema: str | None = None, prefixed: str | None = None, **prefixes: str) -> Element:
    names: Any = {prefixed: namespace} | prefixes | ({"xsi": XSI} if schema else {})
    element = etree.Element(f"{{{namespace}}}{tag}", nsmap=names)
    if schema:
        element.set(f"{{{XSI}}}schemaLocation", f"{namespace} {schema}")
    return element


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """A child, in its parent's namespace unless `tag` names another. Attributes that are None are left out."""
    name = tag if tag[0] == "{" else parent.tag[: parent.tag.index("}") + 1] + tag
    element = etree.SubElement(parent, name)
    for key, value in attributes.items():
        if value is not None:
            element.set(key, str(value))
    element.text = text
    return element


def serialise(document: Element, doctype: Any = None, indented: bool = True) -> bytes:
    return etree.tostring(document, xml_declaration=True, encoding="UTF-8", pretty_print=indented, doctype=doctype)


def parse(path: Path) -> Element:
    """No entity is expanded and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True)
    try:
        document = etree.fromstring(read_bytes(path), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(path, f"not well-formed XML ({error.msg})") from None
    declarations: Any = document.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise InputError(path, "XML that declares entities is not accepted")
    return document


def date_time(day: str) -> str:
    return f"{day}T00:00:00Z"


def page_identifier(page: Page) -> str:
    """Unique within a book, as Solr needs: the scan's name and number, with what an ID cannot hold spelt in hex."""
    name = re.sub(r"[^A-Za-z0-9.-]", lambda found: f"_{ord(found[0]):x}_", page.source.rpartition("/")[2])
    return f"page_{name}" + (f"_p{page.number}" if page.number else "")


def numbered(page: Page) -> Iterator[tuple[str, Region, list[tuple[str, Line]]]]:
    """Each region and its lines with their identifiers, which are the same in every format."""
    for index, region in enumerate(page.regions, 1):
        yield f"r{index}", region, [(f"r{index}l{n}", line) for n, line in enumerate(region.lines, 1) if line.glyphs]


def whole(box: Box) -> tuple[int, int, int, int]:
    return round(box[0]), round(box[1]), round(box[2]), round(box[3])


def corners(box: Box) -> list[tuple[float, float]]:
    return [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]


def baseline(line: Line, direction: Direction) -> list[tuple[float, float]]:
    """Through the middle of the line, from its start to its end."""
    first, last = line.glyphs[0].box, line.glyphs[-1].box
    (x0, y0), (x1, y1) = first.centre, last.centre
    if (abs(y1 - y0) > abs(x1 - x0)) if len(line.glyphs) > 1 else direction == "vertical":
        return [(x0, first.top), (x1, last.bottom)] if y0 <= y1 else [(x0, first.bottom), (x1, last.top)]
    return [(first.left, y0), (last.right, y1)] if x0 <= x1 else [(first.right, y0), (last.left, y1)]


def points(pairs: Iterable[tuple[float, float]], between: str) -> str:
    return " ".join(f"{max(0, round(x))}{between}{max(0, round(y))}" for x, y in pairs)


def box_of_points(text: str) -> Box:
    numbers = [float(number) for number in text.replace(",", " ").split()]
    return Box(min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))
