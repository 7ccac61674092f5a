"""Train the segmenter and export it: `python -m training.segmenter.train STAGE --steps N`."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from nomread.vision import detector
from training.export import export
from training.loop import DEVICE, half_precision, stage_parser, train
from training.segmenter.network import Segmenter
from training.segmenter.pages import ANY_ROLE, MARGIN, SHARES, UNLABELLED_MARGIN, UNSURE_BODY, training_pages
from training.segmenter.windows import WINDOW, random_window
from training.sources import MODELS, in_folder

BATCH = 16


def _losses(maps: Tensor, target: dict[str, Tensor]) -> dict[str, Tensor]:
    def mean(losses: Tensor, weights: Tensor) -> Tensor:
        return (losses * weights).sum() / (weights.sum() + 1)

    def entropy(channel: int, truth: Tensor) -> Tensor:
        return F.binary_cross_entropy_with_logits(maps[:, channel], truth, reduction="none")

    heat, zones, found = target["heat"], target["zones"], maps[:, detector.CENTRE].detach().sigmoid()
    # Not every character in a real margin has a box, so finding one there is only a small mistake.
    known = torch.where(zones == UNSURE_BODY, 0.0, torch.where((zones == UNLABELLED_MARGIN) & (heat < 0.02), 0.25, 1.0))
    centres = heat * (heat > 0.25)
    geometry = (maps[:, 1:5] - target["geometry"]).abs()
    characters = torch.maximum(centres, found * (found > 0.15)) * (zones != ANY_ROLE)
    in_margin = ((zones == MARGIN) | (zones == UNLABELLED_MARGIN)).float()
    return {
        "centre": 20 * mean(entropy(detector.CENTRE, heat) * (0.1 + (found - heat).abs()), known),
        "offset": 0.5 * mean(geometry[:, :2].sum(1), centres * (0.3 + 0.7 * target["measured"])),
        "size": 2 * mean(geometry[:, 2:].sum(1), centres * (0.1 + 0.9 * target["measured"])),
        "margin": 1.5 * mean(entropy(detector.MARGIN, in_margin), characters * (1 + 2 * in_margin)),
        "inverted": 0.15 * mean(entropy(detector.INVERTED, target["inverted"]), centres),
    }


def main() -> None:
    arguments = stage_parser(__doc__).parse_args()
    torch.manual_seed(0)
    pages = training_pages(arguments.steps * 2 // 3, np.random.default_rng(arguments.stage))
    shares = np.array([SHARES[book] for book in pages])
    books = list(pages.values())
    model = Segmenter().to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def losses() -> dict[str, Tensor]:
        rng = np.random.default_rng(int(torch.randint(1 << 62, ())))
        chosen = [books[index] for index in rng.choice(len(books), BATCH, p=shares / shares.sum())]
        windows = [random_window(book[rng.integers(len(book))], rng) for book in chosen]
        target = {key: torch.from_numpy(np.stack([window[key] for window in windows])).to(DEVICE) for key in windows[0]}
        with half_precision():
            maps = model(target["ink"])
        return _losses(maps.float().contiguous(), target)

    train("segmenter", model, losses, arguments, adam_rate=0.005)
    export(model, torch.zeros(1, 1, WINDOW, WINDOW), {2: "height", 3: "width"}, in_folder(MODELS, "segmenter.onnx"))


if __name__ == "__main__":
    main()
