"""Train the segmenter and export it: `python -m training.segmenter.train STAGE --steps N`."""

import numpy as np
import torch
from torch import Tensor

from nomread.vision.maps import INPUTS
from training.export import export, quantise
from training.loop import DEVICE, half_precision, stage_parser, train
from training.segmenter import losses
from training.segmenter.damage import Damage
from training.segmenter.made_up_pages import Press
from training.segmenter.network import Segmenter
from training.segmenter.page import TrainingPage
from training.segmenter.real_pages import real_pages
from training.segmenter.windows import WINDOW, random_window
from training.sources import MODELS, in_folder

BATCH = 12
SHARES = {
    "made up": 0.58,
    "boxes": 0.06,
    "tripitaka": 0.06,
    "dai-viet-su-ky": 0.15,
    "kieu-1866": 0.025,
    "kieu-1871": 0.03,
    "kieu-1872": 0.025,
    "kieu-1902": 0.04,
    "cac-thanh-truyen": 0.08,
    "truyen-cac-thanh": 0.03,
}
_MADE_UP_AT_ONCE = 600
_STEPS_TO_A_NEW_PAGE = 2
_FULL_WINDOW = 15
"""In characters."""
_VALIDATION_BATCHES, _CALIBRATION_BATCHES = 25, 20
_RICH_IN_NOTES, _SEEN_MORE = 8, 4
"""A page with that many rare characters is drawn this many times as often."""


def _batch(books: dict[str, list[TrainingPage]], damage: Damage | None, rng: np.random.Generator) -> dict[str, Tensor]:
    shares = np.array([SHARES[book] for book in books])
    chosen = [books[book] for book in rng.choice(list(books), BATCH, p=shares / shares.sum())]
    windows = [random_window(pages[rng.integers(len(pages))], rng) for pages in chosen]
    if damage:
        for place, window in enumerate(windows):
            written = (own for own in windows[place + 1 :] if len(own.centres) > _FULL_WINDOW and not own.first_look)
            damage.apply(window, next(written, None), rng)
    return losses.batch(windows)


def _say(model: Segmenter, target: dict[str, Tensor]) -> Tensor:
    with half_precision():
        said: Tensor = model(target["ink"].contiguous(memory_format=torch.channels_last))
    return said.permute(0, 2, 3, 1)


def _validate(model: Segmenter, batches: list[dict[str, Tensor]]) -> dict[str, float]:
    said = [_say(model, target) for target in batches]
    true, missed, extra = torch.stack(list(map(losses.found_and_missed, said, batches))).sum(0).tolist()
    parts = list(map(losses.losses, said, batches))
    figures = {key: float(np.mean([own[key].item() for own in parts])) for key in ("size", "step", "ends", "role")}
    return {"missed": missed / max(true, 1), "extra": extra / max(true, 1)} | figures


def main() -> None:
    arguments = stage_parser(__doc__).parse_args()
    torch.manual_seed(0)
    rng, press = np.random.default_rng(arguments.stage), Press()
    books = {
        book: [page for page in pages for _ in range(_SEEN_MORE if len(page.rare) > _RICH_IN_NOTES else 1)]
        for book, pages in real_pages().items()
    }
    made_up = books["made up"] = [press.page(rng) for _ in range(min(_MADE_UP_AT_ONCE, arguments.steps))]
    damage, held_out, rng = Damage(press.fonts, arguments.steps, rng), real_pages(True), np.random.default_rng(0)
    validation = [_batch(held_out, None, rng) for _ in range(min(_VALIDATION_BATCHES, arguments.steps))]
    model = Segmenter().to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def step() -> dict[str, Tensor]:
        rng = np.random.default_rng(int(torch.randint(1 << 62, ())))
        if rng.random() < 1 / _STEPS_TO_A_NEW_PAGE:
            made_up[rng.integers(len(made_up))] = press.page(rng)
        target = _batch(books, damage, rng)
        return losses.losses(_say(model, target), target)

    train("segmenter", model, step, arguments, adam_rate=0.012, validate=lambda: _validate(model, validation))
    path = in_folder(MODELS, "segmenter.onnx")
    export(model, torch.zeros(1, INPUTS, WINDOW, WINDOW), {0: "images", 2: "height", 3: "width"}, path)
    usual = [_batch(books, damage, rng)["ink"] for _ in range(min(_CALIBRATION_BATCHES, arguments.steps))]
    quantise(path, usual, ends_in_floats=True)


if __name__ == "__main__":
    main()
