"""Writing hOCR 1.2."""

from nomread.document.page import Box
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.language.script import is_private_use
from nomread.plugin.file_types import Result
from nomread.version import VERSION

_AREAS = {"body": "ocr_carea", "fold": "ocr_header", "headnote": "ocr_textfloat", "gloss": "ocr_textfloat"}
_STYLES = {"vertical": "writing-mode: vertical-rl", "right-to-left": "direction: rtl; unicode-bidi: bidi-override"}
_CAPABILITIES = f"ocr_page {' '.join(dict.fromkeys(_AREAS.values()))} ocr_par ocr_line ocrx_word ocrp_lang ocrp_wconf"


def _part(parent: Element, tag: str, kind: str, box: Box, more: str = "", /, **attributes: object) -> Element:
    title = "bbox {} {} {} {}".format(*markup.whole(box)) + more
    return add(parent, tag, **{"class": kind}, title=title, **attributes)


def render(result: Result) -> bytes:
    page, source = result.page, markup.writable(result.page.source)
    html = markup.root("html", "http://www.w3.org/1999/xhtml")
    head = add(html, "head")
    add(head, "title", source)
    add(head, "meta", **{"http-equiv": "Content-Type"}, content="text/html; charset=utf-8")
    add(head, "meta", name="ocr-system", content=f"nomread {VERSION}")
    add(head, "meta", name="ocr-capabilities", content=_CAPABILITIES)
    # hOCR has no escapes, and its readers split properties at every semicolon.
    image = source.replace('"', "%22").replace(";", "%3B")
    about = f'; image "{image}"; ppageno {(page.number or 1) - 1}'
    sheet = _part(
        add(html, "body"), "div", "ocr_page", Box(0, 0, page.width, page.height), about, id=markup.page_identifier(page)
    )
    for name, region, lines in markup.numbered(page):
        area = _part(sheet, "div", _AREAS[region.role], region.box, id=name, style=_STYLES.get(region.direction))
        paragraph = _part(area, "p", "ocr_par", region.box)
        for line_name, line in lines:
            note = {"data-note": "true" if line.note else None}
            span = _part(paragraph, "span", "ocr_line", line.box, id=line_name, lang=line.language, **note)
            for index, glyph in enumerate(line.glyphs, 1):
                data = {
                    "data-reading": glyph.reading or None,
                    "data-reading-guessed": "true" if glyph.reading_guessed else None,
                    "data-punctuation": glyph.punctuation or None,
                    "data-private-use": "true" if is_private_use(glyph.text) else None,
                }
                confidence = f"; x_wconf {round(100 * glyph.confidence)}"
                _part(
                    span, "span", "ocrx_word", glyph.box, confidence, id=f"{line_name}g{index}", **data
                ).text = glyph.text
    if not len(sheet):
        sheet.text = ""  # HTML parsers take <div/> for an opening tag
    return markup.serialise(html, "<!DOCTYPE html>")
