"""Reading order and ink masks, apart from any network."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from nomread import PreparedPage
from nomread.stages.binarise import otsu, sauvola
from nomread.vision.columns import chains, links_by_place, reading_order

runs = st.lists(st.tuples(st.booleans(), st.integers(1, 5)), min_size=1, max_size=4)


def lines_of(boxes):
    return chains(boxes, links_by_place(boxes))


@given(st.lists(runs, min_size=1, max_size=6), st.integers(0, 1000))
def test_any_mix_of_text_and_notes_is_put_in_order(columns, seed):
    boxes = []
    for index, column in enumerate(columns):
        x, y, in_note = 500 - 40 * index, 0, False
        for wants_note, length in column:
            in_note = wants_note and not in_note
            for offset, width in [(8, 15), (-8, 15)] if in_note else [(0, 30)]:
                boxes += [
                    (x + offset - width / 2, y + 32 * n, x + offset + width / 2, y + 32 * n + 29) for n in range(length)
                ]
            y += 32 * length
    rng = np.random.default_rng(seed)
    shuffle = rng.permutation(len(boxes))
    jittered = (np.array(boxes) + rng.uniform(-0.7, 0.7, (len(boxes), 4))).astype(np.float32)
    order = np.concatenate([chain.members for chain in reading_order(lines_of(jittered[shuffle]))])
    assert shuffle[order].tolist() == list(range(len(boxes)))


@given(st.lists(st.tuples(st.floats(0, 300), st.floats(0, 300), st.floats(2, 60), st.floats(2, 60)), max_size=40))
def test_no_box_is_lost_or_repeated(rectangles):
    boxes = np.array([(x, y, x + w, y + h) for x, y, w, h in rectangles], np.float32).reshape(-1, 4)
    assert sorted(member for chain in reading_order(lines_of(boxes)) for member in chain.members) == list(
        range(len(boxes))
    )


def test_sauvola_survives_uneven_light_where_otsu_does_not_and_both_drop_specks():
    strokes = np.zeros((200, 400), bool)
    strokes[::20] = strokes[1::20] = strokes[2::20] = True
    grey = np.where(strokes, 0.45, 1) * np.linspace(80, 250, 400)
    grey[50, 390] = 0
    page = PreparedPage(grey.astype(np.uint8), np.eye(2, 3), 36.0)
    assert (sauvola.binarise(page) == strokes).all()
    assert (otsu.binarise(page) != strokes).mean() > 0.1
    assert not otsu.binarise(page)[50, 390]
