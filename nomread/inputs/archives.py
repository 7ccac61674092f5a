"""ZIP files of pages. Nothing is unpacked onto the disk."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from PIL.Image import Image

from nomread.document.errors import InputError
from nomread.document.files import natural_order
from nomread.document.settings import Limits
from nomread.inputs.images import open_stream
from nomread.inputs.kinds import IMAGES, NOT_SCANS, OTHER_PAGES, TIFFS
from nomread.plugin.file_types import Scans

_BYTES_A_PIXEL = 3
"""What a member may unpack to, for each pixel of the limit."""
_ENCRYPTED = 0x1
_LIKE_PAGES = (*IMAGES, *TIFFS, *OTHER_PAGES, ".pdf", ".zip")


def _looks_like_a_page(member: zipfile.ZipInfo) -> bool:
    """One that cannot be read counts too, so that it is named and keeps its place."""
    path = PurePosixPath(member.filename)
    hidden = any((part[0] == "." and part != "..") or part in NOT_SCANS for part in path.parts)
    return not member.is_dir() and not hidden and path.suffix.lower() in _LIKE_PAGES


@contextmanager
def open_zip(path: Path, limits: Limits) -> Iterator[Scans]:
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        raise InputError(path, "not a ZIP file, or a damaged one") from None
    members = sorted(filter(_looks_like_a_page, archive.infolist()), key=lambda own: natural_order(Path(own.filename)))

    def encoded(index: int) -> bytes:
        member = members[index]
        if member.flag_bits & _ENCRYPTED:
            raise InputError(path, f"{member.filename} has a password; unpack the file first")
        if member.file_size > _BYTES_A_PIXEL * limits.pixels:
            raise InputError(
                path, f"{member.filename} unpacks to {member.file_size:,} bytes, past the limit (--max-pixels)"
            )
        with archive.open(member) as file:
            return file.read(member.file_size)

    def load(index: int) -> Image:
        data, name = encoded(index), members[index].filename
        try:
            scans = open_stream(io.BytesIO(data), path, limits)
            if scans.count > 1:
                raise InputError(path, "it has several pages; unpack the file first")
            return scans.load(0)
        except InputError as error:
            raise InputError(path, f"{name}: {error.cause}") from None

    with archive:
        if not members:
            raise InputError(path, "holds no pictures")
        limits.check_pages(len(members), path)
        yield Scans(len(members), load, numbered=True, encoded=encoded)
