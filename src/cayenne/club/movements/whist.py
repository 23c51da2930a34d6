"""Whist tournaments, in which everyone partners everyone once and opposes everyone twice."""

from itertools import product

from cayenne.club.movements.search import Lineup

# First rounds for 4n players, as N, E, S, W of each table, found by `scripts/whist_starters.py`.
_FIRST_ROUNDS = {
    4: "0 1 2 3",
    8: "0 3 1 7 4 5 6 2",
    12: "11 10 2 1 7 4 6 0 5 9 8 3",
    16: "9 10 3 14 7 13 15 0 6 8 11 5 2 4 1 12",
    20: "17 16 0 2 8 12 18 9 4 15 19 11 6 1 7 14 13 3 5 10",
}


def whist_tournament(people: int) -> list[Lineup] | None:
    """Its rounds, where one is known here: for 4n up to 20, and most 4n + 1."""
    if people in _FIRST_ROUNDS:
        return _round_a_circle(people)
    for side, root in product(range(1, 10, 2), range(people)):
        length, left_over = divmod(people, side**2)
        if people % 2 and not left_over and (root**2 + 1) % length == 0:
            return _by_quarter_turns(length, root, side)
    return None


def _round_a_circle(people: int) -> list[Lineup]:
    """The last person stays put, and each round adds one to the others."""
    seats = [int(seat) for seat in _FIRST_ROUNDS[people].split()]
    first = [seats[start + seat] for start in range(0, people, 4) for seat in (0, 2, 1, 3)]
    circle = people - 1
    return [
        [person if person == circle else (person + turn) % circle for person in first]
        for turn in range(circle)
    ]


def _by_quarter_turns(length: int, root: int, side: int) -> list[Lineup]:
    """People are the points of a box that wraps round. Each in turn is its centre, and sits out.

    A table is four points a quarter turn apart, with partners opposite. In the box's square that
    turn is the usual one, and along its length it is multiplying by `root`, a square root of -1.
    """
    points = list(product(range(length), range(side), range(side)))
    first: list[tuple[int, int, int]] = []
    for x, y, z in points[1:]:
        if (x, y, z) not in first:
            table = (x, y, z), (-x, -y, -z), (root * x, -z, y), (-root * x, z, -y)
            first += [(a % length, b % side, c % side) for a, b, c in table]
    return [
        [
            ((x + a) % length * side + (y + b) % side) * side + (z + c) % side
            for x, y, z in [*first, points[0]]
        ]
        for a, b, c in points
    ]
