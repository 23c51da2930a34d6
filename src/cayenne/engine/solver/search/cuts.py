"""Carrying a result's cuts back up the search.

A *cut* is a place in a suit's order that decided a trick: the winner was above it, and the cards
that it beat were below. Cuts part a suit into *blocks*, and a result holds however the cards within
each block are exchanged. A cut is given as the card just above it.
"""

from cayenne.engine.compiler.jit import lean_inline
from cayenne.engine.solver.search.layout import (
    LAST_RANKS,
    SEATS,
    Frame,
    highest,
    lowest,
    suit_of,
)


@lean_inline
def block_end(cuts: int, card: int) -> int:
    """The lowest rank of a card's block."""
    return highest((cuts | LAST_RANKS) & -card)


@lean_inline
def _block(cuts: int, card: int) -> int:
    start = lowest((cuts & card - 1) << 1 | 1)
    return 2 * block_end(cuts, card) - start & suit_of(card)


@lean_inline
def _winners_hand(frame: Frame, winner: int) -> int:
    """From the frame of a trick's last player."""
    hand: int = (frame.left, frame.partner, frame.right, frame.own)[winner]
    return hand


@lean_inline
def before_trick(frame: Frame, child: Frame, cuts: int) -> int:
    """Cuts in the ranks of the trick just played, with one under its winner if rank decided it."""
    # A cut under a suit's last card parts nothing.
    cards: int = child.own | child.left | child.partner | child.right
    cuts &= cards >> 1
    played = gone = frame.played | frame.card
    for _ in range(SEATS):
        gap = highest(gone)
        gone ^= gap
        lower = suit_of(gap) & -gap
        cuts = cuts & ~lower | (cuts & lower) << 1
    best: int = child.best
    beaten = played & suit_of(best) ^ best
    if beaten and cuts & highest(beaten) - best == 0:
        sequence_end = highest(~(_winners_hand(frame, child.winner) | best) & -best) >> 1
        # No later trick cares on which side of a played card a cut falls, so it can serve twice.
        if sequence_end == best:
            cuts &= ~(best >> 1)
        cuts |= sequence_end
    return cuts


@lean_inline
def note_failure(frame: Frame, cuts: int) -> None:
    """A card fails for all the cards of its block."""
    frame.cuts |= cuts
    frame.failed |= frame.card
    others = ~_block(cuts, frame.card)
    frame.untried &= others
    frame.unproved &= others


@lean_inline
def all_failed(frame: Frame) -> int:
    """The cuts once every card has failed.

    A sequence that was tried by its top card alone must be a sequence wherever the result is used.
    """
    cuts: int = frame.cuts
    in_sequences, unproved = frame.own | frame.played & ~frame.best, frame.unproved
    while unproved:
        card = highest(unproved)
        sequence = _block(in_sequences ^ in_sequences >> 1, card)
        cuts |= (sequence | sequence >> 1) & (frame.own ^ frame.own >> 1) & suit_of(card)
        unproved &= ~sequence
    return cuts
