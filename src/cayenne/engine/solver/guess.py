"""A rough count of tricks, which says where to start asking."""

from cayenne.engine.solver.position import Position
from cayenne.rules import Call
from cayenne.rules.cards import SUITS, holding


def guess_tricks(position: Position) -> int:
    """North–South's tricks, from their lead in high cards and in trumps."""
    north, east, south, west = position.hands
    ours, theirs = north | south, east | west
    lead = 0.0
    for suit in SUITS:
        cards = holding((ours | theirs) & suit.mask)
        if position.contract is Call.NULL:
            worths = [-0.35, -0.3, -0.2, -0.1][: len(cards)]
            cards = cards[::-1]
        else:
            worths = [1.0, 0.75, 0.45, 0.2]
        for card, worth in zip(cards, worths, strict=False):
            lead += worth * (1 if ours >> card.index & 1 else -1) * 0.42
        if suit is position.contract.trumps:
            lead += 0.5 * ((ours & suit.mask).bit_count() - (theirs & suit.mask).bit_count())
    return position.ns_won + round(position.tricks_left / 2 + lead + 0.5)
