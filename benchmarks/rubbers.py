"""Duplicate rubbers with less luck in them than the arena's, for bots that are nearly equal.

    python -m benchmarks.rubbers expert benchmarks.earlier:expert --seed 1 --journal rubbers.jsonl

In the arena the two tables' scores soon part, and from then on the same cards mean different things
at each. Here both tables play every deal from the same score, with the bots changing sides. The
first bot is credited with half the difference between the two results, each valued as the chance
of the rubber that it leaves. The rubber then goes on from one table's result, each table in turn.
The credits of a rubber add up to the first bot's lead over an even share of the rubbers.
"""

import argparse
import json
from functools import partial
from pathlib import Path

from cayenne import Rubber, Seat, Side
from cayenne.bots.chances import win_chance
from cayenne.lab import arena, estimates
from cayenne.lab.entrants import Entrant
from cayenne.lab.parallel import run_in_parallel


def after_a_deal(rubber: Rubber, north_south: Entrant, east_west: Entrant, seed: int) -> Rubber:
    pairs, done = {Side.NS: north_south, Side.EW: east_west}, len(rubber.finished)
    choosers = {seat: pairs[seat.side].at(seat).make(4 * seed + seat.index) for seat in Seat}
    while len(rubber.finished) == done:
        rubber = rubber.apply(choosers[rubber.turn](rubber.view(rubber.turn)))
    return rubber


def ns_chance(rubber: Rubber) -> float:
    return win_chance(rubber.score, rubber.deal.dealer.side, Side.NS, rubber.rules)


def play(first: Entrant, second: Entrant, seed: int, number: int) -> list[float]:
    """The first bot's credit for each deal."""
    rubber, credits = Rubber.new(seed=arena.rubber_seed(seed, number)), []
    while not rubber.is_over:
        tables = [
            after_a_deal(rubber, *pair, number) for pair in ((first, second), (second, first))
        ]
        credits.append((ns_chance(tables[0]) - ns_chance(tables[1])) / 2)
        rubber = tables[(number + len(credits)) % 2]
    return credits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--rubbers", type=int, default=100)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--journal", type=Path, required=True, help="run again to resume from it")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with options.journal.open("a+", buffering=1) as journal:
        journal.seek(0)
        played = dict(map(json.loads, journal))
        work = partial(play, *map(Entrant, options.bots), options.seed)
        wanted = [number for number in range(options.rubbers) if number not in played]
        for number, credits in run_in_parallel(work, wanted, jobs=options.jobs):
            played[number] = credits
            print(json.dumps([number, credits]), file=journal)
    rubbers = [played[number] for number in range(options.rubbers)]
    share = estimates.mean([0.5 + sum(credits) for credits in rubbers])
    print(f"{len(rubbers)} rubbers, {sum(map(len, rubbers))} deals, each played twice:", end=" ")
    print(f"{share.mean:.1%} ({share.ci95[0]:.1%} to {share.ci95[1]:.1%})")


if __name__ == "__main__":
    main()
