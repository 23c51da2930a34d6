"""What each call is worth to a hand, and how likely a player is to make it."""

import math

from cayenne.engine.arrays import Cube, Floats, Integers, Masks, Matrix, np
from cayenne.engine.compiler.jit import export, kernel, lean_inline, lean_kernel, popcount
from cayenne.engine.neural.forecast import CONTRACTS, HONOUR_COUNTS, TRICK_COUNTS, Forecasts
from cayenne.engine.play.position import GRAND, suit_mask

#: What each contract is worth, as [hand, contract].
Values = Matrix[np.float32]
#: The columns of the chances of a call: the two ways that a player may have come to it.
BY_HABIT, BY_REASON = range(2)

# The two parts of a bridge's value, fitted to what the critics make of bridged deals.
_SUPPORT, _MISFIT = 0.8, 0.65
# By the length of a suit: its odds with a player who looks no further.
_ODDS_OF_LENGTH = np.array([20.0**length for length in range(14)], np.float64)


@export
@kernel
def values_of(odds: Forecasts, aim: Cube[np.float32]) -> Values:
    """From forecasts to each hand's value of each contract."""
    values = np.empty((len(odds), CONTRACTS), np.float32)
    for hand in range(len(odds)):
        for contract in range(CONTRACTS):
            value = np.float64(0)
            for honours in range(HONOUR_COUNTS if contract < GRAND else 1):
                part = np.float32(0)
                for tricks in range(TRICK_COUNTS):
                    part += odds[hand, contract, honours, tricks] * aim[contract, honours, tricks]
                value += part
            values[hand, contract] = value
    return values


@lean_inline
def _best_contract(values: Values, hand: int) -> int:
    best = 0
    for contract in range(1, CONTRACTS):
        if values[hand, contract] > values[hand, best]:
            best = contract
    return best


@export
@kernel
def best_contracts(values: Values, places: Integers) -> Integers:
    """What the hand at each of these places would name."""
    contracts = np.empty(len(places), np.int64)
    for deal in range(len(places)):
        contracts[deal] = _best_contract(values, places[deal])
    return contracts


@lean_inline
def _fit(values: Values, hand: int, usual: Matrix[np.float64]) -> tuple[float, float]:
    """The mean and variance of a hand's edge over a typical one, at what partners name."""
    mean = square = 0.0
    for contract in range(CONTRACTS):
        named, edge = usual[0, contract], values[hand, contract] - usual[1, contract]
        mean += named * edge
        square += named * edge * edge
    return mean, max(square - mean * mean, 0.0)


@export
@kernel
def bridge_values(own: Values, dealers: Values, partners: Values) -> Floats:
    """What a bridge is worth to each hand, from its values of the contracts and typical hands'.

    It is what a typical partner makes of the choice, moved by how well this hand suits the
    contracts that partners name. A lopsided hand does worse than that: the cards that it holds
    are those that partner lacks, so partner tends to name what suits it least.
    """
    # By contract: how often partners name it, and what it is worth to a typical dealer.
    usual, choice, typical = np.zeros((2, CONTRACTS), np.float64), 0.0, 0.0
    for hand in range(len(partners)):
        best = _best_contract(partners, hand)
        usual[0, best] += 1 / len(partners)
        choice += partners[hand, best] / len(partners)
    for hand in range(len(dealers)):
        for contract in range(CONTRACTS):
            usual[1, contract] += dealers[hand, contract] / len(dealers)
    for hand in range(len(dealers)):
        typical += _fit(dealers, hand, usual)[1] / len(dealers)
    # There is no misfit at all where partners always name the same contract.
    scale = math.sqrt(typical) if typical > 0 else 1.0
    values = np.empty(len(own), np.float32)
    for hand in range(len(own)):
        support, misfit = _fit(own, hand, usual)
        values[hand] = choice + _SUPPORT * support - _MISFIT * (misfit - typical) / scale
    return values


@export
@lean_kernel
def by_habit(chances: Matrix[np.float64], share: float, call: int, hands: Masks) -> None:
    """Write a share of the call's chance from a player who looks only for the longest suit."""
    for index in range(len(hands)):
        chance = 0.1
        if call < GRAND:
            total = 0.0
            for suit in range(GRAND):
                total += _ODDS_OF_LENGTH[popcount(hands[index] & suit_mask(suit))]
            odds = _ODDS_OF_LENGTH[popcount(hands[index] & suit_mask(call))]
            chance = 0.7 * (0.98 * odds / total + 0.005)
        chances[index, BY_HABIT] = share * chance


@export
@lean_kernel
def by_reason(
    chances: Matrix[np.float64],
    share: float,
    call: int,
    values: Values,
    bridges: Floats,
    misjudgement: float,
) -> None:
    """The same from a player who weighs the stakes. `bridges` is empty after a bridge."""
    for hand in range(len(values)):
        made, total = float(values[hand, call] if call < CONTRACTS else bridges[hand]), 0.0
        for other in range(CONTRACTS + (len(bridges) > 0)):
            value = values[hand, other] if other < CONTRACTS else bridges[hand]
            total += math.exp((value - made) / misjudgement)
        chances[hand, BY_REASON] = share / total
