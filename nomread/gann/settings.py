"""Training settings, and the TOML file that holds them. docs/gann.md explains each."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from nomread.document.errors import UsageError
from nomread.document.files import read_toml
from nomread.gann.perceptron import Activation, Loss

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class NetworkSettings(_Section):
    hidden: Annotated[list[Annotated[int, Field(ge=1, le=8192)]], Field(min_length=1)] = [320]
    activation: Activation = "tanh"
    loss: Loss = "cross-entropy"
    output: Literal["per-class", "single"] = "per-class"

    @model_validator(mode="after")
    def _single_output_has_no_distribution(self) -> Self:
        if self.output == "single" and self.loss != "squared":
            raise ValueError('output = "single" needs loss = "squared"')
        return self


class GeneticSettings(_Section):
    evolve: Literal["hidden", "all"] = "hidden"
    population: Annotated[int, Field(ge=2)] = 12
    generations: Annotated[int, Field(ge=0)] = 8
    selection: Literal["roulette", "tournament", "above-average"] = "tournament"
    crossover: Literal["one-point", "two-point", "mask", "arithmetic", "heuristic", "blx"] = "blx"
    crossover_rate: Share = 0.8
    alpha: Annotated[float, Field(ge=0)] = 0.5
    mutation: Literal["uniform", "boundary", "non-uniform"] = "uniform"
    mutation_rate: Share = 0.1
    weight_range: Positive | None = None
    connections: bool = False
    connection_cost: Annotated[float, Field(ge=0)] = 0.01
    sample: Annotated[int, Field(ge=1)] = 1000


class DescentSettings(_Section):
    method: Literal["momentum", "rprop", "adam"] = "adam"
    learning_rate: Positive = 0.001
    momentum: Annotated[float, Field(ge=0, lt=1)] = 0.9
    batch: Annotated[int, Field(ge=1)] = 128
    epochs: Annotated[int, Field(ge=0)] = 100
    target_error: Annotated[float, Field(ge=0)] = 0.001
    patience: Annotated[int, Field(ge=1)] = 10


class TrainingSettings(_Section):
    seed: Annotated[int, Field(ge=0)] = 0
    features: Literal["learned", "gradient", "grid"] = "learned"
    validation: Annotated[float, Field(ge=0, le=0.5)] = 0.1
    seconds: Positive | None = None
    network: NetworkSettings = NetworkSettings()
    genetic: GeneticSettings = GeneticSettings()
    descent: DescentSettings = DescentSettings()

    @model_validator(mode="after")
    def _prototypes_need_a_unit_each(self) -> Self:
        if self.network.output == "single" and self.genetic.evolve != "all":
            raise ValueError('network.output = "single" needs genetic.evolve = "all"')
        return self


PRESETS: dict[str, dict[str, Any]] = {
    "thesis": {
        "features": "grid",
        "validation": 0.0,
        "network": {"hidden": [10, 10, 10], "activation": "sigmoid", "loss": "squared", "output": "single"},
        "genetic": {
            "evolve": "all",
            "population": 100,
            "generations": 1000,
            "crossover": "blx",
            "alpha": 0.5,
            "crossover_rate": 0.8,
            "mutation": "uniform",
            "mutation_rate": 0.1,
            "weight_range": 1.0,
        },
        "descent": {"method": "momentum", "learning_rate": 0.02, "target_error": 0.001, "epochs": 10_000},
    }
}


def parse_settings(table: dict[str, Any], source: object = "settings") -> TrainingSettings:
    """Settings from a table whose keys override those of its `preset`."""
    table = dict(table)
    name = table.pop("preset", None)
    if name is not None and str(name) not in PRESETS:
        raise UsageError(f"{source}: preset: unknown preset {name!r}; known: {', '.join(PRESETS)}")
    for key, preset in PRESETS.get(name, {}).items():
        own = table.setdefault(key, preset)
        if isinstance(own, dict) and isinstance(preset, dict):
            table[key] = preset | own
    try:
        return TrainingSettings.model_validate(table)
    except ValidationError as error:
        faults = [
            ": ".join(filter(None, (".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, "))))
            for fault in error.errors()
        ]
        message = "; ".join(faults).replace("Extra inputs are not permitted", "no such setting")
        raise UsageError(f"{source}: {message}") from None


def load_settings(path: Path) -> TrainingSettings:
    return parse_settings(read_toml(path), path)
