"""Merge the font that shows every character of the tables: `python -m training.display_font`.

Hanazono and Jigmo are both drawn from GlyphWiki, so they match, and their licences allow a merged font.
"""

from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from nomread.formats.font import FAMILY, FONT
from nomread.language.lexicon import lexicon
from nomread.language.script import is_private_use
from nomread.stages.models import classifier
from training.fonts import font_files
from training.repertoire import repertoire
from training.sources import OUTPUT, in_folder

_SOURCES = ("HanaMin?.ttf", "Jigmo*")
_EM, _ASCENT, _DESCENT = 1024, 912, -169
_MARKS = "々〓○〇。、，；：！？「」『』（）" + "".join(map(chr, range(0x2FF0, 0x2FFC)))
_READING_MARKS = {"\U00016ff0": "个", "\U00016ff1": "𡿨"}
"""Neither font has cá and nháy, so they are these characters, small and raised."""
_SMALL_AND_RAISED = (0.42, 0, 0, 0.42, -40, 520)
_MARK_WIDTH = 340
_CHINESE_CODE_PAGES = 1 << 18 | 1 << 20
"""Word uses a font for ideographs only if it claims one of these."""


def _outline(font: TTFont, name: str, transform: tuple[float, ...] | None = None) -> Any:
    glyph = font["glyf"][name]
    if transform is None and not glyph.isComposite():
        glyph.removeHinting()
        return glyph
    pen = TTGlyphPen(font.getGlyphSet())
    font.getGlyphSet()[name].draw(TransformPen(pen, transform or (1, 0, 0, 1, 0, 0)))
    return pen.glyph()


def main() -> None:
    known = {*"".join(repertoire()), *"".join(classifier(None).classes), *lexicon().characters, *_MARKS}
    # A font's private-use glyphs are its own, not those of Nom Na Tong.
    wanted = {character for character in known if not is_private_use(character)} | _READING_MARKS.keys()
    outlines: dict[str, Any] = {}
    for font in (TTFont(path) for pattern in _SOURCES for path in font_files(pattern)):
        names = font.getBestCmap()
        for character in sorted(wanted - outlines.keys(), key=_READING_MARKS.__contains__):
            if name := names.get(ord(_READING_MARKS.get(character, character))):
                outlines[character] = _outline(font, name, _SMALL_AND_RAISED if character in _READING_MARKS else None)
    named = {f"u{ord(character):04X}": character for character in sorted(outlines)}
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | {name: outlines[character] for name, character in named.items()}
    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): name for name, character in named.items()})
    builder.setupGlyf(glyphs)
    widths = {name: _MARK_WIDTH if named.get(name) in _READING_MARKS else _EM for name in glyphs}
    builder.setupHorizontalMetrics({name: (widths[name], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=_DESCENT)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "uniqueFontIdentifier": FAMILY,
            "fullName": FAMILY,
            "psName": FAMILY.replace(" ", ""),
            "version": "Version 1.0",
            "copyright": "From Hanazono, copyright GlyphWiki Project, and Jigmo, by Koichi Kamichi.",
            "licenseDescription": "Hanazono Font License and CC0 1.0: free to use, copy and change. No warranty.",
        }
    )
    metrics = {"sTypoAscender": _ASCENT, "sTypoDescender": _DESCENT, "usWinAscent": _ASCENT, "usWinDescent": -_DESCENT}
    builder.setupOS2(fsType=0, fsSelection=0x40, ulCodePageRange1=_CHINESE_CODE_PAGES, **metrics)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=timestampSinceEpoch(0), modified=timestampSinceEpoch(0))  # the same bytes each time
    builder.font.recalcTimestamp = False
    builder.save(in_folder(OUTPUT / "nomread" / "fonts", FONT.name))
    print(f"{len(outlines):,} characters; in neither font: {''.join(sorted(wanted - outlines.keys()))}")


if __name__ == "__main__":
    main()
