"""The memory aid: what a player with a perfect memory would know of the cards."""

from cayenne.rules import Card, Seat, Suit, View
from cayenne.rules.cards import cards_of, mask_of


def cards_gone(view: View) -> tuple[Card, ...]:
    """By suit, from the top down."""
    return cards_of(mask_of(card for _, card in view.plays()))


def voids_shown(view: View) -> dict[Seat, list[Suit]]:
    """The suits that each of the other three has failed to follow."""
    others = view.seat.clockwise()[1:]
    return {seat: [suit for suit in Suit if suit in view.voids(seat)] for seat in others}
