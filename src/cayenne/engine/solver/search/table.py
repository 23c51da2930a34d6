"""The table of proved results.

A result holds for every position with the same sixteen suit lengths (the *shape*) and the same
owners of the top cards that mattered. An open-addressed index leads from a shape to its list of
such *patterns*. Index and lists are cut from one block of memory as they grow, so a small search
touches little of it. When it runs out, the table starts again empty.
"""

from cayenne.engine.compiler.jit import lean_inline, lean_kernel
from cayenne.engine.solver.search.layout import SUIT_STARTS, Frame, State, Words, hash_of

UNKNOWN, FAILS, SUCCEEDS = -1, 0, 1

FIRST_SLOTS = 64
SLOT_WORDS = 2  # the shape; then where its list starts, how long it is, and its tag
SMALLEST_WORDS, LARGEST_WORDS = 2 * FIRST_SLOTS * SLOT_WORDS, 1 << 30
COUNT_BITS, TAG_BITS = 17, 16
COUNT_MASK, TAG_MASK = (1 << COUNT_BITS) - 1, (1 << TAG_BITS) - 1
# The relevant cards; which of them the leader's opponents hold; which the last two players hold.
PATTERN_WORDS = 3
FIRST_PATTERNS = 2
# The shape tells who has the thirteenth card of a suit, which frees four bits a word for bounds.
TWELVE_RANKS = 0xFFF * SUIT_STARTS
BOUND_SHIFT = 60
BOUND_MASK = 15
TAGGED_TRICKS = 6


@lean_inline
def _new_index(state: State, memory: Words, slots: int) -> None:
    state.index = state.used
    state.slots = slots
    state.used += slots * SLOT_WORDS
    for word in range(state.index, state.used):
        memory[word] = 0


@lean_inline
def clear(state: State, memory: Words) -> None:
    state.used = state.shapes = 0
    _new_index(state, memory, FIRST_SLOTS)


@lean_inline
def _tag(state: State, frame: Frame) -> int:
    """At Null lists would grow long, so they are split by who holds the top card of each suit."""
    if not state.null or frame.tricks < TAGGED_TRICKS:
        return 0
    opponents, late = frame.left | frame.right, frame.partner | frame.right
    return hash_of(opponents & SUIT_STARTS | (late & SUIT_STARTS) << 1) & TAG_MASK


@lean_inline
def _find(state: State, memory: Words, shape: int, tag: int) -> int:
    """The slot that holds a shape and tag, or the empty one that would."""
    probe = hash_of(shape) + tag
    while True:
        slot: int = state.index + (probe & (state.slots - 1)) * SLOT_WORDS
        if memory[slot] == 0 or (memory[slot] == shape and memory[slot + 1] & TAG_MASK == tag):
            return slot
        probe += 1


@lean_kernel
def _double_index(state: State, memory: Words) -> None:
    start, end = state.index, state.index + state.slots * SLOT_WORDS
    if state.used + 2 * (end - start) > state.size:
        clear(state, memory)
        return
    _new_index(state, memory, 2 * state.slots)
    for old in range(start, end, SLOT_WORDS):
        if memory[old]:
            new = _find(state, memory, memory[old], memory[old + 1] & TAG_MASK)
            memory[new] = memory[old]
            memory[new + 1] = memory[old + 1]


@lean_inline
def look_up(state: State, memory: Words, frame: Frame) -> tuple[int, int]:
    """What is known of the leader's need, and the cards on which that rests."""
    entry = memory[_find(state, memory, frame.shape, _tag(state, frame)) + 1] >> TAG_BITS
    first = entry >> COUNT_BITS
    last = first + ((entry & COUNT_MASK) - 1) * PATTERN_WORDS
    opponents, late = frame.left | frame.right, frame.partner | frame.right
    at = last
    while at >= first:
        if ((memory[at + 1] ^ opponents) | (memory[at + 2] ^ late)) & memory[at] == 0:
            succeeds = memory[at + 1] >> BOUND_SHIFT & BOUND_MASK >= frame.need
            if succeeds or memory[at + 2] >> BOUND_SHIFT & BOUND_MASK < frame.need:
                relevant = memory[at]
                # Lists are read from the end, so a useful pattern moves that way.
                nearer = last - (last - at) // (4 * PATTERN_WORDS) * PATTERN_WORDS
                for word in range(PATTERN_WORDS):
                    moved = memory[at + word]
                    memory[at + word] = memory[nearer + word]
                    memory[nearer + word] = moved
                return SUCCEEDS if succeeds else FAILS, relevant
        at -= PATTERN_WORDS
    return UNKNOWN, 0


@lean_inline
def store(state: State, memory: Words, frame: Frame, result: int, relevant: int) -> None:
    if 2 * state.shapes >= state.slots:
        _double_index(state, memory)
    tag = _tag(state, frame)
    slot = _find(state, memory, frame.shape, tag)
    entry = memory[slot + 1] >> TAG_BITS
    first, count = entry >> COUNT_BITS, entry & COUNT_MASK
    if count == 0 or (count >= FIRST_PATTERNS and count & (count - 1) == 0):
        room = max(2 * count, FIRST_PATTERNS) * PATTERN_WORDS
        if state.used + room > state.size or 2 * count > COUNT_MASK:
            clear(state, memory)
            return
        for word in range(count * PATTERN_WORDS):
            memory[state.used + word] = memory[first + word]
        first = state.used
        state.used += room
        state.shapes += count == 0
    memory[slot] = frame.shape
    memory[slot + 1] = (first << COUNT_BITS | count + 1) << TAG_BITS | tag
    at_least = frame.need if result == SUCCEEDS else 0
    at_most = frame.tricks if result == SUCCEEDS else frame.need - 1
    at = first + count * PATTERN_WORDS
    memory[at] = relevant & TWELVE_RANKS
    memory[at + 1] = (frame.left | frame.right) & TWELVE_RANKS | at_least << BOUND_SHIFT
    memory[at + 2] = (frame.partner | frame.right) & TWELVE_RANKS | at_most << BOUND_SHIFT
