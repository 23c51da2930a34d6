"""The slowest plans of a club evening, in processor time, and how evenly they spread opponents."""

import argparse
import time
from collections import Counter
from itertools import combinations

from cayenne.club.movements import MAX_ROUNDS, Round, full_rounds, plan


def spread(rounds: tuple[Round, ...], players: range) -> str:
    """The fewest and the most times that two players are opponents."""
    tables = [table for each in rounds for table in each.tables]
    met = Counter(frozenset((t[seat - 1], t[seat])) for t in tables for seat in range(4))
    times = [met[frozenset(couple)] for couple in combinations(players, 2)]
    return f"{min(times)}–{max(times)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[7, 10, 16, 23, 50, 99, 100])
    slowest = 0.0
    for count in parser.parse_args().players:
        for rounds in sorted({3, 8, min(full_rounds(count), MAX_ROUNDS)}):
            start = time.process_time()
            planned = plan(range(count), rounds)
            middle = time.process_time()
            plan(range(1, count), rounds - 1, planned[:1])
            fresh, again = middle - start, time.process_time() - middle
            slowest = max(slowest, fresh, again)
            print(
                f"{count:3} players {rounds:3} rounds  {fresh:.2f} s, one fewer {again:.2f} s"
                f"  opponents {spread(planned, range(count))} times"
            )
    print(f"slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
