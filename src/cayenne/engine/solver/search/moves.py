"""Playing a card on the way down the search, and listing the cards to try."""

from cayenne.engine.compiler.jit import lean_inline
from cayenne.engine.solver.search.layout import (
    LENGTH_BITS,
    SEATS,
    SUIT_BITS,
    SUIT_STARTS,
    Frame,
    State,
    beats,
    lowest,
    suit_of,
    suit_start,
)


@lean_inline
def _rotate(shape: int, seats: int) -> int:
    """The shape as seen from some seats further round."""
    bits = seats * LENGTH_BITS
    passed = SUIT_STARTS * ((1 << bits) - 1)
    kept = SUIT_STARTS * ((1 << SUIT_BITS - bits) - 1)
    return shape >> bits & kept | (shape & passed) << SUIT_BITS - bits


@lean_inline
def _close_gap(cards: int, lower: int) -> int:
    return cards & ~lower | (cards & lower) >> 1 & lower


@lean_inline
def play(state: State, frame: Frame, child: Frame, card: int) -> None:
    """Fill in the frame that follows a card."""
    frame.card = card
    shape = frame.shape - (1 << suit_start(card) + frame.turn * LENGTH_BITS)
    heads = frame.turn == 0 or beats(card, frame, state.trumps)
    winner = frame.turn if heads else frame.winner
    own, left, partner, right = frame.own ^ card, frame.left, frame.partner, frame.right
    # The frame after a trick's last card keeps these two, for the way back up.
    child.best = card if heads else frame.best
    child.winner = winner
    if frame.turn < SEATS - 1:
        child.own, child.left, child.partner, child.right = left, partner, right, own
        child.shape = shape
        child.tricks = frame.tricks
        child.need = frame.tricks - frame.need + 1
        child.turn = frame.turn + 1
        child.played = frame.played | card
        child.led = frame.led if frame.turn else suit_of(card)
        return

    # The player on the left led, so the winner sits one seat further round than their turn.
    if winner & 1 == 0:
        own, left, partner, right = left, partner, right, own
    if (winner + 1) & 2:
        own, left, partner, right = partner, right, own, left
    cards, opponents, late = own | left | partner | right, left | right, partner | right
    gone = frame.played | card
    for _ in range(SEATS):
        gap = lowest(gone)
        gone ^= gap
        lower = suit_of(gap) & -gap
        cards = _close_gap(cards, lower)
        opponents, late = _close_gap(opponents, lower), _close_gap(late, lower)
    child.own, child.left = cards & ~(opponents | late), opponents & ~late
    child.partner, child.right = late & ~opponents, opponents & late
    child.shape = _rotate(shape, winner)
    child.tricks = frame.tricks - 1
    need = frame.need if winner & 1 else frame.tricks - frame.need + 1
    child.need = need if state.null else need - 1
    child.turn = child.played = child.led = 0


@lean_inline
def changes_side(child: Frame) -> bool:
    """False only where the last player to a trick, or their partner, leads to the next."""
    return bool(child.turn or child.winner & 1 == 0)


@lean_inline
def list_cards(frame: Frame) -> None:
    legal = frame.own & frame.led or frame.own
    frame.unproved = legal
    # The top card stands for its sequence, which runs on past cards already beaten in this trick.
    beaten, under = frame.played & ~frame.best, legal << 1
    under |= (under & beaten) << 1
    under |= (under & beaten) << 1
    frame.untried = legal & ~under
    frame.cuts = frame.choice = frame.failed = 0
