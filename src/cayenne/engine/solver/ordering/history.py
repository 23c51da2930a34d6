"""What a search has learnt of its own deal: the cards and suits that worked in like positions."""

from cayenne.engine.compiler.jit import lean_inline, popcount
from cayenne.engine.solver.search.layout import (
    HISTORY_BITS,
    LENGTH_BITS,
    ONE_SUIT,
    SUIT_BITS,
    SUIT_STARTS,
    Frame,
    State,
    beats,
    hash_of,
    highest,
    suit_of,
    suit_start,
)

# A card that works where others failed gains a step, and they lose one.
STEP, MOST_BONUS = 12, 100
# A first choice that works gains a little, so that like positions lead to the same ones.
MOST_HABIT = 25
_SIDE_LENGTHS = 0x0F0F * SUIT_STARTS


@lean_inline
def _place(state: State, frame: Frame, card: int) -> int:
    """Cards are alike by their suit's lengths, their place in the hand, and the trick so far."""
    start = suit_start(card)
    key = frame.shape >> start & (1 << SUIT_BITS) - 1
    key = key << 6 | start | popcount(frame.own & ~(frame.own << 1) & suit_of(card) & -card)
    if frame.turn:
        key = key << 6 | suit_start(frame.led) | frame.turn << 2
        key |= (frame.winner == frame.turn - 2) << 1 | beats(card, frame, state.trumps)
        key |= 1 << 32
    return hash_of(key) & (1 << HISTORY_BITS) - 1


@lean_inline
def bonus(state: State, frame: Frame, card: int) -> int:
    learnt: int = state.history[_place(state, frame, card)]
    return learnt


@lean_inline
def _remembers_suit(state: State, frame: Frame) -> bool:
    """For a lead or a discard. With trumps, the other side's lengths count for too much."""
    return bool(frame.own & frame.led | state.trumps == 0)


@lean_inline
def _suit_place(frame: Frame) -> int:
    """Choices of suit are alike by the side's own lengths, its need, and the suit led."""
    lengths = frame.shape >> frame.turn % 2 * LENGTH_BITS & _SIDE_LENGTHS
    # These fill the gaps left by the other side's lengths.
    key = lengths | suit_start(frame.led | 1) | frame.need << 12 | frame.turn << 20
    return hash_of(key) & (1 << HISTORY_BITS) - 1


@lean_inline
def likely_cards(state: State, frame: Frame) -> int:
    """The untried cards of the suit that last worked in a like position, or else all."""
    cards: int = frame.untried
    if not _remembers_suit(state, frame):
        return cards
    start = state.suits[_suit_place(frame)] - 1
    return cards if start < 0 else cards & ONE_SUIT << start or cards


@lean_inline
def note_success(state: State, frame: Frame) -> None:
    if _remembers_suit(state, frame):
        state.suits[_suit_place(frame)] = suit_start(frame.card) + 1
    if frame.choice | frame.failed == 0:
        return
    place = _place(state, frame, frame.card)
    # At Null the fitted weights know less, so this counts double.
    step, most_habit = STEP << state.null, MOST_HABIT << state.null
    if frame.failed == 0:
        state.history[place] += state.history[place] < most_habit
        return
    # The choice that failed is to be scored again.
    state.choices[frame.choice] = 0
    state.history[place] = min(state.history[place] + step, MOST_BONUS)
    failed = frame.failed
    while failed:
        place = _place(state, frame, highest(failed))
        state.history[place] = max(state.history[place] - step, -MOST_BONUS)
        failed &= failed - 1
