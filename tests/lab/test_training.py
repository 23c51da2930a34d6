"""`cayenne train`. All but the first test need the extra `train`."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from cayenne.bots import weights
from cayenne.bots.chances import TABULATED_RULES
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.lab.training import recipe
from cayenne.rules import CayenneError
from tests.cli.running import run

ROUND = 16
SMALL = ("--deals", 2 * ROUND, "--null-deals", ROUND, "--width", 64, "--depth", 1)
# In CI a missing PyTorch is a failure.
needs_torch = pytest.mark.skipif(
    os.environ.get("CI") != "true" and importlib.util.find_spec("torch") is None,
    reason="the extra `train` is not installed",
)


@pytest.fixture(autouse=True)
def small(monkeypatch):
    """The real recipe, with rounds of a few deals. 64 deals are a long training."""
    for name in ("_SHORT", "_TOUCH_UP", "_FIRST", "_SECOND", "_SECOND_AT_NULL"):
        stage = replace(getattr(recipe, name), deals_a_round=ROUND, batch=256, warm_up_steps=4)
        monkeypatch.setattr(recipe, name, stage)
    monkeypatch.setattr(recipe, "LONG", 4 * ROUND)


@pytest.fixture
def train(monkeypatch):
    """Trains small networks but for the win chances, on a clock that a round moves on by 20 s."""
    from cayenne.lab.training import run as training
    from cayenne.lab.training.device import best_device

    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    learn = training.Learner.learn

    def timed(learner):
        clock.now += 20
        return learn(learner)

    monkeypatch.setattr(training, "time", clock)
    monkeypatch.setattr(training.Learner, "learn", timed)
    monkeypatch.setattr(training, "TABULATED_RULES", ())
    monkeypatch.setattr("cayenne.lab.training.forecaster._DEALS_A_PASS", 8)
    monkeypatch.setattr("cayenne.lab.training.guesses._LOT", 8)
    for fit in ("guess_steps", "forecast_steps", "survey_deals"):
        monkeypatch.setattr(training.TrainingPlan, fit, 2)

    def train(folder, device=None, interrupt_at=None, **options):
        steps = count(1)

        def advance(_):
            if next(steps) == interrupt_at:
                raise KeyboardInterrupt

        size = {} if "start" in options else {"width": 64, "depth": 1}
        plan = {"deals": 6 * ROUND, "null_deals": ROUND, "seed": 1} | size | options
        progress = contextmanager(lambda *_: (yield advance))
        device = device or best_device()
        return training.Training(folder, training.TrainingPlan(**plan), device, progress).run()

    return train


def stored(folder):
    names = ("policy", "critic", "null_policy", "null_critic", "forecast")
    layers = [weights.read_layers(folder / f"{name}.npz") for name in names]
    return np.concatenate([each[key].ravel() for each in layers for key in sorted(each)])


def logged(folder, name="log.jsonl"):
    lines = map(json.loads, (folder / name).read_text().splitlines())
    return [line for line in lines if "entropy" in line]


def refusal(folder, *options):
    result = run("train", folder, *options)
    assert result.code == 2
    return " ".join(result.err.split())


def test_without_pytorch_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "[train]" in refusal(tmp_path)


@pytest.mark.slow
@needs_torch
def test_a_short_training_gives_weights_of_another_size_that_play(tmp_path, monkeypatch):
    # The tables for the other house rules are made in the same way.
    monkeypatch.setattr("cayenne.lab.training.run.TABULATED_RULES", TABULATED_RULES[:1])
    result = run("train", tmp_path, *SMALL)
    assert result.code == 0 and weights.FOLDER_SETTING in result.out
    assert {p.name for p in tmp_path.glob("*.npz")} == {p.name for p in weights.SHIPPED.iterdir()}
    with np.load(tmp_path / "policy.npz") as policy:
        assert policy[weights.VERSION_KEY] == FEATURES_VERSION
        assert policy["2.rows"].shape == (64, 64) and "3.rows" not in policy
    assert [line["deals"] for line in logged(tmp_path, "null_log.jsonl")] == [ROUND]
    arena = ["arena", "expert", "casual", "--rubbers", "1", "--effort", "1", "--jobs", "1"]
    settings = os.environ | {weights.FOLDER_SETTING: str(tmp_path)}
    subprocess.run([sys.executable, "-m", "cayenne", *arena], env=settings, check=True)


@needs_torch
def test_going_on_from_given_weights_keeps_their_manners(tmp_path, train):
    train(tmp_path, start=weights.SHIPPED, deals=ROUND, null_deals=0)

    def change(name):
        return np.abs(np.load(tmp_path / f"{name}.npz")["1.rows"] - weights.layers(name)["1.rows"])

    assert 0 < change("policy").max() < 0.01 and not change("null_policy").any()
    (figures,) = logged(tmp_path)
    # A blind guess among three seats would lose 1.1, and a blind critic about 3.
    assert figures["unusual_cards"] < 0.06
    assert figures["guess_loss"] < 1.02 and figures["critic_error"] < 0.8


@needs_torch
def test_options_that_will_not_do_are_named(tmp_path):
    odd, new = tmp_path / "odd", tmp_path / "new"
    shutil.copytree(weights.SHIPPED, odd)
    shutil.copy(odd / "forecast.npz", odd / "null_critic.npz")
    for options, cause in [
        (("--deals", 0), "--start"),
        (("--start", new), "write over"),
        (("--start", tmp_path / "nowhere"), "policy.npz"),
        (("--start", odd), "same size"),
        (("--start", odd, "--depth", 6), "have a size already"),
        (("--width", 100), "multiple of 64"),
        (("--width", 100, "--lang", "ja"), "64 の倍数"),
        (("--part", 0), "--part"),
    ]:
        assert cause in refusal(new, *options)
    assert not new.exists()


@needs_torch
def test_weights_that_are_not_numbers_stop_it(tmp_path):
    shutil.copytree(weights.SHIPPED, tmp_path / "odd")
    layers = weights.layers("critic")
    np.savez(tmp_path / "odd" / "critic.npz", **layers | {"5.bias": layers["5.bias"] * np.nan})
    assert "finite" in refusal(tmp_path / "new", "--start", tmp_path / "odd")


@pytest.mark.slow
@needs_torch
def test_parts_and_interruptions_lead_to_the_same_weights(tmp_path, train):
    assert train(tmp_path / "whole")
    # Both stages take seven rounds, and a part has time for three.
    assert [train(tmp_path / "parts", part_minutes=1) for _ in range(3)] == [False, False, True]
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "cut", interrupt_at=5)
    assert train(tmp_path / "cut")
    for folder in ("parts", "cut"):
        assert (stored(tmp_path / folder) == stored(tmp_path / "whole")).all()
        assert [line["deals"] for line in logged(tmp_path / folder)] == [3 * ROUND, 6 * ROUND]


@needs_torch
def test_self_play_that_is_short_of_time_plays_fewer_deals(tmp_path, train):
    assert train(tmp_path, deals=4_000_000, null_deals=2_000_000, minutes=1)
    assert logged(tmp_path)[-1]["deals"] == 2 * ROUND
    assert logged(tmp_path, "null_log.jsonl")[-1]["deals"] == ROUND


@needs_torch
def test_a_checkpoint_that_will_not_do_is_named_and_kept(tmp_path, train, monkeypatch):
    train(tmp_path, deals=2 * ROUND)
    for other in (("--seed", 2), ("--width", 128), ("--deals", 1)):
        made_with = f"other settings: --deals {2 * ROUND} --seed 1 --width 64 --depth 1."
        assert made_with in refusal(tmp_path, *SMALL, *other)
    assert f"--null-deals {ROUND} " in refusal(tmp_path, *SMALL, "--null-deals", 1)
    path = tmp_path / "null_checkpoint.pt"
    good = path.read_bytes()
    middle = len(good) // 2
    for damaged in (b"", good[:middle], good[:middle] + b"\xff" * 999 + good[middle + 999 :]):
        path.write_bytes(damaged)
        assert "null_checkpoint.pt is damaged" in refusal(tmp_path, *SMALL)
        assert path.read_bytes() == damaged
    monkeypatch.setattr(weights, "FEATURES_VERSION", FEATURES_VERSION + 1)
    assert "features" in refusal(tmp_path, *SMALL)


@needs_torch
def test_a_checkpoint_of_the_first_version_resumes(tmp_path, train):
    import torch

    layers = {key: torch.tensor(array).float() for key, array in weights.layers("policy").items()}
    network = {"weights": layers, "optimiser": {"state": {}, "param_groups": []}}
    settings = {"version": 1, "rounds": 2, "seed": 1}
    saved = {"settings": settings, "rounds": 1, "policy": network, "critic": network}
    torch.save(saved, tmp_path / "checkpoint.pt")
    with pytest.raises(CayenneError, match="other settings: --deals 1024 "):
        train(tmp_path, deals=2000, width=None, depth=None)
    assert train(tmp_path, deals=512 + ROUND, width=None, depth=None)
    (figures,) = logged(tmp_path)
    assert figures["deals"] == 512 + ROUND and figures["unusual_cards"] < 0.06


@pytest.mark.slow
@needs_torch
def test_it_all_runs_and_resumes_on_a_second_device(tmp_path, train):
    import torch

    from cayenne.lab.training.device import Device
    from tests.lab.pretend_gpu import PLACE, PretendGpu

    options = {"deals": 4_000_000, "null_deals": 1, "minutes": 1}
    gpu = Device(PLACE, torch.bfloat16, torch.float16, 32768, "pretend")
    with PretendGpu():
        with pytest.raises(RuntimeError, match="two devices"):
            gpu.tensor(np.ones(2)) + torch.ones(2)
        assert not train(tmp_path, gpu, part_minutes=0.5, **options)
        assert train(tmp_path, gpu, **options)
    assert logged(tmp_path)[-1]["deals"] == 3 * ROUND and np.isfinite(stored(tmp_path)).all()


@needs_torch
@pytest.mark.parametrize("has_bfloat", [True, False])
def test_a_gpu_is_used_and_bfloat16_is_not_emulated(monkeypatch, has_bfloat):
    import torch

    from cayenne.lab.training.device import best_device

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "H200")
    monkeypatch.setattr(
        torch.cuda,
        "is_bf16_supported",
        lambda including_emulation=True: has_bfloat or including_emulation,
    )
    device = best_device()
    assert (device.place.type, device.gpu_name) == ("cuda", "H200")
    assert device.learning_precision == (torch.bfloat16 if has_bfloat else torch.float32)
