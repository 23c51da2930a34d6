"""The features of a card at Null, where low cards and ways to get off lead are what count."""

from cayenne.engine.compiler.jit import lean_inline, popcount
from cayenne.engine.solver.ordering.features import (
    CardFeatures,
    SuitFacts,
    SuitFeatures,
    lengths,
    place_in_hand,
    urgency,
)
from cayenne.engine.solver.search.ducking import stays_under, suits_in
from cayenne.engine.solver.search.layout import Frame, highest, lowest, owner


@lean_inline
def _exits(frame: Frame) -> int:
    """In each suit, a bit for each hand whose lowest card an opponent would have to beat."""
    ours = stays_under(frame.own) & stays_under(frame.partner)
    theirs = stays_under(frame.left) & stays_under(frame.right)
    our_suits, their_suits = suits_in(ours & ~theirs), suits_in(theirs & ~ours)
    return (
        our_suits & suits_in(frame.own)
        | (our_suits & suits_in(frame.partner)) << 1
        | (their_suits & suits_in(frame.left)) << 2
        | (their_suits & suits_in(frame.right)) << 3
    )


@lean_inline
def null_facts(frame: Frame, suit: int) -> SuitFacts:
    """Who has its top four cards, and its bottom four; who can exit elsewhere; its lengths."""
    downward = upward = (frame.own | frame.left | frame.partner | frame.right) & suit
    tops = bottoms = 0
    for place in range(4):
        top, bottom = highest(downward), lowest(upward | 1) & upward
        tops |= owner(frame, top) << 2 * place
        bottoms |= owner(frame, bottom) << 2 * place
        downward, upward = downward ^ top, upward ^ bottom
    elsewhere = _exits(frame) & ~suit
    elsewhere |= elsewhere >> 32
    return tops, bottoms, (elsewhere | elsewhere >> 16) & 15, lengths(frame, suit, 3)


@lean_inline
def null_suit(frame: Frame, suit: int, facts: SuitFacts) -> SuitFeatures:
    tops, bottoms, elsewhere, short_lengths = facts
    return (
        lengths(frame, suit, 5),
        short_lengths * 16 + bottoms % 16,
        short_lengths * 16 + tops % 16,
        short_lengths * 16 + urgency(frame, 4),
        short_lengths * 16 + elsewhere,
    )


@lean_inline
def null_card(frame: Frame, card: int, suit: int, facts: SuitFacts, trick: int) -> CardFeatures:
    tops, bottoms, elsewhere, short_lengths = facts
    place = place_in_hand(frame, card, suit, 0)
    under = lengths(frame, suit & -card, 3) >> 2
    over = lengths(frame, suit & (card - 1), 1) >> 1
    opponents = (frame.left | frame.right) & suit
    # A lead heads the trick as a matter of course: what counts is who can beat it, or must.
    outlook = place if frame.turn else over + 8 * int(opponents & -card == 0)
    # The cards between this one and the hand's next sequence down.
    gap = suit & -card & highest(frame.own & (frame.own + card) & -card & suit) - 1
    gap_cards = min(popcount(opponents & gap), 3) * 4 + min(popcount(frame.partner & gap), 3)
    length, opponents_over = short_lengths % 4, min(popcount(opponents & (card - 1)), 3)
    return (
        (trick * 16 + place) * 4 + length,
        (under * 8 + over) * 8 + place % 8,
        bottoms * 16 + place,
        tops * 16 + place,
        (elsewhere * 16 + urgency(frame, 4)) * 16 + outlook,
        ((urgency(frame, 8) * 16 + outlook) * 2 + place % 2) * 2 + (length == 1),
        ((gap_cards * 16 + place) * 4 + opponents_over) * 4 + length,
    )
