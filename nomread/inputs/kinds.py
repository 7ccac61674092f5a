"""Which files are pages."""

from pathlib import Path

from nomread.document.names import SET_ASIDE

IMAGES = (".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".jp2", ".j2k", ".jpx", ".jpf", ".webp", ".bmp", ".heic", ".heif")
TIFFS = (".tif", ".tiff")
OTHER_PAGES = (
    *(".gif", ".avif", ".jxl", ".jxr", ".psd", ".xcf", ".pbm", ".pgm", ".ppm", ".pnm", ".pcx", ".tga", ".jb2", ".sid"),
    *(".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2", ".iiq", ".3fr"),
    *(".djvu", ".djv", ".xps", ".rar", ".cbr", ".7z", ".tar", ".tgz"),
)
"""Pictures, cameras' raw files and containers that nomread has no reader for."""
NOT_SCANS = ("@eaDir", "__MACOSX", "$RECYCLE.BIN", "System Volume Information", SET_ASIDE)

_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"%PDF", b"\0\0\0\x0cjP  ", b"GIF8", b"AT&TFORM")
_NEVER_PAGES = (".json", ".jsonl", ".xml", ".hocr", ".txt", ".csv", ".html", ".bak")
"""Spares opening every file of a folder that has results in it too."""


def looks_like_a_page(path: Path) -> bool:
    """For a file whose suffix no reader takes."""
    if path.suffix.lower() in (*OTHER_PAGES, *_NEVER_PAGES) or not path.is_file():
        return path.suffix.lower() in OTHER_PAGES
    try:
        with path.open("rb") as file:
            start = file.read(12)
    except OSError:
        return False
    return start.startswith(_SIGNATURES) or start[8:] in (b"WEBP", b"heic", b"heix", b"mif1")
