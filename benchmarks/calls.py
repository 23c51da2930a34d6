"""How good a bot's calls are, beside a declarer that simulates each contract.

    python -m benchmarks.calls club expert thumb --boards 1000 --seed 1 --memory calls.db

The simulator deals the unseen cards, and has the policy play each call out in all four seats. It
uses neither the forecast nor the critics. In the arena it is `benchmarks.calls:Simulator+club`.

The boards are those of `cayenne arena --declare`, which plays each call once, on the real cards.
Most of that result is luck. Here two calls that differ are played out on fresh deals around the
caller's hand instead. Both are followed by the same partner, and by the same card play.
"""

import argparse
import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from functools import cache, partial

import numba
import numpy as np

from cayenne import Call, Deal, View, bots
from cayenne.bots import networks
from cayenne.bots.base import seed_for
from cayenne.engine.neural.players import BOT, likeliest_card
from cayenne.engine.play.position import MOST_CHOICES, NS_TRICKS, SIZE, begin, play, play_forced
from cayenne.lab import arena, estimates
from cayenne.lab.declarers import DECLARERS
from cayenne.lab.parallel import run_in_parallel

#: The deals of each round. A call drops out once it cannot hope to gain this much of the rubber.
ROUNDS, NOT_WORTH_IT = (24, 24, 48, 96, 192, 384), 0.002
#: The deals on which two calls are judged.
JUDGED = 384
# Workers learn of the file from their environment.
_MEMORY_SETTING = "CAYENNE_CALLS_MEMORY"


# Not cached, since a cache here would not notice a change in the engine.
@numba.njit
def _played_out(policy, hands, contract, dealer, bridged):
    position, logits = np.zeros(SIZE, np.int64), np.empty(MOST_CHOICES, np.float32)
    for seat in range(4):
        position[seat] = hands[seat]
    begin(position, contract, dealer, bridged)
    cards = play_forced(position)
    while cards:
        play(position, likeliest_card(np.int64(BOT), policy, position, cards, logits))
        cards = play_forced(position)
    return position[NS_TRICKS]


def first_thought(deal: Deal, view: View) -> Call:
    """That of the seat that is to call, at the view's score."""
    return next(iter(bots.policy(deal.view(deal.turn, view.score, view.rules))))


def worth(view: View, deal: Deal, call: Call) -> float:
    """The caller's chance of the rubber, once the policy has played this call out."""
    deal = deal.apply(call)
    if call is Call.BRIDGE:
        deal = deal.apply(first_thought(deal, view))
    hands, contract = np.array(deal.dealt_masks, np.int64), deal.contract
    policy = networks.policy(contract)
    tricks = _played_out(policy, hands, contract.index, deal.dealer.index, int(deal.bridged))
    after = deal.result(view.score, view.rules, ns_tricks=tricks).after
    return bots.rubber_chance(after, view.seat.side, dealer=deal.dealer.left, rules=view.rules)


def fitting_deals(view: View, seed: object) -> Iterator[Deal]:
    """After a bridge, only those on which `club`'s first thought as the dealer is to bridge."""
    for batch in itertools.count():
        for deal in bots.sample_deals(view, ROUNDS[0], seed=(seed, batch)):
            if not view.bridged or first_thought(deal.start(), view) is Call.BRIDGE:
                yield deal


def worths(view: View, calls: list[Call], count: int, seed: object) -> np.ndarray:
    """As [deal, call]."""
    deals = itertools.islice(fitting_deals(view, seed), count)
    return np.array([[worth(view, deal, call) for call in calls] for deal in deals])


@cache
def _memory() -> sqlite3.Connection:
    db = sqlite3.connect(os.environ.get(_MEMORY_SETTING, ""), timeout=60, isolation_level=None)
    db.execute("PRAGMA synchronous = OFF")
    db.execute("CREATE TABLE IF NOT EXISTS answers (question PRIMARY KEY, answer)")
    return db


def remembered(view: View, question: str, work: Callable[[], str | float]) -> str | float:
    key = f"{seed_for(0, view)} {view.score} {view.rules} {question}"
    row = _memory().execute("SELECT answer FROM answers WHERE question = ?", [key]).fetchone()
    if row is None:
        row = (work(),)
        _memory().execute("INSERT OR IGNORE INTO answers VALUES (?, ?)", [key, *row])
    return row[0]


class Simulator:
    """It only declares."""

    def choose(self, view: View) -> Call:
        return Call.parse(remembered(view, "call", partial(self._race, view)))

    def _race(self, view: View) -> str:
        calls = list(view.legal_actions())
        results = np.zeros((0, len(calls)))
        for number, count in enumerate(ROUNDS):
            results = np.vstack([results, worths(view, calls, count, (seed_for(0, view), number))])
            best = results.mean(axis=0).argmax()
            gains = results - results[:, [best]]
            hopes = gains.mean(axis=0) + 2.5 * gains.std(axis=0) / len(gains) ** 0.5
            kept = [best, *np.flatnonzero(hopes > NOT_WORTH_IT)]
            calls, results = [calls[place] for place in kept], results[:, kept]
            if len(calls) == 1:
                break
        return str(calls[0])


def judged(view: View, call: Call) -> float:
    """Every call of a view gets the same deals, on none of which the simulator chose."""

    def mean() -> float:
        return float(worths(view, [call], JUDGED, (seed_for(0, view), "judge")).mean())

    return remembered(view, f"worth {call}", mean)


def compare(names: list[str], seed: int, number: int) -> list[list[float | None]]:
    """At the dealer's turn, and at partner's if the first bot bridges: each other bot's gain on it.

    None stands for the same call.
    """
    board, turns = arena.scored_board(seed, number), []
    choosers = [DECLARERS.get(name) or bots.levels.load(name, seed=number).choose for name in names]
    while board.deal.contract is None:
        view = board.view(board.turn)
        first, *others = (choose(view) for choose in choosers)
        turns.append(
            [None if c is first else judged(view, c) - judged(view, first) for c in others]
        )
        board = board.apply(first)
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--against", default="benchmarks.calls:Simulator")
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--memory", default="", help="a file that keeps all that was simulated")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    os.environ[_MEMORY_SETTING] = options.memory
    work = partial(compare, [options.against, *options.bots], options.seed)
    boards = [turns for _, turns in run_in_parallel(work, range(options.boards), jobs=options.jobs)]
    for place, name in enumerate(options.bots):
        same = [turn[place] is None for turns in boards for turn in turns]
        gain = estimates.mean([sum(turn[place] or 0 for turn in turns) for turns in boards])
        print(
            f"{name}: {np.mean(same):.0%} of {len(same)} calls are the same. When its side deals,",
            f"it gains {gain.mean:+.3%} ({gain.ci95[0]:+.3%} to {gain.ci95[1]:+.3%})",
        )


if __name__ == "__main__":
    main()
