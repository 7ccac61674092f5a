"""Phase 1: a real-coded genetic algorithm. A population has a row of genes, from -1 to 1, for each member."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from nomread.gann.perceptron import Floats
from nomread.gann.settings import GeneticSettings


def random_genes(shape: tuple[int, ...], rng: Generator) -> Floats:
    return rng.random(shape, np.float32) * 2 - 1


def select(errors: Floats, count: int, method: str, rng: Generator) -> NDArray[np.intp]:
    """The rows of `count` parents."""
    if method == "tournament":
        first, second = rng.integers(len(errors), size=(2, count))
        return np.asarray(np.where(errors[first] <= errors[second], first, second))
    fitness = 1 / (errors.astype(float) + 1e-12)
    if method == "above-average":
        return rng.choice(np.flatnonzero(fitness >= min(fitness.mean(), fitness.max())), count)
    return rng.choice(len(errors), count, p=fitness / fitness.sum())


def cross(fitter: Floats, other: Floats, method: str, alpha: float, rng: Generator) -> Floats:
    """One child for each pair of parents. Every method puts each gene somewhere on the line through the parents'."""
    count, length = fitter.shape
    if method in ("one-point", "two-point"):
        cuts = rng.integers(1, max(2, length), (1 if method == "one-point" else 2, count, 1))
        swapped = np.logical_xor.reduce(np.arange(length) >= cuts) ^ (rng.random((count, 1)) < 0.5)
        return np.where(swapped, other, fitter)
    if method == "mask":
        return np.where(rng.random(fitter.shape, np.float32) < 0.5, other, fitter)
    if method == "blx":
        towards_other = rng.random(fitter.shape, np.float32) * (1 + 2 * alpha) - alpha
    else:  # arithmetic lies between the parents; heuristic lies beyond the fitter one
        towards_other = rng.random((count, 1), np.float32) * (1 if method == "arithmetic" else -1)
    return np.asarray(np.clip(fitter + towards_other * (other - fitter), -1, 1))


def mutate(children: Floats, method: str, rate: float, progress: float, rng: Generator) -> None:
    """Change one gene in each of a `rate` share of the children. `progress` runs from 0 to 1 over the generations."""
    rows = np.flatnonzero(rng.random(len(children)) < rate)
    genes = (rows, rng.integers(children.shape[1], size=len(rows)))
    bounds = rng.choice([-1.0, 1.0], len(rows))
    if method == "uniform":
        children[genes] = random_genes(rows.shape, rng)
    elif method == "boundary":
        children[genes] = bounds
    else:  # non-uniform: steps towards a bound that shrink as the run goes on
        children[genes] += (bounds - children[genes]) * (1 - rng.random(len(rows)) ** (1 - progress) ** 2)


def evolve(
    errors_of: Callable[[Floats], Floats], length: int, settings: GeneticSettings, rng: Generator
) -> Iterator[tuple[Floats, float]]:
    """The best genes and their error: in the random population, then after each generation."""
    population = random_genes((settings.population, length), rng)
    errors = errors_of(population)
    for generation in range(settings.generations + 1):
        best = int(errors.argmin())
        yield population[best], float(errors[best])
        if generation == settings.generations:
            return
        first, second = select(errors, 2 * (len(errors) - 1), settings.selection, rng).reshape(2, -1)
        fitter, other = np.where(errors[first] <= errors[second], (first, second), (second, first))
        children, crossed = population[first], rng.random(len(first)) < settings.crossover_rate
        children[crossed] = cross(
            population[fitter[crossed]], population[other[crossed]], settings.crossover, settings.alpha, rng
        )
        mutate(children, settings.mutation, settings.mutation_rate, generation / settings.generations, rng)
        population = np.concatenate([population[best : best + 1], children])
        errors = np.concatenate([errors[best : best + 1], errors_of(children)])
