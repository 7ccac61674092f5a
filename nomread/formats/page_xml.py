"""Writing PAGE 2019."""

from nomread.document.page import Box, Glyph, Line
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.language.script import is_private_use
from nomread.plugin.file_types import Result
from nomread.version import VERSION

NAMESPACE = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
REGION_TYPES = {"body": "paragraph", "fold": "header", "headnote": "marginalia", "gloss": "marginalia"}
FLOWS = {"vertical": "top-to-bottom", "horizontal": "left-to-right", "right-to-left": "right-to-left"}
_NO_DATE = "1970-01-01"
"""For a record from before they had one, since the schema wants a date."""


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


def _join_words(sheet: Element, lines: list[tuple[str, Line]]) -> None:
    """Each character is a word. Unless they are joined, a line's text must have spaces between them."""
    if pairs := [(name, place) for name, line in lines for place in range(1, len(line.glyphs))]:
        relations = add(sheet, "Relations")
        for name, place in pairs:
            relation = add(relations, "Relation", id=f"{name}j{place}", type="join")
            add(relation, "SourceRegionRef", regionRef=f"{name}g{place}")
            add(relation, "TargetRegionRef", regionRef=f"{name}g{place + 1}")


def render(result: Result) -> bytes:
    page = result.page
    document = markup.root("PcGts", NAMESPACE, f"{NAMESPACE}/pagecontent.xsd")
    metadata = add(document, "Metadata")
    date = markup.date_time(page.processed or _NO_DATE)
    for tag, text in (("Creator", f"nomread {VERSION}"), ("Created", date), ("LastChange", date)):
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
    _join_words(sheet, [own for _, _, lines in regions for own in lines])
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
            words = list(enumerate(line.glyphs, 1))
            for position, glyph in words[::-1] if region.direction == "right-to-left" else words:  # as OCR-D wants
                _word(element, f"{line_name}g{position}", glyph)
            _text(element, line.text)
        _text(block, "\n".join(line.text for _, line in lines))
    return markup.serialise(document)
