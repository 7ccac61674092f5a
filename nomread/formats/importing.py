"""Reading ALTO and PAGE back in, from nomread or from an editor such as eScriptorium."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from nomread.document.errors import InputError, cause_of
from nomread.document.page import Box, Candidate, Direction, Glyph, Line, ModelFile, Page, Region, Role, Step
from nomread.formats import markup
from nomread.formats.alto import MODEL_HASH, OUR_PATH
from nomread.formats.markup import Element
from nomread.language.script import split_characters

_ROLE_NAMES: dict[Role, str] = {
    "gloss": "gloss|interlinear",
    "fold": r"fold|folio|header|footer|running.?title|page.?number|numbering|signature.?mark|quiremarks",
    "headnote": "headnote|margin",
}
_MARGINS: dict[str, Role] = {
    "TopMargin": "headnote",
    "BottomMargin": "headnote",
    "LeftMargin": "fold",
    "RightMargin": "fold",
}


@dataclass(frozen=True)
class Imported:
    """A page from a file, and what that file was able to say."""

    page: Page
    states_languages: bool
    line_readings: dict[Box, str]
    """By its box, the reading of each line that is a single string. It need not have a syllable a character."""
    shows_edits: bool
    """Whether some word differs from the glyph that nomread wrote under it."""

    @property
    def from_nomread(self) -> bool:
        """Whether it still has the processing steps that nomread wrote, which editors' exports drop."""
        return bool(self.page.steps)


def _spread(text: str, box: Box, reading: str = "", confidence: float = 1.0) -> list[Glyph]:
    """Glyphs for text that has only one box, which is shared out evenly along its longer side."""
    characters, syllables = split_characters(text), reading.split()
    if len(syllables) != len(characters):
        syllables = [reading] if len(characters) == 1 else [""] * len(characters)
    parts = box.split(len(characters), box.height >= box.width) if characters else []
    return [
        Glyph(Box(*markup.whole(part)), (Candidate(character, confidence),), syllable)
        for part, character, syllable in zip(parts, characters, syllables, strict=True)
    ]


def _word(text: str, box: Box, reading: str, guessed: bool, ranked: Sequence[Candidate]) -> list[Glyph]:
    """`ranked` is what the glyph level says. If the word says otherwise, a person changed it."""
    unchanged = bool(ranked) and ranked[0].text in (text, text[:1])
    glyphs = _spread(text, box, reading, ranked[0].confidence if unchanged else 1.0)
    if len(glyphs) != 1:
        return glyphs
    if ranked and not unchanged and not _may_read(text, reading):
        return [replace(glyphs[0], reading="")]  # it was the old character's
    others = tuple(candidate for candidate in ranked[unchanged:] if candidate.text != text)
    return [replace(glyphs[0], candidates=glyphs[0].candidates + others, reading_guessed=guessed)]


def _may_read(character: str, reading: str) -> bool:
    from nomread.language.lexicon import lexicon

    return reading in lexicon().chances(character)


def _role(names: Iterable[str]) -> Role:
    """From a region's types. Editors' users name them freely, as in `Marginalia:2` or `RunningTitleZone`."""
    text = " ".join(names).lower()
    return next((role for role, pattern in _ROLE_NAMES.items() if re.search(pattern, text)), "body")


def _day(text: str) -> str:
    return text if re.fullmatch(r"2\d{3}-\d\d-\d\d", text) else ""


def _region(role: Role, stated: str | None, lines: list[Line]) -> list[Region]:
    if not (lines := [line for line in lines if line.glyphs]):
        return []
    across = sum(line.box.width - line.box.height for line in lines) > 0
    # Said of tall lines, "rtl" can only mean the order of the columns.
    direction: Direction = "vertical"
    if stated in ("rtl", "right-to-left") and across:
        direction = "right-to-left"
    elif stated in ("ltr", "left-to-right") if stated else across:
        direction = "horizontal"
    return [Region(Box.around(line.box for line in lines), role, direction, tuple(lines))]


