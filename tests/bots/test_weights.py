"""The files of weights, and the version of the features that they name."""

import hashlib

import numpy as np
import pytest

from cayenne.bots import weights
from cayenne.engine.neural import features
from cayenne.engine.neural.network import WORDS
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.engine.play import position as stepper
from cayenne.locales import word
from cayenne.rules import CayenneError, Rubber

NETWORKS = ("policy", "critic", "null_policy", "null_critic", "forecast")
#: What each version shows the networks of a few deals.
FEATURE_DIGESTS = {1: "34e043268f56bace"}


def test_the_weights_are_small_plain_arrays():
    files = list(weights.SHIPPED.iterdir())
    assert sum(path.stat().st_size for path in files) < 3_000_000
    for path in files:
        read = weights.layers if path.stem in NETWORKS else weights.arrays
        assert {array.dtype.kind for array in read(path.stem).values()} == {"f"}


def test_missing_weights_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv(weights.FOLDER_SETTING, str(tmp_path))
    with pytest.raises(CayenneError, match=r"policy\.npz"):
        weights.arrays.__wrapped__("policy")
    with pytest.raises(CayenneError, match=r"policy\.npz"):
        weights.layers("policy")


def test_other_arrays_are_not_taken_for_a_network(tmp_path):
    np.savez(tmp_path / "policy.npz", prices=np.ones(3))
    with pytest.raises(CayenneError, match=r"policy\.npz is not a network"):
        weights.read_layers(tmp_path / "policy.npz")


@pytest.mark.parametrize("name", NETWORKS)
def test_a_shipped_network_names_its_features(name):
    assert weights.arrays(name)[weights.VERSION_KEY] == FEATURES_VERSION


def test_weights_that_name_no_version_are_of_the_first(tmp_path, monkeypatch):
    layers, path = weights.layers("forecast"), tmp_path / "forecast.npz"
    np.savez(path, **layers)
    assert weights.read_layers(path).keys() == layers.keys()
    monkeypatch.setattr(weights, "FEATURES_VERSION", 2)
    with pytest.raises(CayenneError, match=r"version 1 .* version 2"):
        weights.read_layers(path)


@pytest.mark.parametrize(("language", "words"), [("en", "version 7 "), ("ja", "バージョン 7 ")])
def test_weights_for_other_features_are_refused(language, words, tmp_path, monkeypatch):
    np.savez(tmp_path / "policy.npz", **weights.layers("policy"), features_version=7)
    monkeypatch.setenv(weights.FOLDER_SETTING, str(tmp_path))
    with pytest.raises(CayenneError, match=r"policy\.npz") as refusal:
        weights.layers("policy")
    assert words in word(language, refusal.value.reason)


def test_the_features_change_only_with_their_version():
    digest, words = hashlib.sha256(), np.zeros(WORDS, np.int64)
    for seed in range(24):
        position = np.zeros(stepper.SIZE, np.int64)
        position[:4] = Rubber.new(seed=seed).deal.dealt_masks
        stepper.begin(position, seed % 6, seed % 4, seed // 12)
        features.seen_by_declarer(position[0], seed // 12, words)
        digest.update(words)
        while cards := stepper.play_forced(position):
            for describe in (features.seen_by_mover, features.seen_by_critic):
                describe(position, words)
                digest.update(words)
            choices = [card for card in range(52) if cards >> card & 1]
            stepper.play(position, choices[cards % 101 % len(choices)])
    assert digest.hexdigest()[:16] == FEATURE_DIGESTS[FEATURES_VERSION]
