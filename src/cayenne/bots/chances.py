"""The chance of winning the rubber from any score, between sides that play as the bots do."""

import numpy as np
from numpy.typing import NDArray

from cayenne.bots import weights
from cayenne.rules import Rules, Score, Side


def table_name(rules: Rules) -> str:
    """Stopping early changes no result, so only the honours' rules have tables of their own."""
    return "".join(map(str, rules.honour_scale)) + f"_{rules.late_honours}"


def look_up(table: NDArray[np.float32], score: Score, dealers: Side, side: Side) -> float:
    """A table holds the dealing side's chance, by its games, the others', its points, theirs."""
    if score.winner is not None:
        return float(score.winner is side)
    games = score.games_of(dealers), score.games_of(dealers.other)
    chance = float(table[*games, score.points_of(dealers), score.points_of(dealers.other)])
    return chance if side is dealers else 1 - chance


def win_chance(score: Score, dealers: Side, side: Side, rules: Rules) -> float:
    """A side's chance before a deal, when `dealers` are the side about to deal."""
    return look_up(weights.arrays("chances")[table_name(rules)], score, dealers, side)
