"""A whole book as one web page that needs no server: each scan beside its text, with ruby and search."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from PIL import Image

from nomread.document.page import Page
from nomread.document.upright import to_upright, upright_size
from nomread.edition.flow import Block, FolioMark, Note, blocks, items_of
from nomread.edition.typesetting import SetPage, Word, set_pages
from nomread.formats import font
from nomread.formats.markup import whole, writable
from nomread.formats.pictures import data_url, glyph_png, upright
from nomread.inputs.images import grey_or_rgb
from nomread.language.lexicon import lexicon
from nomread.plugin.file_types import Book

_LONGEST_SIDE, _QUALITY = 1600, 70


@dataclass
class _Sheet:
    """What the template shows of one scan."""

    set_page: SetPage
    scan: Image.Image

    @property
    def page(self) -> Page:
        return self.set_page.result.page

    @property
    def size(self) -> tuple[int, int]:
        return upright_size(self.page)

    @property
    def transform(self) -> str:
        return f"matrix{to_upright(self.page)}"

    def picture(self) -> str:
        scale = min(1.0, _LONGEST_SIDE / max(self.scan.size))
        size = max(1, round(scale * self.scan.width)), max(1, round(scale * self.scan.height))
        small = self.scan.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.0)
        upright(small, self.page).save(buffer := io.BytesIO(), "JPEG", quality=_QUALITY)
        return data_url("image/jpeg", buffer.getvalue())

    def blocks(self) -> Iterator[Block]:
        return blocks(items_of(self.set_page))

    def stand_in(self, word: Word) -> str:
        """A picture of a character that the font lacks."""
        return "" if font.draws(word.glyph.text) else data_url("image/png", glyph_png(self.scan, self.page, word.glyph))


def template(name: str) -> Template:
    """Whatever goes into it is escaped."""
    loader = PackageLoader("nomread.formats")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.tests["folio"] = lambda item: isinstance(item, FolioMark)
    environment.tests["note"] = lambda item: isinstance(item, Note)
    environment.filters["edges"] = lambda box: " ".join(map(str, whole(box)))
    return environment.get_template(name)


def write(book: Book, path: Path) -> None:
    characters: set[str] = set(book.title)

    def sheets() -> Iterator[_Sheet]:
        for page in set_pages(book.results()):
            for line in page.lines:
                characters.update(*(word.han_nom for word in line.words), *(own.other for own in line.variants))
            yield _Sheet(page, grey_or_rgb(page.result.scan()))

    def families() -> dict[str, str]:
        """So that a search finds variant forms, whichever of them is typed."""
        forms = {form for character in characters for form in (character, *lexicon().variants(character))}
        return {form: family for form in sorted(forms) if (family := lexicon().family(form)) != form}

    pieces = template("book.html").generate(
        title=writable(book.title),
        sheets=sheets(),
        font_url=lambda: data_url("font/woff", font.part_for(characters, compressed=True)),
        families=families,
    )
    with path.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        file.writelines(pieces)
