"""The rival must be a fair one: its solver is asked the right question."""

import random

import pytest

from cayenne import Seat, Side
from cayenne.lab import arena

pytest.importorskip("endplay")
from benchmarks.rival import Rival, solve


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
