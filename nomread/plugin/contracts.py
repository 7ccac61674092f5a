"""Checks of what each stage returns, so that a fault is blamed on the plugin that made it."""

import math
import re
import reprlib
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any, get_args

import numpy as np

from nomread.document.page import Box, Candidate, Detection, Glyph, Language, Line, Reading, Region, Role
from nomread.document.settings import LineDirection
from nomread.plugin.hooks import PreparedPage, Rejected, Voiced

# What XML cannot hold, and what would break a line or a table.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_LANGUAGES = get_args(Language)
_A_LANGUAGE = f"a language in {_LANGUAGES}"


class _Breach(Exception):
    pass


def _expect(holds: object, wanted: str, found: object) -> None:
    if not holds:
        raise _Breach(f"expected {wanted}, got {' '.join(reprlib.repr(found).split())}")


def _items(value: Any, kind: type, count: int | None = None, each: str = "") -> Sequence[Any]:
    name = "list" if kind is Sequence else kind.__name__
    _expect(isinstance(value, list | tuple), f"a list of {name}", value)
    _expect(count in (None, len(value)), f"{count} results, one for each {each}", len(value))
    kinds = (list, tuple) if kind is Sequence else kind
    for item in value:
        if not isinstance(item, kinds):
            _expect(False, f"a {name}", item)
    items: Sequence[Any] = value
    return items


def _box(box: Any) -> None:
    _expect(
        isinstance(box, Box) and all(isinstance(e, float | Real) and math.isfinite(e) for e in box),
        "a Box of numbers",
        box,
    )
    _expect(box.width > 0 and box.height > 0, "a Box with right > left and bottom > top", tuple(box))


def _text(text: Any) -> None:
    _expect(isinstance(text, str) and not _UNWRITABLE.search(text), "text without control characters", text)


def _chance(value: Any) -> None:
    if not (isinstance(value, (float, Real)) and 0 <= float(value) <= 1.0001):
        _expect(False, "a confidence from 0 to 1", value)


def _prepare(page: Any, given: Mapping[str, Any]) -> None:
    _expect(isinstance(page, PreparedPage), "a PreparedPage", page)
    grey = page.grey
    _expect(
        isinstance(grey, np.ndarray) and grey.dtype == np.uint8 and grey.ndim == 2 and grey.size, "2-D uint8 grey", grey
    )
    _expect(
        isinstance(page.to_source, np.ndarray) and page.to_source.shape == (2, 3), "a 2 × 3 to_source", page.to_source
    )
    _expect(
        isinstance(page.character_size, Real) and float(page.character_size) > 0,
        "a character_size above 0",
        page.character_size,
    )
    _expect(page.coloured is None or page.coloured.shape == grey.shape, "coloured in the shape of grey", page.coloured)


def _binarise(ink: Any, given: Mapping[str, Any]) -> None:
    shape = given["page"].grey.shape
    _expect(
        isinstance(ink, np.ndarray) and ink.dtype == bool and ink.shape == shape, f"a bool array of shape {shape}", ink
    )


def _detect(detections: Any, given: Mapping[str, Any]) -> None:
    for detection in _items(detections, Detection):
        _box(detection.box)
        _chance(detection.confidence)
        _chance(detection.margin)
        _text(detection.rejected + detection.punctuation + detection.reading_mark)


def _layout(regions: Any, given: Mapping[str, Any]) -> None:
    for region in _items(regions, Region):
        _box(region.box)
        _expect(region.role in get_args(Role), f"a role in {get_args(Role)}", region.role)
        _expect(
            region.direction in get_args(LineDirection), f"a direction in {get_args(LineDirection)}", region.direction
        )


def _lines(found: Any, given: Mapping[str, Any]) -> None:
    for lines in _items(found, Sequence, len(given["regions"]), "region"):
        for line in _items(lines, Line):
            _box(line.box)


def _glyphs(found: Any, given: Mapping[str, Any]) -> None:
    for boxes in _items(found, Sequence, sum(len(region.lines) for region in given["regions"]), "line"):
        for box in _items(boxes, Box):
            _box(box)


def _ranked(found: Any, count: int, each: str) -> None:
    answers = _items(found, Sequence, count, each)
    for answer in answers:
        if isinstance(answer, Rejected):
            _text(answer.reason)
    ranked = _items([answer.candidates if isinstance(answer, Rejected) else answer for answer in answers], Sequence)
    everything = _items([candidate for candidates in ranked for candidate in candidates], Candidate)
    for text, confidence in everything:
        if not (isinstance(text, str) and text.strip() and not _UNWRITABLE.search(text)):
            _expect(False, "a candidate's text, without control characters", text)
        _chance(confidence)
    for candidates in ranked:
        confidences = [confidence for _, confidence in candidates]
        _expect(confidences == sorted(confidences, reverse=True), "the best candidate first", candidates)


def _recognise(found: Any, given: Mapping[str, Any]) -> None:
    lines = _items(found, Sequence, sum(len(region.lines) for region in given["regions"]), "line")
    glyphs = _items([glyph for line in lines for glyph in line], Glyph)
    for glyph in glyphs:
        _box(glyph.box)
        _text(glyph.reading)
        _text(glyph.rejected)
        _text(glyph.punctuation)
    _ranked([glyph.candidates for glyph in glyphs], len(glyphs), "glyph")


def _postprocess(found: Any, given: Mapping[str, Any]) -> None:
    answers = _items(found, Sequence, sum(len(line.glyphs) for line in given["passage"]), "glyph")
    _ranked([answer.candidates if isinstance(answer, Voiced) else answer for answer in answers], len(answers), "glyph")
    _readings([answer.reading for answer in answers if isinstance(answer, Voiced)])


def _readings(readings: Any, count: int | None = None) -> None:
    for reading in _items(readings, Reading, count, "character"):
        _text(reading.syllable)
        _chance(reading.confidence or 0.0)
        _expect(reading.language in _LANGUAGES, _A_LANGUAGE, reading.language)
    runners_up = _items([reading.runners_up for reading in readings], Sequence)
    for text, confidence in _items([candidate for own in runners_up for candidate in own], Candidate):
        _text(text)
        _chance(confidence)


_CHECKS: dict[str, Callable[[Any, Mapping[str, Any]], None]] = {
    "prepare": _prepare,
    "binarise": _binarise,
    "detect": _detect,
    "layout": _layout,
    "lines": _lines,
    "recognise": _recognise,
    "glyphs": _glyphs,
    "classify": lambda found, given: _ranked(found, len(given["boxes"]), "box"),
    "postprocess": _postprocess,
    "transliterate": lambda found, given: _readings(found, sum(map(len, given["text"]))),
}


def breach(stage: str, result: object, arguments: Mapping[str, Any]) -> str | None:
    """What is wrong with a stage's result for these arguments, if anything."""
    try:
        _CHECKS[stage](result, arguments)
    except _Breach as fault:
        return str(fault)
    return None
