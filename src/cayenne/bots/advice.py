"""`expert`'s opinion of every legal action, for hints and reviews."""

import numpy as np

from cayenne.bots.base import choices_of, seed_for
from cayenne.bots.beliefs import Beliefs
from cayenne.bots.declaring import DEALS_PER_EFFORT, try_calls
from cayenne.bots.options import Option
from cayenne.bots.search import standings, try_cards
from cayenne.bots.situation import Situation
from cayenne.bots.stakes import SHAPE, Stakes, stakes_of
from cayenne.bots.trials import Trials, mean_and_error
from cayenne.engine.arrays import Doubles
from cayenne.rules import Action, Card, View


def advise(view: View, *, seed: int, effort: int) -> tuple[Option, ...]:
    """Every legal action in a rubber, on the same deals, in the order that `expert` likes them.

    Equal cards have the same figures, and the one that the conventions name comes first.
    """
    legal, seed = choices_of(view), seed_for(seed, view)
    stakes = stakes_of(view, view.seat.side)
    if view.contract is None:
        trials = try_calls(view, seed, DEALS_PER_EFFORT * effort)
        liking, _ = mean_and_error(trials.results(stakes.aim), trials.weights)
    else:
        situation = Situation(view)
        sample = Beliefs(situation, seed, effort).take(effort)
        trials = try_cards(situation, situation.choices, sample)
        liking = _liking_for_cards(situation, trials, stakes)
    counts = np.broadcast_to(np.arange(SHAPE[-1], dtype=np.float32), SHAPE)
    aim, value, tricks, game = (
        mean_and_error(trials.results(payoff), trials.weights)[0]
        for payoff in (stakes.aim, stakes.value, counts, stakes.game)
    )
    results = trials.results(stakes.value)
    _, error = mean_and_error(results - results[:, [aim.argmax()]], trials.weights)
    columns = {action: _column(view, action, trials.actions) for action in legal}
    best_first = sorted(legal, key=lambda a: (-liking[columns[a]], a not in trials.actions))
    return tuple(
        Option(action, *(float(figure[columns[action]]) for figure in (value, error, tricks, game)))
        for action in best_first
    )


def _liking_for_cards(situation: Situation, trials: Trials, stakes: Stakes) -> Doubles:
    trick_values, _ = mean_and_error(trials.results(stakes.trick), trials.weights)
    handicaps = situation.handicaps * trick_values[situation.favourite]
    standing = standings(trials.results(stakes.aim), trials.weights, situation.favourite, handicaps)
    return np.where(np.isin(np.arange(len(standing)), situation.sound), standing, -np.inf)


def _column(view: View, action: Action, tried: tuple[Action, ...]) -> int:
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
