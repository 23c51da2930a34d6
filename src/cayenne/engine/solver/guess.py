"""A rough count of tricks, which says where to start asking."""

from cayenne.engine.solver.position import Position
from cayenne.rules import Call
from cayenne.rules.cards import SUITS, holding

# In tricks, to the side that holds it: each suit's cards from the top, or at Null from the bottom.
_HIGH_CARDS = (0.42, 0.32, 0.19, 0.08)
_LOW_CARDS = (-0.3, -0.25, -0.2, -0.12, -0.05)
_TRUMP = 0.5


def guess_tricks(position: Position) -> int:
    """North–South's tricks."""
    north, east, south, west = position.hands
    ours, theirs = north | south, east | west
    tricks = position.ns_won + position.tricks_left / 2
    for suit in SUITS:
        cards = holding((ours | theirs) & suit.mask)
        at_null = position.contract is Call.NULL
        ranked, worths = (cards[::-1], _LOW_CARDS) if at_null else (cards, _HIGH_CARDS)
        for card, worth in zip(ranked, worths, strict=False):
            tricks += worth if ours >> card.index & 1 else -worth
        if suit is position.contract.trumps:
            tricks += _TRUMP * ((ours & suit.mask).bit_count() - (theirs & suit.mask).bit_count())
    # An answer takes two questions, of itself and of one more, so it is best to round up.
    return int(tricks) + 1
