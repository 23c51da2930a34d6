"""One policy and its critic, improved a round of self-play at a time."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from cayenne.engine.neural import network
from cayenne.engine.play.position import MOST_CHOICES, SIZE
from cayenne.engine.play.random_numbers import new_rng
from cayenne.lab.training import losses
from cayenne.lab.training.model import TorchNetwork
from cayenne.lab.training.selfplay import empty_decisions, self_play

DEALS_A_ROUND = 512
# Decisions a pass: few enough that a layer's numbers stay in the processor's cache.
_PASS = 1024


@dataclass(frozen=True)
class Recipe:
    """A pair is a setting's value at the start and at the end."""

    width: int = 128
    blocks: int = 4
    rate: float = 3e-3
    passes_a_step: int = 2
    #: What a unit of entropy is worth, in tricks.
    temperature: tuple[float, float] = (0.04, 0.008)
    trace: float = 0.8
    trust: tuple[float, float] = (0.5, 0.9)
    #: Of the seats, those that a stranger takes.
    stranger_share: float = 0.1


#: For weights that play well already: small steps on large batches, which add little noise.
GOING_ON = Recipe(rate=4e-4, passes_a_step=4, temperature=(0.014, 0.012), trust=(0.8, 0.9))


def rate_at(peak: float, progress: float) -> float:
    """Hold the rate for the first third, then take it down to nothing."""
    return peak * min(1.0, 1.5 * (1 - progress))


class Learner:
    def __init__(self, recipe: Recipe, at_null: bool, seed: int) -> None:
        self.recipe, self.at_null, self.seed = recipe, at_null, seed
        self.policy = TorchNetwork(recipe.width, recipe.blocks, seed)
        self.critic = TorchNetwork(recipe.width, recipe.blocks, seed + 1)
        self._decisions = empty_decisions(DEALS_A_ROUND)

    def learn(self, round_number: int, progress: float) -> dict[str, float]:
        """Play a round and learn from it once. `progress` runs from 0 to 1 over the training."""
        recipe, decisions = self.recipe, self._decisions
        generator = np.random.default_rng([self.seed, self.at_null, round_number])
        count = self_play(
            network.build(self.policy.arrays()),
            network.build(self.critic.arrays()),
            new_rng(int(generator.integers(2**63))),
            self.at_null,
            recipe.trace,
            recipe.stranger_share,
            decisions,
            (
                np.zeros(SIZE, np.int64),
                np.zeros(SIZE, np.int64),
                np.zeros(MOST_CHOICES, np.float32),
            ),
        )
        rate = rate_at(recipe.rate, progress) * min(1.0, (round_number + 1) / 8)
        policy_slopes = partial(
            losses.policy_slopes,
            temperature=float(np.interp(progress, (0, 1), recipe.temperature)),
            trust=float(np.interp(progress, (0, 1), recipe.trust)),
        )
        step_size = recipe.passes_a_step * _PASS
        order = generator.permutation(count)[: count - count % step_size]
        figures = []
        for step in order.reshape(-1, recipe.passes_a_step, _PASS):
            for rows in step:
                of_policy = self.policy.accumulate(
                    losses.describe(decisions, rows, False), partial(policy_slopes, decisions, rows)
                )
                of_critic = self.critic.accumulate(
                    losses.describe(decisions, rows, True),
                    partial(losses.critic_slopes, decisions, rows),
                )
                figures.append(of_policy + of_critic)
            self.policy.step(rate)
            self.critic.step(rate)
        names = ("entropy", "belief_accuracy", "unusual_cards", "critic_error")
        return dict(zip(names, np.mean(figures, axis=0).tolist(), strict=True))
