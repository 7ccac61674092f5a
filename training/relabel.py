"""Place every transcription on its page with the networks in `nomread/models`: `python -m training.relabel`.

The segmenter proposes boxes, the classifier reads them, and an alignment matches them with the transcription.
This gives boxes that fit the ink, and reaches the books that have no positions or only Quốc ngữ readings.
"""

from collections import Counter, defaultdict
from functools import cache
from multiprocessing import get_context
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

import nomread
from nomread.document.page import Box, Detection
from nomread.gann.model import rank
from nomread.language.lexicon import lexicon
from nomread.language.script import spelling_key
from nomread.stages.models import classifier
from nomread.vision import columns, detector
from nomread.vision.crops import cut_glyphs
from nomread.vision.detections import Detections
from nomread.vision.maps import CHARACTER_SIZE
from nomread.vision.runtime import use_one_thread
from training.alignment import ALIGNED_CANDIDATES, place
from training.classifier.prior import PRIOR_POWER, TEMPERATURE, log_prior
from training.first_cuts import equal_parts
from training.labels import LabelledPage, save_labels
from training.language import corpus
from training.repertoire import NOT_A_CHARACTER, REPETITION_MARK, SECTION_MARK
from training.sources import BOOKS, ILLEGIBLE, characters, labelled_pages, page_image, page_names

_USUAL_SIZE = {"dai-viet-su-ky": 18, "cac-thanh-truyen": 26, "truyen-cac-thanh": 17}
_BEYOND_DOUBT = 0.95
_SLIP_GAP = 13
"""A label this far below the best logit is more likely a slip in the transcription than a glyph worth learning."""


@cache
def _numbers() -> dict[str, int]:
    """The classes of the model that does the labelling. The one to be trained may have more."""
    return {character: number for number, character in enumerate(classifier(None).classes)}


@cache
def _prior() -> NDArray[np.float32]:
    return (PRIOR_POWER * log_prior(classifier(None).classes)).astype(np.float32)


@cache
def _spellings() -> dict[str, tuple[list[int], NDArray[np.float64]]]:
    """For each syllable, the classes that may write it and their log probabilities in Catholic prose."""
    words, prayers = lexicon(), corpus.pair_counts("borgia-prayers")
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for character, number in _numbers().items():
        entry, _ = words.find(character)
        for syllable, chance in words.chances(character).items():
            key = spelling_key(syllable)
            found[key][number] = chance * words.frequencies[entry, 0] + prayers.get(character, Counter())[key] / 1e5
    return {key: (list(own), np.log(np.array([*own.values()]) / sum(own.values()))) for key, own in found.items()}


def _spell(syllable: str, logits: NDArray[np.float32]) -> str:
    """The character that both looks like the glyph and has this reading, if one clearly does."""
    if syllable not in _spellings():
        return ILLEGIBLE
    numbers, priors = _spellings()[syllable]
    scores = logits[numbers] + priors
    best = int(scores.argmax())
    clear = np.exp(scores - scores[best]).sum() < 1.4 and scores[best] > logits.max() - 11
    return classifier(None).classes[numbers[best]] if clear else ILLEGIBLE


def _label_run(page: LabelledPage, found: Detections, logits: NDArray[np.float32], tokens: list[str]) -> list[int]:
    """Label the glyphs of one run of text. Returns the glyph of each token, -1 where that is not sure."""
    ranked, places = rank(logits, classifier(None).classes, ALIGNED_CANDIDATES), [-1] * len(tokens)
    for glyph, token, repeats in place(ranked, tokens)[0]:
        text = tokens[token] if characters(tokens[token]) else _spell(tokens[token], logits[glyph])
        if text in _numbers() and logits[glyph, _numbers()[text]] < logits[glyph].max() - _SLIP_GAP:
            text = ILLEGIBLE
        places[token] = glyph
        page.add(found.boxes[glyph], REPETITION_MARK if repeats else text)
    for glyph in set(range(len(found))) - set(places):
        if ranked[glyph][0].text == SECTION_MARK:
            page.add(found.boxes[glyph], SECTION_MARK)
        elif found.scores[glyph] > 0.5 and ranked[glyph][0].text != NOT_A_CHARACTER:
            page.unsure.append(_corners(found.boxes[glyph]))
    return places


def _corners(box: NDArray[np.float32]) -> list[list[float]]:
    return box[[[0, 1], [2, 1], [2, 3], [0, 3]]].tolist()  # type: ignore[no-any-return]


def _gaps(quad: NDArray[np.float32], boxes: NDArray[np.float32], places: list[int]) -> list[list[list[float]]]:
    """The stretches of a column where a token found no glyph."""
    gaps = []
    for token in (token for token, own in enumerate(places) if own < 0):
        top = max((boxes[own, [1, 3]].mean() for own in places[:token] if own >= 0), default=quad[0, 1])
        bottom = min((boxes[own, [1, 3]].mean() for own in places[token:] if own >= 0), default=quad[3, 1])
        gaps.append(_corners(np.array([quad[:, 0].min(), top, quad[:, 0].max(), bottom])))
    return gaps


def _tokens(column: dict[str, Any]) -> list[str]:
    return characters(column["nom"]) if "nom" in column else corpus.keys(column.get("reading", ""))


