"""The solver beside DDS: the same answers, and the ratio of processor time.

    python -m benchmarks.solver [--on list shuffled] [--only null] [--deals 100]

Both solve tables of 20 (five contracts, four leaders), on the deals of DDS's `list100.txt` and on
shuffled ones. Null, which DDS lacks, is set against DDS's time for one contract and leader. With
`CAYENNE_EARLIER`, that checkout solves the single contracts too. They take turns deal by deal, so
that a busy machine slows them alike. Every contract of every deal starts from an empty table, and
compiling is left out.
"""

import argparse
import os
import random
import re
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import chain, product
from pathlib import Path
from typing import TypeVar

from endplay import _dds, dds, types

from benchmarks import earlier
from cayenne import Call, Rubber, Seat, Side
from cayenne.engine.solver import Position, Solver
from cayenne.engine.solver.boards import by_leader
from cayenne.rules import CONTRACTS
from cayenne.rules.hands import parse_hands

Result = TypeVar("Result")

DDS_LIST = Path(__file__).parents[2] / "shared" / "data" / "dds-list100.txt"
BRIDGE_CONTRACTS = CONTRACTS[:-1]
#: No tuning has used these.
FIRST_SEED = 90_000
SOURCES = ("list", "shuffled")
FIGURES = {"median": statistics.median, "mean": statistics.mean, "worst": max}


def timed(work: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def our_table(solver: Solver, deal: str) -> list[int | None]:
    """The declaring side's tricks, in the list's order."""
    table = []
    for contract in BRIDGE_CONTRACTS:
        found = by_leader(solver, parse_hands(deal), contract, Seat)
        for declarer in Seat:
            tricks = found[declarer.left].least
            table.append(tricks if declarer.side is Side.NS else 13 - tricks)
    return table


def dds_single(deal: str, contract: Call) -> None:
    """The number of tricks alone, which is the least that DDS can be asked."""
    position = types.Deal(deal, types.Player.east, types.Denom(contract.index))
    dds.solve_board(position, dds.solve.SolveMode.OptimalOne)


def ratio(ours: list[float], theirs: list[float]) -> str:
    """The ratio of the totals, with a 95% interval from resampling the deals."""
    chance, pairs = random.Random(0), list(zip(ours, theirs, strict=True))
    samples = (zip(*chance.choices(pairs, k=len(pairs)), strict=True) for _ in range(2000))
    cuts = statistics.quantiles((sum(a) / sum(b) for a, b in samples), n=40)
    return f"{sum(ours) / sum(theirs):.2f} ({cuts[0]:.2f}–{cuts[-1]:.2f})"


def tables(solver: Solver, deals: dict[str, str | None]) -> int:
    """Gives the number of answers that differ from the list's, or else from DDS's."""
    ours, theirs, wrong = [], [], 0
    for deal, listed in deals.items():
        table, seconds = timed(our_table, solver, deal)
        ours.append(seconds)
        by_dds, seconds = timed(dds.calc_dd_table, types.Deal(deal))
        theirs.append(seconds)
        answers = map(int, listed.split()) if listed else chain(*by_dds.to_list())
        wrong += sum(a != b for a, b in zip(table, answers, strict=True))
    print(f"tables of 20: {wrong} of {20 * len(deals)} answers wrong")
    print(f"  mean {statistics.mean(ours):.3f} s, DDS {statistics.mean(theirs):.3f} s")
    print(f"  ratio {ratio(ours, theirs)}", flush=True)
    return wrong


def singles(solver: Solver, deals: list[str]) -> int:
    """Gives the number of answers that differ from the earlier checkout's."""

    def today(position: Position) -> tuple[int | None, float]:
        solver.forget()
        tricks, seconds = timed(solver.tricks, position)
        return tricks.exact, seconds

    solvers = {"today": today}
    if "CAYENNE_EARLIER" in os.environ:
        solvers["earlier"] = earlier.solved_afresh
    nulls, others = defaultdict(list), defaultdict(list)
    theirs, wrong = [], 0
    for deal, contract in product(deals, CONTRACTS):
        position, answers = Position(parse_hands(deal), contract, Seat.E), set()
        for name, solve in solvers.items():
            tricks, seconds = solve(position)
            answers.add(tricks)
            (nulls if contract is Call.NULL else others)[name].append(seconds)
        wrong += len(answers) > 1
        if contract is not Call.NULL:
            theirs.append(timed(dds_single, deal, contract)[1])
    unit = statistics.mean(theirs)
    print(f"one contract and leader: DDS's mean {unit:.4f} s")
    for name in solvers:
        mean = statistics.mean(others[name])
        print(f"  {name}, trumps and Grand: mean {mean:.4f} s, ratio {ratio(others[name], theirs)}")
        for kind, figure in FIGURES.items():
            seconds = figure(nulls[name])
            print(f"  {name}, Null: {kind} {seconds:.2f} s, {seconds / unit:.1f} × DDS's mean")
    if "earlier" in solvers:
        print(f"  Null, today against earlier: {ratio(nulls['today'], nulls['earlier'])}")
        print(f"  {wrong} of {len(deals) * len(CONTRACTS)} answers differ", flush=True)
    return wrong


def listed_deals(path: Path, count: int) -> dict[str, str | None]:
    if not path.is_file():
        sys.exit(f"No {path}. Give --list the file hands/list100.txt of dds-bridge/dds.")
    return dict(re.findall(r'PBN .*"(.*)".*\n.*\nTABLE (.*)', path.read_text())[:count])


def shuffled_deals(count: int) -> dict[str, str | None]:
    return {Rubber.new(seed=FIRST_SEED + number).deal.to_pbn(): None for number in range(count)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--list", type=Path, default=DDS_LIST, help="DDS's hands/list100.txt")
    parser.add_argument("--on", nargs="+", choices=SOURCES, default=SOURCES)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--only", choices=("tables", "null"))
    options = parser.parse_args()
    _dds.SetMaxThreads(1)
    solver, wrong = Solver(), 0
    for source in options.on:
        count = options.deals
        deals = listed_deals(options.list, count) if source == "list" else shuffled_deals(count)
        print(f"{source}: {len(deals)} deals")
        if options.only != "null":
            wrong += tables(solver, deals)
        if options.only != "tables":
            wrong += singles(solver, list(deals))
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
