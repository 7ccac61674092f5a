"""The text of an edition, from a text or Word file."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from nomread.document.errors import InputError, cause_of
from nomread.document.files import read_text

EDITION_SUFFIXES = (".txt", ".docx")
MAX_TEXT_BYTES = 50_000_000
MAX_WORD_BYTES = 500_000_000
"""Of the XML inside a Word file, which is mostly formatting."""

_OTHER_FORMATS = (".doc", ".odt", ".rtf", ".pdf", ".pages", ".epub")
_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTE_MARK = re.compile(r"[\W\d]*|\W*[a-z]\W*")
_NOT_THE_TEXT = ("{*}rt", "{*}del", "{*}moveFrom", "{*}pPr", "{*}Fallback")
"""Ruby, tracked deletions, tab stops, and the second copy that Word keeps of a text box."""


def _run_text(run: etree._Element) -> str:
    text = "".join((part.text or "") if _name(part) == "t" else _SPACES.get(_name(part), "") for part in run)
    is_raised = any("superscript" in mark.attrib.values() for mark in run.iterfind("{*}rPr/{*}vertAlign"))
    return "⁰" if is_raised and text.strip() and _NOTE_MARK.fullmatch(text) else text


def _name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2]


def _paragraphs(path: Path) -> Iterator[str]:
    """Those of the body and of its tables. Word keeps real footnotes and running heads elsewhere."""
    with zipfile.ZipFile(path) as archive:
        part = next((own for own in archive.infolist() if re.fullmatch(r"word/document\d*\.xml", own.filename)), None)
        if part is None:
            raise InputError(path, "not a Word document")
        if part.file_size > MAX_WORD_BYTES:
            raise InputError(path, f"its text is over the limit of {MAX_WORD_BYTES:,} bytes; split it into volumes")
        with archive.open(part) as xml:
            for _, paragraph in etree.iterparse(xml, tag="{*}p", resolve_entities=False, remove_comments=True):
                if next(paragraph.iterancestors(*_NOT_THE_TEXT), None) is None:
                    etree.strip_elements(paragraph, *_NOT_THE_TEXT)
                    yield "".join(map(_run_text, paragraph.iter("{*}r")))
                paragraph.clear()


def read_edition(path: Path) -> str:
    if path.suffix.lower() in _OTHER_FORMATS:
        raise InputError(path, "an edition must be a text or .docx file; save it as one of those")
    try:
        if path.suffix.lower() == ".docx":
            return "\n".join(_paragraphs(path))
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise InputError(path, f"over the limit of {MAX_TEXT_BYTES:,} bytes; split it into volumes")
    except (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError) as error:
        raise InputError(path, f"a damaged Word document, or one with a password ({cause_of(error)})") from None
    except OSError as error:
        raise InputError(path, cause_of(error)) from None
    return read_text(path)
