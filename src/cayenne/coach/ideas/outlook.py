"""One turn as a card player sees it: the facts that ideas are made of."""

from collections.abc import Callable, Iterable
from functools import cached_property

from cayenne.bots.options import Evidence, Layout
from cayenne.rules import Action, Call, Card, Reason, Seat, Suit, View
from cayenne.rules.cards import TEN, mask_of
from cayenne.rules.trick import beats

SECOND, THIRD, FOURTH = 1, 2, 3
#: As chances: what may be called likely, and what is too remote to mention.
LIKELY, REMOTE = 0.55, 0.15


def shown(*cards: Card) -> str:
    """Cards of one suit as books print them, in any language: ♠AQ10."""
    ranks = ("10" if card.rank == TEN else card.rank_letter for card in cards)
    return cards[0].suit.symbol + "".join(ranks)


def tenths(chance: float) -> int:
    """Samples prove nothing, so never 0 or 10."""
    return min(max(round(10 * chance), 1), 9)


def because(code: str, card: Card, /, **values: object) -> Reason:
    """A sentence about a card. Other cards among the values, alone or in a tuple, are shown too."""
    for name, value in values.items():
        if isinstance(value, Card | tuple):
            values[name] = shown(value) if isinstance(value, Card) else shown(*value)
    return Reason.of(code, card=shown(card), suit=card.suit, **values)


