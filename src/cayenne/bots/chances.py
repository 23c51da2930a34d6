"""The chance of winning the rubber from any score, between sides that play as the bots do."""

import itertools
from functools import cache

from cayenne.bots import weights
from cayenne.engine.arrays import Floats, np
from cayenne.rules import Rules, Score, Side
from cayenne.rules.house import PAD_RULES

#: The rules that have a table each. Those that a pad does without change no result.
TABULATED_RULES = tuple(
    Rules.of({rule.name: choice for rule, choice in zip(PAD_RULES, choices, strict=True)})
    for choices in itertools.product(*(rule.choices for rule in PAD_RULES))
)


def table_name(rules: Rules) -> str:
    """Tables go by what honours score, as in `000246_count`."""
    scale = "".join(map(str, rules.honour_scale)) + ("" if rules.multiplies_honours else "flat")
    return f"{scale}_{rules.late_honours}"


def win_chance(score: Score, dealers: Side, side: Side, rules: Rules) -> float:
    """A side's chance before a deal, when `dealers` are the side about to deal."""
    if score.winner is not None:
        return float(score.winner is side)
    games = score.games_of(dealers), score.games_of(dealers.other)
    points = score.points_of(dealers), score.points_of(dealers.other)
    chance = _table(rules).item(*games, *points)
    return chance if side is dealers else 1 - chance


def _table(rules: Rules) -> Floats:
    """The dealing side's chance, by its games, the others', its points and theirs.

    Weights that were trained before a choice existed borrow the shipped table for it.
    """
    name, tables = table_name(rules), weights.arrays("chances")
    return tables[name] if name in tables else _shipped_table(name)


@cache
def _shipped_table(name: str) -> Floats:
    with np.load(weights.SHIPPED / "chances.npz") as tables:
        table: Floats = tables[name]
    return table
