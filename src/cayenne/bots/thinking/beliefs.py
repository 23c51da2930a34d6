"""Where the unseen cards may be, and who is playing them, given the calls and cards so far."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from cayenne.bots import networks
from cayenne.bots.base import choices_of
from cayenne.bots.thinking.declaring import call_likelihoods
from cayenne.bots.thinking.situation import Situation
from cayenne.engine.arrays import Deals, Doubles, Integers, Matrix, np
from cayenne.engine.neural.likelihood import likelihoods
from cayenne.engine.neural.players import BOT
from cayenne.engine.neural.sampler import card_beliefs, draw_deals
from cayenne.engine.play.random_numbers import deal_around, new_rng
from cayenne.engine.search.deals import hands_of, picked, sorted_rows, turned
from cayenne.engine.search.weighing import draw_kinds, temper, thin, uniforms, weigh
from cayenne.rules import View
from cayenne.rules.cards import mask_of

#: Deals drawn for each one that is kept and played out.
DRAWN_PER_KEPT = 6
# No model of the others is exact, so evidence is taken to a power, fitted to place the unseen cards
# best: that of the calls and of each card within its suit, that of the choice of suit, and the
# share of the policy's guess that these replace.
_WITHIN_SUITS, _AMONG_SUITS, _REPLACED = 0.8, 0.5, 0.65
# A few deals are drawn from among this many, or their weights would count for little.
_FEWEST_WEIGHED = 256
_GOLDEN_RATIO = (1 + 5**0.5) / 2


class Sample(NamedTuple):
    """Deals as dealt, not all different."""

    deals: Deals
    #: The kind of player in each seat.
    kinds: Matrix[np.int64]
    #: On one scale for all the samples of one situation.
    weights: Doubles


class Beliefs:
    """`count` weighted deals that agree with all that one seat has seen.

    The policy's guess at each card proposes many deals. Cheap evidence thins them out, and the rest
    of the evidence is weighed for a deal only when it is taken.
    """

    def __init__(self, situation: Situation, seed: int, count: int) -> None:
        self._situation, view = situation, situation.view
        self._policy, self._rng = networks.policy(view.contract), new_rng(seed)
        self._others = [seat.index for seat in view.seat.clockwise()[1:]]
        odds = card_beliefs(self._policy, situation.position, mask_of(view.unseen()))
        known, drawn = np.array(situation.known, np.int64), DRAWN_PER_KEPT * count
        deals, guessed = draw_deals(self._rng, odds, known, view.seat.index, drawn)
        weights, within_suits = np.ones(drawn), np.ones(drawn)
        for seat in self._others:
            weigh(within_suits, *self._chances(deals, seat, within_suits=True))
        temper(weights, within_suits, _WITHIN_SUITS)
        temper(weights, call_likelihoods(view, deals), _WITHIN_SUITS)
        temper(weights, guessed, -_REPLACED)

        # Late in a deal the same hands come up again and again, and sorting brings them together.
        rows = sorted_rows(deals, 0)
        kept = rows[: thin(self._rng, weights, rows, count)].tolist()[:count]
        kept = [kept[place] for place in _spread(len(kept))]
        self._deals, self._taken = picked(deals, np.array(kept, np.int64)), 0
        heavy, within = weights.tolist(), within_suits.tolist()
        scale = count / math.fsum(heavy[row] for row in kept)
        # `take` weighs all the cards, so this leaves only what the choice of suit adds.
        self._weights = np.array([scale * heavy[row] for row in kept])
        temper(self._weights, np.array([within[row] for row in kept]), -_AMONG_SUITS)

    def take(self, count: int) -> Sample:
        """The next `count` of the deals."""
        rows, self._taken = slice(self._taken, self._taken + count), self._taken + count
        deals, weights = self._deals[rows], self._weights[rows]
        kinds, of_cards = np.full((len(deals), 4), BOT, np.int64), np.ones(len(deals))
        # One draw for all three seats gives copies of a deal few enough kinds to play each once.
        draws = uniforms(self._rng, len(deals))
        for seat in self._others:
            chances, places = self._chances(deals, seat, within_suits=False)
            weigh(of_cards, chances, places)
            draw_kinds(kinds, seat, chances, places, draws)
        temper(weights, of_cards, _AMONG_SUITS)
        return Sample(deals, kinds, weights)

    def _chances(
        self, deals: Deals, seat: int, *, within_suits: bool
    ) -> tuple[Matrix[np.float64], Integers]:
        """The chance of a kind of player and of a seat's cards, by hand, and each deal's hand."""
        (hands, places), start = hands_of(deals, seat), self._situation.start
        cards = self._situation.cards
        return likelihoods(self._policy, start, cards, seat, hands, int(within_suits)), places


@lru_cache(maxsize=16)
def _spread(count: int) -> list[int]:
    """An order in which every stretch is spread evenly over the whole."""
    return sorted(range(count), key=lambda place: place * _GOLDEN_RATIO % 1)


def likely_deals(view: View, seed: int, count: int) -> list[list[int]]:
    """Hands as dealt, each drawn as often as the seat on turn should expect it."""
    choices_of(view)
    weighed = max(count, _FEWEST_WEIGHED)
    if view.contract is None:
        deals = deal_around(new_rng(seed), mask_of(view.hand), DRAWN_PER_KEPT * weighed)
        deals = turned(deals, view.seat.index)
        weights = call_likelihoods(view, deals)
    else:
        deals, _, weights = Beliefs(Situation(view), seed, weighed).take(weighed)
    rows = random.Random(seed).choices(range(len(deals)), weights.tolist(), k=count)
    drawn: list[list[int]] = picked(deals, np.array(rows, np.int64)).tolist()
    return drawn
