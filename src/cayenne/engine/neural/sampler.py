"""Dealing the unseen cards: by the policy's beliefs, and never against a shown void."""

import math

from cayenne.engine.arrays import Cube, Deals, Doubles, Masks, Matrix, np
from cayenne.engine.compiler.jit import export, kernel, popcount
from cayenne.engine.neural.features import seen_by_mover
from cayenne.engine.neural.heads import belief_output
from cayenne.engine.neural.network import Network, forward
from cayenne.engine.play.position import NOTES, PACK, TRICKS, TURN, VOID, Position, nth_card
from cayenne.engine.play.random_numbers import Rng, uniform

# Beliefs are softened, and have a floor, so that every deal the rules allow can be drawn.
_SHARPNESS = 0.85
_FLOOR = 0.02


@export
@kernel
def card_beliefs(policy: Network, position: Position, unseen: int) -> Doubles:
    """For each unseen card, lowest first, the odds of the three seats after the one on turn."""
    seen_by_mover(position, policy.words)
    forward(policy)
    beliefs = np.empty((popcount(unseen), 3), np.float64)
    for index in range(len(beliefs)):
        card = nth_card(unseen, index)
        first, total = belief_output(position, card), 0.0
        for holder in range(3):
            beliefs[index, holder] = math.exp(
                _SHARPNESS * min(max(policy.outputs[first + holder], -30), 30)
            )
            total += beliefs[index, holder]
        for holder in range(3):
            seat = position[TURN] + 1 + holder & 3
            is_void = position[NOTES + 4 * seat + card // 13] & VOID
            beliefs[index, holder] = 0 if is_void else beliefs[index, holder] / total + _FLOOR
    return beliefs


@kernel
def _ways(beliefs: Matrix[np.float64], first_size: int, second_size: int) -> Cube[np.float64]:
    """The total odds of dealing the cards from an index on, by what two of the hands still need."""
    count = len(beliefs)
    # Needs are stored one up, so that the row and column for "minus one" hold zeros.
    ways = np.zeros((count + 1, first_size + 2, second_size + 2), np.float64)
    ways[count, 1, 1] = 1
    for index in range(count - 1, -1, -1):
        for first in range(1, first_size + 2):
            for second in range(1, second_size + 2):
                ways[index, first, second] = (
                    beliefs[index, 0] * ways[index + 1, first - 1, second]
                    + beliefs[index, 1] * ways[index + 1, first, second - 1]
                    + beliefs[index, 2] * ways[index + 1, first, second]
                )
    return ways


@export
@kernel
def draw_deals(
    rng: Rng, beliefs: Matrix[np.float64], known: Masks, seat: int, count: int
) -> tuple[Deals, Doubles]:
    """Fill up the hands of the three seats after this one, which begin with the cards `known`.

    Each deal comes as often as the product of its cards' odds. Those products are returned too.
    """
    unseen = PACK & ~(known[0] | known[1] | known[2] | known[3])
    first_size = TRICKS - popcount(known[seat + 1 & 3])
    second_size = TRICKS - popcount(known[seat + 2 & 3])
    ways = _ways(beliefs, first_size, second_size)
    deals, products = np.empty((count, 4), np.int64), np.empty(count, np.float64)
    for deal in range(count):
        for each in range(4):
            deals[deal, each] = known[each]
        first, second, rest, odds = first_size + 1, second_size + 1, unseen, 1.0
        for index in range(len(beliefs)):
            to_first = beliefs[index, 0] * ways[index + 1, first - 1, second]
            to_second = beliefs[index, 1] * ways[index + 1, first, second - 1]
            draw = uniform(rng) * ways[index, first, second]
            holder = int(draw >= to_first) + int(draw >= to_first + to_second)
            first, second = first - (holder == 0), second - (holder == 1)
            deals[deal, seat + 1 + holder & 3] |= rest & -rest
            rest &= rest - 1
            odds *= beliefs[index, holder]
        products[deal] = odds
    return deals, products
