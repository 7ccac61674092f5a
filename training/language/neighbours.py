"""Train a language's context network: `python -m training.language.neighbours nom|han STAGE --steps N`."""

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

from nomread.language.lexicon import ANY_TOKEN, FORMAT_VERSION
from nomread.language.neighbours import OFFSETS, PAUSE_OFFSETS, REACH
from nomread.language.script import sounds
from training.language import corpus
from training.language.bigrams import fit_weights
from training.language.texts import STOP, Language, Text, language
from training.loop import DEVICE, half_precision, stage_parser, train
from training.sources import DICTIONARIES, in_folder

_SEEN, _HIDDEN, _EXPECTED = 96, 512, 128
_TEXTS_IN_A_STEP, _PLACES_IN_A_TEXT, _RIVALS = 8, 512, 768
_HIDDEN_NEIGHBOURS = 0.08
"""The share of neighbours that are blanked, as unknown and doubtful characters are."""
_PAUSES_KEPT, _FALSE_PAUSES = 0.35, 0.02
"""Prose is printed with few pauses or none, and its columns end anywhere."""
_SIZE_POWER, _WEIGHT_POWER = 0.9, 0.35
"""A text is drawn by its size and its bigram weight, both tempered so that a small one is not learnt by heart."""
_HELD_OUT = 2048
"""The last places of each old text."""


class Embedding(nn.Module):
    """A token's vector is the sum of its parts'. A syllable's include its onset, rime and tone, as verse needs."""

    parts: Tensor

    def __init__(self, parts: Tensor, width: int) -> None:
        super().__init__()
        self.register_buffer("parts", parts)
        self.vectors = nn.Parameter(0.05 * torch.randn(int(parts.max()) + 1, width))

    def forward(self) -> Tensor:
        """A row for each token, and a last one of zeros for `ANY_TOKEN`."""
        return F.pad(F.embedding_bag(self.parts, self.vectors, mode="sum"), (0, 0, 0, 1))


def _parts(own: Language) -> Tensor:
    columns = [np.arange(own.token_count)]
    for sound in zip(*map(sounds, corpus.syllable_numbers()), strict=True) if own.name == "nom" else ():
        columns.append(columns[-1].max() + 1 + np.unique(sound, return_inverse=True)[1])
    return torch.from_numpy(np.column_stack(columns))


class Network(nn.Module):
    """What `nomread.language.neighbours` runs. Layers named `head` are left to Adam."""

    def __init__(self, parts: Tensor) -> None:
        super().__init__()
        self.head_seen, self.head_expected = Embedding(parts, _SEEN), Embedding(parts, _EXPECTED)
        inputs = len(OFFSETS) * _SEEN + len(PAUSE_OFFSETS)
        self.layers = nn.ModuleList(
            nn.Linear(*shape) for shape in ((inputs, _HIDDEN), (_HIDDEN, _HIDDEN), (_HIDDEN, _EXPECTED))
        )

    def forward(self, around: Tensor, pauses: Tensor) -> Tensor:
        seen = self.head_seen()
        hidden = self.layers[0](torch.cat([F.embedding(around % len(seen), seen).flatten(-2), pauses], -1)).relu()
        return self.layers[2](hidden + self.layers[1](hidden).relu()) / 2  # type: ignore[no-any-return]

    def arrays(self) -> dict[str, NDArray[np.generic]]:
        matrices, arrays = {"seen": self.head_seen(), "expected": self.head_expected() / 2}, {}
        for number, layer in enumerate(self.layers):
            assert isinstance(layer, nn.Linear)
            matrices[f"layer{number}"], arrays[f"bias{number}"] = layer.weight, layer.bias
        for name, matrix in matrices.items():
            arrays[f"{name}_scales"] = scales = matrix.abs().amax(1) / 127 + 1e-12
            arrays[name] = (matrix / scales[:, None]).round().to(torch.int8)
        return {name: array.detach().cpu().numpy() for name, array in arrays.items()}


