"""What the solver is asked about, and the form of its answers."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from cayenne.rules import Call, Card, CayenneError, Deal, ParseError, Seat, Side, Trick
from cayenne.rules.arguments import wrong
from cayenne.rules.cards import WHOLE_PACK, cards_of, mask_of
from cayenne.rules.hands import parse_hands
from cayenne.rules.seats import SEATS


class Bounds(NamedTuple):
    """A number of tricks that is proved to lie in a range."""

    least: int
    most: int

    @property
    def exact(self) -> int | None:
        return self.least if self.least == self.most else None


@dataclass(frozen=True, slots=True)
class Position:
    """The cards still held, and the trick on the table. Unlike a `Deal`, it needs no history."""

    #: The masks of N, E, S and W.
    hands: tuple[int, ...]
    contract: Call
    leader: Seat
    trick: tuple[Card, ...] = ()
    #: The tricks that North–South have taken already, which every answer includes.
    ns_won: int = 0

    def __post_init__(self) -> None:
        if self.contract is Call.BRIDGE:
            raise ParseError("parse.contract", text=self.contract)
        # The kernels check no index, so nothing impossible may reach them.
        if len(self.hands) != len(SEATS) or len(self.trick) >= len(SEATS):
            raise CayenneError("solve.impossible")
        dealt = list(self.hands)
        for seat, card in self._on_table().plays():
            dealt[seat.index] |= 1 << card.index
        cards = dealt[0] | dealt[1] | dealt[2] | dealt[3]
        held = sum(hand.bit_count() for hand in self.hands)
        if (
            cards & ~WHOLE_PACK
            or cards.bit_count() != held + len(self.trick)
            or len({hand.bit_count() for hand in dealt}) > 1
        ):
            raise CayenneError("solve.impossible")

    @classmethod
    def from_pbn(cls, text: str, *, contract: Call, leader: Seat) -> Position:
        """Four hands of equal length, such as the ending `N:AQ... K2... 43... 65...`."""
        for value, kind, name in (
            (text, str, "hands_text"),
            (contract, Call, "contract"),
            (leader, Seat, "seat"),
        ):
            if not isinstance(value, kind):
                raise wrong(name, value)
        hands = parse_hands(text)
        if len(lengths := {hand.bit_count() for hand in hands}) > 1:
            raise ParseError("solve.unequal", fewest=min(lengths), most=max(lengths))
        return cls(hands, contract, leader)

    @classmethod
    def of(cls, deal: Deal | Position) -> Position:
        if isinstance(deal, Position):
            return deal
        if not isinstance(deal, Deal):
            raise wrong("position", deal)
        if deal.trick is None or deal.contract is None:
            raise CayenneError("solve.undeclared")
        hands = tuple(deal.held_mask(seat) for seat in SEATS)
        won = deal.tricks_won(Side.NS)
        return cls(hands, deal.contract, deal.trick.leader, deal.trick.cards, won)

    @property
    def turn(self) -> Seat:
        return self.leader.after(len(self.trick))

    @property
    def tricks_left(self) -> int:
        """The trick on the table counts as one."""
        return self.hands[self.turn.index].bit_count()

    @property
    def wants_ns_tricks(self) -> bool:
        """Whether the player to move gains by each trick that North–South take."""
        return (self.turn.side is Side.NS) != (self.contract is Call.NULL)

    def legal_cards(self) -> tuple[Card, ...]:
        held = self.hands[self.turn.index]
        return cards_of((self.trick and held & self.trick[0].suit.mask) or held)

    def play(self, card: Card) -> Position:
        """The position after one of the legal cards."""
        hands = tuple(hand & ~mask_of([card]) for hand in self.hands)
        trick = self._on_table(card)
        if len(trick.cards) < len(SEATS):
            return replace(self, hands=hands, trick=trick.cards)
        won = self.ns_won + (trick.winner.side is Side.NS)
        return Position(hands, self.contract, trick.winner, (), won)

    def _on_table(self, *more: Card) -> Trick:
        return Trick(self.leader, (*self.trick, *more), self.contract.trumps)
