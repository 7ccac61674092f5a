"""The classifier's errors on training pages that were held out."""

import numpy as np
import torch

from training.classifier.network import SHARPNESS, Classifier
from training.classifier.prior import PRIOR_POWER
from training.classifier.samples import Pool, real_pool
from training.loop import DEVICE, half_precision
from training.repertoire import repertoire, usage

_RARE = 3
"""A character with at most this many examples on the other pages is rare."""
_BATCH = 512


class Validation:
    """The labels were placed by an earlier model, which left out what it could not read, so the errors are too low."""

    def __init__(self, learnt_from: Pool) -> None:
        held_out = real_pool(held_out=True)
        self._crops = torch.from_numpy(held_out.crops()[:, None]).to(DEVICE).float()
        self._labels = held_out.labels
        self._rare = np.bincount(learnt_from.labels, minlength=len(repertoire()))[held_out.labels] <= _RARE
        self._biases = torch.from_numpy(PRIOR_POWER * np.log(usage())).float().to(DEVICE)

    def errors(self, model: Classifier) -> dict[str, float]:
        vectors = SHARPNESS * model.head(torch.arange(len(repertoire()), device=DEVICE)).T
        with half_precision():
            features = [model.features(crops) for crops in torch.split(self._crops, _BATCH)]
        answers = torch.cat([torch.addmm(self._biases, batch, vectors).argmax(1) for batch in features])
        wrong = answers.cpu().numpy() != self._labels
        return {"errors": float(wrong.mean()), "rare": float(wrong[self._rare].mean())}
