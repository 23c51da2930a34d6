"""Random positions, and two independent ways to value them."""

from functools import cache
from itertools import pairwise

import pytest

from cayenne.engine.solver import Position
from cayenne.rules import PACK, Call, Card, Seat, Side
from cayenne.rules.cards import SUITS, mask_of
from cayenne.rules.hands import spell_hands


def ending(hands, contract, leader=Seat.N):
    return Position.from_pbn(hands, contract=contract, leader=leader)


def random_position(chance, tricks, contract, played=0):
    """Some packs lack a suit or two, as long suits make the harder cases for the bounds."""
    suits = chance.sample(
        SUITS, max(chance.choice((2, 3, 4, 4)), tricks * 4 // 13 + 1 - (tricks == 13))
    )
    cards = chance.sample([card for card in PACK if card.suit in suits], 4 * tricks)
    hands = tuple(mask_of(cards[seat::4]) for seat in range(4))
    position = Position(hands, contract, chance.choice(list(Seat)))
    for _ in range(played):
        position = position.play(chance.choice(position.legal_cards()))
    return position


def swapped(position, suits, turns):
    """The same position at the start of a trick, with the suits reordered and the table turned."""
    hands = [
        sum((hand >> 13 * old & 0x1FFF) << 13 * new for new, old in enumerate(suits))
        for hand in position.hands
    ]
    turned = tuple(hands[(seat - turns) % 4] for seat in range(4))
    return Position(turned, position.contract, position.leader.after(turns))


def nudged(chance, position):
    """The same suit lengths, with two cards that are next in rank changing hands."""
    cards = [card for card in PACK if sum(position.hands) >> card.index & 1]
    pair = mask_of(chance.choice([two for two in pairwise(cards) if two[0].suit is two[1].suit]))
    hands = (hand ^ pair if (hand & pair).bit_count() == 1 else hand for hand in position.hands)
    return Position(tuple(hands), position.contract, position.leader)


def minimax(position):
    """North–South's tricks, by trying every card. A card is its index here: suit, then rank."""
    trumps, null = position.contract.index, position.contract is Call.NULL

    @cache
    def from_lead(hands, leader):
        return value(hands, leader, ()) if hands[0] else 0

    def value(hands, leader, trick):
        if len(trick) == 4:
            top = max(trick, key=lambda c: (c // 13 == trumps, c // 13 == trick[0] // 13, c))
            winner = (leader + trick.index(top)) % 4
            return (winner % 2 == 0) + from_lead(hands, winner)
        turn = (leader + len(trick)) % 4
        legal = [card for card in hands[turn] if trick and card // 13 == trick[0] // 13]
        values = [
            value((*hands[:turn], hands[turn] - {card}, *hands[turn + 1 :]), leader, (*trick, card))
            for card in legal or hands[turn]
        ]
        return (max if (turn % 2 == 0) != null else min)(values, default=0)

    hands = tuple(frozenset(c for c in range(52) if hand >> c & 1) for hand in position.hands)
    trick = tuple(card.index for card in position.trick)
    return position.ns_won + value(hands, position.leader.index, trick)


def dds_card_values(position):
    """North–South's tricks after each legal card, by DDS."""
    dds, endplay = pytest.importorskip("endplay.dds"), pytest.importorskip("endplay.types")
    hands = list(position.hands)
    for seat, card in zip(position.leader.clockwise(), position.trick, strict=False):
        hands[seat.index] |= 1 << card.index
    deal = endplay.Deal(spell_hands(hands))
    deal.first = endplay.Player.find(str(position.leader))
    deal.trump = endplay.Denom.find(str(position.contract.trumps or "NT"))
    for card in position.trick:
        deal.play(str(card))
    return {
        Card.parse(card.suit.name[0] + card.rank.abbr): position.ns_won
        + (tricks if position.turn.side is Side.NS else position.tricks_left - tricks)
        for card, tricks in dds.solve_board(deal)
    }
