"""Writing PAGE 2019."""

from nomread.document.page import Box, Glyph
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.language.script import is_private_use
from nomread.plugin.file_types import Result
from nomread.version import VERSION

NAMESPACE = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
REGION_TYPES = {"body": "paragraph", "fold": "header", "headnote": "marginalia", "gloss": "marginalia"}
FLOWS = {"vertical": "top-to-bottom", "horizontal": "left-to-right", "right-to-left": "right-to-left"}
_NO_DATE = "1970-01-01T00:00:00Z"
"""The schema wants dates, but the same page must always give the same bytes."""


def _shaped(parent: Element, tag: str, box: Box, **attributes: object) -> Element:
    element = add(parent, tag, **attributes)
    add(element, "Coords", points=markup.points(markup.corners(box), ","))
    return element


def _text(parent: Element, text: str, **attributes: object) -> None:
    add(add(parent, "TextEquiv", **attributes), "Unicode", text)


def _word(parent: Element, name: str, glyph: Glyph) -> None:
    word = _shaped(parent, "Word", glyph.box, id=name)
    shape = _shaped(word, "Glyph", glyph.box, id=f"{name}c")
    for index, (text, confidence) in enumerate(glyph.candidates, 1):
        _text(shape, text, index=index, conf=confidence)
    _text(word, glyph.text, conf=glyph.confidence)
    notes = {
        "reading": glyph.reading,
        "reading-guessed": "true" * glyph.reading_guessed,
        "punctuation": glyph.punctuation,
        "private-use": "true" * is_private_use(glyph.text),
    }
    if any(notes.values()):
        holder = add(word, "UserDefined")
        for key in filter(notes.get, notes):
            add(holder, "UserAttribute", name=key, value=notes[key])


def render(result: Result) -> bytes:
    page = result.page
    document = markup.root("PcGts", NAMESPACE, f"{NAMESPACE}/pagecontent.xsd")
    metadata = add(document, "Metadata")
    for tag, text in (("Creator", f"nomread {VERSION}"), ("Created", _NO_DATE), ("LastChange", _NO_DATE)):
        add(metadata, tag, text)
    for step in page.steps:
        add(
            metadata,
            "MetadataItem",
            type="processingStep",
            name=step.stage,
            value=markup.writable(f"{step.implementation} {step.version}"),
        )
    sheet = add(
        document, "Page", imageFilename=markup.writable(page.source), imageWidth=page.width, imageHeight=page.height
    )
    regions = list(markup.numbered(page))
    if regions:
        order = add(add(sheet, "ReadingOrder"), "OrderedGroup", id="order")
        for index, (name, _, _) in enumerate(regions):
            add(order, "RegionRefIndexed", index=index, regionRef=name)
    for name, region, lines in regions:
        flow = FLOWS[region.direction]
        block = _shaped(
            sheet,
            "TextRegion",
            region.box,
            id=name,
            type=REGION_TYPES[region.role],
            custom="structure {type:gloss;}" if region.role == "gloss" else None,
            readingDirection=flow,
            textLineOrder="right-to-left" if region.direction == "vertical" else "top-to-bottom",
        )
        for index, (line_name, line) in enumerate(lines):
            custom = f"language {{tag:{line.language};}}" + " structure {type:note;}" * line.note
            element = _shaped(
                block, "TextLine", line.box, id=line_name, index=index, readingDirection=flow, custom=custom
            )
            add(element, "Baseline", points=markup.points(markup.baseline(line, region.direction), ","))
            for position, glyph in enumerate(line.glyphs, 1):
                _word(element, f"{line_name}g{position}", glyph)
            _text(element, line.text)
        _text(block, "\n".join(line.text for _, line in lines))
    return markup.serialise(document)
