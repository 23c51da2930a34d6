"""A whole training: four stages, each resumed where it stopped."""

import hashlib
import io
import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from cayenne.bots import weights
from cayenne.bots.chances import TABULATED_RULES, table_name
from cayenne.engine.neural import network
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.engine.play.random_numbers import new_rng
from cayenne.lab.training import chances, forecaster
from cayenne.lab.training.learner import DEALS_A_ROUND, GOING_ON, Learner, Recipe, rate_at
from cayenne.lab.training.model import TorchNetwork
from cayenne.rules import CayenneError

#: Opens a progress bar, given a stage's name, its steps, and the steps already done.
Progress = Callable[[str, int, int], AbstractContextManager[Callable[[int], None]]]

_ROUNDS_A_CHECKPOINT = 64
_CHECKPOINT_VERSION = 1
_GIVEN_DEALS = 2_000_000


@dataclass(frozen=True)
class TrainingPlan:
    deals: int
    null_deals: int
    seed: int
    #: A folder of weights to go on from.
    start: Path | None = None

    @property
    def _experience(self) -> int:
        """Good critics deserve a long fit, and given weights are taken to be good."""
        return max(self.deals, _GIVEN_DEALS) if self.start else self.deals

    @property
    def forecast_steps(self) -> int:
        return min(max(self._experience // 1000, 1), 2000)

    @property
    def survey_deals(self) -> int:
        return min(max(self._experience // 100, 16), 6000)


def _replace(path: Path, data: bytes) -> None:
    """Write beside the file, then swap, so that an interruption leaves the old one whole."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def _save(folder: Path, name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    _replace(folder / f"{name}.npz", buffer.getvalue())


def _save_model(folder: Path, name: str, model: TorchNetwork) -> None:
    layers = {key: array.astype(np.float16) for key, array in model.arrays().items()}
    _save(folder, name, {**layers, weights.VERSION_KEY: np.array(FEATURES_VERSION)})


def _save_players(folder: Path, prefix: str, learner: Learner) -> None:
    _save_model(folder, f"{prefix}policy", learner.policy)
    _save_model(folder, f"{prefix}critic", learner.critic)


def _load(folder: Path, name: str) -> network.Network:
    return network.build(weights.read_layers(folder / f"{name}.npz"))


def _resume(path: Path, learner: Learner, settings: Mapping[str, object]) -> int:
    """Restore a checkpoint, if there is one, and return the rounds that it holds."""
    if not path.exists():
        return 0
    try:
        saved = torch.load(path, map_location=learner.policy.device, weights_only=True)
        weights.check_version(saved.get(weights.VERSION_KEY, weights.FIRST_VERSION), path)
        if saved["settings"] == settings:
            learner.policy.restore(saved["policy"])
            learner.critic.restore(saved["critic"])
            return int(saved["rounds"])
    except CayenneError:
        raise
    except Exception as error:
        raise CayenneError("train.damaged", path=path) from error
    raise CayenneError("train.other_settings", path=path)


def _going_on(start: Path, prefix: str, at_null: bool, seed: int) -> tuple[Learner, str]:
    """A learner that has the given weights, and a digest of them."""
    paths = [start / f"{prefix}{name}.npz" for name in ("policy", "critic")]
    policy, critic = map(weights.read_layers, paths)
    try:
        recipe = replace(GOING_ON, width=len(policy["0.bias"]), blocks=len(policy) // 3 - 2)
        learner = Learner(recipe, at_null, seed)
        learner.policy.set_arrays(policy)
        learner.critic.set_arrays(critic)
    except (KeyError, RuntimeError) as error:
        raise CayenneError("train.not_networks", folder=start) from error
    return learner, hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def learn_to_play(
    folder: Path,
    at_null: bool,
    deals: int,
    seed: int,
    progress: Progress,
    start: Path | None = None,
) -> None:
    prefix, rounds = "null_" if at_null else "", -(-deals // DEALS_A_ROUND)
    settings: dict[str, object] = {"version": _CHECKPOINT_VERSION, "rounds": rounds, "seed": seed}
    if start is None:
        learner = Learner(Recipe(), at_null, seed)
    else:
        learner, settings["start"] = _going_on(start, prefix, at_null, seed)
    path = folder / f"{prefix}checkpoint.pt"
    done = _resume(path, learner, settings)
    if rounds == 0:
        _save_players(folder, prefix, learner)
        return
    with progress(f"{prefix}play", rounds, done) as advance:
        while done < rounds:
            figures = learner.learn(done, done / rounds)
            done += 1
            advance(1)
            if done % _ROUNDS_A_CHECKPOINT and done < rounds:
                continue
            _save_players(folder, prefix, learner)
            buffer = io.BytesIO()
            states = {"policy": learner.policy.state(), "critic": learner.critic.state()}
            facts = {"settings": settings, "rounds": done, weights.VERSION_KEY: FEATURES_VERSION}
            torch.save(facts | states, buffer)
            _replace(path, buffer.getvalue())
            with (folder / f"{prefix}log.jsonl").open("a") as log:
                print(json.dumps({"deals": done * DEALS_A_ROUND, **figures}), file=log)


def learn_to_declare(folder: Path, plan: TrainingPlan, progress: Progress) -> None:
    critics = _load(folder, "critic"), _load(folder, "null_critic")
    rng, steps = new_rng(plan.seed), plan.forecast_steps
    model = TorchNetwork(forecaster.WIDTH, forecaster.BLOCKS, plan.seed)
    with progress("forecast", steps, 0) as advance:
        for step in range(steps):
            forecaster.teach(model, critics, rng, rate_at(forecaster.RATE, step / steps))
            advance(1)
    _save_model(folder, "forecast", model)

    prospects = chances.survey(_load(folder, "forecast"), critics, rng, plan.survey_deals)
    tables = {}
    with progress("chances", len(TABULATED_RULES), 0) as advance:
        for rules in TABULATED_RULES:
            tables[table_name(rules)] = chances.solve(*prospects, rules)
            advance(1)
    _save(folder, "chances", tables)


def train(folder: Path, plan: TrainingPlan, progress: Progress) -> None:
    """Fill a folder with all that `bots.weights` reads."""
    if plan.start is None and not (plan.deals and plan.null_deals):
        raise CayenneError("train.no_deals")
    if plan.start is not None and plan.start.resolve() == folder.resolve():
        raise CayenneError("train.same_folder", folder=folder)
    folder.mkdir(parents=True, exist_ok=True)
    # The matrices are too small to gain from threads.
    torch.set_num_threads(1)
    learn_to_play(folder, False, plan.deals, plan.seed, progress, plan.start)
    learn_to_play(folder, True, plan.null_deals, plan.seed, progress, plan.start)
    learn_to_declare(folder, plan, progress)
