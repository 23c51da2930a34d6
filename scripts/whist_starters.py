"""Find the first rounds that `club/movements/whist.py` lists: `python -m scripts.whist_starters N`.

Players are numbers on a circle, and each round adds one to them all. That is a whist tournament if,
in the first round, each distance parts one couple of partners and two couples of opponents.
"""

import argparse
import math
import random
from collections import Counter

TEMPERATURE = 0.42


def find(players: int) -> list[int]:
    """The first round as N, E, S, W of each table in turn, by annealing."""
    # The last player stays put, and is at no distance from anyone.
    circle = players - 1
    seats = list(range(players))
    rng = random.Random(players)
    spare = Counter(dict.fromkeys(range(1, circle // 2 + 1), 1))
    spare.update({-d: 2 for d in spare})

    def count(table: int, step: int) -> int:
        """Put a table's distances in or take them out. Gives the change in how many are over."""
        north, east, south, west = seats[4 * table : 4 * table + 4]
        couples = (north, south), (east, west), (north, east), (east, south), (south, west)
        change = 0
        for index, (one, other) in enumerate((*couples, (west, north))):
            if circle not in (one, other):
                distance = min((one - other) % circle, (other - one) % circle)
                key = distance if index < 2 else -distance
                change += max(0, step - spare[key]) - max(0, -spare[key])
                spare[key] -= step
        return change

    def swap(one: int, other: int) -> int:
        tables = {one // 4, other // 4}
        change = sum(count(table, -1) for table in tables)
        seats[one], seats[other] = seats[other], seats[one]
        return change + sum(count(table, 1) for table in tables)

    over = sum(count(table, 1) for table in range(players // 4))
    while over:
        one, other = rng.sample(range(len(seats)), 2)
        change = swap(one, other)
        over += change
        if rng.random() >= math.exp(-change / TEMPERATURE):
            over += swap(one, other)
    return seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="+", help="a multiple of 4")
    for players in parser.parse_args().players:
        print(f'{players}: "{" ".join(map(str, find(players)))}",', flush=True)


if __name__ == "__main__":
    main()
