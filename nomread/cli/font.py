"""`nomread font`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from nomread.document.errors import UsageError
from nomread.document.files import write_atomically


def font(folder: Annotated[Path, Argument(metavar="DIR", help="Where the font and its licence go.")] = Path()) -> None:
    """Write out the font that shows nomread's characters, to install for other programs."""
    from nomread.formats.font import FONT, LICENCE

    if folder.is_file():
        raise UsageError(f"{folder}: not a folder")
    write_atomically(folder / FONT.name, FONT.read_bytes())
    write_atomically(folder / f"{FONT.stem}-{LICENCE.name}", LICENCE.read_bytes())
    echo(f"To install the font, open {folder / FONT.name} and choose Install.", err=True)