def _label_evenly(page: LabelledPage, grey: NDArray[np.uint8], quad: NDArray[np.float32], tokens: list[str]) -> bool:
    """Small notes that the segmenter miscounts are cut into equal parts, if the classifier then reads most of them."""
    boxes = equal_parts(quad, len(tokens))
    ranked = rank(_logits(grey, boxes), classifier(None).classes, 3)
    read = [token in dict(candidates) for token, candidates in zip(tokens, ranked, strict=True)]
    if np.mean(read) < 0.6:
        return False
    for box, token, agrees in zip(boxes, tokens, read, strict=True):
        page.add(box, token if agrees else ILLEGIBLE)
    return True


def _label_margins(
    page: LabelledPage, found: Detections, logits: NDArray[np.float32], body: list[NDArray[np.float32]]
) -> None:
    for index in np.flatnonzero(found.margin > 0.5):
        text, confidence = rank(logits[index : index + 1], classifier(None).classes, 1)[0][0]
        centre = found.centres[index].tolist()
        if text and confidence > 0.35 and all(cv2.pointPolygonTest(polygon, centre, True) < -3 for polygon in body):
            page.margins.append(found.boxes[index].round(1).tolist())


def _logits(grey: NDArray[np.uint8], boxes: list[list[float]]) -> NDArray[np.float32]:
    """The shipped logits less each character's frequency, since here the transcription is the prior.

    The small handicap for characters seldom seen on a page stays in.
    """
    logits = classifier(None).logits(cut_glyphs(grey, boxes))
    return logits * TEMPERATURE - _prior()


def _label_boxed(record: dict[str, Any]) -> LabelledPage:
    """A page with boxes but no text lends its carver's hand, through the glyphs that are read beyond doubt."""
    page = LabelledPage("boxes", record["image"], measured=True, whole=False)
    ranked = classifier(None).classify(cut_glyphs(page_image(page.book, page.image), record["boxes"]), 1)
    for box, ((text, confidence),) in zip(record["boxes"], ranked, strict=True):
        if text and confidence > _BEYOND_DOUBT:
            page.add(box, text)
    return page


def _label_boxed_text(boxed: dict[str, Any], record: dict[str, Any]) -> LabelledPage:
    """A page whose boxes are given, in reading order, apart from its text."""
    page, boxes = LabelledPage("tripitaka", record["image"], measured=True, whole=False), boxed["boxes"]
    found = Detections.of(Detection(Box(*box)) for box in boxes)
    tokens = [token for column in record["columns"] for token in _tokens(column)]
    _label_run(page, found, _logits(page_image(page.book, page.image), boxes), tokens)
    return page


def _label_by_reading(book: str, image: str) -> LabelledPage:
    """A page with no labels lends the glyphs that the whole pipeline, context included, reads beyond doubt."""
    page = LabelledPage(book, image, measured=True, whole=False)
    (read,) = nomread.read(page_image(book, image))
    for glyph in read.glyphs:
        if glyph.confidence > _BEYOND_DOUBT:
            page.add(glyph.box, glyph.text)
    return page


def _label(book: str, record: dict[str, Any]) -> LabelledPage:
    page, grey = LabelledPage(book, record["image"], measured=True), page_image(book, record["image"])
    found = Detections.of(detector.look(grey, CHARACTER_SIZE / _USUAL_SIZE.get(book, 31)).characters())
    found = found[found.scores > 0.25]
    if not len(found):
        return page
    logits = _logits(grey, found.boxes.tolist())
    if "quad" not in record["columns"][0]:
        large = np.flatnonzero(found.sizes > 0.72 * np.percentile(found.sizes, 70))
        large = large[found.margin[large] < 0.9]
        order = large[np.concatenate([c.members for c in columns.reading_order(found[large].columns())])]
        tokens = [token for column in record["columns"] for token in _tokens(column)]
        places = _label_run(page, found[order], logits[order], tokens)
        page.whole = places.count(-1) <= 1
        quads = [np.asarray(_corners(np.asarray(box, np.float32)), np.float32) for box in page.boxes]
        _label_margins(page, found, logits, quads)
        return page
    quads = [np.array(column["quad"], np.float32) for column in record["columns"]]
    _label_margins(page, found, logits, quads)
    usual_width = np.percentile([quad[1, 0] - quad[0, 0] for quad in quads], 80)
    for column, quad in zip(record["columns"], quads, strict=True):
        inside = np.flatnonzero([cv2.pointPolygonTest(quad, centre, False) >= 0 for centre in found.centres.tolist()])
        inside = inside[found.centres[inside, 1].argsort()]
        tokens, is_note = _tokens(column), quad[1, 0] - quad[0, 0] < 0.7 * usual_width
        if is_note and tokens and len(inside) != len(tokens) and _label_evenly(page, grey, quad, tokens):
            continue
        if tokens and len(inside):
            page.unsure += _gaps(quad, found.boxes[inside], _label_run(page, found[inside], logits[inside], tokens))
        else:
            page.unsure.append(quad.tolist())
    return page


def main() -> None:
    with get_context("spawn").Pool(initializer=use_one_thread) as pool:
        transcribed = pool.starmap(_label, [(book, record) for book in BOOKS for record in labelled_pages(book)], 20)
        pages = transcribed + pool.map(_label_boxed, labelled_pages("boxes", "boxes"))
        both = zip(labelled_pages("tripitaka", "boxes"), labelled_pages("tripitaka"), strict=True)
        pages += pool.starmap(_label_boxed_text, both)
        pages += pool.starmap(_label_by_reading, [("dang-nhan-duc", name) for name in page_names("dang-nhan-duc")])
    # The segmenter's synthetic pages take their brush hands from the end of the labels.
    save_labels(sorted(pages, key=lambda page: page.book == "cac-thanh-truyen"))


if __name__ == "__main__":
    main()
