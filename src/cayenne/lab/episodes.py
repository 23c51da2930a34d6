"""The kernels of `BatchEnv`. An episode is a position's row, with its declaration and its score.

They repeat `observation.encode` for speed; a property test holds the two together.
"""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from cayenne.engine.arrays import Integers, Matrix
from cayenne.engine.compiler.jit import kernel, lean_inline, lean_kernel, popcount, trailing_zeros
from cayenne.engine.play import position as stepper
from cayenne.engine.play.honours import honours_in
from cayenne.engine.play.position import (
    CONTRACT,
    LED,
    NOTES,
    NS_TRICKS,
    PLAYED,
    TABLE,
    TRICKS,
    TRICKS_DONE,
    TURN,
    VOID,
    Position,
    nth_card,
)
from cayenne.engine.play.random_numbers import Rng, deal_rest, random_below
from cayenne.lab.observation import PARTS

DEALER, CAYENNE, BRIDGES, HONOURS = range(stepper.SIZE, stepper.SIZE + 4)
#: Two fields, two more, and four: North–South's come first, or North's.
POINTS, GAMES, DEALT = HONOURS + 1, HONOURS + 3, HONOURS + 5
SIZE = DEALT + 4
UNDECLARED = -1

_FIRST_CALL, _BRIDGE = 52, 58
_CONTRACTS = 0b111111 << _FIRST_CALL
_LENGTHS = [length for length, _ in PARTS.values()]
_STARTS = dict(zip(PARTS, accumulate(_LENGTHS, initial=0), strict=False))
_HAND, _PLAYED, _TRICK_NUMBER = _STARTS["hand"], _STARTS["played"], _STARTS["trick_number"]
_ON_TABLE, _LED, _VOIDS = _STARTS["on_table"], _STARTS["led"], _STARTS["voids"]
_DEALER, _CAYENNE, _CONTRACT = _STARTS["dealer"], _STARTS["cayenne"], _STARTS["contract"]
_BRIDGED, _TRICKS = _STARTS["bridged"], _STARTS["tricks"]
_POINTS, _GAMES = _STARTS["points"], _STARTS["games"]


@lean_kernel
def deal(rng: Rng, rows: Matrix[np.int64], which: Integers, is_first: NDArray[np.bool_]) -> None:
    """The dealer is cut for an episode's first deal, and after that the deal passes to the left."""
    for place, index in enumerate(which):
        row = rows[index]
        row[: stepper.SIZE] = 0
        deal_rest(rng, row, 0, 0)
        for seat in range(4):
            row[DEALT + seat] = row[seat]
        row[TURN] = row[DEALER] = random_below(rng, 4) if is_first[place] else row[DEALER] + 1 & 3
        row[CAYENNE], row[CONTRACT], row[BRIDGES] = random_below(rng, 4), UNDECLARED, 0


@lean_inline
def _legal(row: Position) -> int:
    """A bit for each legal action."""
    if row[CONTRACT] != UNDECLARED:
        return stepper.legal(row)
    return _CONTRACTS if row[BRIDGES] else _CONTRACTS | 1 << _BRIDGE


@lean_kernel
def first_illegal(rows: Matrix[np.int64], actions: Integers) -> int:
    """Its row, or else the number of rows."""
    for index, action in enumerate(actions):
        if not (0 <= action <= _BRIDGE and _legal(rows[index]) >> action & 1):
            return index
    return len(rows)


@kernel
def random_actions(rng: Rng, rows: Matrix[np.int64]) -> Integers:
    actions = np.empty(len(rows), np.int64)
    for index in range(len(rows)):
        legal = _legal(rows[index])
        actions[index] = nth_card(legal, random_below(rng, popcount(legal)))
    return actions


@kernel
def act(rows: Matrix[np.int64], cards: Matrix[np.int8], actions: Integers) -> Integers:
    """Take legal actions, adding to each deal's `cards`. Gives the rows whose deals are over."""
    for index, action in enumerate(actions):
        row = rows[index]
        if action < _FIRST_CALL:
            cards[index, 4 * row[TRICKS_DONE] + row[PLAYED]] = action
            stepper.play(row, action)
        elif action == _BRIDGE:
            row[BRIDGES], row[TURN] = 1, row[DEALER] + 2 & 3
        else:
            stepper.begin(row[: stepper.SIZE], action - _FIRST_CALL, row[DEALER], row[BRIDGES])
            row[HONOURS] = honours_in(row[0] | row[2], row[CONTRACT])
    return np.flatnonzero(rows[:, TRICKS_DONE] == TRICKS)


@lean_inline
def _flag(flags: NDArray[np.int8], start: int, mask: int) -> None:
    while mask:
        flags[start + trailing_zeros(mask)] = 1
        mask &= mask - 1


@lean_kernel
def observe(
    rows: Matrix[np.int64], cards: Matrix[np.int8], seen: Matrix[np.int8], masks: Matrix[np.int8]
) -> None:
    """Fill in two arrays of zeros."""
    for index in range(len(rows)):
        row, own = rows[index], seen[index]
        turn = row[TURN]
        _flag(masks[index], 0, _legal(row))
        _flag(own, _HAND, row[turn])
        for place in range(4):
            seat = turn + place & 3
            _flag(own, _PLAYED + 52 * place, row[DEALT + seat] & ~row[seat])
            for suit in range(4):
                own[_VOIDS + 4 * place + suit] = row[NOTES + 4 * seat + suit] & VOID != 0
        for place in range(4 * row[TRICKS_DONE] + row[PLAYED]):
            own[_TRICK_NUMBER + cards[index, place]] = place // 4 + 1
        _flag(own, _ON_TABLE, row[TABLE])
        own[_LED + row[LED]] = row[PLAYED] > 0
        own[_DEALER + (row[DEALER] - turn & 3)] = own[_CAYENNE + row[CAYENNE]] = 1
        if row[CONTRACT] != UNDECLARED:
            own[_CONTRACT + row[CONTRACT]] = 1
        own[_BRIDGED] = row[BRIDGES]
        for side in range(2):
            place = (side ^ turn) & 1
            own[_TRICKS + place] = row[TRICKS_DONE] - row[NS_TRICKS] if side else row[NS_TRICKS]
            own[_POINTS + place], own[_GAMES + place] = row[POINTS + side], row[GAMES + side]
