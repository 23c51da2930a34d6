"""Random whole deals a second through the public API, beside OpenSpiel's Oh Hell.

Both are driven from Python, one action at a time, with 52 cards and four players. Oh Hell must
turn up a card for trumps, so its longest deal has 12 tricks to Cayenne's 13.
"""

import argparse
import itertools
import operator
import random
import statistics
import time
from collections.abc import Callable

import pyspiel

from cayenne import Card, Deal, Rubber, Seat, Suit

OH_HELL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})

Play = Callable[[int, random.Random], int]


def single_deals(count: int, rng: random.Random) -> int:
    """Shuffle, deal, declare and play."""
    pack = [Card(suit, rank) for suit in Suit for rank in range(2, 15)]
    for _ in range(count):
        rng.shuffle(pack)
        deal = Deal.from_pack(pack, dealer=Seat.N, cayenne=Suit.HEARTS)
        while not deal.is_over:
            deal = deal.apply(rng.choice(deal.legal_actions()))
    return count


def deals_in_rubbers(count: int, rng: random.Random) -> int:
    """The same in whole rubbers, so with secure shuffles, cuts and explained scores."""
    done = 0
    while done < count:
        rubber = Rubber.new(seed=rng.getrandbits(64))
        while not rubber.is_over:
            rubber = rubber.apply(rng.choice(rubber.legal_actions()))
        done += len(rubber.finished)
    return done


def oh_hell(count: int, rng: random.Random) -> int:
    """The usual loop, which asks each chance node for its outcomes."""
    for _ in range(count):
        state = OH_HELL.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
    return count


def oh_hell_shortcut(count: int, rng: random.Random) -> int:
    """A quicker loop, which knows that the chance outcomes are all equally likely."""
    for _ in range(count):
        state = OH_HELL.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return count


def deals_a_second(play: Play, count: int, seed: int) -> float:
    start = time.process_time()
    done = play(count, random.Random(seed))
    return done / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="deals a round, for each loop")
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    ours, theirs = (single_deals, deals_in_rubbers), (oh_hell, oh_hell_shortcut)
    rates: dict[Play, list[float]] = {play: [] for play in ours + theirs}
    # The loops take turns, so that a busy machine slows them alike.
    for seed in range(options.rounds):
        for play, measured in rates.items():
            measured.append(deals_a_second(play, options.deals, seed))
    for play, measured in rates.items():
        print(f"{play.__name__:17} {statistics.median(measured):6,.0f} deals a processor second")
    for our, their in itertools.product(ours, theirs):
        ratios = map(operator.truediv, rates[our], rates[their])
        low, median, high = statistics.quantiles(ratios)
        print(f"{our.__name__} / {their.__name__}: {median:.2f} (quartiles {low:.2f}–{high:.2f})")


if __name__ == "__main__":
    main()
