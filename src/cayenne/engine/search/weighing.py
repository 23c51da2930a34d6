"""Weighing sampled deals by the evidence, and thinning them out."""

import math

from cayenne.engine.arrays import Deals, Doubles, Integers, Matrix, np
from cayenne.engine.compiler.jit import export, kernel, lean_kernel
from cayenne.engine.play.random_numbers import Rng, uniform


@export
@lean_kernel
def weigh(weights: Doubles, chances: Matrix[np.float64], places: Integers) -> None:
    """Multiply each deal's weight by the sum of the row of `chances` at its place."""
    for deal in range(len(weights)):
        total = 0.0
        for column in range(chances.shape[1]):
            total += chances[places[deal], column]
        weights[deal] *= total


@export
@lean_kernel
def temper(weights: Doubles, evidence: Doubles, power: float) -> None:
    """Multiply each deal's weight by a power of its evidence."""
    for deal in range(len(weights)):
        weights[deal] *= math.exp(power * math.log(evidence[deal]))


@export
@lean_kernel
def thin(rng: Rng, weights: Doubles, rows: Integers, count: int) -> int:
    """Keep `count` of these rows, each one's weight unchanged on average. They go to the front of
    `rows`, and how many there are, which rounding may change by one, is returned.

    Heavy deals keep their weight. Light ones are drawn in proportion to theirs, evenly along
    `rows`, and then all weigh the same (Fearnhead and Clifford's resampling).
    """
    bar = math.inf
    while True:
        light, places = 0.0, count
        for row in range(len(weights)):
            light += weights[row] if weights[row] < bar else 0.0
            places -= weights[row] >= bar
        if places <= 0 or not 0 < light / places < bar:
            break
        bar = light / places
    kept, due = 0, uniform(rng)
    for index in range(len(rows)):
        row = rows[index]
        if weights[row] < bar:
            due += weights[row] / bar
            if due < 1:
                continue
            due, weights[row] = due - 1, bar
        rows[kept] = row
        kept += 1
    return kept


@export
@kernel
def uniforms(rng: Rng, count: int) -> Doubles:
    draws = np.empty(count, np.float64)
    for index in range(count):
        draws[index] = uniform(rng)
    return draws


@export
@lean_kernel
def draw_kinds(
    kinds: Deals, seat: int, chances: Matrix[np.float64], places: Integers, draws: Doubles
) -> None:
    """Write a seat's kind of player in each deal: the column of `chances` where its draw falls."""
    for deal in range(len(kinds)):
        total = 0.0
        for kind in range(chances.shape[1]):
            total += chances[places[deal], kind]
        left = draws[deal] * total
        for kind in range(chances.shape[1]):
            if left >= 0:
                kinds[deal, seat] = kind
            left -= chances[places[deal], kind]
