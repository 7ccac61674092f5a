"""Writing ALTO 4.4."""

from nomread.document.page import Box, Glyph, Line, Page, Region
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.language.script import is_private_use
from nomread.plugin.file_types import Result
from nomread.version import VERSION

NAMESPACE = "http://www.loc.gov/standards/alto/ns-v4#"
TRANSLITERATION = "transliteration:vi-Latn"
MODEL_HASH = " sha256:"
OUR_PATH = "relative-path"
FLOWS = {"vertical": "ttb", "horizontal": "ltr", "right-to-left": "rtl"}
_SPACES = ("TopMargin", "LeftMargin", "RightMargin", "BottomMargin", "PrintSpace")
_TAGS = {
    "body": "main text",
    "fold": "fold title or folio number",
    "headnote": "headnote",
    "gloss": "note beside a column",
    "note": "half of a double-line note",
    "guessed-reading": "the reading is a guess from a variant or the phonetic component",
    "private-use": "a Nom Na Tong private-use code",
}


def _place(box: Box) -> dict[str, int]:
    left, top, right, bottom = markup.whole(box)
    return {"HPOS": left, "VPOS": top, "WIDTH": right - left, "HEIGHT": bottom - top}


def _space(region: Region, body: Box) -> str:
    x, y = region.box.centre
    if region.role == "headnote":
        return "BottomMargin" if y > body.bottom else "TopMargin"
    return "PrintSpace" if region.role == "body" else "LeftMargin" if x < body.centre[0] else "RightMargin"


def _string(parent: Element, name: str, glyph: Glyph) -> None:
    flags = ["guessed-reading"] * glyph.reading_guessed + ["private-use"] * is_private_use(glyph.text)
    place = _place(glyph.box)
    string = add(
        parent, "String", ID=name, CONTENT=glyph.text, **place, WC=glyph.confidence, TAGREFS=" ".join(flags) or None
    )
    if glyph.reading:
        add(string, "ALTERNATIVE", glyph.reading, PURPOSE=TRANSLITERATION)
    shape = add(string, "Glyph", CONTENT=glyph.text[0], **place, GC=glyph.confidence)
    for text, confidence in glyph.candidates[1:]:
        if len(text) <= 3:  # the schema's limit
            add(shape, "Variant", CONTENT=text, VC=confidence)


def _column_string(parent: Element, line: Line) -> None:
    confidence = round(sum(glyph.confidence for glyph in line.glyphs) / len(line.glyphs), 3)
    string = add(parent, "String", CONTENT=line.text, **_place(line.box), WC=confidence)
    if line.reading:
        add(string, "ALTERNATIVE", line.reading, PURPOSE=TRANSLITERATION)


def _outline(parent: Element, box: Box) -> None:
    add(add(parent, "Shape"), "Polygon", POINTS=markup.points(markup.corners(box), " "))


def _image_name(page: Page) -> str:
    """As eScriptorium calls an image that was uploaded to it, by itself or in a PDF."""
    name = page.source.rpartition("/")[2]
    return f"{name}_page_{page.number}.png" if page.number else name


def _describe(alto: Element, page: Page, by_column: bool) -> None:
    description = add(alto, "Description")
    add(description, "MeasurementUnit", "pixel")
    image = add(description, "sourceImageInformation")
    add(image, "fileName", markup.writable(_image_name(page) if by_column else page.source))
    if by_column:
        add(image, "fileIdentifier", markup.writable(page.source), fileIdentifierLocation=OUR_PATH)
    for step in page.steps:
        processing = add(description, "Processing", ID=f"stage-{step.stage}")
        if page.processed:
            add(processing, "processingDateTime", page.processed)
        add(processing, "processingStepDescription", step.stage)
        software = add(processing, "processingSoftware")
        add(software, "softwareName", markup.writable(step.implementation))
        add(software, "softwareVersion", step.version)
        add(software, "applicationDescription", f"a stage of nomread {VERSION}")
    for number, model in enumerate(page.models, 1):
        processing = add(description, "Processing", ID=f"model-{number}")
        add(processing, "processingStepDescription", "model")
        add(processing, "processingStepSettings", markup.writable(model.name) + MODEL_HASH + model.sha256)
    tags = add(alto, "Tags")
    for name, meaning in _TAGS.items():
        add(tags, "OtherTag", ID=name, LABEL=name, DESCRIPTION=meaning)


def render(result: Result, by_column: bool = False) -> bytes:
    page = result.page
    alto = markup.root("alto", NAMESPACE, "http://www.loc.gov/standards/alto/v4/alto-4-4.xsd")
    alto.set("SCHEMAVERSION", "4.4")
    _describe(alto, page, by_column)
    regions = list(markup.numbered(page))
    if regions:
        order = add(add(alto, "ReadingOrder"), "OrderedGroup", ID="order")
        for name, _, _ in regions:
            add(order, "ElementRef", ID=f"order-{name}", REF=name)
    sheet = add(
        add(alto, "Layout"),
        "Page",
        ID=markup.page_identifier(page),
        PHYSICAL_IMG_NR=page.number or 1,
        WIDTH=page.width,
        HEIGHT=page.height,
    )
    body = Box.around([line.box for line in page.lines] or [Box(0, 0, page.width, page.height)])
    for kind in _SPACES:
        members = [member for member in regions if _space(member[1], body) == kind]
        if not members and kind != "PrintSpace":
            continue
        space = add(sheet, kind, **_place(Box.around([region.box for _, region, _ in members] or [body])))
        for name, region, lines in members:
            flow = FLOWS[region.direction]
            block = add(space, "TextBlock", ID=name, **_place(region.box), BASEDIRECTION=flow, TAGREFS=region.role)
            _outline(block, region.box)
            for line_name, line in lines:
                element = add(
                    block,
                    "TextLine",
                    ID=line_name,
                    **_place(line.box),
                    BASELINE=markup.points(markup.baseline(line, region.direction), " "),
                    BASEDIRECTION=flow,
                    LANG=line.language,
                    TAGREFS="note" if line.note else None,
                )
                _outline(element, line.box)
                if by_column:
                    _column_string(element, line)
                else:
                    for index, glyph in enumerate(line.glyphs, 1):
                        _string(element, f"{line_name}g{index}", glyph)
    return markup.serialise(alto)
