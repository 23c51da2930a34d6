"""The bots of another checkout, as outside bots, so that a change can be matched against them.

    git worktree add ../earlier COMMIT
    CAYENNE_EARLIER=../earlier cayenne arena expert benchmarks.earlier:expert --rubbers 50 --seed 1

That checkout runs in a process of its own, so the arena does not see its processor time.
"""

import os
import pickle
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from cayenne import View
from cayenne.engine.solver import Position
from cayenne.rules import Action, parse_action

_ANSWERING = """
import pickle, sys, time
from cayenne import bots
from cayenne.coach.hints import hint
while sys.stdin.buffer.peek():
    level, options, view = pickle.load(sys.stdin.buffer)
    start = time.process_time()
    answer = hint(view) if level is None else bots.create(level, **options).choose(view)
    print(level and answer, time.process_time() - start, flush=True)
"""
_SOLVING = """
import pickle, sys, time
from cayenne.engine.solver import Position, Solver
solver = Solver()
while sys.stdin.buffer.peek():
    position = Position(*pickle.load(sys.stdin.buffer))
    solver.forget()
    start = time.process_time()
    print(solver.tricks(position).exact, time.process_time() - start, flush=True)
"""


@cache
def _checkout(program: str) -> subprocess.Popen[bytes]:
    source = Path(os.environ["CAYENNE_EARLIER"], "src").resolve(strict=True)
    # It plays with its own weights, so that new ones can be matched against them.
    settings = {name: value for name, value in os.environ.items() if name != "CAYENNE_WEIGHTS"}
    return subprocess.Popen(
        [sys.executable, "-P", "-c", program],
        env=settings | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


def _send(program: str, *question: object) -> str:
    checkout = _checkout(program)
    pickle.dump(question, checkout.stdin)
    checkout.stdin.flush()
    return checkout.stdout.readline().decode()


def _ask(level: str | None, options: dict[str, int | None], view: View) -> tuple[str, float]:
    answer, seconds = _send(_ANSWERING, level, options, view).split()
    return answer, float(seconds)


def solved_afresh(position: Position) -> tuple[int, float]:
    """North–South's tricks from the start of a trick, by the solver there, and its time."""
    tricks, seconds = _send(_SOLVING, position.hands, position.contract, position.leader).split()
    return int(tricks), float(seconds)


def hint_seconds(view: View) -> float:
    """The processor time of a hint there. It keeps its answers, so ask about a view only once."""
    return _ask(None, {}, view)[1]


class Earlier:
    def __init__(self, level: str, seed: int = 0, effort: int | None = None) -> None:
        self._level, self._options = level, {"seed": seed, "effort": effort}
        #: The processor time of each choice.
        self.seconds: list[float] = []

    def choose(self, view: View) -> Action:
        action, seconds = _ask(self._level, self._options, view)
        self.seconds.append(seconds)
        return parse_action(action)


club, expert = partial(Earlier, "club"), partial(Earlier, "expert")
