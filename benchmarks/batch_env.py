"""Random steps a second through `BatchEnv`, beside the PettingZoo loop, on one core.

    python -m benchmarks.batch_env

Each step of both gives an observation, a mask and a reward, and checks the action that it takes.
"""

import argparse
import statistics
import time

import numpy as np

from cayenne.lab.batch_env import BatchEnv
from cayenne.lab.env import env

EPISODES, BATCH_STEPS, LOOP_STEPS = 4096, 110, 2000


def batched(rubber: bool, seed: int) -> int:
    games = BatchEnv(EPISODES, rubber=rubber, seed=seed)
    for _ in range(BATCH_STEPS):
        games.observe()
        games.step(games.random_actions())
    return EPISODES * BATCH_STEPS


def looped(rubber: bool, seed: int) -> int:
    game, rng, steps = env(rubber=rubber), np.random.default_rng(seed), 0
    game.reset(seed=seed)
    while steps < LOOP_STEPS:
        seen, _, over, _, _ = game.last()
        if over:
            game.reset()
            continue
        legal = np.flatnonzero(seen["action_mask"])
        game.step(legal[rng.integers(len(legal))])
        steps += 1
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11)
    rounds = parser.parse_args().rounds
    batched(False, 0)  # Compiles the kernels, off the clock.
    for rubber in (False, True):
        rates = {batched: [], looped: []}
        # The loops take turns, so that a busy machine slows them alike.
        for seed in range(rounds):
            for play, measured in rates.items():
                start = time.process_time()
                measured.append(play(rubber, seed) / (time.process_time() - start))
        ours, theirs = rates.values()
        low, median, high = statistics.quantiles(np.divide(ours, theirs))
        print(
            f"rubber={rubber}: {statistics.median(ours):,.0f} and {statistics.median(theirs):,.0f}"
            f" steps a processor second, {median:.0f} times (quartiles {low:.0f}–{high:.0f})"
        )


if __name__ == "__main__":
    main()
