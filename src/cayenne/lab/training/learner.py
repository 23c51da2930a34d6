"""One policy and its critic, improved a round of self-play at a time."""

from functools import partial
from typing import Any

import numpy as np

from cayenne.lab.training import recipe
from cayenne.lab.training.losses import Losses
from cayenne.lab.training.model import TorchNetwork
from cayenne.lab.training.selfplay import self_play
from cayenne.lab.training.soap import Soap
from cayenne.lab.training.tables import Tables


class Learner:
    def __init__(
        self,
        policy: TorchNetwork,
        critic: TorchNetwork,
        at_null: bool,
        deals: int,
        seed: int,
        goes_on: bool,
    ) -> None:
        self.policy, self.critic, self.at_null = policy, critic, at_null
        self.deals, self.seed = deals, seed
        #: Of the deals planned: those played, and those behind, which includes any left out.
        self.played = self.behind = 0
        self._stages = recipe.stages(deals, at_null, goes_on)
        self._begin(0)

    def _begin(self, place: int) -> None:
        self._place, self.stage = place, self._stages[place]
        self._optimiser = Soap(self.policy.stacks + self.critic.stacks, self.stage.steps_a_basis)

    def learn(self) -> dict[str, float]:
        """Play a round, and learn from each of its decisions once. Returns its figures."""
        while self.behind >= self.deals * self.stage.span[1]:
            self._begin(self._place + 1)
        stage, device, optimiser = self.stage, self.policy.device, self._optimiser
        progress = float(np.interp(self.behind / self.deals, stage.span, (0, 1)))
        temperature, trust = (
            float(np.interp(progress, (0, 1), ends)) for ends in (stage.temperature, stage.trust)
        )
        generator = np.random.default_rng([self.seed, self.at_null, self.played])
        deals = min(stage.deals_a_round, self.deals - self.behind)
        decisions = self_play(self.policy, self.critic, Tables(generator, deals, self.at_null))

        losses, count = Losses(self.at_null, temperature, trust), len(decisions.taken)
        batches = device.tensor(generator.permutation(count)).split(stage.batch)
        # A small last batch would take as long a step as the others, with more noise.
        for rows in batches[: max(count // stage.batch, 1)]:
            passes = [decisions.rows(part) for part in rows.split(device.pass_size)]
            slopes = self.policy.slopes(
                [(each.turns.words, partial(losses.of_policy, each)) for each in passes]
            ) + self.critic.slopes(
                [(each.turns.critic_words, partial(losses.of_critic, each)) for each in passes]
            )
            warmth = min(1.0, (optimiser.steps + 1) / stage.warm_up_steps)
            optimiser.step(slopes, warmth * recipe.rate_at(stage.rate, progress))
        self.played += deals
        self.behind += deals
        return losses.figures()

    def _networks(self) -> dict[str, TorchNetwork]:
        return {"policy": self.policy, "critic": self.critic}

    def state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"played": self.played, "behind": self.behind, "stage": self._place}
        for name, network in self._networks().items():
            weights = {key: tensor.cpu() for key, tensor in network.weights().items()}
            state[name] = {"weights": weights}
        return state | {"optimiser": self._optimiser.state()}

    def restore(self, state: dict[str, Any]) -> None:
        """With no optimiser in the state, a fresh one warms up."""
        self.played, self.behind = int(state["played"]), int(state["behind"])
        for name, network in self._networks().items():
            for key, tensor in network.weights().items():
                tensor.copy_(state[name]["weights"][key])
        if "optimiser" in state:
            self._begin(state["stage"])
            self._optimiser.restore(state["optimiser"])
