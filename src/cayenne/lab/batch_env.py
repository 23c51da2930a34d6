"""Thousands of episodes of the environment in step, for reinforcement learning."""

import secrets
from functools import lru_cache
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cayenne.engine.arrays import Integers, Matrix
from cayenne.engine.batch import seeded
from cayenne.engine.play.position import CONTRACT, NS_TRICKS, TURN
from cayenne.lab import episodes
from cayenne.lab.episodes import BRIDGES, CAYENNE, DEALER, DEALT, GAMES, HONOURS, POINTS, UNDECLARED
from cayenne.lab.observation import ACTIONS, GREATEST, reward_of_ns
from cayenne.rules import (
    CONTRACTS,
    PACK,
    Call,
    CayenneError,
    Deal,
    IllegalAction,
    Outcome,
    Rules,
    Score,
    View,
    score_deal,
)
from cayenne.rules.arguments import wrong
from cayenne.rules.cards import SUITS
from cayenne.rules.house import STANDARD_RULES
from cayenne.rules.seats import SEATS

MOST_EPISODES = 1_000_000
_SIGNS = np.array([1, -1, 1, -1], np.float32)
_SCORE = [POINTS, POINTS + 1, GAMES, GAMES + 1]
_ENDING = [CAYENNE, CONTRACT, NS_TRICKS, HONOURS, *_SCORE]


class BatchEnv:
    """Every array has a row for each episode. One that ends is at once replaced by a new one."""

    def __init__(
        self,
        size: int,
        *,
        rubber: bool = False,
        rules: Rules = STANDARD_RULES,
        seed: int | None = None,
    ) -> None:
        if not isinstance(size, SupportsIndex) or not 1 <= size <= MOST_EPISODES:
            raise CayenneError("batch.size", text=repr(size), most=MOST_EPISODES)
        if not isinstance(rules, Rules):
            raise wrong("rules", rules)
        if rules.early_stop:
            raise CayenneError("batch.early_stop")
        if not isinstance(seed, SupportsIndex | None):
            raise wrong("whole_seed", seed)
        self._whole_rubber, self._rules = rubber, rules
        self._rng = seeded(secrets.randbits(64) if seed is None else int(seed))
        self._rows = np.zeros((size, episodes.SIZE), np.int64)
        self._cards = np.zeros((size, len(PACK)), np.int8)
        episodes.deal(self._rng, self._rows, np.arange(size), np.ones(size, np.bool_))

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def turn(self) -> Integers:
        return self._rows[:, TURN].copy()

    def observe(self) -> dict[str, Matrix[np.int8]]:
        """In each row, `encode` of the view of the seat on turn."""
        seen = np.zeros((len(self), len(GREATEST)), np.int8)
        masks = np.zeros((len(self), len(ACTIONS)), np.int8)
        episodes.observe(self._rows, self._cards, seen, masks)
        return {"observation": seen, "action_mask": masks}

    def random_actions(self) -> Integers:
        """A legal action for each episode, drawn uniformly."""
        return episodes.random_actions(self._rng, self._rows)

    def step(self, actions: ArrayLike) -> tuple[Matrix[np.float32], NDArray[np.bool_]]:
        """Each seat's reward, and whether the episode ended. If any is illegal, none is taken."""
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu" or chosen.shape != (len(self),):
            raise CayenneError("batch.actions", size=len(self))
        chosen = np.ascontiguousarray(chosen, np.int64)
        if (row := episodes.first_illegal(self._rows, chosen)) < len(self):
            raise IllegalAction("batch.illegal_action", row=row, action=int(chosen[row]))
        ended = episodes.act(self._rows, self._cards, chosen)
        rewards, over = np.zeros(len(self), np.float32), np.zeros(len(self), np.bool_)
        if len(ended):
            endings = self._rows[ended][:, _ENDING].tolist()
            scored = np.array([_score(self._whole_rubber, self._rules, *one) for one in endings])
            rewards[ended], over[ended] = scored[:, 0], scored[:, 1]
            self._rows[ended[:, None], _SCORE] = scored[:, 2:]
            episodes.deal(self._rng, self._rows, ended, over[ended])
        return np.outer(rewards, _SIGNS), over

    def deal(self, row: int) -> Deal:
        """One episode's deal in progress, with all four hands."""
        fields = self._rows[row].tolist()
        hands, dealer = fields[DEALT : DEALT + len(SEATS)], SEATS[fields[DEALER]]
        deal = Deal.from_masks(hands, dealer=dealer, cayenne=SUITS[fields[CAYENNE]])
        if fields[BRIDGES]:
            deal = deal.apply(Call.BRIDGE)
        if fields[CONTRACT] != UNDECLARED:
            deal = deal.apply(CONTRACTS[fields[CONTRACT]])
        held = sum(hand.bit_count() for hand in fields[: len(SEATS)])
        for card in self._cards[row, : len(PACK) - held].tolist():
            deal = deal.apply(PACK[card])
        return deal

    def view(self, row: int) -> View:
        """What the seat on turn may know, as a bot takes it."""
        ns, ew, ns_games, ew_games = self._rows[row, _SCORE].tolist()
        score = Score((ns, ew), (ns_games, ew_games)) if self._whole_rubber else None
        return self.deal(row).view(SEATS[self._rows[row, TURN]], score, self._rules)


@lru_cache(maxsize=1 << 16)
def _score(
    whole_rubber: bool,
    rules: Rules,
    cayenne: int,
    contract: int,
    tricks: int,
    honours: int,
    *before: int,
) -> tuple[int, ...]:
    """North–South's reward, whether the episode is over, and the next deal's points and games."""
    outcome = Outcome.of(SUITS[cayenne], CONTRACTS[contract], tricks, honours)
    result = score_deal(Score((before[0], before[1]), (before[2], before[3])), outcome, rules)
    reward = reward_of_ns(result, rules, whole_rubber)
    if reward is None:
        return 0, False, *result.after.points, *result.after.games
    return reward, True, 0, 0, 0, 0