class Outlook:
    """All of it comes from the view, and from deals sampled to fit the view."""

    def __init__(self, view: View, evidence: Evidence) -> None:
        self.view, self.evidence = view, evidence
        self.tried = {one.option.action: one for one in evidence.tried}
        self.advised = evidence.tried[0].option.action
        self.trumps, self.at_null = view.trumps, view.contract is Call.NULL
        self.seat, self.left, self.partner, self.right = view.seat.clockwise()
        self.opponents = (self.left, self.right)
        self.legal = [card for card in view.legal_actions() if isinstance(card, Card)]
        self.table = view.trick.cards if view.trick else ()
        #: How many have played to this trick.
        self.place = len(self.table)
        self.led = self.table[0].suit if self.table else None
        self.to_play = view.seat.clockwise()[1 : 4 - self.place]
        self.voids = {seat: view.voids(seat) for seat in Seat}
        unseen = view.unseen()
        self._unseen = mask_of(unseen)
        self._held = {suit: _in_suit(view.hand, suit) for suit in Suit}
        self._out = {suit: _in_suit(unseen, suit) for suit in Suit}
        self._survives: dict[Card, float] = {}

    # The hand

    def held(self, suit: Suit | None) -> tuple[Card, ...]:
        """From the top down."""
        return self._held[suit] if suit else ()

    def out(self, suit: Suit | None) -> tuple[Card, ...]:
        """What the other three hold, from the top down."""
        return self._out[suit] if suit else ()

    @cached_property
    def plain_suits(self) -> list[Suit]:
        """Those in hand, but for trumps."""
        return [suit for suit in Suit if suit is not self.trumps and self.held(suit)]

    def over(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.out(card.suit) if other.rank > card.rank)

    def under(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.out(card.suit) if other.rank < card.rank)

    def is_master(self, card: Card) -> bool:
        return not self.over(card)

    def run(self, card: Card) -> tuple[Card, ...]:
        """A legal card and its equals."""
        named = self.tried[card].named
        return tuple(each for each in self.held(card.suit) if self.tried[each].named == named)

    def is_top(self, card: Card) -> bool:
        """Whether it is the highest held in its suit, or as good."""
        return self.held(card.suit)[0] in self.run(card)

    def is_bottom(self, card: Card) -> bool:
        return self.held(card.suit)[-1] in self.run(card)

    def is_lowest(self, card: Card) -> bool:
        return card == self.held(card.suit)[-1]

    def is_conventional(self, card: Card) -> bool:
        return self.tried[card].manner == "plain" and self.tried[card].named == card

    def guarded_honour(self, suit: Suit) -> Card | None:
        """A high card with just enough small ones to outlast those above it."""
        held = self.held(suit)
        for place, card in enumerate(held[:-1]):
            over = len(self.over(card))
            if card.rank >= TEN and over and self.under(card) and len(held) == over + place + 1:
                return card
        return None

    # The trick

    @cached_property
    def winner(self) -> Seat:
        assert self.view.trick is not None
        return self.view.trick.winner

    @cached_property
    def best(self) -> Card:
        """The card that is winning a trick under way."""
        assert self.view.trick is not None
        return dict(self.view.trick.plays())[self.winner]

    @property
    def partner_is_winning(self) -> bool:
        return bool(self.table) and self.winner is self.partner

    def heads(self, card: Card) -> bool:
        """Whether it would be winning the trick once played."""
        return not self.table or beats(card, self.best, self.trumps)

    @cached_property
    def winners(self) -> list[Card]:
        """The legal cards that would head the trick, from the top down."""
        return [card for card in self.legal if self.heads(card)]

    def is_sure(self, card: Card) -> bool:
        """Whether no opponent still to play can beat it, wherever the unseen cards are."""
        return not any(
            beats(other, card, self.trumps) and other.suit not in self.voids[seat]
            for seat in self.to_play
            if seat is not self.partner
            for other in self.out(card.suit) + self.out(self.trumps)
        )

    def opener(self, suit: Suit) -> Seat | None:
        """Who first led a suit, in an earlier trick."""
        return next((trick.leader for trick in self.view.tricks if trick.led is suit), None)

    # The samples

    @cached_property
    def _layouts(self) -> list[tuple[Layout, float]]:
        unseen = self._unseen
        return [
            ((north & unseen, east & unseen, south & unseen, west & unseen), chance)
            for (north, east, south, west), chance in self.evidence.layouts.items()
        ]

    def chance(self, is_so: Callable[[Layout], object]) -> float:
        """Of something about the cards that the others still hold."""
        return sum(chance for hands, chance in self._layouts if is_so(hands))

    def holds(self, seat: Seat, *cards: Card) -> float:
        """The chance that a seat has any of these."""
        place, mask = seat.index, mask_of(cards)
        return sum(chance for hands, chance in self._layouts if hands[place] & mask)

    def can_ruff(self, seat: Seat, suit: Suit) -> float:
        if self.trumps is None or suit is self.trumps:
            return 0
        return self._ruffs[seat][suit]

    @cached_property
    def _ruffs(self) -> dict[Seat, dict[Suit, float]]:
        assert self.trumps is not None
        ruffs, trumps = {}, self.trumps.mask
        for seat in (self.left, self.partner, self.right):
            place = seat.index
            armed = [(hands[place], p) for hands, p in self._layouts if hands[place] & trumps]
            ruffs[seat] = {
                suit: sum(p for hand, p in armed if not hand & mask)
                for suit in Suit
                for mask in [suit.mask]
            }
        return ruffs

    def length(self, seat: Seat, suit: Suit) -> float:
        """How many of a suit a seat holds, on average."""
        place, mask = seat.index, suit.mask
        return sum(chance * (hands[place] & mask).bit_count() for hands, chance in self._layouts)

    def survives(self, card: Card) -> float:
        """The chance that no opponent still to play is able to beat a card that heads the trick."""
        if card not in self._survives:
            led = (self.led or card.suit).mask
            threats = self.out(card.suit) + self.out(self.trumps)
            better = mask_of(other for other in threats if beats(other, card, self.trumps))
            safe = self._layouts
            for place in (seat.index for seat in self.to_play if seat is not self.partner):
                safe = [x for x in safe if not (x[0][place] & led or x[0][place]) & better]
            self._survives[card] = sum(chance for _, chance in safe)
        return self._survives[card]


def _in_suit(cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.suit is suit)


def named(action: Action) -> str:
    """A value for a sentence: a card as shown, or a call's code."""
    return shown(action) if isinstance(action, Card) else str(action)
