"""What actions get on sampled deals, and how they compare."""

import math

from cayenne.engine.arrays import Cube, Deals, Doubles, Integers, Matrix, np
from cayenne.engine.compiler.jit import export, kernel, lean_kernel
from cayenne.engine.neural.forecast import TRICK_COUNTS
from cayenne.engine.play.honours import honours_in
from cayenne.engine.play.position import TRICKS

#: To compare with, in place of an action.
NOTHING = -1


@export
@kernel
def certain(tricks: Matrix[np.int64]) -> Cube[np.float32]:
    """Counts of tricks as odds."""
    odds = np.zeros((tricks.shape[0], tricks.shape[1], TRICK_COUNTS), np.float32)
    for action in range(tricks.shape[0]):
        for deal in range(tricks.shape[1]):
            odds[action, deal, tricks[action, deal]] = 1
    return odds


@export
@lean_kernel
def write_results(
    results: Matrix[np.float64],
    columns: Integers,
    payoff: Cube[np.float32],
    seat: int,
    deals: Deals,
    contracts: Matrix[np.int64],
    odds: Cube[np.float32],
) -> None:
    """Write what a seat's side gets of a payoff, as [deal, each action's column].

    `contracts` and the `odds` of NS's tricks go by action and deal.
    """
    for action in range(len(columns)):
        for deal in range(len(deals)):
            contract, total = contracts[action, deal], 0.0
            honours = honours_in(deals[deal, seat] | deals[deal, seat ^ 2], contract)
            for tricks in range(TRICK_COUNTS):
                own = TRICKS - tricks if seat & 1 else tricks
                total += odds[action, deal, tricks] * payoff[contract, honours, own]
            results[deal, columns[action]] = total


@export
@kernel
def compare(results: Matrix[np.float64], weights: Doubles, against: int) -> Matrix[np.float64]:
    """For each column: the weighted mean of its gain on another, and that mean's standard error."""
    figures, total = np.empty((results.shape[1], 2), np.float64), 0.0
    for deal in range(len(weights)):
        total += weights[deal]
    for column in range(results.shape[1]):
        mean = squares = 0.0
        for deal in range(len(weights)):
            other = 0.0 if against == NOTHING else results[deal, against]
            mean += weights[deal] * (results[deal, column] - other)
        mean /= total
        for deal in range(len(weights)):
            other = 0.0 if against == NOTHING else results[deal, against]
            miss = weights[deal] * (results[deal, column] - other - mean)
            squares += miss * miss
        figures[column, 0], figures[column, 1] = mean, math.sqrt(squares) / total
    return figures
