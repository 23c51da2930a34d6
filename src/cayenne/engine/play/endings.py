"""The last few tricks, worked out with open hands on every layout that fits one seat's view."""

from cayenne.engine.arrays import Deals, Integers, Matrix, np
from cayenne.engine.compiler.jit import (
    export,
    kernel,
    lean_inline,
    lean_kernel,
    popcount,
    trailing_zeros,
)
from cayenne.engine.play.position import (
    CONTRACT,
    NOTES,
    NS_TRICKS,
    NULL,
    PASSED_OVER,
    PLAYED,
    SIZE,
    TRICKS,
    TRICKS_DONE,
    TURN,
    VOID,
    Position,
    advance,
    choices,
    lay_out,
    nth_card,
    suit_mask,
    unseen_cards,
    winning_cards,
)

#: The most tricks that may be left. Four would have up to 34,650 layouts.
ENDING_TRICKS, _MOST_LAYOUTS = 3, 1680
_DEPTH = 4 * ENDING_TRICKS + 1


@lean_inline
def _wants_more_for_ns(position: Position) -> bool:
    return bool((position[TURN] % 2 == 0) != (position[CONTRACT] == NULL))


@lean_inline
def _write_after(position: Position, card: int, after: Position) -> None:
    """With open hands, nobody needs notes."""
    for field in range(PASSED_OVER):
        after[field] = position[field]
    advance(after, card, winning_cards(position) >> card & 1 == 1)


@lean_kernel
def _ns_take(target: int, line: Matrix[np.int64], untried: Integers) -> bool:
    """Whether NS end on `target` tricks or more from `line[0]`, when all four play perfectly."""
    depth, is_new, answer = 0, True, False
    while depth >= 0:
        position = line[depth]
        if is_new:
            answer = position[NS_TRICKS] >= target
            is_open = not answer and position[NS_TRICKS] + TRICKS - position[TRICKS_DONE] >= target
            untried[depth] = choices(position) if is_open else 0
        elif answer == _wants_more_for_ns(position):
            untried[depth] = 0
        is_new = untried[depth] != 0
        if is_new:
            _write_after(position, trailing_zeros(untried[depth]), line[depth + 1])
            untried[depth] &= untried[depth] - 1
        depth += 1 if is_new else -1
    return answer


@lean_kernel
def _ns_tricks_after(layout: Position, card: int, line: Matrix[np.int64], untried: Integers) -> int:
    _write_after(layout, card, line[0])
    tricks: int = line[0, NS_TRICKS]
    while _ns_take(tricks + 1, line, untried):
        tricks += 1
    return tricks


@export
@kernel
def solve_endings(root: Position, deals: Deals, tried: int) -> Matrix[np.int64]:
    """NS's final tricks with open hands, as [card tried, deal], the lowest card first."""
    tricks, layout = np.empty((popcount(tried), len(deals)), np.int64), np.empty(SIZE, np.int64)
    line, untried = np.empty((_DEPTH, PASSED_OVER), np.int64), np.empty(_DEPTH, np.int64)
    for index in range(len(deals)):
        lay_out(root, deals, index, layout)
        for choice in range(popcount(tried)):
            tricks[choice, index] = _ns_tricks_after(layout, nth_card(tried, choice), line, untried)
    return tricks


@lean_inline
def _may_hold(position: Position, step: int, hand: int) -> bool:
    """Whether a hand is the right size for the seat `step` after the mover, with no void in it."""
    has_played = step >= 4 - position[PLAYED]
    if popcount(hand) != TRICKS - position[TRICKS_DONE] - has_played:
        return False
    for suit in range(4):
        if (
            hand & suit_mask(suit)
            and position[NOTES + 4 * (position[TURN] + step & 3) + suit] & VOID
        ):
            return False
    return True


@export
@kernel
def every_layout(position: Position) -> Deals:
    """The four hands, in every way that fits the mover's hand and the voids shown."""
    turn, unseen = position[TURN], unseen_cards(position)
    layouts, count, left = np.empty((_MOST_LAYOUTS, 4), np.int64), 0, unseen
    while left:
        rest = unseen & ~left
        partners = rest if _may_hold(position, 1, left) else 0
        while partners:
            if _may_hold(position, 2, partners) and _may_hold(position, 3, rest & ~partners):
                for step, hand in enumerate((position[turn], left, partners, rest & ~partners)):
                    layouts[count, turn + step & 3] = hand
                count += 1
            partners = partners - 1 & rest
        left = left - 1 & unseen
    return layouts[:count]
