"""Make the empty font that searchable PDFs embed: `python -m training.blank_font`."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from training.sources import OUTPUT, in_folder


def main() -> None:
    names = [".notdef", "blank"]
    # Viewers take a character's selection box from its outline, so it has one: a diagonal, which encloses nothing.
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((1000, 1000))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=-1)
    builder.setupNameTable({"familyName": "NomreadBlank", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(in_folder(OUTPUT / "nomread" / "formats" / "pdf", "blank.ttf"))


if __name__ == "__main__":
    main()
