"""How long `expert` thinks over a move, and the memory that it takes.

    [CAYENNE_EARLIER=../earlier] python -m benchmarks.thinking [RUBBERS]

It plays all four seats on one thread. Moves with a single legal card are left out. If an earlier
checkout is named, its `expert` takes turns at the same moves.
"""

import os
import resource
import statistics
import sys
import time

from benchmarks import earlier
from cayenne import Rubber, View, bots

SEED = 20_000


def choices(rubbers: int) -> list[View]:
    bot, views = bots.create("club", seed=1), []
    for number in range(rubbers):
        rubber = Rubber.new(seed=SEED + number)
        while not rubber.is_over:
            views.append(rubber.view(rubber.turn))
            rubber = rubber.apply(bot.choose(views[-1]))
    return [view for view in views if len(view.legal_actions()) > 1]


def report(name: str, seconds: list[float]) -> None:
    twentieths = statistics.quantiles(seconds, n=20)
    print(
        f"{name}, {len(seconds)} moves: mean {statistics.mean(seconds):.3f} s,"
        f" median {twentieths[9]:.3f}, 95% in {twentieths[18]:.3f}, the longest {max(seconds):.3f}"
    )


def main(rubbers: int) -> None:
    bot, views, seconds = bots.create("expert", seed=1), choices(rubbers), []
    others = [earlier.expert(seed=1)] if "CAYENNE_EARLIER" in os.environ else []
    # A whole deal loads every kernel, off the clock.
    for view in views[:52]:
        for each in (bot, *others):
            each.choose(view)
    for view in views:
        start = time.process_time()
        bot.choose(view)
        seconds.append(time.process_time() - start)
        for other in others:
            other.choose(view)
    report("expert", seconds)
    for other in others:
        report("the earlier one", other.seconds[-len(views) :])
    print(f"at most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
