"""Random whole deals a second through `Batch`, beside OpenSpiel's Oh Hell, on one core.

    python -m benchmarks.stepper

Both loops shuffle, deal and then choose every card from Python: ours a batch at a time, with each
card checked, and OpenSpiel's one action at a time.
"""

import argparse
import operator
import random
import statistics

import numpy as np

from benchmarks.rules import deals_a_second, oh_hell, oh_hell_shortcut
from cayenne.engine.batch import Batch

BATCH_SIZE = 512


def batches(count: int, rng: random.Random) -> int:
    contracts = np.arange(BATCH_SIZE) % 6
    rounds = max(count // BATCH_SIZE, 1)
    for _ in range(rounds):
        batch = Batch.shuffled(BATCH_SIZE, contracts=contracts, seed=rng.getrandbits(63))
        while not batch.is_over:
            batch.play(batch.random_cards())
    return rounds * BATCH_SIZE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    batches(1, random.Random(0))  # Compiles the kernels, off the clock.
    counts = {batches: 20 * BATCH_SIZE, oh_hell: 300, oh_hell_shortcut: 300}
    rates = {play: [] for play in counts}
    # The loops take turns, so that a busy machine slows them alike.
    for seed in range(rounds):
        for play, count in counts.items():
            rates[play].append(deals_a_second(play, count, seed))
    for play, measured in rates.items():
        print(f"{play.__name__:17} {statistics.median(measured):8,.0f} deals a processor second")
    for theirs in (oh_hell, oh_hell_shortcut):
        ratios = map(operator.truediv, rates[batches], rates[theirs])
        low, median, high = statistics.quantiles(ratios)
        print(f"batches / {theirs.__name__}: {median:.1f} (quartiles {low:.1f}–{high:.1f})")


if __name__ == "__main__":
    main()
