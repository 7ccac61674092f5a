"""The trainer, its operators, its settings and its models."""

import json
import shutil
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from conftest import ROOT, VERSE, error_rate, optional, read_one, run, true_text
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

import nomread
from nomread.gann import genetic
from nomread.gann.model import rank
from nomread.gann.perceptron import Perceptron
from nomread.gann.quick_layer import QuickLayer, fits, rounded
from nomread.gann.settings import GeneticSettings, parse_settings
from nomread.gann.trainer import accuracy, hold_back, train
from nomread.stages.models import classifier

CROSSOVERS = ["one-point", "two-point", "mask", "arithmetic", "heuristic", "blx"]
MUTATIONS = ["uniform", "boundary", "non-uniform"]
SELECTIONS = ["roulette", "tournament", "above-average"]


def blobs():
    rng = np.random.default_rng(0)
    labels = np.arange(240) % 4
    return (np.eye(4, 8)[labels] * 3 + rng.normal(0, 0.6, (240, 8))).astype(np.float32), labels


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize(("loss", "outputs"), [("squared", 3), ("cross-entropy", 3), ("squared", 1)])
def test_gradients_match_finite_differences(activation, loss, outputs):
    rng = np.random.default_rng(0)
    network = Perceptron([rng.normal(size=(a + 1, b)) for a, b in pairwise([4, 5, 4, outputs])], 3, activation, loss)
    inputs, labels = rng.normal(size=(6, 4)), np.arange(6) % 3
    error, gradients = network.gradients(inputs, labels)
    for layer, gradient in zip(network.layers, gradients, strict=True):
        for index in np.ndindex(layer.shape):
            layer[index] += 1e-6
            assert (network.error(inputs, labels) - error) / 1e-6 == pytest.approx(gradient[index], abs=1e-4)
            layer[index] -= 1e-6


@pytest.mark.parametrize(("selection", "crossover", "mutation"), list(product(SELECTIONS, CROSSOVERS, MUTATIONS)))
def test_evolution_improves_and_never_loses_its_best(selection, crossover, mutation):
    settings = GeneticSettings(
        population=30, generations=40, selection=selection, crossover=crossover, mutation=mutation
    )
    steps = list(
        genetic.evolve(lambda genes: np.square(genes - 0.3).sum(axis=1), 8, settings, np.random.default_rng(0))
    )
    errors = [error for _, error in steps]
    assert errors == sorted(errors, reverse=True) and errors[-1] < errors[0]
    assert all(np.abs(genes).max() <= 1 for genes, _ in steps)


@given(st.integers(0, 1000))
def test_each_crossover_puts_children_where_it_should(seed):
    rng, fitter, other = (
        np.random.default_rng(seed),
        np.full((20, 30), 0.1, np.float32),
        np.full((20, 30), 0.3, np.float32),
    )
    child = {method: genetic.cross(fitter, other, method, 0.5, rng) for method in CROSSOVERS}
    changes = {method: (np.diff(genes) != 0).sum(axis=1) for method, genes in child.items()}
    assert (changes["one-point"] == 1).all() and changes["two-point"].max() == 2 and changes["mask"].max() > 2
    for method, low, high in (("mask", 0.1, 0.3), ("arithmetic", 0.1, 0.3), ("heuristic", -0.1, 0.1), ("blx", 0, 0.4)):
        assert low - 1e-6 <= child[method].min() < child[method].max() <= high + 1e-6
    assert child["blx"].min() < 0.1 and child["blx"].max() > 0.3


def test_selection_and_mutation():
    rng, errors = np.random.default_rng(0), np.array([1, 2, 4, 4], np.float32)
    for method, expected in (
        ("roulette", [4, 2, 1, 1]),
        ("tournament", [3.5, 2.5, 1, 1]),
        ("above-average", [4, 4, 0, 0]),
    ):
        assert np.bincount(genetic.select(errors, 8000, method, rng), minlength=4) / 1000 == pytest.approx(
            expected, abs=0.2
        )
    sizes = {}
    for method, progress in (("boundary", 0), ("non-uniform", 0), ("non-uniform", 0.9)):
        genetic.mutate(genes := np.zeros((2000, 5), np.float32), method, 0.1, progress, rng)
        assert 150 < np.count_nonzero(genes) == genes.any(axis=1).sum() < 250
        sizes[method, progress] = np.abs(genes[genes != 0]).mean()
    assert sizes["non-uniform", 0.9] < 0.1 < sizes["non-uniform", 0] < sizes["boundary", 0] == 1


@pytest.mark.parametrize(("method", "evolve"), list(product(["momentum", "rprop", "adam"], ["all", "hidden"])))
def test_every_rule_learns_and_a_seed_repeats(method, evolve):
    descent = {"method": method, "learning_rate": 0.02, "target_error": 0.02, "epochs": 500}
    settings = parse_settings({"network": {"hidden": [10, 10]}, "genetic": {"evolve": evolve}, "descent": descent})
    (network, history), (_, again) = train(*blobs(), settings), train(*blobs(), settings)
    assert accuracy(network, *blobs()) > 0.98 and history.stopped_by == "the target error" and history == again


def test_validation_stops_training_and_keeps_the_best_epoch():
    inputs, labels = blobs()
    wrong = (inputs, (labels + 1) % 4)
    network, history = train(
        inputs, labels, parse_settings({"genetic": {"evolve": "all"}, "descent": {"patience": 3}}), wrong
    )
    assert history.stopped_by == "no gain in validation"
    assert network.error(*wrong) == pytest.approx(min(history.validation))


def test_connections_evolve_and_stay_cut():
    table = {"connections": True, "connection_cost": 3.0, "generations": 40, "population": 30}
    network, _ = train(*blobs(), parse_settings({"network": {"hidden": [8]}, "genetic": table}))
    assert (network.layers[0][:-1] == 0).mean() > 0.6 and accuracy(network, *blobs()) > 0.95


