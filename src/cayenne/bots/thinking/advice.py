"""`expert`'s opinion of every legal action, for hints and reviews."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from cayenne.bots.base import choices_of, seed_for
from cayenne.bots.thinking.beliefs import Beliefs
from cayenne.bots.thinking.declaring import DEALS_PER_EFFORT, try_calls
from cayenne.bots.thinking.evidence import Evidence, Layout, Loss, Manner, Option, Tried, Wish
from cayenne.bots.thinking.search import Race, try_cards
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import TRICKS, Stakes, stakes_of
from cayenne.bots.thinking.trials import Trials, place_of_best
from cayenne.engine.play.signals import owes_signal, wish_for
from cayenne.rules import Action, Call, Card, Suit, View


def advise(view: View, *, seed: int, effort: int) -> tuple[Option, ...]:
    """Every legal action in a rubber, on the same deals, in the order that `expert` likes them.

    Equal cards have the same figures, and the one that the conventions name comes first.
    """
    return tuple(tried.option for tried in examine(view, seed=seed, effort=effort).tried)


def examine(view: View, *, seed: int, effort: int) -> Evidence:
    """As `advise`, with what it takes to explain the choice."""
    choices_of(view)
    examining = _examine_calls if view.contract is None else _examine_cards
    return examining(view, seed_for(seed, view), effort, stakes_of(view, view.seat.side))


def _examine_calls(view: View, seed: int, effort: int, stakes: Stakes) -> Evidence:
    trials = try_calls(view, seed, DEALS_PER_EFFORT * effort)
    return Evidence(_compared(view, trials, stakes, trials.results(stakes.aim).means()))


def _examine_cards(view: View, seed: int, effort: int, stakes: Stakes) -> Evidence:
    situation = Situation(view)
    sample = Beliefs(situation, seed, effort).take(effort)
    trials = try_cards(situation, situation.choices, sample)
    liking = _liking_for_cards(situation, trials)
    tried = []
    for one in _compared(view, trials, stakes, liking):
        column = trials.actions.index(one.named)
        manner = get_args(Manner)[situation.manners[column]]
        tried.append(replace(one, manner=manner, is_sound=column in situation.sound))
    layouts: dict[Layout, float] = defaultdict(float)
    weights = sample.weights.tolist()
    total = math.fsum(weights)
    for deal, weight in zip(sample.deals.tolist(), weights, strict=True):
        layouts[tuple(deal)] += weight / total
    wishes = {suit: get_args(Wish)[wish_for(situation.position, suit.index)] for suit in Suit}
    return Evidence(tuple(tried), dict(layouts), bool(owes_signal(situation.position)), wishes)


def _compared(
    view: View, trials: Trials, stakes: Stakes, liking: Sequence[float]
) -> tuple[Tried, ...]:
    legal = view.legal_actions()
    aims, values, tricks, games = map(
        trials.results, (stakes.aim, stakes.value, TRICKS, stakes.game)
    )
    errors = [error for _, error in values.gains_on(place_of_best(aims.means()))]
    figures = list(zip(values.means(), errors, tricks.means(), games.means(), strict=True))
    columns = {action: column_of(view, action, trials.actions) for action in legal}
    best_first = sorted(legal, key=lambda a: (-liking[columns[a]], a not in trials.actions))

    best = columns[best_first[0]]
    direction = 0 if view.contract is None else -1 if view.contract is Call.NULL else 1
    in_chance = [Loss(0 - gain, error) for gain, error in values.gains_on(best)]
    in_tricks = [
        Loss(0 - direction * gain, abs(direction) * error) for gain, error in tricks.gains_on(best)
    ]
    return tuple(
        Tried(
            Option(action, *figures[column]),
            named=trials.actions[column],
            manner="plain",
            is_sound=True,
            chance_lost=in_chance[column],
            tricks_lost=in_tricks[column],
        )
        for action in best_first
        for column in [columns[action]]
    )


def _liking_for_cards(situation: Situation, trials: Trials) -> list[float]:
    race = Race(situation, len(trials.deals))
    race.add(trials)
    standings = race.standings | {race.leader: math.inf}
    return [standings.get(place, -math.inf) for place in range(len(situation.choices))]


def column_of(view: View, action: Action, tried: tuple[Action, ...]) -> int:
    """Where an action was tried: itself, or the card that stood for its run of equals."""
    if not isinstance(action, Card):
        return tried.index(action)
    assert view.trick is not None
    others = [card.rank for card in view.unseen() + view.trick.cards if card.suit is action.suit]
    return next(
        column
        for column, card in enumerate(tried)
        if isinstance(card, Card)
        and card.suit is action.suit
        and all((rank > card.rank) == (rank > action.rank) for rank in others)
    )
