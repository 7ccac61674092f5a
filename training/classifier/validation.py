"""The classifier's errors on training pages that were held out."""

import numpy as np
import torch

from training.classifier.lottery import on_device
from training.classifier.material import Material
from training.classifier.network import SHARPNESS, Classifier
from training.classifier.prior import PRIOR_POWER
from training.loop import half_precision

RARE = 3
"""A character with at most this many examples on the other pages is rare."""
_BATCH = 512


class Validation:
    """The labels were placed by an earlier model, which left out what it could not read, so the errors are too low."""

    def __init__(self, material: Material) -> None:
        self._crops = on_device(material.held_out.crops()[:, None]).float()
        self._labels = material.held_out.labels
        self._rare = material.real.sightings()[self._labels] <= RARE
        self._biases = on_device(PRIOR_POWER * np.log(material.usage)).float()

    def errors(self, model: Classifier) -> dict[str, float]:
        vectors, figures = SHARPNESS * model.head().T, dict[str, float]()
        for name, network in (("features", model.features), ("glance", model.glance)):
            with half_precision():
                features = [network(crops) for crops in torch.split(self._crops, _BATCH)]
            answers = torch.cat([torch.addmm(self._biases, batch, vectors).argmax(1) for batch in features])
            wrong = answers.cpu().numpy() != self._labels
            figures |= {name: float(wrong.mean()), f"{name}-rare": float(wrong[self._rare].mean())}
        return figures
