"""Reading the networks' outputs: the policy's cards and beliefs, and the critic's tricks."""

import math

from cayenne.engine.arrays import Floats, np
from cayenne.engine.compiler.jit import lean_inline, lean_kernel, popcount, trailing_zeros
from cayenne.engine.neural.features import relative_rank, seen_by_critic, seen_by_mover
from cayenne.engine.neural.network import OUTPUTS, SUITS, Network, forward
from cayenne.engine.play.position import (
    NS_TRICKS,
    TRICKS,
    TRICKS_DONE,
    TURN,
    Position,
    above,
    below,
    winning_cards,
)

# A card's logit is the sum of four of its suit's outputs: by its relative rank, by its place among
# the choices from the bottom, by its place from the top, and by what it does to the trick.
_FROM_BOTTOM, _FROM_TOP = 13, 19
_PLAIN, _CHEAPEST_WINNER, _HIGHEST_LOSER = 22, 23, 24
# Then, for each relative rank, a logit for each of the three seats that might hold the card.
BELIEFS = 25
# The critic's outputs, summed over the suits.
TRICKS_OUTPUT, VARIANCE_OUTPUT = 0, 1
_LEAST_VARIANCE = 0.01


@lean_inline
def logit_outputs(position: Position, cards: int, card: int) -> tuple[int, int, int, int]:
    """The four outputs that add up to the logit of one of the choices."""
    row = card // 13 * OUTPUTS
    winning = winning_cards(position)
    lower, higher = cards & below(card), cards & above(card)
    if winning >> card & 1:
        effect = _PLAIN if lower & winning else _CHEAPEST_WINNER
    else:
        effect = _PLAIN if higher & ~winning else _HIGHEST_LOSER
    return (
        row + relative_rank(position, card),
        row + min(_FROM_BOTTOM + popcount(lower), _FROM_TOP - 1),
        row + min(_FROM_TOP + popcount(higher), _PLAIN - 1),
        row + effect,
    )


@lean_inline
def belief_output(position: Position, card: int) -> int:
    """The first of an unseen card's three logits: left-hand opponent, partner, right-hand."""
    return card // 13 * OUTPUTS + BELIEFS + 3 * relative_rank(position, card)


@lean_kernel
def read_logits(position: Position, cards: int, outputs: Floats, logits: Floats) -> int:
    """Write the choices' logits, lowest card index first, and return the policy's favourite."""
    rest, count, favourite, best = cards, 0, 0, -math.inf
    while rest:
        card = trailing_zeros(rest)
        rank, from_bottom, from_top, effect = logit_outputs(position, cards, card)
        logits[count] = outputs[rank] + outputs[from_bottom] + outputs[from_top] + outputs[effect]
        if logits[count] > best:
            favourite, best = card, logits[count]
        rest &= rest - 1
        count += 1
    return favourite


@lean_kernel
def run_policy(policy: Network, position: Position, cards: int, logits: Floats) -> int:
    seen_by_mover(position, policy.words)
    forward(policy)
    return read_logits(position, cards, policy.outputs, logits)


@lean_inline
def softmax(logits: Floats, count: int) -> None:
    """Turn the first `count` logits into probabilities, in place."""
    peak, total = logits[0], np.float32(0)
    for index in range(1, count):
        peak = max(peak, logits[index])
    for index in range(count):
        logits[index] = np.exp(logits[index] - peak)
        total += logits[index]
    for index in range(count):
        logits[index] /= total


@lean_inline
def drawn_choice(odds: Floats, count: int, draw: float) -> int:
    """The choice on which a uniform draw falls. Rounding never leads to one with no chance."""
    drawn = 0
    for choice in range(count):
        if draw >= 0 and odds[choice] > 0:
            drawn = choice
        draw -= odds[choice]
    return drawn


@lean_inline
def summed(outputs: Floats, output: int) -> float:
    total = 0.0
    for suit in range(SUITS):
        total += outputs[suit * OUTPUTS + output]
    return total


@lean_inline
def ns_sign(position: Position) -> int:
    """1 when NS are on turn, and -1 when EW are."""
    sign: int = 1 - 2 * (position[TURN] & 1)
    return sign


@lean_inline
def even_share(position: Position) -> float:
    """NS's tricks if the rest were split evenly. The critic gives the mover's edge over this."""
    share: float = position[NS_TRICKS] + (TRICKS - position[TRICKS_DONE]) / 2
    return share


@lean_kernel
def run_critic(critic: Network, position: Position) -> tuple[float, float]:
    """The mean and variance of NS's final tricks, at a real choice or when the deal is over."""
    if position[TRICKS_DONE] == TRICKS:
        return even_share(position), 0.0
    seen_by_critic(position, critic.words)
    forward(critic)
    mean = even_share(position) + ns_sign(position) * summed(critic.outputs, TRICKS_OUTPUT)
    return mean, max(summed(critic.outputs, VARIANCE_OUTPUT), _LEAST_VARIANCE)
