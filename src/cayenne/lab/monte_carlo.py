"""The baseline: Monte Carlo over open hands, the usual way to build a bot for a trick game."""

from collections import Counter
from functools import cache

from cayenne import bots
from cayenne.bots.base import choices_of, seed_for
from cayenne.bots.levels import check_effort
from cayenne.engine.solver import Solver
from cayenne.rules import CONTRACTS, Action, Call, Card, Deal, Side, View
from cayenne.rules.arguments import check_seed, wrong
from cayenne.rules.cards import HAND_SIZE

_CASUAL = bots.create("casual", seed=0)


class MonteCarlo:
    """It draws `effort` deals that fit its view, all equally likely, and solves each.

    A whole Null takes too long to solve. So there `casual` plays each deal on in all four seats,
    until `null_tricks` are left.
    """

    def __init__(self, seed: int = 0, effort: int = 20, null_tricks: int = 8) -> None:
        check_seed(seed)
        check_effort(effort)
        if null_tricks not in range(1, HAND_SIZE + 1):
            raise wrong("null_tricks", null_tricks)
        self.seed, self.effort, self.null_tricks = seed, effort, null_tricks

    def choose(self, view: View) -> Action:
        choices = choices_of(view)
        if len(choices) == 1:
            return choices[0]
        _solver().forget()
        deals = Counter(bots.sample_deals(view, self.effort, seed=seed_for(self.seed, view)))
        return self._declare(view, deals) if view.contract is None else self._play(view, deals)

    def _declare(self, view: View, deals: Counter[Deal]) -> Action:
        """For the best chance of the rubber. After a bridge, partner would call as `casual`."""
        totals = dict.fromkeys(view.legal_actions(), 0.0)
        for deal, times in deals.items():
            worths: dict[Action, float] = {
                contract: self._worth(view, deal.apply(contract)) for contract in CONTRACTS
            }
            if not view.bridged:
                partners = deal.apply(Call.BRIDGE).view(view.seat.partner, view.score, view.rules)
                worths[Call.BRIDGE] = worths[_CASUAL.choose(partners)]
            for call in totals:
                totals[call] += times * worths[call]
        return max(totals, key=totals.__getitem__)

    def _worth(self, view: View, deal: Deal) -> float:
        result = deal.result(view.score, view.rules, ns_tricks=self._ns_tricks(deal))
        side, rules = view.seat.side, view.rules
        if view.score is None:
            return result.outcome.points(side, rules) - result.outcome.points(side.other, rules)
        return bots.rubber_chance(result.after, side, dealer=deal.dealer.left, rules=rules)

    def _play(self, view: View, deals: Counter[Deal]) -> Action:
        """For the most tricks, or at Null the fewest."""
        cards, is_null = _distinct_cards(view), view.contract is Call.NULL
        if len(cards) == 1:
            return cards[0]
        sign = 1 if (view.seat.side is Side.NS) != is_null else -1
        totals = dict.fromkeys(cards, 0)
        for deal, times in deals.items():
            if self._is_too_long(deal):
                ns_tricks = {card: self._ns_tricks(deal.apply(card)) for card in cards}
            else:
                solved = _solver().card_values(deal)
                ns_tricks = {card: solved[card].least for card in cards}
            for card in cards:
                totals[card] += sign * times * ns_tricks[card]
        # Among ties, part with what is least wanted.
        spare = 1 if is_null else -1
        return max(cards, key=lambda c: (totals[c], c.suit is not view.trumps, spare * c.rank))

    def _is_too_long(self, deal: Deal) -> bool:
        return deal.contract is Call.NULL and HAND_SIZE - len(deal.tricks) > self.null_tricks

    def _ns_tricks(self, deal: Deal) -> int:
        while self._is_too_long(deal) and deal.turn is not None:
            deal = deal.apply(_CASUAL.choose(deal.view(deal.turn)))
        return _solver().tricks(deal).least


@cache
def _solver() -> Solver:
    """Its answers are exact, so all the bots of a process can share one."""
    return Solver()


def _distinct_cards(view: View) -> list[Card]:
    """One legal card for each run of equals: the highest to lead, and the lowest to follow."""
    assert view.trick is not None
    others, runs = view.unseen() + view.trick.cards, {}
    cards = [card for card in view.legal_actions() if isinstance(card, Card)]
    for card in sorted(cards, key=lambda card: card.rank, reverse=bool(view.trick.cards)):
        beneath = sum(other.suit is card.suit and other.rank < card.rank for other in others)
        runs[card.suit, beneath] = card
    return list(runs.values())
