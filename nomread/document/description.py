"""What an archive says of a book, in a small TOML file beside its scans. docs/archives.md describes it."""

import difflib
from dataclasses import dataclass, fields
from pathlib import Path
from urllib.parse import quote

from nomread.document.errors import UsageError
from nomread.document.files import read_toml

FILE = "nomread.toml"
_FOLDERS_ABOVE = 2
_KEPT_IN_A_URL = "%/:@!$&'()*+,;=[]~"


@dataclass(frozen=True)
class Description:
    title: str = ""
    shelfmark: str = ""
    rights: str = ""
    owner: str = ""
    base_url: str = ""
    """Where the folder with the book's results will be published. It ends in a slash."""

    def url(self, name: str) -> str:
        return self.base_url + quote(name, errors="surrogateescape")


def _entries(path: Path) -> dict[str, str]:
    known, entries = [field.name for field in fields(Description)], {}
    for key, value in read_toml(path).items():
        if key not in known:
            likely = difflib.get_close_matches(key.lower(), known, 1)
            raise UsageError(
                f"{path}: unknown key {key!r}; "
                + (f"did you mean {likely[0]!r}?" if likely else f"known: {', '.join(known)}")
            )
        if not isinstance(value, str):
            raise UsageError(f"{path}: {key} must be text in quotation marks")
        entries[key] = " ".join(value.split())
    if url := entries.get("base_url"):
        if not url.startswith(("http://", "https://")) or "?" in url or "#" in url or not url.partition("//")[2]:
            raise UsageError(f"{path}: base_url must be a folder's address, such as https://example.org/books/a1/")
        entries["base_url"] = quote(url.rstrip("/"), safe=_KEPT_IN_A_URL) + "/"
    return entries


def description_files(origin: Path) -> list[Path]:
    """For a book that is a folder or a file, from the most general."""
    folder, own = (origin, []) if origin.is_dir() else (origin.parent, [origin.with_suffix(f".{FILE}")])
    shared = [above / FILE for above in (folder, *folder.parents[:_FOLDERS_ABOVE])]
    return [path for path in (*shared[::-1], *own) if path.is_file()]


def described(origin: Path) -> Description:
    return Description(**{key: text for path in description_files(origin) for key, text in _entries(path).items()})
