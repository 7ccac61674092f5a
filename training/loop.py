"""What the two networks share: layers, the optimiser and the resumable training loop."""

import argparse
import time
from collections.abc import Callable, Iterable

import numpy as np
import torch
from torch import Tensor, nn

from training.sources import CHECKPOINTS, cached, in_folder

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_CHECKPOINT_SECONDS = 30
_VALIDATION_STEPS = 2000
_MOST_INPUTS = 2
"""A layer with no more channels than this is a network's first, and is left to Adam."""
_HAS_BFLOAT16 = DEVICE.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))


torch.backends.cudnn.benchmark = torch.backends.cuda.matmul.allow_tf32 = True


def half_precision() -> torch.autocast:
    """Doubles the speed where the processor has bfloat16. Elsewhere it would be emulated, so it is off."""
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=_HAS_BFLOAT16)


def convolution(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(True),
    )


class Residual(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__(convolution(width, width), convolution(width, width))

    def forward(self, maps: Tensor) -> Tensor:
        return maps + self[1](self[0](maps))  # type: ignore[no-any-return]


class Muon:
    """Momentum whose step is orthogonalised (Jordan et al., 2024), which suits short training runs."""

    def __init__(self, weights: Iterable[Tensor]) -> None:
        self.momenta = {weight: torch.zeros_like(weight) for weight in weights}

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, momentum in self.momenta.items():
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 0.1)
            step = weight.grad.lerp(momentum, 0.9).reshape(len(weight), -1)
            step /= step.norm() + 1e-7
            with half_precision():
                for _ in range(4):  # Newton-Schulz iteration
                    gram = step @ step.T
                    step = step.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            # Fixing the norm fixes the effective rate. Batch normalisation, or an embedding, then sets the scale.
            weight.mul_(len(weight) ** 0.5 / weight.norm()).sub_(step.view(weight.shape), alpha=rate)


def stage_parser(description: str | None, subjects: tuple[str, ...] = ()) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    if subjects:
        parser.add_argument("subject", choices=subjects)
    parser.add_argument("stage", type=int, help="1 starts afresh; a later one from the one before, or the kept one")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=1.0, help="peak learning rate, as a share of the usual one")
    parser.add_argument("--final-rate", type=float, default=0.02, help="last learning rate, as a share of the peak")
    return parser


def restore(model: nn.Module, name: str, stage: int) -> int:
    """Load a stage's checkpoint into `model`, and return the number of steps that it has taken."""
    state = torch.load(cached(f"{name}-{stage}.pt"), map_location=DEVICE, weights_only=True)
    model.load_state_dict(state["weights"])
    return int(state["step"])


def keep(model: nn.Module, name: str) -> None:
    """Write the checkpoint that stays in git, in half precision. What the model can work out again is left out."""
    weights = {
        key: value.cpu().half().numpy() for key, value in model.state_dict().items() if value.is_floating_point()
    }
    np.savez_compressed(in_folder(CHECKPOINTS, f"{name}.npz"), allow_pickle=False, **weights)


def restore_kept(model: nn.Module, name: str) -> None:
    with np.load(CHECKPOINTS / f"{name}.npz") as arrays:
        model.load_state_dict(model.state_dict() | {key: torch.from_numpy(arrays[key]) for key in arrays})


def train(
    name: str,
    model: nn.Module,
    losses: Callable[[], dict[str, Tensor]],
    arguments: argparse.Namespace,
    adam_rate: float,
    validate: Callable[[], dict[str, float]] = dict,
) -> None:
    """Run one stage, from where it stopped if it was interrupted. `validate` gives figures on held-out pages."""
    checkpoint, start = cached(f"{name}-{arguments.stage}.pt"), 0
    if checkpoint.exists():
        start = restore(model, name, arguments.stage)
    elif cached(f"{name}-{arguments.stage - 1}.pt").exists():
        restore(model, name, arguments.stage - 1)
    elif arguments.stage > 1:
        restore_kept(model, name)
    torch.manual_seed(1_000_000 * arguments.stage + start)
    inner = {
        w
        for key, w in model.named_parameters()
        if w.ndim > 1 and w.shape[1] > _MOST_INPUTS and not key.startswith("head")
    }
    muon = Muon(inner)
    adam = torch.optim.AdamW([w for w in model.parameters() if w not in inner], weight_decay=0.02, fused=True)
    model.train()
    totals: dict[str, Tensor] = {}  # read seldom, since reading one makes the processor wait for a GPU
    began = saved_at = time.monotonic()
    saved_step = start
    for step in range(start + 1, arguments.steps + 1):
        decay = min(1.0, arguments.final_rate + (1 - step / arguments.steps) / 0.75)
        rate = arguments.rate * min(1.0, (step - start) / 30) * decay
        adam.param_groups[0]["lr"] = adam_rate * rate
        model.zero_grad()
        parts = losses()
        torch.stack(list(parts.values())).sum().backward()  # type: ignore[no-untyped-call]
        muon.step(0.03 * rate)
        adam.step()
        totals = {key: totals.get(key, 0) + part.detach() for key, part in parts.items()}
        if time.monotonic() - saved_at > _CHECKPOINT_SECONDS or step == arguments.steps:
            torch.save({"weights": model.state_dict(), "step": step}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report = " ".join(f"{key} {total / (step - saved_step):.3f}" for key, total in totals.items())
            print(f"{name} step {step}: {report} ({time.monotonic() - began:.0f} s)", flush=True)
            totals, saved_at, saved_step = {}, time.monotonic(), step
        if step % _VALIDATION_STEPS == 0 or step == arguments.steps:
            model.eval()
            with torch.no_grad():
                print(f"{name} held out:", *(f"{key} {figure:.4f}" for key, figure in validate().items()), flush=True)
            model.train()
    keep(model, name)
