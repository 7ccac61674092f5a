"""The lossless record of a page, from which every other format is derived. docs/formats.md describes it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from nomread.document.errors import InputError, cause_of
from nomread.document.files import read_text
from nomread.document.page import Box, Glyph, Page
from nomread.formats.markup import whole
from nomread.language.script import is_private_use
from nomread.plugin.file_types import Result

FORMAT, FORMAT_VERSION = "nomread-page", 2
_CHECKSUM = ',\n"checksum": '
_LEFT_OUT_IF_EMPTY = (
    "reading_guessed",
    "reading_runners_up",
    "correction",
    "corrected_by",
    "rejected",
    "punctuation",
    "inverted",
    "beside",
    "followed",
    "as_read",
)


@dataclass(frozen=True)
class Record:
    page: Page
    taken_in: Mapping[str, str] = field(default_factory=dict)
    """The suffix and hash of each file that was edited elsewhere, and whose corrections the page now holds."""
    behind: tuple[str, ...] = ()
    """Those of them that the page has since moved on from, and that are to be replaced."""
    version: int = FORMAT_VERSION
    edited: bool = False
    """Whether the record's own text has been changed since nomread wrote it."""


def _fields(item: object) -> dict[str, Any]:
    fields = {key: value for key, value in vars(item).items() if value or key not in _LEFT_OUT_IF_EMPTY}
    if isinstance(box := fields.get("box"), Box | tuple):
        fields["box"] = whole(Box(*box))
    if isinstance(item, Glyph) and is_private_use(item.text):
        fields["private_use"] = True
    return fields


def _encode(text: str) -> bytes:
    """A file name that is not valid Unicode becomes JSON escapes, and comes back the same."""
    return text.encode(errors="backslashreplace")


def serialise(record: Record) -> bytes:
    content = {"format": FORMAT, "version": FORMAT_VERSION} | vars(record.page)
    content |= {"taken_in": dict(record.taken_in), "behind": record.behind}
    text = json.dumps(content, default=_fields, ensure_ascii=False).replace('{"box"', '\n{"box"').removesuffix("}")
    return _encode(f'{text}{_CHECKSUM}"{hashlib.sha256(_encode(text)).hexdigest()}"}}\n')


def render(result: Result) -> bytes:
    return serialise(Record(result.page))


@cache
def _validator() -> Any:
    from pydantic import TypeAdapter  # slow to import, and a first reading never needs it

    return TypeAdapter(Record)


def parse_record(path: Path) -> Record:
    from pydantic import ValidationError

    text = read_text(path)
    try:
        content = json.loads(text)
        if not isinstance(content, dict) or content.get("format") != FORMAT:
            raise InputError(path, "not a nomread record")
        if (version := content.get("version")) not in (1, FORMAT_VERSION):
            raise InputError(path, f"a record of version {version}, which needs a newer nomread")
        record: Record = _validator().validate_python(content | {"page": content})
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])).removeprefix("page.")
        raise InputError(path, f"damaged record: {place}: {fault['msg']}") from None
    except ValueError as error:
        raise InputError(path, f"damaged record: {cause_of(error)}") from None
    if version == 1:  # it says that a page was corrected, but not where
        return replace(record, page=replace(record.page, kept_whole=record.page.corrected))
    if content.get("checksum") != hashlib.sha256(_encode(text.rpartition(_CHECKSUM)[0])).hexdigest():
        return replace(record, page=replace(record.page, corrected=True, kept_whole=True), edited=True)
    return record


def parse(path: Path) -> Page:
    return parse_record(path).page
