"""Four hands in PBN's notation: `N:QJ6.K652.J85.T98 873.J97.AT764.Q4 ...`."""

from collections.abc import Iterable, Sequence

from cayenne.rules.cards import SUITS, Card, cards_of
from cayenne.rules.errors import ParseError
from cayenne.rules.seats import SEATS, Seat


def parse_hands(text: str) -> tuple[int, ...]:
    """The masks of N, E, S and W. Hands may be of any length, but no card may come twice."""
    first, colon, rest = text.partition(":")
    written = rest.split()
    if not colon or len(written) != len(SEATS):
        raise ParseError("parse.hands", text=text)
    masks = [0] * len(SEATS)
    seen = 0
    for seat, hand in zip(Seat.parse(first).clockwise(), written, strict=True):
        for card in _parse_hand(hand, seat):
            if seen >> card.index & 1:
                raise ParseError("deal.card_twice", card=card)
            seen |= 1 << card.index
            masks[seat.index] |= 1 << card.index
    return tuple(masks)


def _parse_hand(hand: str, seat: Seat) -> list[Card]:
    holdings = hand.replace("10", "T").split(".")
    if len(holdings) != len(SUITS):
        raise ParseError("parse.hand", seat=seat, text=hand)
    return [
        Card.parse(f"{suit}{letter}")
        for suit, holding in zip(SUITS, holdings, strict=True)
        if holding != "-"
        for letter in holding
    ]


def spell_hand(cards: Iterable[Card]) -> str:
    ordered = sorted(cards, key=lambda card: -card.rank)
    return ".".join(
        "".join(card.rank_letter for card in ordered if card.suit is suit) for suit in SUITS
    )


def spell_hands(masks: Sequence[int]) -> str:
    return "N:" + " ".join(spell_hand(cards_of(mask)) for mask in masks)
