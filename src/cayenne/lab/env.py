"""Cayenne as a PettingZoo environment, for one deal or a whole rubber."""

import random
from typing import Any, ClassVar

import numpy as np

from cayenne import extras
from cayenne.lab.observation import (
    ACTIONS,
    GREATEST,
    GREATEST_STATE,
    Numbers,
    encode,
    encode_state,
    reward_of_ns,
)
from cayenne.rules import Call, CayenneError, Deal, IllegalAction, Rubber, Rules, Seat, Side, View
from cayenne.rules.arguments import wrong
from cayenne.rules.hands import spell_hand
from cayenne.rules.house import STANDARD_RULES

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(str(extras.missing("rl"))) from error

__all__ = ["ACTIONS", "encode", "env"]


def env(
    *, rubber: bool = False, rules: Rules = STANDARD_RULES, render_mode: str | None = None
) -> AECEnv:
    """An episode is one deal, played for its points, or with `rubber` a whole rubber."""
    return OrderEnforcingWrapper(CayenneEnv(rubber, rules, render_mode))


class CayenneEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "cayenne_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, whole_rubber: bool, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise CayenneError("env.render_mode", text=render_mode)
        if rules.early_stop and not whole_rubber:
            raise CayenneError("env.early_stop")
        self.render_mode = render_mode
        self.possible_agents = [str(seat) for seat in Seat]
        self.action_spaces = {str(seat): spaces.Discrete(len(ACTIONS)) for seat in Seat}
        self.observation_spaces = {
            str(seat): spaces.Dict(
                observation=spaces.Box(0, GREATEST, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for seat in Seat
        }
        self.state_space = spaces.Box(0, GREATEST_STATE, dtype=np.int8)
        self._whole_rubber, self._rules = whole_rubber, rules
        self._seeds = random.Random()

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this episode's deals, and those of the unseeded episodes after it.

        The options `deal` and `contract` give the first deal, as it stands, and its contract.
        """
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(int(seed))
        # A single deal is the first of a rubber, with the score left out of its views.
        self._rubber = self._start(int(seed), options or {})
        self.agents = list(self.possible_agents)
        self.agent_selection = str(self._rubber.turn)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def _start(self, seed: int, options: dict[str, Any]) -> Rubber:
        deal, contract = options.get("deal"), options.get("contract")
        if not isinstance(contract, Call | None) or contract is Call.BRIDGE:
            raise wrong("contract", contract)
        if not isinstance(deal, Deal | None):
            raise wrong("deal", deal)
        rubber = Rubber.new(self._rules, seed=seed, deals=[deal] if deal else [])
        for _, action in deal.history() if deal else ():
            rubber = rubber.apply(action)
            if rubber.finished:
                raise IllegalAction("illegal.deal_over")
        return rubber.apply(contract) if contract else rubber

    def state(self) -> Numbers:
        """The hidden cards too, for a critic that may see everything."""
        deal = self._rubber.deal if self._whole_rubber else self._rubber.deals[0]
        return encode_state(deal, self.view("N"))

    def view(self, agent: str) -> View:
        """What a seat may know, as a bot takes it."""
        seat = Seat.parse(agent)
        if self._whole_rubber:
            return self._rubber.view(seat)
        return self._rubber.deals[0].view(seat, None, self._rules)

    def observe(self, agent: str) -> dict[str, Numbers]:
        return encode(self.view(agent))

    def step(self, action: int | None) -> None:
        """Raises `IllegalAction`, and changes nothing, for an action outside the mask."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_space(self.agent_selection).contains(action):
            raise IllegalAction("env.action", text=repr(action), most=len(ACTIONS) - 1)
        self._rubber = self._rubber.apply(ACTIONS[action])
        reward = None
        if finished := self._rubber.finished:
            reward = reward_of_ns(finished[-1].result, self._rules, self._whole_rubber)
        if reward is None:
            self.agent_selection = str(self._rubber.turn)
        else:
            self.rewards = {str(seat): reward if seat.side is Side.NS else -reward for seat in Seat}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The deal as the seat on turn sees it, in the notation of the API."""
        if self.render_mode is None:
            return None
        view = self.view(self.agent_selection)
        lines = [f"dealer {view.dealer}, cayenne {view.cayenne}"]
        if view.score:
            lines.append("points {}-{}, games {}-{}".format(*view.score.points, *view.score.games))
        lines.append(" ".join(f"{seat}:{action}" for seat, action in view.history()))
        lines.append(f"{view.seat} holds {spell_hand(view.hand)}")
        text = "\n".join(filter(None, lines))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
