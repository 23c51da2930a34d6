"""The solver beside DDS: the same answers, and the ratio of processor time.

Both solve tables of 20 (five contracts, four leaders) on the deals of DDS's `list100.txt`, whose
answers are checked. Null, which DDS lacks, is set against DDS's time for one contract and leader.
The two take turns deal by deal, so that a busy machine slows them alike. Every contract of every
deal starts from an empty table, and compiling is left out.
"""

import argparse
import random
import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from endplay import _dds, dds, types

from cayenne import Call, Seat, Side
from cayenne.engine.solver import Solver
from cayenne.engine.solver.boards import by_leader
from cayenne.rules import CONTRACTS
from cayenne.rules.hands import parse_hands

Result = TypeVar("Result")

DDS_LIST = Path(__file__).parents[2] / "shared" / "data" / "dds-list100.txt"
BRIDGE_CONTRACTS = CONTRACTS[:-1]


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


def tables(solver: Solver, known: list[tuple[str, str]]) -> int:
    """Gives the number of wrong answers."""
    ours, theirs, wrong, nodes = [], [], 0, solver.nodes
    for deal, answers in known:
        table, seconds = timed(our_table, solver, deal)
        wrong += sum(a != int(b) for a, b in zip(table, answers.split(), strict=True))
        ours.append(seconds)
        theirs.append(timed(dds.calc_dd_table, types.Deal(deal))[1])
    print(
        f"tables of 20: {wrong} of {20 * len(known)} answers wrong, {solver.nodes - nodes:,} nodes"
    )
    print(f"  mean {statistics.mean(ours):.3f} s, DDS {statistics.mean(theirs):.3f} s")
    print(f"  ratio {ratio(ours, theirs)}")
    return wrong


def nulls(solver: Solver, deals: list[str]) -> None:
    ours, singles, theirs, nodes = [], [], [], 0
    for deal in deals:
        hands, before = parse_hands(deal), solver.nodes
        ours.append(timed(by_leader, solver, hands, Call.NULL, [Seat.E])[1])
        nodes += solver.nodes - before
        for contract in BRIDGE_CONTRACTS:
            singles.append(timed(by_leader, solver, hands, contract, [Seat.E])[1])
            theirs.append(timed(dds_single, deal, contract)[1])
    unit = statistics.mean(theirs)
    print(f"one contract and leader: mean {statistics.mean(singles):.4f} s, DDS {unit:.4f} s")
    print(f"  ratio {ratio(singles, theirs)}")
    print(f"Null at 13 cards: {nodes:,} nodes")
    for name, figure in (("median", statistics.median), ("mean", statistics.mean), ("worst", max)):
        print(f"  {name} {figure(ours):.2f} s, {figure(ours) / unit:.0f} × DDS's mean")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=Path, default=DDS_LIST, help="DDS's hands/list100.txt")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--only", choices=("tables", "null"))
    options = parser.parse_args()
    if not options.list.is_file():
        sys.exit(f"No {options.list}. Give --list the file hands/list100.txt of dds-bridge/dds.")
    known = re.findall(r'PBN .*"(.*)".*\n.*\nTABLE (.*)', options.list.read_text())[: options.deals]
    _dds.SetMaxThreads(1)
    solver = Solver()
    wrong = 0 if options.only == "null" else tables(solver, known)
    if options.only != "tables":
        nulls(solver, [deal for deal, _ in known])
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
