"""The rival: Monte Carlo over DDS, the usual recipe for a trick game, as an outside bot.

    cayenne arena club benchmarks.rival:Rival --contracts trumps,grand --boards 400 --seed 1

For each real choice it draws 20 deals, uniformly from those that fit its hand and the voids shown,
has DDS value every card in each, and plays the card with the most tricks on average. It runs on one
thread. DDS cannot solve Null, and the rival does not declare.
"""

import itertools
import random
from collections import Counter
from collections.abc import Iterator, Sequence

# The bare binding spares the rival the cost of endplay's own deal objects.
from endplay import _dds as dds

from cayenne import Call, Card, Suit, View
from cayenne.bots.base import seed_for
from cayenne.bots.sampling import Sampler
from cayenne.rules.trick import beats

SAMPLES = 20
_NO_TRUMPS = 4
_ANY_TARGET, _EVERY_CARD, _ALWAYS_SEARCH, _THREAD = -1, 3, 1, 0


class Rival:
    """It takes no `effort`, so that the arena's `--effort` never weakens it."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Card:
        if view.contract in (None, Call.NULL):
            raise ValueError("the rival plays boards only: use --contracts trumps,grand")
        cards = distinct_cards(view)
        if len(cards) == 1:
            return cards[0]
        sampler, tricks = Sampler(view), Counter[Card]()
        rng = random.Random(seed_for(self._seed, view))
        # Late in a deal the same sample comes up often, and is solved once.
        samples = Counter(sampler.draw(rng) for _ in range(SAMPLES))
        for hands, times in samples.items():
            for card, taken in solve(view, hands):
                tricks[card] += times * taken
        # Among ties, spend the least: no trump if a plain card will do, and the lowest.
        return max(cards, key=lambda card: (tricks[card], card.suit is not view.trumps, -card.rank))


def distinct_cards(view: View) -> list[Card]:
    """One legal card for each run of equals: the highest to lead, and the lowest to follow."""
    on_table = view.trick.cards
    # A card on the table separates two of ours only if it is winning the trick.
    winning = [
        card
        for card in on_table
        if card.suit in (view.trick.led, view.trumps)
        and not any(beats(other, card, view.trumps) for other in on_table)
    ]
    legal = set(view.legal_actions())
    in_play = sorted((*view.unseen(), *winning, *view.hand), key=lambda card: card.index)
    runs = itertools.groupby(in_play, key=lambda card: (card.suit, card in legal))
    return [list(run)[0 if on_table else -1] for (_, is_legal), run in runs if is_legal]


def solve(view: View, hands: Sequence[frozenset[Card]]) -> Iterator[tuple[Card, int]]:
    """Each legal card, with the tricks still to come for its side if all hands are open."""
    deal, answer = dds.deal(), dds.futureTricks()
    deal.trump = _NO_TRUMPS if view.trumps is None else view.trumps.index
    deal.first = view.trick.leader.index
    for place, card in enumerate(view.trick.cards):
        deal.currentTrickSuit[place], deal.currentTrickRank[place] = card.suit.index, card.rank
    for seat, hand in enumerate(hands):
        holdings = [0] * len(Suit)
        for card in hand:
            holdings[card.suit.index] |= 1 << card.rank
        deal.remainCards[seat][:] = holdings
    dds.SolveBoard(deal, _ANY_TARGET, _EVERY_CARD, _ALWAYS_SEARCH, answer, _THREAD)
    for place in range(answer.cards):
        ranks = answer.equals[place] | 1 << answer.rank[place]
        for card in view.hand:
            if card.suit.index == answer.suit[place] and ranks >> card.rank & 1:
                yield card, answer.score[place]
