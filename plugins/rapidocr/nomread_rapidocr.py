"""classify: RapidOCR's recogniser, shown one glyph at a time."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

import nomread

_SIDE = 48


@cache
def _recogniser() -> Any:
    from rapidocr import RapidOCR  # slow to import, so only when this plugin is chosen

    settings = {
        "Global.log_level": "error",
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        "Rec.rec_img_shape": [3, _SIDE, _SIDE],  # it would pad every glyph to the width of a line
        "Rec.rec_batch_num": 32,
    }
    return RapidOCR(params=settings)


@nomread.hookimpl
def setup() -> None:
    _recogniser()


@nomread.hookimpl
def classify(page: nomread.PreparedPage, boxes: Sequence[nomread.Box]) -> list[list[nomread.Candidate]]:
    crops = nomread.cut_glyphs(page.grey, boxes)
    found = _recogniser().recognize_txt([np.dstack([crop] * 3) for crop in crops])
    texts = (text.strip() for text in found.txts)
    return [
        [nomread.Candidate(text, float(score)) if len(text) == 1 else nomread.Candidate("〓", 0.0)]
        for text, score in zip(texts, found.scores, strict=True)
    ]
