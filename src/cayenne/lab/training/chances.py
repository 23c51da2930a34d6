"""Working out the chance of winning the rubber from every score, backwards from its end."""

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cayenne.bots.thinking.stakes import SHAPE, endings
from cayenne.engine.arrays import Floats
from cayenne.engine.neural.forecast import (
    CONTRACTS,
    forecast,
    judge,
    trick_odds,
)
from cayenne.engine.neural.network import Network
from cayenne.engine.play.honours import side_honours
from cayenne.engine.play.random_numbers import Rng, deal_around
from cayenne.engine.search.calls import bridge_values, values_of
from cayenne.rules import Rules, Score, Suit, score_deal
from cayenne.rules.score import GAME_POINTS, RUBBER_GAMES

# The cayenne only shuffles the multipliers among the suits, so any one stands for all four.
_CAYENNE = Suit.HEARTS


@dataclass(frozen=True)
class SeatForecasts:
    """One seat's forecasts on random deals, and how each contract goes with all hands known."""

    forecasts: Floats
    honours: NDArray[np.int64]
    odds: Floats

    def of_best_contract(self, value: Floats) -> tuple[Floats, Floats]:
        """On each deal: what the seat expects of each contract, and the real worth of its best."""
        expected = values_of(self.forecasts, value)
        deal, contract = np.arange(len(expected)), expected.argmax(axis=1)
        payoffs = value[contract, self.honours[contract, deal]]
        return expected, np.einsum("dt,dt->d", self.odds[contract, deal], payoffs)


def survey(
    forecaster: Network, critics: tuple[Network, Network], rng: Rng, count: int
) -> tuple[SeatForecasts, SeatForecasts]:
    """The prospects of the dealer, and of partner after a bridge, on the same deals."""
    deals = deal_around(rng, 0, count)
    every = [np.full(count, contract) for contract in range(CONTRACTS)]
    dealer, partner = (
        SeatForecasts(
            forecast(forecaster, hands[:, 0].copy(), bridged),
            np.stack([side_honours(hands, contracts) for contracts in every]),
            np.stack([trick_odds(judge(*critics, hands, c, bridged)) for c in every]),
        )
        for bridged, hands in enumerate((deals, np.roll(deals, 2, axis=1)))
    )
    return dealer, partner


def _transitions(points: tuple[int, int], rules: Rules) -> NDArray[np.int64]:
    """For every ending: the games that NS and EW gain, and the points that they go on with."""
    steps = np.zeros((*SHAPE, 4), np.int64)
    for place, outcome in endings(_CAYENNE):
        after = score_deal(Score(points), outcome, rules).after
        steps[place] = *after.games, *after.points
    return np.moveaxis(steps, -1, 0)


def solve(dealer: SeatForecasts, partner: SeatForecasts, rules: Rules) -> Floats:
    """The table that `bots.chances` reads. Every deal adds games or points, so one pass does it."""
    table = np.zeros((RUBBER_GAMES + 1, RUBBER_GAMES + 1, GAME_POINTS, GAME_POINTS), np.float32)
    table[RUBBER_GAMES] = 1
    all_points = sorted(itertools.product(range(GAME_POINTS), range(GAME_POINTS)), key=sum)[::-1]
    steps = {points: _transitions(points, rules) for points in all_points}
    for total in reversed(range(2 * RUBBER_GAMES - 1)):
        # The deal changes sides, so 2–1 in games rests on 1–2: the two must go in step.
        all_games = [
            (won, total - won) for won in range(RUBBER_GAMES) if 0 <= total - won < RUBBER_GAMES
        ]
        for points, (won, lost) in itertools.product(all_points, all_games):
            gained, conceded, ours, theirs = steps[points]
            value = 1 - table[lost + conceded, won + gained, theirs, ours]
            own, of_own = dealer.of_best_contract(value)
            partners, of_partners = partner.of_best_contract(value)
            bridges = bridge_values(own, own, partners) > own.max(axis=1)
            table[won, lost, *points] = np.where(bridges, of_partners, of_own).mean()
    return table[:RUBBER_GAMES, :RUBBER_GAMES]
