"""What the bots' networks propose for `layouts`: where the cards may lie, and what to play."""

import math
import operator
from collections import defaultdict

from cayenne.bots import policy
from cayenne.bots.thinking.beliefs import Beliefs
from cayenne.bots.thinking.declaring import try_calls
from cayenne.bots.thinking.evidence import Layout
from cayenne.bots.thinking.search import try_cards
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import stakes_of
from cayenne.bots.thinking.trials import Trials
from cayenne.engine.search.deals import turned
from cayenne.rules import Action, Card, Suit, View


def costly_layouts(
    view: View, action: Action, better: Action, seed: int, count: int
) -> tuple[list[Layout], float]:
    """The samples in which `action` costs most of what it does, and the most that it costs in one.

    Those with the most even suits come first, since a freak teaches little.
    """
    trials = _tried(view, (action, better), seed, count)
    results = trials.results(stakes_of(view, view.seat.side).aim).by_deal()
    good, bad = trials.actions.index(better), trials.actions.index(action)
    costs = [result[good] - result[bad] for result in results]
    shares = [w * max(cost, 0) for w, cost in zip(trials.weights.tolist(), costs, strict=True)]
    if not any(shares):
        return [], 0
    usual = math.fsum(map(operator.mul, costs, shares)) / math.fsum(shares)
    layouts: dict[Layout, float] = defaultdict(float)
    deals = turned(trials.deals, view.seat.index - trials.seat).tolist()
    for deal, cost, share in zip(deals, costs, shares, strict=True):
        if cost >= usual / 2:
            layouts[tuple(deal)] += share
    return sorted(layouts, key=lambda one: (_unevenness(one), -layouts[one], one)), max(costs)


def _unevenness(layout: Layout) -> int:
    return sum((hand & suit.mask).bit_count() ** 2 for hand in layout for suit in Suit)


def _tried(view: View, actions: tuple[Action, ...], seed: int, count: int) -> Trials:
    if view.contract is None:
        return try_calls(view, seed, count)
    situation = Situation(view)
    sample = Beliefs(situation, seed, count).take(count)
    cards = sorted({one for one in actions if isinstance(one, Card)}, key=lambda card: card.index)
    return try_cards(situation, tuple(cards), sample)


def natural_first(view: View) -> list[Action]:
    """A card for each run of equals, in the order that the policy likes them. Or one call."""
    if view.contract is None:
        return [next(iter(policy(view)))]
    situation = Situation(view)
    logits: dict[Action, float] = dict(zip(situation.choices, situation.logits, strict=True))
    return sorted(logits, key=lambda card: -logits[card])