class Source:
    """Draws places from one text, and rival tokens from that text's own vocabulary."""

    def __init__(self, text: Text, token_count: int, held_out: int) -> None:
        self._tokens = torch.from_numpy(np.pad(text.tokens, REACH, constant_values=ANY_TOKEN)).long()
        self._pauses = torch.from_numpy(np.pad(text.pauses >= (STOP if text.is_verse else 1), REACH)).float()
        self._is_verse = text.is_verse
        known = torch.nonzero(self._tokens != ANY_TOKEN)[:, 0]
        self.places, self.held_out = known[: len(known) - held_out], known[len(known) - held_out :]
        counts = torch.bincount(self._tokens[self.places], minlength=token_count) + 0.05
        # Rare rivals are drawn more often than they occur. The offsets undo that, so the scores are log lifts.
        self._rival_shares, self._offsets = counts.sqrt(), counts.log() / 2

    def examples(self, places: Tensor, noisy: bool = True) -> dict[str, Tensor]:
        around = self._tokens[places[:, None] + torch.tensor(OFFSETS)]
        pauses = self._pauses[places[:, None] + torch.tensor(PAUSE_OFFSETS)]
        if noisy:
            around[torch.rand(around.shape) < _HIDDEN_NEIGHBOURS] = ANY_TOKEN
            if not self._is_verse:
                pauses = (torch.rand(pauses.shape) < _FALSE_PAUSES + _PAUSES_KEPT * pauses).float()
        tokens = torch.cat([self._tokens[places], torch.multinomial(self._rival_shares, _RIVALS, replacement=True)])
        return {"around": around, "pauses": pauses, "tokens": tokens, "offsets": self._offsets[tokens]}

    def draw(self) -> dict[str, Tensor]:
        return self.examples(self.places[torch.randint(len(self.places), (_PLACES_IN_A_TEXT,))])


def _loss(model: Network, examples: list[dict[str, Tensor]]) -> Tensor:
    """The cross-entropy of each true token among its text's rivals."""
    batch = {key: torch.stack([own[key] for own in examples]).to(DEVICE) for key in examples[0]}
    vectors = F.embedding(batch["tokens"], model.head_expected())
    with half_precision():
        expected = model(batch["around"], batch["pauses"])
        rivals = expected @ vectors[:, -_RIVALS:].mT
    true = (expected * vectors[:, :-_RIVALS]).sum(-1) + batch["offsets"][:, :-_RIVALS]
    rival = (rivals + batch["offsets"][:, None, -_RIVALS:]).logsumexp(-1)
    return F.softplus(rival - true).mean()


def main() -> None:
    arguments = stage_parser(__doc__, subjects=("nom", "han")).parse_args()
    own = language(arguments.subject)
    torch.manual_seed(0)
    weights, model = fit_weights(own), Network(_parts(own)).to(DEVICE)
    held_out = {text.name: min(_HELD_OUT, len(text.tokens) // 6) * (text.name in own.old_texts) for text in own.texts}
    sources = {text.name: Source(text, own.token_count, held_out[text.name]) for text in own.texts}
    shares = torch.tensor(
        [len(s.places) ** _SIZE_POWER * weights[name] ** _WEIGHT_POWER for name, s in sources.items()]
    )
    drawn_from = list(sources.values())

    def losses() -> dict[str, Tensor]:
        chosen = torch.multinomial(shares, _TEXTS_IN_A_STEP, replacement=True).tolist()
        return {"loss": _loss(model, [drawn_from[number].draw() for number in chosen])}

    def validate() -> dict[str, float]:
        held = {name: sources[name].examples(sources[name].held_out, noisy=False) for name in own.old_texts}
        return {name: _loss(model, [examples]).item() for name, examples in held.items()}

    name = f"{own.name}-neighbours"
    train(name, model, losses, arguments, adam_rate=0.01, validate=validate)
    np.savez(in_folder(DICTIONARIES, f"{name}.npz"), allow_pickle=False, version=FORMAT_VERSION, **model.arrays())


if __name__ == "__main__":
    main()
