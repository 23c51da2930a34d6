"""What one call or card lost, from its player's view, and what the four hands were worth.

It is a hint's search, but it stops once the answer is clear. The generators pause after every few
sampled deals, so that a bot or a hint can have the processor.
"""

import math
import operator
from collections.abc import Generator
from typing import NamedTuple

from cayenne.bots import networks
from cayenne.bots.base import seed_for
from cayenne.bots.levels import create
from cayenne.bots.thinking.advice import column_of
from cayenne.bots.thinking.beliefs import Beliefs
from cayenne.bots.thinking.declaring import try_calls
from cayenne.bots.thinking.search import Race, try_cards
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import TRICKS, stakes_of
from cayenne.bots.thinking.trials import Results
from cayenne.coach.praise import obvious_choices
from cayenne.engine.arrays import np
from cayenne.engine.neural.forecast import judge, trick_odds
from cayenne.engine.play.conventions import PLAIN
from cayenne.engine.play.signals import owes_signal
from cayenne.rules import Action, Call, Deal, Rules, Score, Side, View

#: No bot's or hint's, so that nobody is judged on the deals that they chose by.
_SEED = 11
_ROUNDS, _DEALS_A_ROUND, _DEALS_A_STEP = 4, 32, 16
_CALL_ROUNDS, _CALL_DEALS = 4, 96
#: In tricks: a loss that is known well enough.
_PRECISE = 0.03
#: Merit for the obvious card, as a share of its lead over the next best.
_EASY = 0.1
#: As a chance of the rubber. Less than this is rounding.
_SAFER = 1e-4


class Judgement(NamedTuple):
    """In tricks."""

    loss: float
    #: For a card that was as good as any: its lead over the obvious one.
    merit: float = 0.0


def judge_card(view: View, card: Action) -> Generator[None, None, Judgement]:
    """The tricks that it gives up on average against `expert`'s choice."""
    situation = Situation(view)
    choices = situation.choices
    if len(choices) == 1:
        return Judgement(0.0)
    chosen = column_of(view, card, choices)
    if owes_signal(situation.position) and situation.manners[chosen] == PLAIN:
        return Judgement(0.0)
    obvious = column_of(view, obvious_choices(view)[0], choices)
    quiet = _without_signal(situation, chosen)
    best, chance, tricks = yield from _race(situation, chosen, {chosen, obvious, quiet})
    is_safe_play = chance[chosen] > chance[best] + _SAFER
    loss = 0.0 if is_safe_play else max(tricks[best] - max(tricks[chosen], tricks[quiet]), 0.0)
    if loss > _PRECISE:
        return Judgement(loss)
    next_best = max(gain for place, gain in tricks.items() if place != chosen)
    merit = max(tricks[chosen] - tricks[obvious], _EASY * (tricks[chosen] - next_best), 0.0)
    return Judgement(loss, merit)


def _without_signal(situation: Situation, chosen: int) -> int:
    """For a high discard that asks for its suit, the lowest of that suit. Otherwise the same."""
    view, suit = situation.view, situation.choices[chosen].suit
    assert view.trick is not None
    is_discard = bool(view.trick.cards) and suit not in (view.trick.led, view.trumps)
    if view.contract is Call.NULL or not is_discard or situation.manners[chosen] != PLAIN:
        return chosen
    return [card.suit for card in situation.choices].index(suit)


def _race(
    situation: Situation, chosen: int, kept: set[int]
) -> Generator[None, None, tuple[int, dict[int, float], dict[int, float]]]:
    """The place of `expert`'s choice, and each choice's gain on the chosen one: in the chance of
    the rubber, and in tricks.

    Hopeless cards drop out, but for those that are `kept`. They keep the gains that they had then.
    """
    view, choices, room = situation.view, situation.choices, _ROUNDS * _DEALS_A_ROUND
    seed, direction = seed_for(_SEED, view), -1 if view.contract is Call.NULL else 1
    race, tricks = Race(situation, room), Results(TRICKS, choices, room)
    chances = Results(stakes_of(view, view.seat.side).value, choices, room)
    running, in_chance, in_tricks = list(range(len(choices))), {}, {}
    for number in range(_ROUNDS):
        beliefs = Beliefs(situation, seed ^ number, _DEALS_A_ROUND)
        cards = tuple(choices[each] for each in running)
        for _ in range(_DEALS_A_ROUND // _DEALS_A_STEP):
            yield
            trials = try_cards(situation, cards, beliefs.take(_DEALS_A_STEP))
            for tally in (race, chances, tricks):
                tally.add(trials)
        yield

        chance_gains, trick_gains = chances.gains_on(chosen), tricks.gains_on(chosen)
        for place in running:
            in_chance[place] = chance_gains[place].mean
            in_tricks[place] = direction * trick_gains[place].mean
        challengers = race.challengers()
        if trick_gains[race.leader].error < _PRECISE and (situation.is_settled or not challengers):
            break
        running = sorted({*challengers, *kept, situation.favourite, race.leader})
    return race.leader, in_chance, in_tricks


def judge_call(view: View, call: Action) -> Generator[None, None, Judgement]:
    """The chance of the rubber that it gives up, counted in what a trick is worth at that score."""
    stakes, seed = stakes_of(view, view.seat.side), seed_for(_SEED, view)
    calls, room = view.legal_actions(), _CALL_ROUNDS * _CALL_DEALS
    aims, worths = Results(stakes.aim, calls, room), Results(stakes.trick, calls, room)
    for number in range(_CALL_ROUNDS):
        trials = try_calls(view, seed ^ number, _CALL_DEALS)
        aims.add(trials)
        worths.add(trials)
        yield
    aim, worth = aims.means(), math.fsum(worths.means()) / len(calls)
    return Judgement((max(aim) - aim[calls.index(call)]) / worth)


def game_chances(deal: Deal, score: Score, rules: Rules, side: Side) -> tuple[float, float]:
    """A side's chance of a game with these four hands and the others', if all are played well."""
    deal, bot = deal.start(), create("club", seed=_SEED)
    while deal.contract is None:
        assert deal.turn is not None
        deal = deal.apply(bot.choose(deal.view(deal.turn, score, rules)))
    declarer = deal.dealer.partner if deal.bridged else deal.dealer
    hands = np.array([[deal.dealt_masks[seat.index] for seat in declarer.clockwise()]], np.int64)
    critics = networks.critic(Call.GRAND), networks.critic(Call.NULL)
    contract, view = deal.contract.index, deal.view(declarer, score, rules)
    moments = judge(*critics, hands, np.array([contract], np.int64), int(deal.bridged))
    [odds] = trick_odds(moments).tolist()

    def chance(one: Side) -> float:
        games = stakes_of(view, one).game[contract][deal.honours(one)].tolist()
        return math.fsum(map(operator.mul, odds if one is declarer.side else odds[::-1], games))

    return chance(side), chance(side.other)
