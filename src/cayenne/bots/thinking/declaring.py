"""Weighing up the calls: from the hand alone, or over sampled deals."""

import math
from array import array
from functools import cache, lru_cache

from cayenne.bots import networks
from cayenne.bots.thinking.stakes import SHAPE, Payoff, deviation, stakes_of
from cayenne.bots.thinking.trials import Trials, place_of_best
from cayenne.engine.arrays import Deals, Doubles, Floats, Masks, np
from cayenne.engine.neural.forecast import TRICK_COUNTS, Forecasts, forecast, judge, trick_odds
from cayenne.engine.play.random_numbers import deal_around, new_rng
from cayenne.engine.search.calls import (
    Values,
    best_contracts,
    bridge_values,
    by_habit,
    by_reason,
    values_of,
)
from cayenne.engine.search.deals import hands_of, turned
from cayenne.engine.search.weighing import weigh
from cayenne.rules import CONTRACTS, Action, Call, View
from cayenne.rules.cards import mask_of

#: A call takes no playouts, so a unit of effort buys this many deals.
DEALS_PER_EFFORT = 12
# Other hands would change which close hands are bridged.
_TYPICAL_HANDS, _TYPICAL_SEED = 512, 0xDB2CD7E7B0F478BE
# A hand's forecast is 2 KB, and a browser never gets back the memory that it once took.
_FORECASTS_AT_ONCE = 256
# Most calls are obvious: so many standard errors ahead, on this share of the deals.
_OBVIOUS, _FIRST_LOOK = 3.0, 1 / 6
# How far a declarer may misjudge a call, as a share of the deviation of what is at stake; and how
# often a call has nothing to do with the stakes.
_MISJUDGEMENT = 0.06
_WHIMS = 0.25


@cache
def _typical_forecasts(bridged: int) -> Forecasts:
    hands = deal_around(new_rng(_TYPICAL_SEED), 0, _TYPICAL_HANDS // 4).ravel()
    return forecast(networks.forecaster(), hands, bridged)


@lru_cache(maxsize=16)
def _typical_values(aim: bytes) -> tuple[Values, Values]:
    """For dealers, and for partners after a bridge. The aim comes as bytes, which can be a key."""
    payoff: Payoff = np.ndarray(SHAPE, np.float32, array("B", aim))
    return values_of(_typical_forecasts(0), payoff), values_of(_typical_forecasts(1), payoff)


def _values(hands: Masks, bridged: bool, aim: Payoff) -> tuple[Values, Floats]:
    """Each hand's value of each contract, and of a bridge unless there has been one."""
    values = np.zeros((len(hands), len(CONTRACTS)), np.float32)
    for start in range(0, len(hands), _FORECASTS_AT_ONCE):
        rows = slice(start, start + _FORECASTS_AT_ONCE)
        values[rows] = values_of(forecast(networks.forecaster(), hands[rows], int(bridged)), aim)
    if bridged:
        return values, np.zeros(0, np.float32)
    return values, bridge_values(values, *_typical_values(aim.tobytes()))


def call_values(view: View, aim: Payoff) -> list[float]:
    """What each legal call is worth, by a forecast from the caller's hand."""
    values, bridges = _values(np.array([mask_of(view.hand)], np.int64), view.bridged, aim)
    return [*values[0].tolist(), *bridges.tolist()]


def call_likelihoods(view: View, deals: Deals) -> Doubles:
    """How likely the other seats' calls were, for each deal as dealt."""
    likelihoods = np.ones(len(deals))
    for place, call in enumerate(view.calls):
        caller = view.dealer.after(2 * place)
        if caller is view.seat:
            continue
        hands, places = hands_of(deals, caller.index)
        chances = np.zeros((len(hands), 2), np.float64)
        # With no rubber, the contract was most likely set and not chosen, as in the arena.
        by_habit(chances, 1.0 if view.score is None else _WHIMS, call.index, hands)
        if view.score is not None:
            aim = stakes_of(view, view.dealer.side).aim
            values, misjudgement = _values(hands, place > 0, aim), _MISJUDGEMENT * deviation(aim)
            by_reason(chances, 1 - _WHIMS, call.index, *values, misjudgement)
        weigh(likelihoods, chances, places)
    return likelihoods


def try_calls(view: View, seed: int, count: int) -> Trials:
    """Every legal call, judged by the critics on the same sampled deals."""
    calls, deals = view.legal_actions(), deal_around(new_rng(seed), mask_of(view.hand), count)
    weights = call_likelihoods(view, turned(deals, view.seat.index))
    plans = [(deals, np.full(count, call.index, np.int64), view.bridged) for call in CONTRACTS]
    if not view.bridged:
        # Partner takes North's place, and chooses from that hand alone.
        hands, places = hands_of(deals, 2)
        values, _ = _values(hands, True, stakes_of(view, view.seat.side).aim)
        plans.append((turned(deals, 2), best_contracts(values, places), True))
    critics = networks.critic(Call.GRAND), networks.critic(Call.NULL)
    contracts = np.zeros((len(calls), count), np.int64)
    odds = np.zeros((len(calls), count, TRICK_COUNTS), np.float32)
    for place, (layouts, named, bridged) in enumerate(plans):
        contracts[place] = named
        odds[place] = trick_odds(judge(*critics, layouts, named, int(bridged)))
    return Trials(calls, deals, 0, weights, contracts, odds)


def best_call(view: View, seed: int, count: int) -> Action:
    """The best on `count` deals, unless the first few leave no doubt."""
    aim = stakes_of(view, view.seat.side).aim
    for deals in (math.ceil(_FIRST_LOOK * count), count):
        results = try_calls(view, seed, deals).results(aim)
        best = place_of_best(results.means())
        if all(gain + _OBVIOUS * error <= 0 for gain, error in results.gains_on(best)):
            break
    return view.legal_actions()[best]
