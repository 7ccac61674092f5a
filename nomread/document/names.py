"""Names in a results folder."""

import os

RECORD = ".nomread.json"
POSITIONED = (".alto.xml", ".page.xml", ".columns.xml", ".xml")
"""The suffixes of ALTO and PAGE files, which can stand for a page that has no record."""
TEXT = ".txt"
CORRECTABLE = (*POSITIONED, TEXT)
"""The suffixes of files that corrections are taken from, besides the record."""
OVERLAY, VIEWABLE = ".overlay.png", ".image.jpg"
PICTURES = (OVERLAY, VIEWABLE)
"""The suffixes of the files that are made from the scan itself."""
RECEIPTS = ".nomread"
"""The hidden folder, beside the results, that records what nomread wrote."""
SET_ASIDE = "nomread-set-aside"
"""The folder, beside the results, for pages that have left their book."""
BOOK_SETTINGS = "nomread-books.json"
REPORT = "nomread-report.jsonl"


def printable(name: str) -> str:
    """A file name as valid Unicode: each byte that is not UTF-8 becomes an escape such as \\xe9."""
    return os.fsencode(name).decode(errors="backslashreplace")
