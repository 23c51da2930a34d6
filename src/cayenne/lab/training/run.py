"""A whole training: each game's play and guesses, then the forecast and the win chances."""

import hashlib
import json
import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path

import numpy as np
import torch

from cayenne.bots import weights
from cayenne.bots.chances import TABULATED_RULES, table_name
from cayenne.engine.neural import network
from cayenne.engine.play.random_numbers import new_rng
from cayenne.lab.training import chances, files
from cayenne.lab.training.device import Device
from cayenne.lab.training.forecaster import Forecaster
from cayenne.lab.training.guesses import Guesser
from cayenne.lab.training.learner import Learner
from cayenne.lab.training.model import Arrays, TorchNetwork, first_weights, size_of
from cayenne.lab.training.plan import WIDTH_STEP, TrainingPlan
from cayenne.lab.training.recipe import DEPTH, WIDTH
from cayenne.rules import CayenneError

#: Opens a progress bar, given a stage's name, its steps, and the steps already done.
Progress = Callable[[str, int, int], AbstractContextManager[Callable[[int], None]]]

_SECONDS_A_CHECKPOINT = 60


class _PartOver(Exception):
    pass


class Training:
    def __init__(
        self, folder: Path, plan: TrainingPlan, device: Device, progress: Progress
    ) -> None:
        plan.check(folder)
        self._folder, self._plan, self._device, self._progress = folder, plan, device, progress
        self._ends = time.monotonic() + 60 * (plan.part_minutes or math.inf)
        self._has_saved = False

    def run(self) -> bool:
        """Fill the folder with all that `bots.weights` reads, or return False as a part ends."""
        try:
            # Both first, so that what is wrong at Null is not found an hour late.
            games = [self._resume(at_null) for at_null in (False, True)]
            self._folder.mkdir(parents=True, exist_ok=True)
            for game in games:
                self._learn_game(*game)
            self._learn_to_declare()
        except _PartOver:
            return False
        except torch.cuda.OutOfMemoryError:
            raise CayenneError("train.out_of_memory") from None
        except torch.linalg.LinAlgError:
            raise CayenneError("train.diverged") from None
        return True

    def _path(self, at_null: bool, name: str) -> Path:
        return self._folder / _of_game(at_null, name)

    def _resume(self, at_null: bool) -> tuple[Learner, files.Checkpoint, bool]:
        plan = self._plan
        if plan.start is None:
            width, depth = plan.width or WIDTH, plan.depth or DEPTH
            layers = [first_weights(width, depth, plan.seed + place) for place in range(2)]
            origin = f"{width}x{depth}"
        else:
            layers, origin = _given(plan.start, at_null)
        policy, critic = (TorchNetwork(arrays, self._device) for arrays in layers)
        deals = plan.null_deals if at_null else plan.deals
        learner = Learner(policy, critic, at_null, deals, plan.seed, plan.start is not None)
        settings = {"deals": deals, "seed": plan.seed, "origin": origin}
        checkpoint = files.Checkpoint(self._path(at_null, "checkpoint.pt"), settings)
        return learner, checkpoint, checkpoint.restore(learner)

    def _learn_game(self, learner: Learner, checkpoint: files.Checkpoint, finished: bool) -> None:
        if learner.deals and not finished:
            self._play(learner, checkpoint)
            guesser = Guesser(learner.policy, learner.at_null, self._plan.seed)
            steps = self._plan.guess_steps
            losses = [guesser.learn(step / steps) for step in self._steps("guesses", steps)]
            checkpoint.save(learner, finished=True)
            self._has_saved = True
            self._log(learner, {"fitted_guess_loss": float(np.mean(losses[-1 - steps // 10 :]))})
        self._save_players(learner)

    def _play(self, learner: Learner, checkpoint: files.Checkpoint) -> None:
        stage, saved = _of_game(learner.at_null, "play"), time.monotonic()
        began = saved
        with self._progress(stage, learner.deals, learner.behind) as advance:
            while learner.behind < learner.deals:
                before, figures = learner.behind, learner.learn()
                if not all(map(math.isfinite, figures.values())):
                    raise CayenneError("train.diverged")
                now = time.monotonic()
                due = before + self._plan.deals_due(now - began)
                learner.behind, began = min(max(learner.behind, due), learner.deals), now
                advance(learner.behind - before)
                is_done = learner.behind == learner.deals
                if is_done or now >= min(saved + _SECONDS_A_CHECKPOINT, self._ends):
                    checkpoint.save(learner, finished=False)
                    self._save_players(learner)
                    self._log(learner, figures)
                    saved, self._has_saved = now, True
                    self._mind_the_time()

    def _mind_the_time(self) -> None:
        """A part that has saved nothing goes on, or the next would get no further."""
        if self._has_saved and time.monotonic() >= self._ends:
            raise _PartOver

    def _steps(self, stage: str, count: int) -> Iterator[int]:
        """For a fit that has no checkpoints. If a part ends in it, the next starts it again."""
        with self._progress(stage, count, 0) as advance:
            for step in range(count):
                self._mind_the_time()
                yield step
                advance(1)

    def _save_players(self, learner: Learner) -> None:
        files.save_network(self._path(learner.at_null, "policy.npz"), learner.policy)
        files.save_network(self._path(learner.at_null, "critic.npz"), learner.critic)

    def _log(self, learner: Learner, figures: dict[str, float]) -> None:
        with self._path(learner.at_null, "log.jsonl").open("a") as log:
            print(json.dumps({"deals": learner.played, **figures}), file=log)

    def _load(self, name: str) -> network.Network:
        return network.build(weights.read_layers(self._folder / f"{name}.npz"))

    def _learn_to_declare(self) -> None:
        plan, critics = self._plan, (self._load("critic"), self._load("null_critic"))
        rng, steps = new_rng(plan.seed), plan.forecast_steps
        forecaster = Forecaster(critics, rng, plan.seed, self._device)
        for step in self._steps("forecast", steps):
            forecaster.learn(step / steps)
        files.save_network(self._folder / "forecast.npz", forecaster.model)

        prospects = chances.survey(self._load("forecast"), critics, rng, plan.survey_deals)
        tables = {
            table_name(TABULATED_RULES[step]): chances.solve(*prospects, TABULATED_RULES[step])
            for step in self._steps("chances", len(TABULATED_RULES))
        }
        files.save_arrays(self._folder / "chances.npz", tables)


def _of_game(at_null: bool, name: str) -> str:
    return f"null_{name}" if at_null else name


def _given(start: Path, at_null: bool) -> tuple[list[Arrays], str]:
    """A game's policy and critic from a folder, and a digest of them."""
    paths = [start / _of_game(at_null, name) for name in ("policy.npz", "critic.npz")]
    layers: list[Arrays] = [weights.read_layers(path) for path in paths]
    if not (_is_network(layers[0]) and _shapes(layers[0]) == _shapes(layers[1])):
        raise CayenneError("train.not_networks", folder=start)
    return layers, hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def _shapes(arrays: Arrays) -> dict[str, tuple[int, ...]]:
    return {name: array.shape for name, array in arrays.items()}


def _is_network(arrays: Arrays) -> bool:
    width = np.size(arrays.get("0.bias", ()))
    if width == 0 or width % WIDTH_STEP:
        return False
    return _shapes(arrays) == _shapes(first_weights(*size_of(arrays), seed=0))
