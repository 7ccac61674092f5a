"""Writing a IIIF Presentation 3 manifest, with each line's text in both scripts."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from nomread.document.description import Description
from nomread.document.names import VIEWABLE
from nomread.document.page import Line
from nomread.formats import markup
from nomread.formats.alto import NAMESPACE as ALTO
from nomread.plugin.file_types import Book, Result

_LOCAL = "http://localhost:8000/"
_STANDARD_RIGHTS = re.compile(
    r"https?(://(?:creativecommons\.org/(?:licenses|publicdomain)|rightsstatements\.org/vocab)/\S+)"
)
_MOTIVATIONS = ["supplementing", "commenting"]
"""The first is the right one for a transcription, but Mirador lists only the second by default."""

Json = dict[str, Any]


def _label(text: str) -> Json:
    return {"none": [markup.writable(text)]}


def _entry(name: str, text: str) -> Json:
    return {"label": {"en": [name]}, "value": _label(text)}


def _annotation(line: Line, name: str, canvas: str) -> Json:
    left, top, right, bottom = markup.whole(line.box)
    texts = {line.language: line.text, "vi-Latn": line.reading}
    return {
        "id": f"{canvas}/{name}",
        "type": "Annotation",
        "motivation": _MOTIVATIONS,
        "body": [
            {"type": "TextualBody", "format": "text/plain", "language": language, "value": text}
            for language, text in texts.items()
            if text
        ],
        "target": f"{canvas}#xywh={left},{top},{right - left},{bottom - top}",
    }


def _canvas(result: Result, about: Description) -> Json:
    name, size = about.url(f"{result.stem.name}/canvas"), {"width": result.page.width, "height": result.page.height}
    canvas: Json = {"id": name, "type": "Canvas", "label": _label(result.label or result.stem.name), **size}
    body = {"id": about.url(result.path(VIEWABLE).name), "type": "Image", "format": "image/jpeg", **size}
    painting = {"id": f"{name}/image", "type": "Annotation", "motivation": "painting", "body": body, "target": name}
    paintings = [painting] if result.path(VIEWABLE).exists() else []
    canvas["items"] = [{"id": f"{name}/images", "type": "AnnotationPage", "items": paintings}]
    if texts := [_annotation(line, own, name) for _, _, lines in markup.numbered(result.page) for own, line in lines]:
        canvas["annotations"] = [{"id": f"{name}/text", "type": "AnnotationPage", "items": texts}]
    if (alto := result.path(".alto.xml")).exists():
        kind = {"type": "Dataset", "format": "application/xml+alto", "profile": ALTO, "label": _label("ALTO")}
        canvas["seeAlso"] = [{"id": about.url(alto.name)} | kind]
    if result.fault:
        canvas["summary"] = {"en": [markup.writable(f"The scan could not be read: {result.fault}")]}
    return canvas


def write(book: Book, path: Path) -> None:
    about = book.description
    if not about.base_url:
        book.remark(f"points to {_LOCAL}, since the book has no base_url")
        about = replace(about, base_url=_LOCAL)
    manifest: Json = {
        "@context": "http://iiif.io/api/presentation/3/context.json",
        "id": about.url(f"{book.name}.iiif.json"),
        "type": "Manifest",
        "label": _label(book.title),
        "viewingDirection": "right-to-left",
    }
    if entries := [_entry(*own) for own in (("Shelfmark", about.shelfmark), ("Rights", about.rights)) if own[1]]:
        manifest["metadata"] = entries
    if about.owner:
        manifest["requiredStatement"] = _entry("Held by", about.owner)
    if standard := _STANDARD_RIGHTS.fullmatch(about.rights):
        manifest["rights"] = f"http{standard[1]}"
    with path.open("w", encoding="utf-8", newline="\n") as file:  # canvas by canvas, so that memory stays level
        file.write(json.dumps(manifest, ensure_ascii=False).removesuffix("}") + ', "items": [')
        for place, result in enumerate(book.results()):
            file.write("," * bool(place) + "\n" + json.dumps(_canvas(result, about), ensure_ascii=False))
        file.write("\n]}\n")
