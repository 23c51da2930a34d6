"""The coach's targets: speed, honest chances, and mistakes flagged only where they are.

    python -m benchmarks.coach [speed] [chances] [mistakes] [--scale 0.1]

Times are processor time on one thread, with the kernels already compiled. The rubbers come from
seeds that training never used, and `club` plays every seat that is not under test.
"""

import argparse
import math
import random
import statistics
import time
from collections import defaultdict

from cayenne import Rubber, Seat, bots
from cayenne.bots.levels import warm_up
from cayenne.coach import hints
from cayenne.coach.options import weigh
from cayenne.coach.review import FIRST_EFFORT, Review, analyse, judged
from cayenne.engine.solver import Solver
from cayenne.lab.estimates import ratio, share

SEED = 70_000
SPEED_DEALS, HINTS_A_DEAL = 20, 5
CHANCE_RUBBERS = 1000
#: The share of decisions that are weighed: about four a rubber.
CHANCE_RATE = 0.011
WELL_FILLED = 100
MISTAKE_DEALS = {"expert": 60, "casual": 25, "random": 12}
#: Deals under test start after up to this many others, so that they meet all sorts of scores.
MOST_DEALS_BEFORE = 7


def one_deal(seed: int, level: str) -> Review:
    """A blank review of a deal that `level` played as South, somewhere in a rubber."""
    club, tested = bots.create("club", seed=seed), bots.create(level, seed=seed)
    rubber, before = Rubber.new(seed=seed), random.Random(seed).randint(0, MOST_DEALS_BEFORE)
    while len(rubber.finished) <= before:
        is_tested = rubber.turn is Seat.S and len(rubber.finished) == before
        rubber = rubber.apply((tested if is_tested else club).choose(rubber.view(rubber.turn)))
        if rubber.is_over and len(rubber.finished) <= before:
            return one_deal(seed + 1_000_000, level)
    return Review.blank(rubber.finished[-1], rubber.rules, Seat.S)


def speed(scale: float) -> None:
    Solver(megabytes=1).tricks(one_deal(SEED, "club").scored.deal)
    hint_times, firsts, fairs, wholes, solved = [], [], [], [], []
    for seed in range(SEED, SEED + math.ceil(scale * SPEED_DEALS)):
        # A beginner's deals take longest: each mistake is weighed twice.
        blank = one_deal(seed, "casual")
        for decision in random.Random(seed).sample(blank.decisions, HINTS_A_DEAL):
            start = time.process_time()
            hints.hint(decision.view)
            hint_times.append(time.process_time() - start)
        start = time.process_time()
        stages = [(time.process_time() - start, review) for review in analyse(blank)]
        firsts.append(stages[0][0])
        fairs.append(stages[len(blank.decisions) - 1][0])
        wholes.append(stages[-1][0])
        for decision in stages[-1][1].decisions:
            solved.append(all(tricks.exact is not None for tricks in decision.hindsight.values()))
    slow = statistics.quantiles(hint_times, n=20, method="inclusive")[-1]
    median = statistics.median(hint_times)
    print(f"{len(hint_times)} hints: median {median:.2f} s, 95% within {slow:.2f} s")
    for name, times in (("first verdict", firsts), ("fair verdicts", fairs), ("whole", wholes)):
        middle, most = statistics.median(times), max(times)
        print(f"{len(times)} reviews, {name}: median {middle:.2f} s, at most {most:.2f} s")
    print(f"Hindsight was exact for {sum(solved)} of {len(solved)} decisions")


def chances(scale: float) -> None:
    """The chances stated for the action that was then taken, against what happened.

    They are a review's first figures, which have the fewest samples of any that the coach shows.
    """
    rows = {"the rubber": [], "a game on this deal": []}
    for seed in range(SEED, SEED + math.ceil(scale * CHANCE_RUBBERS)):
        rubber, club, choices = Rubber.new(seed=seed), bots.create("club", seed=seed), []
        while not rubber.is_over:
            view = rubber.view(rubber.turn)
            action = club.choose(view)
            if len(view.legal_actions()) > 1:
                choices.append((view, action, len(rubber.finished)))
            rubber = rubber.apply(action)
        # A fixed count from each would favour short rubbers, where the leader went on to win.
        rng = random.Random(seed)
        for view, action, deal in (choice for choice in choices if rng.random() < CHANCE_RATE):
            options = weigh(view, seed=0, effort=FIRST_EFFORT)
            option, side = next(one for one in options if one.action == action), view.seat.side
            rows["the rubber"].append((seed, option.win_chance, rubber.winner is side))
            game = rubber.finished[deal].result.game_winner is side
            rows["a game on this deal"].append((seed, option.game_chance, game))
    for name, stated in rows.items():
        rubbers = len({seed for seed, _, _ in stated})
        print(f"\nThe chance of {name}: {len(stated)} decisions from {rubbers} rubbers")
        print_tenths(stated)


def print_tenths(rows: list[tuple[int, float, bool]]) -> None:
    """Intervals take each rubber as one observation."""
    print("| stated | decisions | mean stated | happened | gap, with its 95% interval |")
    for tenth in range(10):
        inside = [row for row in rows if min(int(10 * row[1]), 9) == tenth]
        gaps = defaultdict(list)
        for seed, chance, happened in inside:
            gaps[seed].append(100 * (happened - chance))
        if len(gaps) < 2:
            continue
        gap = ratio([sum(one) for one in gaps.values()], [len(one) for one in gaps.values()])
        stated, happened = (statistics.fmean(row[column] for row in inside) for column in (1, 2))
        print(
            f"| {10 * tenth}–{10 * tenth + 10}% | {len(inside)} | {stated:.1%} | {happened:.1%} |"
            f" {gap.mean:+.1f} ({gap.ci95[0]:+.1f} to {gap.ci95[1]:+.1f}) |"
            + (" thinly filled" if len(inside) < WELL_FILLED else "")
        )


def mistakes(scale: float) -> None:
    """Each level plays with seeds that the review does not use. Intervals are over deals."""
    print("\n| level | decisions | flagged, with its 95% interval | mean loss in points |")
    for level, deals in MISTAKE_DEALS.items():
        flagged, losses, counts = [], [], []
        for seed in range(SEED, SEED + max(2, math.ceil(scale * deals))):
            decisions = [judged(decision) for decision in one_deal(seed, level).decisions]
            flagged.append(sum(decision.is_mistake for decision in decisions))
            losses.append(sum(decision.loss for decision in decisions))
            counts.append(len(decisions))
        rate = share(flagged, counts)
        print(
            f"| {level} | {sum(counts)} | {rate.mean:.1%} ({rate.ci95[0]:.1%} to"
            f" {rate.ci95[1]:.1%}) | {100 * sum(losses) / sum(counts):.2f} |"
        )


def main() -> None:
    parts = {part.__name__: part for part in (speed, chances, mistakes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="Multiplies every sample's size.")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    warm_up()
    for name in arguments.parts or parts:
        start = time.process_time()
        parts[name](arguments.scale)
        print(f"({name}: {time.process_time() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
