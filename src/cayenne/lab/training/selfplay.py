"""Self-play: deals played by the policy, with the critic's value of every choice on the way.

Some seats go to strangers, who play soundly and give no signals, so that the policy learns not to
count on a partner like itself.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cayenne.engine.arrays import Floats
from cayenne.engine.compiler.jit import lean_inline, lean_kernel, popcount
from cayenne.engine.neural.heads import drawn_choice, run_critic, run_policy, softmax
from cayenne.engine.neural.network import Network
from cayenne.engine.neural.players import NATURAL, drawn_card
from cayenne.engine.play.conventions import named_card, plain_cards
from cayenne.engine.play.position import (
    MOST_CHOICES,
    NS_TRICKS,
    SIZE,
    TURN,
    Position,
    copy,
    nth_card,
    play,
    play_forced,
)
from cayenne.engine.play.random_numbers import Rng, uniform
from cayenne.lab.training.contracts import deal_and_declare

_MOST_DECISIONS = 48


class Decisions(NamedTuple):
    """A row for each real choice made. All values are NS's tricks at the end of the deal."""

    positions: NDArray[np.int64]
    #: The critic's value after each choice.
    values: Floats
    #: Which choice was taken, and the policy's probability of it: 0 for a stranger's card.
    taken: NDArray[np.int64]
    likelihood: Floats
    #: How far the rest of the deal showed the critic to be out on the choice taken.
    surprise: Floats
    #: The critic's targets: the corrected value of the position, and what really happened.
    target: Floats
    outcome: Floats


def empty_decisions(deals: int) -> Decisions:
    rows = deals * _MOST_DECISIONS
    return Decisions(
        np.zeros((rows, SIZE), np.int64),
        np.zeros((rows, MOST_CHOICES), np.float32),
        np.zeros(rows, np.int64),
        *(np.zeros(rows, np.float32) for _ in range(4)),
    )


@lean_inline
def _look_back(decisions: Decisions, first: int, stop: int, outcome: int, trace: float) -> None:
    """Carry each position's correction back to the one before, fading by `trace`.

    Targets start as the policy's average over all choices, not the value of the one drawn, so the
    luck of the draw adds no noise to them.
    """
    following = float(outcome)
    for row in range(stop - 1, first - 1, -1):
        decisions.surprise[row] = trace * (following - decisions.values[row, decisions.taken[row]])
        decisions.target[row] += decisions.surprise[row]
        decisions.outcome[row] = outcome
        following = decisions.target[row]


@lean_kernel
def _value_after(critic: Network, position: Position, card: int, after: Position) -> float:
    copy(position, after)
    play(after, card)
    play_forced(after)
    return run_critic(critic, after)[0]


@lean_kernel
def self_play(
    policy: Network,
    critic: Network,
    rng: Rng,
    at_null: bool,
    trace: float,
    stranger_share: float,
    decisions: Decisions,
    scratch: tuple[Position, Position, Floats],
) -> int:
    """Play as many deals as `decisions` has room for, and return the rows filled."""
    position, after, odds = scratch
    row = 0
    for _ in range(len(decisions.taken) // _MOST_DECISIONS):
        deal_and_declare(rng, position, at_null)
        first, strangers = row, 0
        for seat in range(4):
            strangers |= int(uniform(rng) < stranger_share) << seat
        cards = play_forced(position)
        while cards:
            if strangers >> position[TURN] & 1:
                card = drawn_card(NATURAL, policy, position, cards, odds, uniform(rng))
                decisions.values[row, 0] = _value_after(critic, position, card, after)
                decisions.taken[row], decisions.likelihood[row] = 0, 0
                decisions.target[row] = decisions.values[row, 0]
            else:
                count, plain = popcount(cards), plain_cards(position)
                run_policy(policy, position, cards, odds)
                softmax(odds, count)
                decisions.target[row] = 0
                for choice in range(count):
                    card = named_card(position, plain, nth_card(cards, choice))
                    decisions.values[row, choice] = _value_after(critic, position, card, after)
                    decisions.target[row] += odds[choice] * decisions.values[row, choice]
                taken = drawn_choice(odds, count, uniform(rng))
                decisions.taken[row], decisions.likelihood[row] = taken, odds[taken]
                card = named_card(position, plain, nth_card(cards, taken))
            copy(position, decisions.positions[row])
            play(position, card)
            cards = play_forced(position)
            row += 1
        _look_back(decisions, first, row, position[NS_TRICKS], trace)
    return row
