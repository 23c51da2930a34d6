"""Setting up a search, from hands as the rules hold them."""

from cayenne.engine.compiler.jit import (
    export,
    lean_inline,
    lean_kernel,
    popcount,
    trailing_zeros,
    unchecked,
)
from cayenne.engine.solver.search.layout import (
    CHOICE_BITS,
    GRAND,
    HISTORY_BITS,
    LENGTH_BITS,
    NULL,
    ONE_SUIT,
    RANKS,
    SEATS,
    SUIT_BITS,
    Frames,
    States,
    Words,
    beats,
    suit_of,
)
from cayenne.engine.solver.search.moves import list_cards
from cayenne.engine.solver.search.table import clear


@export
@lean_kernel
def reset(states: States, memory: Words, contract: int) -> None:
    """Empty the table, for a new contract or deal."""
    state = states[0]
    state.trumps = ONE_SUIT << contract * SUIT_BITS if contract < GRAND else 0
    state.null = contract == NULL
    state.size = len(memory)
    for place in range(1 << HISTORY_BITS):
        state.history[place] = state.suits[place] = 0
    for place in range(1 << CHOICE_BITS):
        state.choices[place] = 0
    clear(state, unchecked(memory))


@lean_inline
def _relative(card: int, cards: int) -> int:
    """A card's bit in the search's layout, from its index and those of the cards in play."""
    suit = card // RANKS
    higher = cards & ONE_SUIT << suit * RANKS & -2 << card
    return 1 << suit * SUIT_BITS + popcount(higher)


@export
@lean_kernel
def begin(states: States, frames: Frames, position: Words, need: int) -> None:
    """Set up a search for the player to move.

    `position` is the four hands from that player's round, then the cards of the trick so far.
    """
    state, frame = states[0], frames[0]
    state.depth = 0
    turn = len(position) - SEATS
    cards = position[0] | position[1] | position[2] | position[3]
    for played in range(turn):
        cards |= 1 << position[SEATS + played]
    frame.shape = frame.played = frame.led = frame.hope = 0
    for seat in range(SEATS):
        hand, waiting = 0, position[seat]
        while waiting:
            card = trailing_zeros(waiting)
            waiting &= waiting - 1
            hand |= _relative(card, cards)
            frame.shape += 1 << card // RANKS * SUIT_BITS + (turn + seat) % SEATS * LENGTH_BITS
        frame.own, frame.left = frame.left, frame.partner
        frame.partner, frame.right = frame.right, hand
    for played in range(turn):
        card = _relative(position[SEATS + played], cards)
        frame.played |= card
        if played == 0:
            frame.led = suit_of(card)
        if played == 0 or beats(card, frame, state.trumps):
            frame.best, frame.winner = card, played
    frame.turn, frame.tricks, frame.need = turn, popcount(position[0]), need
    list_cards(frame)
