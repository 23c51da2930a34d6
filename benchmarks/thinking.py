"""How long `expert` thinks over a move, and the memory that it takes.

    python -m benchmarks.thinking [RUBBERS]

It plays all four seats on one thread. Moves with a single legal card are left out.
"""

import resource
import statistics
import sys
import time

from cayenne import Rubber, bots
from cayenne.bots.levels import warm_up

SEED = 20_000


def main(rubbers: int) -> None:
    warm_up()
    bot, seconds = bots.create("expert", seed=1), []
    for number in range(rubbers):
        rubber = Rubber.new(seed=SEED + number)
        while not rubber.is_over:
            view, start = rubber.view(rubber.turn), time.process_time()
            action = bot.choose(view)
            if len(view.legal_actions()) > 1:
                seconds.append(time.process_time() - start)
            rubber = rubber.apply(action)
    twentieths = statistics.quantiles(seconds, n=20)
    print(f"{len(seconds)} moves: median {twentieths[9]:.3f} s, 95% in {twentieths[18]:.3f} s,")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"the longest {max(seconds):.3f} s; at most {megabytes:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
