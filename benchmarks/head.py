"""What GANN adds to the learned features: `python -m benchmarks.head`, after `training.classifier.export`."""

import numpy as np

from nomread.gann.descent import descend
from nomread.gann.perceptron import Floats, Labels, Perceptron
from training.classifier import perceptron
from training.classifier.perceptron import Glyphs
from training.classifier.validation import RARE

STARTS = ((perceptron.WEIGHT_RANGE, 10), (0.06, 10), (0.12, 10), (0.06, 0))
"""The range of the hidden weights, and the generations that they evolve for."""
_AT_ONCE = 1024


def _answers(network: Perceptron, inputs: Floats) -> Labels:
    batches = np.split(inputs, range(_AT_ONCE, len(inputs), _AT_ONCE))
    return np.concatenate([network.logits(batch).argmax(axis=1) for batch in batches])


def _nearest_linear(network: Perceptron, inputs: Floats) -> Perceptron:
    """The one matrix that comes closest to doing what the network does."""
    with_bias = np.column_stack([inputs, np.ones(len(inputs), np.float32)])
    hidden = np.column_stack([network.signals(inputs, 1)[-1], with_bias[:, -1]])
    return Perceptron([np.linalg.lstsq(with_bias, hidden)[0] @ network.layers[-1]], network.classes)


def main() -> None:
    glyphs = Glyphs.draw(perceptron.BATCHES)
    held_out = glyphs.held_out
    inputs = perceptron.described(held_out.crops())
    rare = glyphs.sightings[held_out.labels] <= RARE
    print(f"{len(inputs):,} glyphs of held-out pages, {rare.sum()} of them rare")

    def report(name: str, network: Perceptron) -> None:
        network = perceptron.for_new_books(network, glyphs)
        wrong = (answers := _answers(network, inputs)) != held_out.labels
        same = answers == _answers(_nearest_linear(network, inputs), inputs) if len(network.layers) > 1 else [True]
        print(
            f"{name}: {wrong.mean():.2%} wrong, rare {wrong[rare].mean():.1%}; as one matrix would {np.mean(same):.2%}"
        )

    linear = Perceptron([glyphs.linear_head.astype(np.float32)], glyphs.linear_head.shape[1])
    report("linear, as learnt with the features", linear)
    list(descend(linear, glyphs.inputs, glyphs.labels, perceptron.settings().descent, np.random.default_rng(0)))
    report("linear, after the same back-propagation", linear)
    for weight_range, generations in STARTS:
        network, history = perceptron.fit(glyphs, perceptron.settings(weight_range, generations))
        report(f"weights of ±{weight_range}, {generations} generations", network)
        print(f"  genetic error {history.genetic[:1]} to {history.genetic[-1:]}; validation {history.validation}")


if __name__ == "__main__":
    main()
