"""The compiled search with its memory, answering one question of yes or no at a time."""

import threading
from functools import cache
from pathlib import Path

from cayenne.engine.arrays import np
from cayenne.engine.solver.budget import Budget
from cayenne.engine.solver.position import Position
from cayenne.engine.solver.search.layout import FRAME, STATE, Weights
from cayenne.engine.solver.search.start import begin, reset
from cayenne.engine.solver.search.table import LARGEST_WORDS, SMALLEST_WORDS, SUCCEEDS, UNKNOWN
from cayenne.engine.solver.search.zero_window import run
from cayenne.formats.text import MEGABYTE
from cayenne.rules import PACK, Call, Seat

WEIGHTS_FILE = "ordering.npz"
_LAST_TRICK = Position((1, 2, 4, 8), Call.GRAND, Seat.N)


@cache
def fitted_weights() -> Weights:
    with np.load(Path(__file__).with_name(WEIGHTS_FILE)) as stored:
        weights: Weights = stored["weights"].ravel()
    return weights


class Prover:
    def __init__(self, megabytes: float) -> None:
        self.states = np.zeros(1, STATE)
        self.frames = np.zeros(len(PACK) + 1, FRAME)
        # The system supplies each page when it is first written, so a small search costs little.
        words = min(max(int(megabytes * MEGABYTE) // 8, SMALLEST_WORDS), LARGEST_WORDS)
        self.memory = np.zeros(words, np.int64)
        self.weights = fitted_weights()
        self.nodes = 0
        # Two threads in one search would write outside its memory.
        self._lock = threading.Lock()
        self._contract: Call | None = None
        # Compile now, and not on the clock of the first budget.
        self.ns_reach(_LAST_TRICK, 1, Budget())
        self.nodes, self._contract = 0, None

    def forget(self) -> None:
        self._contract = None

    def ask(self, position: Position, points: int) -> None:
        """Set up the question whether the side to move can take so many of the points left."""
        if position.contract is not self._contract:
            self._contract = position.contract
            reset(self.states, self.memory, position.contract.index)
        hands = [position.hands[seat.index] for seat in position.turn.clockwise()]
        cards = np.array(hands + [card.index for card in position.trick], np.int64)
        begin(self.states, self.frames, cards, points)

    def _answer(self, budget: Budget) -> bool | None:
        """None if the budget ends first."""
        while allowance := budget.allowance():
            result, nodes = run(self.states, self.frames, self.memory, self.weights, allowance)
            self.nodes += nodes
            budget.spend(nodes)
            if result != UNKNOWN:
                return result == SUCCEEDS
        return None

    def ns_reach(self, position: Position, tricks: int, budget: Budget) -> bool | None:
        """Whether North–South end with at least so many tricks."""
        wanted, left = tricks - position.ns_won, position.tricks_left
        if not 0 < wanted <= left:
            return wanted <= 0
        with self._lock:
            self.ask(position, wanted if position.wants_ns_tricks else left - wanted + 1)
            succeeds = self._answer(budget)
        return None if succeeds is None else succeeds == position.wants_ns_tricks
