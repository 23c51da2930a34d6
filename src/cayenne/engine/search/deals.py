"""Rearranging sampled deals."""

from cayenne.engine.arrays import Deals, Integers, Masks, np
from cayenne.engine.compiler.jit import export, kernel, lean_inline


@lean_inline
def _comes_before(deals: Deals, first: int, second: int, seat: int) -> bool:
    while seat < 3 and deals[first, seat] == deals[second, seat]:
        seat += 1
    return bool(deals[first, seat] < deals[second, seat])


@export
@kernel
def sorted_rows(deals: Deals, seat: int) -> Integers:
    """The deals' rows, in the order of a seat's hand and then of the later ones (Shell's sort)."""
    rows = np.empty(len(deals), np.int64)
    for row in range(len(deals)):
        rows[row] = row
    gap = len(deals)
    while gap > 1:
        gap = gap // 3 | 1
        for end in range(gap, len(deals)):
            row, place = rows[end], end
            while place >= gap and _comes_before(deals, row, rows[place - gap], seat):
                rows[place] = rows[place - gap]
                place -= gap
            rows[place] = row
    return rows


@export
@kernel
def _different_hands(deals: Deals, seat: int, rows: Integers) -> tuple[Masks, int, Integers]:
    hands, places, count = np.empty(len(deals), np.int64), np.empty(len(deals), np.int64), 0
    for index in range(len(deals)):
        row = rows[index]
        if count == 0 or deals[row, seat] != hands[count - 1]:
            hands[count] = deals[row, seat]
            count += 1
        places[row] = count - 1
    return hands, count, places


def hands_of(deals: Deals, seat: int) -> tuple[Masks, Integers]:
    """A seat's hands, each once and in order, and for each deal the place of its own among them."""
    hands, count, places = _different_hands(deals, seat, sorted_rows(deals, seat))
    return hands[:count], places


@export
@kernel
def picked(deals: Deals, rows: Integers) -> Deals:
    result = np.empty((len(rows), 4), np.int64)
    for index in range(len(rows)):
        for seat in range(4):
            result[index, seat] = deals[rows[index], seat]
    return result


@export
@kernel
def turned(deals: Deals, steps: int) -> Deals:
    """With every hand moved so many seats clockwise."""
    result = np.empty((len(deals), 4), np.int64)
    for index in range(len(deals)):
        for seat in range(4):
            result[index, seat + steps & 3] = deals[index, seat]
    return result
