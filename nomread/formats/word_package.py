"""The container of a Word document (ECMA-376): its parts, the relationships between them, and an embedded font."""

import hashlib
import uuid
import zipfile
from pathlib import Path

from nomread.formats import markup
from nomread.formats.markup import Element, add

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPES = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "png": "image/png",
    "odttf": "application/vnd.openxmlformats-officedocument.obfuscatedFont",
}
_OBFUSCATED_BYTES = 32


def word_root(tag: str) -> Element:
    return markup.root(tag, WORD, prefixed="w", r=RELATIONSHIP)


def child(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """In WordprocessingML the attributes have its namespace too."""
    return add(parent, tag, text, **{f"{{{WORD}}}{name}": value for name, value in attributes.items()})


class Package:
    def __init__(self) -> None:
        self._parts: dict[str, bytes] = {}
        self._relationships: dict[str, Element] = {}
        self._types = markup.root("Types", f"{_PACKAGE}/content-types")
        for extension, kind in _TYPES.items():
            add(self._types, "Default", Extension=extension, ContentType=kind)
        self._count = 0

    def attach(self, owner: str, kind: str, target: str, content: bytes) -> str:
        """Add `word/TARGET` as a part that the part `owner` refers to. Returns the identifier to refer to it by."""
        listing = f"word/_rels/{owner}.xml.rels" if owner else "_rels/.rels"
        if listing not in self._relationships:
            self._relationships[listing] = markup.root("Relationships", f"{_PACKAGE}/relationships")
        self._count += 1
        self._parts[f"word/{target}"], identifier = content, f"rId{self._count}"
        where = target if owner else f"word/{target}"
        add(self._relationships[listing], "Relationship", Id=identifier, Type=f"{RELATIONSHIP}/{kind}", Target=where)
        return identifier

    def add_part(self, name: str, content: bytes) -> None:
        """The document itself, or one of its standard parts such as `styles`."""
        is_main = name == "document"
        self.attach("" if is_main else "document", "officeDocument" if is_main else name, f"{name}.xml", content)
        kind = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{name}{'.main' * is_main}+xml"
        add(self._types, "Override", PartName=f"/word/{name}.xml", ContentType=kind)

    def embed_font(self, family: str, font: bytes) -> None:
        """The standard has the start of the font scrambled with its key."""
        key = uuid.UUID(bytes=hashlib.sha256(font).digest()[:16])
        start = bytes(byte ^ mask for byte, mask in zip(font[:_OBFUSCATED_BYTES], key.bytes[::-1] * 2, strict=True))
        identifier = self.attach("fontTable", "font", "fonts/font1.odttf", start + font[_OBFUSCATED_BYTES:])
        table = word_root("fonts")
        embedded = child(child(table, "font", name=family), "embedRegular", fontKey=f"{{{str(key).upper()}}}")
        embedded.set(f"{{{RELATIONSHIP}}}id", identifier)
        self.add_part("fontTable", markup.serialise(table, indented=False))

    def save(self, path: Path) -> None:
        listings = {"[Content_Types].xml": self._types} | self._relationships
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in (
                {name: markup.serialise(root) for name, root in listings.items()} | self._parts
            ).items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)  # with a fixed date
