"""How the search holds a position.

A set of cards is one integer with 16 bits for each suit. Ranks are relative: a suit's first bit is
the best card left in it when the trick began, its second the next, and so on. A smaller bit is
therefore a higher card. A suit is given as the mask of its cards, and hands are named from the
player to move.

A *point* is a trick won or, at Null, a trick that the other side wins. Both sides want points,
so one search serves all six contracts.
"""

from typing import Annotated, Any, TypeAlias

from cayenne.engine.arrays import NDArray, np
from cayenne.engine.compiler.jit import leading_zeros, lean_inline

SUITS = 4
SEATS = 4
RANKS = 13
SUIT_BITS = 16
ONE_SUIT = (1 << RANKS) - 1
SUIT_STARTS = 0x0001_0001_0001_0001
LAST_RANKS = SUIT_STARTS << RANKS - 1
LENGTH_BITS = 4
HISTORY_BITS, CHOICE_BITS = 16, 14
GRAND, NULL = 4, 5
# In place of the cuts on which a proof rests. Joined with any cuts, it stays itself.
UNPROVED = -1

FRAME = np.dtype(
    [
        ("own", np.int64),
        ("left", np.int64),
        ("partner", np.int64),
        ("right", np.int64),
        # In each suit's bits, four lengths of four bits each, from the trick's leader round.
        ("shape", np.int64),
        ("tricks", np.int64),  # still to be won, this one included
        ("need", np.int64),  # the points that the side to move is trying for
        ("turn", np.int64),  # cards played to this trick
        ("played", np.int64),  # those cards
        ("led", np.int64),  # the suit of the first
        ("best", np.int64),  # the one that is winning
        ("winner", np.int64),  # and the turn on which it was played
        ("card", np.int64),  # the card being tried
        ("untried", np.int64),
        ("unproved", np.int64),  # legal cards for which none of their block has failed yet
        ("cuts", np.int64),  # those on which the result so far rests
        ("failed", np.int64),
        ("hope", np.int64),  # a forecast: 1 that it will succeed, -1 that it will fail, or 0
        ("choice", np.int64),  # where its first scored card is among the state's choices, or 0
    ]
)
"""One card's worth of the search's stack."""

STATE = np.dtype(
    [
        ("trumps", np.int64),  # the suit, or 0
        ("null", np.int64),
        ("depth", np.int64),
        ("index", np.int64),  # where the table's index starts in its memory
        ("slots", np.int64),
        ("shapes", np.int64),  # slots in use
        ("size", np.int64),
        ("used", np.int64),  # words of memory handed out
        ("history", np.int8, 1 << HISTORY_BITS),
        ("suits", np.int8, 1 << HISTORY_BITS),
        ("choices", np.int32, 1 << CHOICE_BITS),
    ]
)
"""All else that a paused search needs in order to go on."""

# Numba's records have attributes that no type checker can see.
Frame: TypeAlias = Any
State: TypeAlias = Any
Frames: TypeAlias = Annotated[NDArray[Any], FRAME]
States: TypeAlias = Annotated[NDArray[Any], STATE]
Words: TypeAlias = NDArray[np.int64]
Weights: TypeAlias = NDArray[np.int8]


@lean_inline
def highest(cards: int) -> int:
    """The best of some cards of one suit, or 0."""
    return cards & -cards


@lean_inline
def lowest(cards: int) -> int:
    """The worst of one or more cards of one suit."""
    return 1 << (63 - leading_zeros(cards))


@lean_inline
def suit_start(card: int) -> int:
    return (63 - leading_zeros(card)) & -SUIT_BITS


@lean_inline
def suit_of(card: int) -> int:
    return ONE_SUIT << suit_start(card)


@lean_inline
def down_to(card: int) -> int:
    """A card and every higher one of its suit."""
    return (2 * card - 1) & suit_of(card)


@lean_inline
def owner(frame: Frame, card: int) -> int:
    """How many seats round from the player to move a card is held."""
    opponents, late = frame.left | frame.right, frame.partner | frame.right
    return int(opponents & card != 0) + 2 * int(late & card != 0)


@lean_inline
def hash_of(key: int) -> int:
    """A hash, good in its low 28 bits."""
    return (key ^ key >> 29) * 0x2545_F491_4F6C_DD1D >> 36


@lean_inline
def beats(card: int, frame: Frame, trumps: int) -> bool:
    """Whether a card would head the trick."""
    best: int = frame.best
    if card & suit_of(best):
        return card < best
    return card & trumps != 0
