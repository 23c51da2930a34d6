"""A rough count of tricks, which says where to start asking."""

from itertools import takewhile, zip_longest

from cayenne.engine.solver.position import Position
from cayenne.rules import Call, Side
from cayenne.rules.cards import SUITS, holding
from cayenne.rules.seats import SEATS

# In tricks, to the side that holds it: each suit's cards from the top, and each trump.
_HIGH_CARDS, _TRUMP = (0.42, 0.32, 0.19, 0.08), 0.5
# At Null: each round that a holding cannot duck, each card past the second in a holding that
# lacks a card under the opponents' lowest, and the lead.
_FORCED, _EXPOSED, _NULL_LEAD = 0.18, 0.14, -0.24


def guess_tricks(position: Position) -> int:
    """North–South's tricks."""
    edge = _edge_at_null(position) if position.contract is Call.NULL else _edge(position)
    # An answer takes two questions, of itself and of one more, so it is best to round up.
    return int(position.ns_won + position.tricks_left / 2 + edge) + 1


def _edge(position: Position) -> float:
    north, east, south, west = position.hands
    ours, theirs = north | south, east | west
    tricks = 0.0
    for suit in SUITS:
        for card, worth in zip(holding((ours | theirs) & suit.mask), _HIGH_CARDS, strict=False):
            tricks += worth if ours >> card.index & 1 else -worth
        if suit is position.contract.trumps:
            tricks += _TRUMP * ((ours & suit.mask).bit_count() - (theirs & suit.mask).bit_count())
    return tricks


def _edge_at_null(position: Position) -> float:
    tricks = dict.fromkeys(Side, 0.0)
    tricks[position.leader.side] = _NULL_LEAD
    for suit in SUITS:
        rising = [
            [card.index for card in holding(hand & suit.mask)][::-1] for hand in position.hands
        ]
        for seat in SEATS:
            own = rising[seat.index]
            left, right = rising[seat.left.index], rising[seat.left.partner.index]
            rounds = map(max, zip_longest(left, right, fillvalue=0))
            forced = takewhile(bool, map(int.__gt__, own, rounds))
            tricks[seat.side] += _FORCED * sum(forced)
            if own and own[0] > min(left + right, default=own[0]):
                tricks[seat.side] += _EXPOSED * (len(own) - 2)
    return tricks[Side.NS] - tricks[Side.EW]
