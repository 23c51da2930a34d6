"""What a search has learnt of its own deal: a bonus for cards that worked in like positions."""

from cayenne.engine.compiler.jit import lean_inline, popcount
from cayenne.engine.solver.search.layout import (
    HISTORY_BITS,
    SUIT_BITS,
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
MOST_HABIT = 15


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
def note_success(state: State, frame: Frame) -> None:
    if not frame.scored:
        return
    place = _place(state, frame, frame.card)
    # At Null the fitted weights know less, so this counts double.
    step, most_habit = STEP << state.null, MOST_HABIT << state.null
    if frame.failed == 0:
        state.history[place] += state.history[place] < most_habit
        return
    state.history[place] = min(state.history[place] + step, MOST_BONUS)
    failed = frame.failed
    while failed:
        place = _place(state, frame, highest(failed))
        state.history[place] = max(state.history[place] - step, -MOST_BONUS)
        failed &= failed - 1
