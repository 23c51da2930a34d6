"""What each way that a deal can end is worth to a side."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from cayenne.bots.chances import win_chance
from cayenne.engine.arrays import Cube, np
from cayenne.engine.neural.forecast import HONOUR_COUNTS, TRICK_COUNTS
from cayenne.rules import CONTRACTS, Call, Outcome, Rules, Score, Side, Suit, View, score_deal
from cayenne.rules.score import GAME_POINTS, by_side

SHAPE = (len(CONTRACTS), HONOUR_COUNTS, TRICK_COUNTS)
# What a trick is worth for its own sake, so that play never looks careless when nothing hangs on
# it: as a chance of the rubber, and as points where there is no rubber.
_TRICK_AS_CHANCE, _TRICK_AS_POINTS = 0.001, 0.02

#: What a side gets, by contract, its honours and its tricks.
Payoff = Cube[np.float32]
Place = tuple[int, int, int]


def _payoff(rows: Sequence[Sequence[float]]) -> Payoff:
    starts = range(0, len(rows), HONOUR_COUNTS)
    return np.array([rows[start : start + HONOUR_COUNTS] for start in starts], np.float32)


#: The tricks themselves.
TRICKS = _payoff([list(range(TRICK_COUNTS))] * len(CONTRACTS) * HONOUR_COUNTS)


@dataclass(frozen=True)
class Stakes:
    #: The chance of winning the rubber, or with no rubber the deal's points less the others'.
    value: Payoff
    #: The same, with ties going to the better count of tricks. Bots play for this.
    aim: Payoff
    #: 1 where the side wins a game.
    game: Payoff
    #: What a trick more or less does to `aim`.
    trick: Payoff


def endings(cayenne: Suit) -> Iterator[tuple[Place, Outcome]]:
    """Every way that a deal can end, with its place in an array of `SHAPE` that is about NS."""
    for contract in CONTRACTS:
        for honours in range(HONOUR_COUNTS if contract.trumps else 1):
            for tricks in range(TRICK_COUNTS):
                yield (
                    (contract.index, honours, tricks),
                    Outcome.of(cayenne, contract, tricks, honours),
                )


def stakes_of(view: View, side: Side) -> Stakes:
    score = view.score
    if score is not None and side is Side.EW:
        score = Score(by_side(side, *score.points), by_side(side, *score.games))
    return _stakes_of_ns(view.cayenne, score, view.dealer.side is side, view.rules)


@cache
def _alike(cayenne: Suit, rules: Rules) -> list[list[tuple[Place, Outcome]]]:
    """The endings in groups that lead to the same score, which spares scoring four in five."""
    groups = defaultdict(list)
    for place, outcome in endings(cayenne):
        points = (min(outcome.points(side, rules), GAME_POINTS) for side in Side)
        groups[outcome.winner, *points].append((place, outcome))
    return list(groups.values())


@lru_cache(maxsize=256)
def _stakes_of_ns(cayenne: Suit, score: Score | None, ns_dealt: bool, rules: Rules) -> Stakes:
    rows = range(len(CONTRACTS) * HONOUR_COUNTS)
    value, aim, game = ([[0.0] * TRICK_COUNTS for _ in rows] for _ in range(3))
    next_dealers, null = Side.EW if ns_dealt else Side.NS, Call.NULL.index
    trick = _TRICK_AS_POINTS if score is None else _TRICK_AS_CHANCE
    for group in _alike(cayenne, rules):
        result = score_deal(score or Score(), group[0][1], rules)
        worth = 0.0 if score is None else win_chance(result.after, next_dealers, Side.NS, rules)
        for (contract, honours, tricks), outcome in group:
            if score is None:
                worth = outcome.points(Side.NS, rules) - outcome.points(Side.EW, rules)
            row = contract * HONOUR_COUNTS + honours
            value[row][tricks], game[row][tricks] = worth, result.game_winner is Side.NS
            aim[row][tricks] = worth + trick * (6.5 - tricks if contract == null else tricks - 6.5)
    return Stakes(*map(_payoff, (value, aim, game, list(map(_slopes, aim)))))


def _slopes(row: list[float]) -> list[float]:
    middle = [abs(after - before) / 2 for before, after in zip(row, row[2:], strict=False)]
    return [abs(row[1] - row[0]), *middle, abs(row[-1] - row[-2])]


def deviation(payoff: Payoff) -> float:
    """How much is at stake: the standard deviation over the counts of tricks, at Grand."""
    row: list[float] = payoff[Call.GRAND.index][0].tolist()
    mean = math.fsum(row) / len(row)
    return math.dist(row, [mean] * len(row)) / math.sqrt(len(row))