def _alto_box(element: Element) -> Box:
    """The element's own box, or else that of its polygon or of what holds it."""
    if element.get("HPOS") is not None:
        left, top, width, height = (float(element.attrib[key]) for key in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
        return Box(left, top, left + width, top + height)
    if (polygon := element.find("{*}Shape/{*}Polygon")) is not None:
        return markup.box_of_points(polygon.get("POINTS", ""))
    holder = element.getparent()
    return Box(0, 0, 0, 0) if holder is None else _alto_box(holder)


def _alto_reading(string: Element) -> str:
    alternatives = string.iterfind("{*}ALTERNATIVE")
    return next((a.text or "" for a in alternatives if a.get("PURPOSE", "").startswith("transliteration")), "")


def _alto_string(string: Element) -> list[Glyph]:
    text = string.get("CONTENT", "")
    ranked = [Candidate(string.xpath("string(*[local-name()='Glyph']/@CONTENT)") or text, float(string.get("WC", 1)))]  # type: ignore[arg-type]
    ranked += [Candidate(v.get("CONTENT", ""), float(v.get("VC", 0))) for v in string.iterfind("{*}Glyph/{*}Variant")]
    return _word(text, _alto_box(string), _alto_reading(string), "guessed-reading" in string.get("TAGREFS", ""), ranked)


def _alto(document: Element, sheet: Element) -> Imported:
    labels = {tag.get("ID"): tag.get("LABEL", "") for tag in document.iterfind("{*}Tags/*")}

    def tags(element: Element) -> set[str]:
        return {labels.get(name, name) for name in element.get("TAGREFS", "").split()}

    regions = []
    for block in _in_order(list(sheet.iterfind(".//{*}TextBlock")), document, "ElementRef", "REF", "ID"):
        spaces = {holder.tag.rpartition("}")[2] for holder in block.iterancestors()}
        role = _role(tags(block))
        if role == "body" and spaces & _MARGINS.keys():
            role = _MARGINS[min(spaces & _MARGINS.keys())]
        lines = [
            Line(
                _alto_box(line),
                tuple(glyph for string in line.iterfind("{*}String") for glyph in _alto_string(string)),
                "note" in tags(line),
                "lzh" if line.get("LANG") == "lzh" else "vi-Hani",
            )
            for line in block.iterfind("{*}TextLine")
        ]
        regions += _region(role, block.get("BASEDIRECTION"), lines)
    steps = tuple(
        Step(
            *(
                step.findtext(f".//{{*}}{tag}", "")
                for tag in ("processingStepDescription", "softwareName", "softwareVersion")
            )
        )
        for step in document.iterfind("{*}Description/{*}Processing")
        if step.get("ID", "").startswith("stage-")
    )
    settings = document.iterfind("{*}Description/{*}Processing/{*}processingStepSettings")
    listed = (setting.text or "" for setting in settings)
    models = tuple(ModelFile(*entry.split(MODEL_HASH, 1)) for entry in listed if MODEL_HASH in entry)
    source = document.findtext(f".//{{*}}fileIdentifier[@fileIdentifierLocation='{OUR_PATH}']", "")
    source = source or document.findtext("{*}Description/{*}sourceImageInformation/{*}fileName", "").strip()
    processed = document.findtext("{*}Description/{*}Processing/{*}processingDateTime", "")[:10]
    width, height = (round(float(sheet.get(key, 0))) for key in ("WIDTH", "HEIGHT"))
    lines_of_strings = [(line, line.findall("{*}String")) for line in sheet.iterfind(".//{*}TextLine")]
    return Imported(
        Page(source, width, height, tuple(regions), steps=steps, models=models, processed=_day(processed)),
        states_languages=sheet.find(".//{*}TextLine[@LANG]") is not None,
        line_readings={_alto_box(line): _alto_reading(own[0]) for line, own in lines_of_strings if len(own) == 1},
        shows_edits=any(
            string.get("CONTENT", "")[:1] != shape.get("CONTENT")
            for _, strings in lines_of_strings
            for string in strings
            for shape in string.iterfind("{*}Glyph")
        ),
    )


def _in_order(blocks: list[Element], document: Element, tag: str, reference: str, name: str) -> list[Element]:
    references = sorted(
        document.iterfind(f".//{{*}}ReadingOrder//{{*}}{tag}"), key=lambda ref: int(ref.get("index", 0))
    )
    places = {ref.get(reference): place for place, ref in enumerate(references)}
    return sorted(blocks, key=lambda block: places.get(block.get(name), len(places)))


def _page_box(element: Element) -> Box:
    shapes = [*element.iterfind("{*}Coords"), *element.iterfind("{*}Baseline")]
    return markup.box_of_points(next((points for shape in shapes if (points := shape.get("points"))), "0,0"))


def _page_text(element: Element) -> str:
    return "".join(element.findtext("{*}TextEquiv/{*}Unicode", "").split())


def _page_word(word: Element) -> list[Glyph]:
    notes = {note.get("name"): note.get("value", "") for note in word.iterfind("{*}UserDefined/{*}UserAttribute")}
    equivalents = word.iterfind("{*}Glyph/{*}TextEquiv")
    ranked = [Candidate(e.findtext("{*}Unicode", ""), float(e.get("conf", 1))) for e in equivalents]
    return _word(_page_text(word), _page_box(word), notes.get("reading", ""), "reading-guessed" in notes, ranked)


def _page_words(line: Element) -> list[Element]:
    """In reading order. OCR-D lists those of a line that runs to the left from its end, and others from its start."""
    words, text = line.findall("{*}Word"), _page_text(line)
    orders = (words[::-1], words) if line.get("readingDirection") == "right-to-left" else (words,)
    return min(orders, key=lambda order: Levenshtein.distance("".join(map(_page_text, order)), text))


def _page_line(line: Element) -> Line:
    words, text, custom = _page_words(line), _page_text(line), line.get("custom", "")
    glyphs = [glyph for word in words for glyph in _page_word(word)]
    words_edited = any(
        _page_text(word) != _page_text(shape)
        for word in words
        for shape in word.findall("{*}Glyph")[:1]
        if len(word.findall("{*}Glyph")) == 1
    )
    if text and text != "".join(glyph.text for glyph in glyphs) and not words_edited:
        retyped = _spread(text, _page_box(line))
        if len(retyped) == len(glyphs):
            retyped = [
                old if old.text == new.text else replace(new, box=old.box)
                for old, new in zip(glyphs, retyped, strict=True)
            ]
        glyphs = retyped
    return Line(_page_box(line), tuple(glyphs), "type:note" in custom, "lzh" if "tag:lzh" in custom else "vi-Hani")


def _page(document: Element, sheet: Element) -> Imported:
    regions = []
    for block in _in_order(list(sheet.iterfind(".//{*}TextRegion")), document, "RegionRefIndexed", "regionRef", "id"):
        role = _role(
            [block.get("type", ""), *re.findall(r"structure\s*\{[^}]*?type:([^;}]*)", block.get("custom", ""))]
        )
        lines = sorted(block.iterfind("{*}TextLine"), key=lambda line: int(line.get("index", 0)))
        regions += _region(role, block.get("readingDirection"), [*map(_page_line, lines)])
    items = document.iterfind("{*}Metadata/{*}MetadataItem[@type='processingStep']")
    ours = document.findtext("{*}Metadata/{*}Creator", "").startswith("nomread")
    steps = tuple(Step(item.get("name", ""), *item.get("value", "").rpartition(" ")[::2]) for item in items if ours)
    width, height = (int(sheet.get(key, 0)) for key in ("imageWidth", "imageHeight"))
    processed = document.findtext("{*}Metadata/{*}Created", "")[:10] if ours else ""
    all_lines = sheet.findall(".//{*}TextLine")
    return Imported(
        Page(sheet.get("imageFilename", ""), width, height, tuple(regions), steps=steps, processed=_day(processed)),
        states_languages=any("tag:" in line.get("custom", "") for line in all_lines),
        line_readings={},
        shows_edits=any(
            _page_line(line).text
            != "".join(_page_text(own) for word in _page_words(line) for own in word.iterfind("{*}Glyph"))
            for line in all_lines
        ),
    )


def is_importable(path: Path) -> bool:
    """Whether an XML file is ALTO or PAGE, and not METS or a catalogue record."""
    with path.open("rb") as file:
        start = file.read(4096).replace(b"\0", b"")
    return any(mark in start for mark in (b"<alto", b":alto ", b"PcGts"))


def parse(path: Path) -> Page:
    return parse_imported(path).page


def parse_imported(path: Path) -> Imported:
    document = markup.parse(path)
    convert = {"alto": _alto, "PcGts": _page}.get(document.tag.rpartition("}")[2])
    sheets = document.findall(".//{*}Page")
    if convert is None or len(sheets) != 1:
        raise InputError(path, "not an ALTO or PAGE file of one page")
    if (unit := document.findtext("{*}Description/{*}MeasurementUnit", "pixel").strip()) != "pixel":
        raise InputError(path, f"positions are in {unit}; export them in pixels")
    try:
        return convert(document, sheets[0])
    except (KeyError, ValueError, OverflowError) as error:
        raise InputError(path, f"a position or confidence is missing or not a number ({cause_of(error)})") from None
