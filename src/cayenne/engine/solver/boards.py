"""Whole files of boards, solved on all cores."""

import itertools
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from cayenne.engine.cores import usable_cores
from cayenne.engine.solver.budget import Budget
from cayenne.engine.solver.position import Bounds, Position
from cayenne.engine.solver.solver import Solver
from cayenne.formats import pbn
from cayenne.rules import CONTRACTS, Call, CayenneError, Deal, Rules, Seat, Side, Suit
from cayenne.rules.cards import HAND_SIZE
from cayenne.rules.house import STANDARD_RULES
from cayenne.rules.scoring import Outcome

# Enough that one slow Null leaves no core idle, without queueing a whole file.
_BOARDS_AHEAD_A_JOB = 64

ByLeader = dict[Seat, Bounds]


@dataclass(frozen=True, slots=True)
class SolvedBoard:
    board: pbn.Board
    #: By contract, then leader.
    ns_tricks: dict[Call, ByLeader]

    def points(
        self, contract: Call, leader: Seat, cayenne: Suit, rules: Rules = STANDARD_RULES
    ) -> dict[Side, int] | None:
        """What the deal scores taken alone. None for an ending, or a result that was cut short."""
        tricks = self.ns_tricks[contract][leader].exact
        if tricks is None or self.board.tricks < HAND_SIZE:
            return None
        deal = Deal.from_masks(self.board.hands, dealer=self.board.first, cayenne=cayenne)
        outcome = Outcome.of(cayenne, contract, tricks, deal.apply(contract).honours(Side.NS))
        return {side: outcome.points(side, rules) for side in Side}


class Solutions(NamedTuple):
    boards: list[SolvedBoard]
    #: The boards that were left out and why, and what was assumed.
    problems: list[pbn.BoardProblem]


def solve(
    source: str | Path,
    *,
    contracts: Sequence[Call] = CONTRACTS,
    leaders: Sequence[Seat] | None = None,
    jobs: int | None = None,
    seconds: float | None = None,
) -> Solutions:
    """Solve a PBN or LIN file, given as a `Path`, or its text, or bare deals."""
    boards, problems = read_boards(source)
    return Solutions(list(solve_boards(boards, contracts, leaders, jobs, seconds)), problems)


def read_boards(source: str | Path) -> tuple[list[pbn.Board], list[pbn.BoardProblem]]:
    text = pbn.read_text(source) if isinstance(source, Path) else source
    pbn.check_has_board(text)
    found = list(pbn.boards(text))
    boards = [each for each in found if isinstance(each, pbn.Board)]
    return boards, [each for each in found if isinstance(each, pbn.BoardProblem)]


def solve_boards(
    boards: Sequence[pbn.Board],
    contracts: Sequence[Call],
    leaders: Sequence[Seat] | None,
    jobs: int | None,
    seconds: float | None,
    advance: Callable[[int], None] = lambda _steps: None,
) -> Generator[SolvedBoard, None, None]:
    """Each board in order. `advance` hears of each contract. Closing this stops every search."""
    if jobs is not None and jobs < 1:
        raise CayenneError("usage.at_least", name="jobs", limit=1)
    if seconds is not None and not seconds > 0:
        raise CayenneError("solve.seconds")
    if not boards or not contracts:
        return
    jobs = min(jobs or usable_cores(), usable_cores(), len(boards) * len(contracts))
    idle: SimpleQueue[Solver] = SimpleQueue()
    for _ in range(jobs):
        idle.put(Solver())
    cancel = threading.Event()

    def work(board: pbn.Board, contract: Call) -> ByLeader:
        solver = idle.get()
        try:
            on_lead = leaders or [(board.dealer or board.first).left]
            return by_leader(solver, board.hands, contract, on_lead, seconds, cancel)
        finally:
            idle.put(solver)
            advance(1)

    with ThreadPoolExecutor(jobs, "solver") as pool:
        begun = ((board, {c: pool.submit(work, board, c) for c in contracts}) for board in boards)
        waiting: deque[tuple[pbn.Board, dict[Call, Future[ByLeader]]]] = deque()
        try:
            waiting.extend(itertools.islice(begun, _BOARDS_AHEAD_A_JOB * jobs))
            while waiting:
                board, futures = waiting.popleft()
                yield SolvedBoard(board, {c: future.result() for c, future in futures.items()})
                waiting.extend(itertools.islice(begun, 1))
        finally:
            cancel.set()
            pool.shutdown(cancel_futures=True)


def by_leader(
    solver: Solver,
    hands: tuple[int, ...],
    contract: Call,
    leaders: Iterable[Seat],
    seconds: float | None = None,
    cancel: threading.Event | None = None,
) -> ByLeader:
    """One contract of a new deal. The leaders share a table, and each answer guesses the next."""
    solver.forget()
    found: ByLeader = {}
    guess = None
    for leader in leaders:
        if leader.partner in found:
            guess = found[leader.partner].exact
        budget = Budget(seconds=seconds, cancel=cancel)
        found[leader] = solver.tricks(Position(hands, contract, leader), budget, guess=guess)
        guess = found[leader].exact
    return found
