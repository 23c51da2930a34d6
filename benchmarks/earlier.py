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
from cayenne.rules import Action, parse_action

_ANSWERING = """
import pickle, sys, time
from cayenne import bots
while sys.stdin.buffer.peek():
    level, options, view = pickle.load(sys.stdin.buffer)
    start = time.process_time()
    action = bots.create(level, **options).choose(view)
    print(action, time.process_time() - start, flush=True)
"""


@cache
def _checkout() -> subprocess.Popen[bytes]:
    source = Path(os.environ["CAYENNE_EARLIER"], "src").resolve(strict=True)
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _ANSWERING],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


class Earlier:
    def __init__(self, level: str, seed: int = 0, effort: int | None = None) -> None:
        self._level, self._options = level, {"seed": seed, "effort": effort}
        #: The processor time of each choice.
        self.seconds: list[float] = []

    def choose(self, view: View) -> Action:
        checkout = _checkout()
        pickle.dump((self._level, self._options, view), checkout.stdin)
        checkout.stdin.flush()
        action, seconds = checkout.stdout.readline().decode().split()
        self.seconds.append(float(seconds))
        return parse_action(action)


club, expert = partial(Earlier, "club"), partial(Earlier, "expert")
