"""What everyone at the table knows of a deal: the base of both `Deal` and `View`."""

from collections.abc import Iterator
from dataclasses import dataclass

from cayenne.rules.arguments import wrong
from cayenne.rules.calls import CALLS, CONTRACTS, Action, Call
from cayenne.rules.cards import HAND_SIZE, Card, Suit, cards_of, holding
from cayenne.rules.seats import Seat, Side
from cayenne.rules.trick import Trick


@dataclass(frozen=True, slots=True)
class PublicDeal:
    dealer: Seat
    cayenne: Suit
    calls: tuple[Call, ...]
    #: The complete tricks.
    tricks: tuple[Trick, ...]
    #: The trick on the table, perhaps with no card yet. None until the contract is named.
    trick: Trick | None

    @property
    def contract(self) -> Call | None:
        return None if self.trick is None else self.calls[-1]

    @property
    def trumps(self) -> Suit | None:
        return None if self.trick is None else self.trick.trumps

    @property
    def bridged(self) -> bool:
        return Call.BRIDGE in self.calls

    @property
    def declarer(self) -> Seat:
        """Who named the contract, or is about to."""
        return self.dealer.partner if self.bridged else self.dealer

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == HAND_SIZE

    @property
    def turn(self) -> Seat | None:
        if self.trick is None:
            return self.declarer
        return None if self.is_over else self.trick.turn

    def tricks_won(self, side: Side) -> int:
        if not isinstance(side, Side):
            raise wrong("side", side)
        # Each trick's winner is the next one's leader.
        return sum(trick.leader.side is side for trick in self._all_tricks()[1:])

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        """Every card played so far, in order, with its player."""
        for trick in self._all_tricks():
            yield from trick.plays()

    def history(self) -> Iterator[tuple[Seat, Action]]:
        """Every call and card so far, in order, with its player."""
        yield from zip((self.dealer, self.dealer.partner), self.calls, strict=False)
        yield from self.plays()

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits that this seat has failed to follow."""
        if not isinstance(seat, Seat):
            raise wrong("seat", seat)
        return frozenset(
            trick.cards[0].suit
            for trick in self._all_tricks()
            for player, card in trick.plays()
            if player is seat and card.suit is not trick.led
        )

    def _all_tricks(self) -> tuple[Trick, ...]:
        return () if self.trick is None else (*self.tricks, self.trick)

    def _choices(self, held: int) -> tuple[Action, ...]:
        """What the player on turn may do, holding the cards of this mask."""
        if self.trick is None:
            return CONTRACTS if self.calls else CALLS
        played = self.trick.cards
        if played and (following := held & played[0].suit.mask):
            return holding(following)
        return cards_of(held)
