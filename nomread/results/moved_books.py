"""Where each book's scans used to be.

A run that is stopped may leave some pages still naming the old place. If such a page's scan then goes, this is the
only sign that it belonged to the book.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from nomread.document.files import write_atomically
from nomread.document.names import RECEIPTS

_FILE = "moved-books-1.json"


def former_places(output: Path, moves: Mapping[Path, Path], origins: set[Path]) -> set[Path]:
    """Note `moves`, from old place to new, and give every earlier place of the books that are now at `origins`."""
    path, known = output / RECEIPTS / _FILE, dict[str, str]()
    with suppress(OSError, ValueError):
        known = json.loads(path.read_bytes())
    updated = known | {str(old): str(new) for old, new in moves.items() if old != new}
    if updated != known:
        write_atomically(path, json.dumps(updated).encode())
    places = set(origins)
    while earlier := {Path(old) for old, new in updated.items() if Path(new) in places} - places:
        places |= earlier
    return places
