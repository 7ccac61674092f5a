"""A picture of the page with what was found on it."""

import cv2
import numpy as np

from nomread.document.page import DOUBTFUL, Box
from nomread.inputs.images import grey_or_rgb
from nomread.plugin.file_types import Result
from nomread.vision.maps import AREAS

_LONGER_SIDE = 1600
# Blue, green, red.
_SURE, _DOUBTFUL, _MARGIN, _NOTE, _ORDER = (60, 150, 0), (0, 0, 230), (200, 0, 170), (0, 150, 230), (220, 90, 0)
_REJECTED = (130, 130, 130)


def render(result: Result) -> bytes:
    page = result.page
    scale = _LONGER_SIDE / max(page.width, page.height)
    scan = grey_or_rgb(result.scan()).resize(
        (max(1, round(page.width * scale)), max(1, round(page.height * scale))), reducing_gap=2
    )
    canvas = cv2.convertScaleAbs(np.asarray(scan.convert("RGB"))[..., ::-1], alpha=0.8, beta=50)

    def outline(box: Box, colour: tuple[int, int, int], weight: int) -> None:
        left, top, right, bottom = (round(edge * scale) for edge in box)
        cv2.rectangle(canvas, (left, top), (right, bottom), colour, weight)

    for rejected in page.rejected:
        outline(rejected.box, _REJECTED, 2)
        if rejected.rejected in AREAS:
            corner = round(rejected.box.left * scale) + 3, round(rejected.box.top * scale) + 18
            cv2.putText(canvas, rejected.rejected, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.6, _ORDER, 2, cv2.LINE_AA)
    for region in page.regions:
        outline(region.box, _ORDER if region.role == "body" else _MARGIN, 1 if region.role == "body" else 4)
        for line in region.lines:
            for glyph in line.glyphs:
                doubtful = glyph.confidence < DOUBTFUL
                outline(glyph.box, _DOUBTFUL if doubtful else _SURE, 3 if doubtful else 2)
                if glyph.punctuation:
                    cv2.circle(canvas, (round(glyph.box.right * scale), round(glyph.box.bottom * scale)), 5, _ORDER, -1)
    for number, line in enumerate((line for line in page.lines if line.glyphs), 1):
        colour = _NOTE if line.note else _ORDER
        path = (np.array([glyph.box.centre for glyph in line.glyphs]) * scale).astype(np.int32)
        cv2.polylines(canvas, [path], False, colour, 2, cv2.LINE_AA)
        (width, height), _ = cv2.getTextSize(str(number), cv2.FONT_HERSHEY_SIMPLEX, 0.8, 2)
        x, y = int(path[0, 0]) - width // 2, max(height + 3, round(line.glyphs[0].box.top * scale))
        cv2.rectangle(canvas, (x - 2, y - height - 3), (x + width + 2, y + 3), colour, -1)
        cv2.putText(canvas, str(number), (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (255, 255, 255), 2, cv2.LINE_AA)
    return cv2.imencode(".png", canvas)[1].tobytes()
