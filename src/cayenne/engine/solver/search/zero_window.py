"""The zero-window search: can the side to move take so many points?

It keeps its own stack, so it can stop after any node and go on later. Along with each result it
passes up the cuts on which that rests. They are what the table stores, and why only one card of a
block need be tried (Ginsberg's partition search, with finer parts).
"""

from cayenne.engine.compiler.jit import export, lean_inline, lean_kernel, unchecked
from cayenne.engine.solver.ordering.history import note_success
from cayenne.engine.solver.ordering.scoring import hope_left, next_card
from cayenne.engine.solver.search.cuts import all_failed, before_trick, note_failure
from cayenne.engine.solver.search.ducking import leader_exits, leader_is_stuck, leader_must_win_one
from cayenne.engine.solver.search.layout import (
    UNPROVED,
    Frame,
    Frames,
    State,
    States,
    Weights,
    Words,
)
from cayenne.engine.solver.search.moves import changes_side, list_cards, play
from cayenne.engine.solver.search.sure_tricks import leader_cashes, leader_is_stopped
from cayenne.engine.solver.search.table import FAILS, SUCCEEDS, UNKNOWN, look_up, store
from cayenne.engine.solver.search.two_exits import leader_exits_twice, leader_must_win_two

# Shorter endings are quicker to search than to look up.
FEWEST_STORED_TRICKS = 2


@lean_inline
def _settle(state: State, memory: Words, frame: Frame) -> tuple[int, int]:
    """The result at the start of a trick, if it can be had without playing a card."""
    if frame.need <= 0:
        return SUCCEEDS, 0
    if frame.need > frame.tricks:
        return FAILS, 0
    if state.null:
        if frame.need == 1:
            cuts = leader_exits(frame)
            if cuts != UNPROVED:
                return SUCCEEDS, cuts
        if frame.need == frame.tricks:
            cuts = leader_must_win_one(frame.own, frame.left, frame.partner, frame.right)
        else:
            cuts = leader_is_stuck(frame)
        if cuts != UNPROVED:
            return FAILS, cuts
    else:
        cuts = leader_is_stopped(frame, state.trumps)
        if cuts != UNPROVED:
            return FAILS, cuts
        cuts = leader_cashes(frame, state.trumps)
        if cuts != UNPROVED:
            return SUCCEEDS, cuts
    if frame.tricks < FEWEST_STORED_TRICKS:
        return UNKNOWN, 0
    result, cuts = look_up(state, memory, frame)
    # These cost more than the table, and less than a search.
    if state.null and result == UNKNOWN:
        if frame.need == 2:
            cuts = leader_exits_twice(frame.own, frame.left, frame.partner, frame.right)
            if cuts != UNPROVED:
                return SUCCEEDS, cuts
        elif frame.need == frame.tricks - 1:
            cuts = leader_must_win_two(frame.own, frame.left, frame.partner, frame.right)
            if cuts != UNPROVED:
                return FAILS, cuts
    return result, cuts


@export
@lean_kernel
def run(
    states: States, frames: Frames, table: Words, fitted: Weights, nodes: int
) -> tuple[int, int]:
    """Try at most so many cards. Gives the result, or UNKNOWN so far, and the cards tried."""
    state = states[0]
    depth = state.depth
    memory, weights = unchecked(table), unchecked(fitted)
    for node in range(nodes):
        frame, child = frames[depth], frames[depth + 1]
        play(state, frame, child, next_card(state, frame, weights))
        result, cuts = _settle(state, memory, child) if child.turn == 0 else (UNKNOWN, 0)
        if result == UNKNOWN:
            child.hope = -hope_left(frame) if changes_side(child) else hope_left(frame)
            list_cards(child)
            depth += 1
            continue
        while True:
            if child.turn == 0:
                cuts = before_trick(frame, child, cuts)
            if changes_side(child):
                result = SUCCEEDS - result
            if result == FAILS:
                note_failure(frame, cuts)
                if frame.untried:
                    break
                cuts = all_failed(frame)
            else:
                note_success(state, frame)
            if frame.turn == 0 and frame.tricks >= FEWEST_STORED_TRICKS:
                store(state, memory, frame, result, cuts)
            if depth == 0:
                return result, node + 1
            depth -= 1
            frame, child = frames[depth], frame
    state.depth = depth
    return UNKNOWN, nodes
