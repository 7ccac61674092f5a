"""The lossless record of a page, from which every other format is derived. docs/formats.md describes it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from nomread.document.errors import InputError, cause_of
from nomread.document.files import read_text
from nomread.document.page import Glyph, Line, Page, Region
from nomread.formats.markup import whole
from nomread.language.script import is_private_use
from nomread.plugin.file_types import Result

FORMAT, FORMAT_VERSION = "nomread-page", 1


def _fields(item: object) -> dict[str, Any]:
    if isinstance(item, Glyph):
        flags = {"reading_guessed": item.reading_guessed, "private_use": is_private_use(item.text)}
        return {"box": whole(item.box), "candidates": item.candidates, "reading": item.reading} | {
            k: True for k in flags if flags[k]
        }
    return vars(item) | ({"box": whole(item.box)} if isinstance(item, Line | Region) else {})


def render(result: Result) -> bytes:
    text = json.dumps(
        {"format": FORMAT, "version": FORMAT_VERSION} | vars(result.page), default=_fields, ensure_ascii=False
    )
    # A file name that is not valid Unicode becomes JSON escapes, and comes back the same.
    return (text.replace('{"box"', '\n{"box"') + "\n").encode(errors="backslashreplace")


@cache
def _validator() -> Any:
    from pydantic import TypeAdapter  # slow to import, and reading scans never needs it

    return TypeAdapter(Page)


def parse(path: Path) -> Page:
    from pydantic import ValidationError

    try:
        record = json.loads(read_text(path))
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise InputError(path, "not a nomread record")
        if record.get("version") != FORMAT_VERSION:
            raise InputError(path, f"a record of version {record.get('version')}, which needs a newer nomread")
        page: Page = _validator().validate_python(record)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(path, f"damaged record: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
    except ValueError as error:
        raise InputError(path, f"damaged record: {cause_of(error)}") from None
    return page
