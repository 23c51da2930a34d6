"""The solver's answers at Null, checked at sizes that are too slow for the tests.

    python -m benchmarks.null_checks --endings 30 10 3 --deals 10

Endings of eight, nine and ten tricks go to a plain search that shares no code with the solver.
Whole deals are solved again with their suits shuffled and their seats turned. With
`CAYENNE_EARLIER`, they and many short endings also go to that checkout's solver.
"""

import argparse
import os
import random
import sys

from benchmarks.earlier import solved_afresh
from cayenne import Call, Rubber
from cayenne.engine.solver import Position, Solver
from tests.engine.solver.plain_null import ns_take
from tests.engine.solver.positions import random_position, swapped


def ending_agrees(solver: Solver, chance: random.Random, tricks: int) -> bool:
    position = random_position(chance, tricks, Call.NULL)
    return ns_take(position.hands, position.leader.index, solver.tricks(position).exact)


def deal_agrees(solver: Solver, chance: random.Random) -> bool:
    position = Position.of(Rubber.new(seed=chance.getrandbits(64)).deal.apply(Call.NULL))
    tricks, turns = solver.tricks(position).exact, chance.randrange(4)
    solver.forget()
    again = solver.tricks(swapped(position, chance.sample(range(4), 4), turns)).exact
    return again == (13 - tricks if turns % 2 else tricks)


def earlier_agrees(solver: Solver, chance: random.Random, tricks: int) -> bool:
    position = random_position(chance, tricks, Call.NULL)
    return solver.tricks(position).exact == solved_afresh(position)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--endings", type=int, nargs=3, default=[30, 10, 3])
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, solver, wrong = random.Random(options.seed), Solver(), 0
    for tricks, count in zip((8, 9, 10, 13), (*options.endings, options.deals), strict=True):
        agreed = sum(
            deal_agrees(solver, chance) if tricks == 13 else ending_agrees(solver, chance, tricks)
            for _ in range(count)
        )
        print(f"{tricks} tricks: {agreed} of {count} agree", flush=True)
        wrong += count - agreed
    if "CAYENNE_EARLIER" in os.environ:
        for sizes, count in ((range(2, 9), 20_000), ([13], options.deals)):
            agreed = sum(earlier_agrees(solver, chance, chance.choice(sizes)) for _ in range(count))
            print(f"up to {max(sizes)} tricks: {agreed} of {count} agree with the earlier checkout")
            wrong += count - agreed
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
