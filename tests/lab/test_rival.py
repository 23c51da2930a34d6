"""The rival must be a fair one: its samples uniform, and its solver asked the right question."""

import random
from collections import Counter
from itertools import combinations

import pytest

from cayenne import Seat, Side
from cayenne.lab import arena

pytest.importorskip("endplay")
from benchmarks.rival import Rival, Sampler, solve


def random_ending(number, cards_left):
    deal, rng = arena.board(1, number, ("trumps", "grand")), random.Random(number)
    for _ in range(52 - cards_left):
        deal = deal.apply(rng.choice(deal.legal_actions()))
    return deal


def best_ns_tricks(deal):
    if deal.is_over:
        return deal.tricks_won(Side.NS)
    best = max if deal.turn.side is Side.NS else min
    return best(best_ns_tricks(deal.apply(card)) for card in deal.legal_actions())


def fitting_deals(view):
    """Every way to share out six unseen cards that respects the voids."""
    others, unseen = view.seat.clockwise()[1:], set(view.unseen())
    for first in combinations(unseen, 2):
        for second in combinations(unseen - set(first), 2):
            hands = dict(zip(others, (first, second, unseen - {*first, *second}), strict=True))
            if not any(card.suit in view.voids(seat) for seat in others for card in hands[seat]):
                yield tuple(frozenset(hands.get(seat, view.hand)) for seat in Seat)


def test_samples_are_uniform_over_the_deals_that_respect_voids():
    views = (deal.view(deal.turn) for deal in map(random_ending, range(50), [8] * 50))
    view = next(view for view in views if 10 <= len(list(fitting_deals(view))) <= 30)
    possible, sampler, rng = set(fitting_deals(view)), Sampler(view), random.Random(1)
    drawn = Counter(sampler.draw(rng) for _ in range(200 * len(possible)))
    assert drawn.keys() == possible
    assert all(145 < times < 255 for times in drawn.values())


@pytest.mark.parametrize("number", range(8))
def test_every_card_gets_its_true_value(number):
    deal = random_ending(number, 12 - number % 4)
    side = deal.turn.side
    expected = {}
    for card in deal.legal_actions():
        ns_tricks = best_ns_tricks(deal.apply(card))
        expected[card] = (ns_tricks if side is Side.NS else 13 - ns_tricks) - deal.tricks_won(side)
    hands = [frozenset(deal.hand(seat)) for seat in Seat]
    assert dict(solve(deal.view(deal.turn), hands)) == expected


def test_it_plays_an_ending_better_than_chance():
    ours = theirs = 0
    for number in range(40):
        deal = random_ending(number, 12)
        sign = 1 if deal.turn.side is Side.NS else -1
        values = {card: sign * best_ns_tricks(deal.apply(card)) for card in deal.legal_actions()}
        ours += values[Rival().choose(deal.view(deal.turn))]
        theirs += sum(values.values()) / len(values)
    assert ours > theirs + 2