def test_handwritten_digits():
    optional("sklearn")
    from sklearn.datasets import load_digits

    pixels, labels = load_digits(return_X_y=True)
    inputs = (pixels / 8 - 1).astype(np.float32)
    kept, held = hold_back(labels, 0.25, np.random.default_rng(0))
    network, _ = train(inputs[kept], labels[kept], parse_settings({}))
    print(f"digits held out: {accuracy(network, inputs[held], labels[held]):.2%}")
    assert accuracy(network, inputs[held], labels[held]) >= 0.97


@given(st.integers(0, 1000))
def test_ranking_is_the_softmax(seed):
    logits = np.random.default_rng(seed).normal(0, 3, (5, 30)).astype(np.float32)
    for row, ranked in zip(logits, rank(logits, [str(n) for n in range(30)], 3), strict=True):
        chances = np.exp(row) / np.exp(row).sum()
        assert [int(text) for text, _ in ranked] == np.argsort(-row)[: len(ranked)].tolist()
        assert ranked[0].confidence == pytest.approx(chances.max(), abs=1e-3)


@pytest.mark.parametrize("features", ["learned", "gradient", "grid"])
def test_a_trained_model_reads_its_book(glyph_folder, tmp_path, features):
    (tmp_path / "s.toml").write_text(
        f'\ufefffeatures = "{features}"\r\n[network]\r\nhidden = [96]\r\n', encoding="utf-8", newline=""
    )
    run("train", glyph_folder, "-o", tmp_path / "model", "--settings", tmp_path / "s.toml")
    assert error_rate(true_text(VERSE), read_one(VERSE, model=tmp_path / "model")) < (
        0.5 if features == "grid" else 0.1
    )
    assert len(etree.parse(tmp_path / "model/training.svg").findall(".//{*}polyline")) == 3
    assert "already holds a model" in run("train", glyph_folder, "-o", tmp_path / "model", status=2).stderr


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"genetic": {"populaton": 5}}, "genetic.populaton: no such setting"),
        ({"genetic": {"crossover": "blend"}}, "'blx'"),
        ({"descent": {"learning_rate": -1}}, "greater than 0"),
        ({"network": {"hidden": []}}, "network.hidden"),
        ({"network": {"output": "single"}}, "squared"),
        ({"preset": "paper"}, "known: thesis"),
    ],
)
def test_wrong_settings_are_refused(table, message):
    with pytest.raises(nomread.UsageError, match=message):
        parse_settings(table)


def test_the_thesis_preset_can_be_overridden():
    settings = parse_settings({"preset": "thesis", "genetic": {"generations": 5}})
    assert (settings.genetic.population, settings.genetic.generations, settings.descent.learning_rate) == (100, 5, 0.02)


def test_a_version_1_model_opens_and_a_pickle_or_later_version_does_not(tmp_path):
    folder = shutil.copytree(ROOT / "tests/stored/version-1-model", tmp_path / "model")
    crop = np.full((1, 40, 40), 255, np.uint8)
    crop[:, 18:22] = 0
    assert [classifier(folder).classify(c)[0][0].text for c in (crop, crop.transpose(0, 2, 1).copy())] == ["一", "丨"]
    folder = shutil.copytree(folder, tmp_path / "pickled")
    np.savez(folder / "weights.npz", weights0=np.array([{}]))
    with pytest.raises(nomread.InputError, match="pickle"):
        classifier(folder)
    (folder / "model.json").write_text(json.dumps({"format": "nomread-gann", "version": 99}), encoding="utf-8")
    with pytest.raises(nomread.InputError, match="newer nomread"):
        classifier(folder)


def test_a_layer_in_whole_numbers_gives_nearly_the_same_sums_and_is_rounded_only_once():
    rng = np.random.default_rng(0)
    layer, inputs = rng.standard_normal((301, 500), np.float32), rng.standard_normal((9, 300), np.float32)
    layer[:, 7] = 0
    quick, exact = QuickLayer(layer), inputs @ layer[:-1] + layer[-1]
    assert (quick.sums(inputs) - exact).std() < 0.02 * exact.std()
    weights, scales = rounded(layer[:-1])
    assert np.array_equal(rounded(weights * scales)[0], weights)


def test_the_shipped_classifier_fits_the_quick_product():
    assert fits(classifier(None).perceptron.layers[-1])


def test_a_glance_changes_no_character_of_a_clear_page_and_only_a_model_that_has_one_uses_it(tmp_path):
    shipped = classifier(None)
    shipped.save(tmp_path / "with")
    shutil.copytree(tmp_path / "with", tmp_path / "without")
    replace(shipped, glance=None).save(tmp_path / "without")  # over a folder that has the file
    assert classifier(tmp_path / "with").glance == tmp_path / "with/glance.onnx"
    assert classifier(tmp_path / "without").glance is None
    assert read_one(VERSE, model=tmp_path / "with").text == read_one(VERSE, model=tmp_path / "without").text
    damaged = shutil.copytree(tmp_path / "with", tmp_path / "damaged")
    (damaged / "glance.onnx").write_bytes(b"not a network")
    with pytest.raises(nomread.InputError, match="not a nomread model"):
        classifier(damaged)


def test_a_glyph_that_is_not_much_like_any_class_is_doubtful():
    logits = np.array([[20, 8, 0], [10, -2, 0]], np.float32)
    assert [round(own[0].confidence, 2) for own in rank(logits, "天地人", 2)] == [1, 1]
    assert [round(own[0].confidence, 2) for own in rank(logits, "天地人", 2, unknown=10)] == [1, 0.5]
