"""The table of proved results.

A result holds for every position with the same sixteen suit lengths (the *shape*) in which each
hand has as many cards between the same cuts. An open-addressed index leads from a shape to its list
of such *patterns*. Index and lists are taken from one array as they grow, so a small search touches
little of it. When it runs out, the table starts again empty.
"""

from cayenne.engine.compiler.jit import lean_inline, lean_kernel, popcount
from cayenne.engine.solver.search.cuts import block_end
from cayenne.engine.solver.search.layout import (
    ONE_SUIT,
    SUIT_STARTS,
    Frame,
    State,
    Words,
    hash_of,
    highest,
)

UNKNOWN, FAILS, SUCCEEDS = -1, 0, 1

FIRST_SLOTS = 64
SLOT_WORDS = 2  # the shape; then where its list starts, how long it is, and its tag
SMALLEST_WORDS, LARGEST_WORDS = 2 * FIRST_SLOTS * SLOT_WORDS, 1 << 30
COUNT_BITS, TAG_BITS = 17, 16
COUNT_MASK, TAG_MASK = (1 << COUNT_BITS) - 1, (1 << TAG_BITS) - 1
# The cuts; the cards of the leader's opponents; those of the last two players. Cards are kept as
# parities, so that one comparison at the cuts rules out nearly every pattern that does not fit.
PATTERN_WORDS = 3
FIRST_PATTERNS = 2
# The shape tells who has the thirteenth card of a suit, which frees four bits a word for bounds.
TWELVE_RANKS = 0xFFF * SUIT_STARTS
BOUND_SHIFT = 60
BOUND_MASK = 15
TAGGED_TRICKS = 8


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
def _parities(cards: int) -> int:
    """For each rank, whether an odd number of the cards are that high in their suit."""
    for step in (1, 2, 4, 8):
        cards ^= (cards & (ONE_SUIT >> step) * SUIT_STARTS) << step
    return cards & TWELVE_RANKS


@lean_inline
def _cards(parities: int) -> int:
    return (parities ^ parities << 1) & TWELVE_RANKS


@lean_inline
def _fits(frame: Frame, cuts: int, opponents: int, late: int) -> bool:
    """Whether each hand has as many cards in each block as it has in a pattern."""
    left, partner, right = opponents & ~late, late & ~opponents, opponents & late
    moved = (left ^ frame.left | partner ^ frame.partner | right ^ frame.right) & TWELVE_RANKS
    while moved:
        end = block_end(cuts, highest(moved))
        block = 2 * end - highest(moved)
        moved &= ~block
        # A suit's last block follows from the others, and the shape.
        if end & cuts and (
            popcount(left & block) != popcount(frame.left & block)
            or popcount(partner & block) != popcount(frame.partner & block)
            or popcount(right & block) != popcount(frame.right & block)
        ):
            return False
    return True


@lean_inline
def look_up(state: State, memory: Words, frame: Frame) -> tuple[int, int]:
    """What is known of the leader's need, and the cuts on which that rests."""
    entry = memory[_find(state, memory, frame.shape, _tag(state, frame)) + 1] >> TAG_BITS
    first = entry >> COUNT_BITS
    last = first + ((entry & COUNT_MASK) - 1) * PATTERN_WORDS
    opponents, late = _parities(frame.left | frame.right), _parities(frame.partner | frame.right)
    at = last
    while at >= first:
        if ((memory[at + 1] ^ opponents) | (memory[at + 2] ^ late)) & memory[at] == 0:
            succeeds = memory[at + 1] >> BOUND_SHIFT & BOUND_MASK >= frame.need
            fails = memory[at + 2] >> BOUND_SHIFT & BOUND_MASK < frame.need
            cuts = memory[at]
            if (succeeds or fails) and _fits(
                frame, cuts, _cards(memory[at + 1]), _cards(memory[at + 2])
            ):
                # Lists are read from the end, so a useful pattern moves that way.
                nearer = last - (last - at) // (4 * PATTERN_WORDS) * PATTERN_WORDS
                for word in range(PATTERN_WORDS):
                    moved = memory[at + word]
                    memory[at + word] = memory[nearer + word]
                    memory[nearer + word] = moved
                return SUCCEEDS if succeeds else FAILS, cuts
        at -= PATTERN_WORDS
    return UNKNOWN, 0


@lean_inline
def store(state: State, memory: Words, frame: Frame, result: int, cuts: int) -> None:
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
    memory[at] = cuts & TWELVE_RANKS
    memory[at + 1] = _parities(frame.left | frame.right) | at_least << BOUND_SHIFT
    memory[at + 2] = _parities(frame.partner | frame.right) | at_most << BOUND_SHIFT
