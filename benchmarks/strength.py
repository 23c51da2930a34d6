"""Bots against the rival, on the same boards, with each of the rival's choices worked out once.

    python -m benchmarks.strength club expert club/rival --boards 400 --seed 1 --memory rival.db

These are the arena's duplicate boards at trumps and Grand. `rival` in a name stands for the rival.
Nearly all of its time goes on the first few tricks, where one bot plays much as another. So its
cards are kept, each with the processor time that it took, and a later match is charged that time.
"""

import argparse
import os
import sqlite3
import time
from functools import cache, partial

from benchmarks.rival import Rival
from cayenne import Card, Deal, Side, View
from cayenne.bots.base import seed_for
from cayenne.lab import arena, estimates
from cayenne.lab.entrants import BotTable, Entrant, warm_up
from cayenne.lab.parallel import run_in_parallel

RIVAL = Entrant("benchmarks.strength:RememberedRival")
CYCLE = ("trumps", "trumps", "trumps", "grand")
# Workers learn of the file from their environment.
_MEMORY_SETTING = "CAYENNE_RIVAL_MEMORY"


@cache
def _memory() -> sqlite3.Connection:
    db = sqlite3.connect(os.environ.get(_MEMORY_SETTING, ""), timeout=60, isolation_level=None)
    db.execute("PRAGMA synchronous = OFF")
    db.execute("CREATE TABLE IF NOT EXISTS cards (view INTEGER PRIMARY KEY, card, seconds)")
    return db


class RememberedRival(Rival):
    #: What the choices of all rivals in this process cost when they were first made.
    seconds = 0.0

    def choose(self, view: View) -> Card:
        key = seed_for(self._seed, view)
        row = _memory().execute("SELECT card, seconds FROM cards WHERE view = ?", [key]).fetchone()
        if row is None:
            start = time.process_time()
            row = str(super().choose(view)), time.process_time() - start
            _memory().execute("INSERT OR IGNORE INTO cards VALUES (?, ?, ?)", [key, *row])
        RememberedRival.seconds += row[1]
        return Card.parse(row[0])


def play_board(pair: Entrant, seed: int, number: int) -> tuple[list[Deal], float, float]:
    """The deal as played with the pair as NS and as EW, the pair's seconds and the rivals'."""
    for entrant in (pair, RIVAL):
        warm_up(entrant, tuple(arena.KINDS[kind] for kind in CYCLE[-2:]))
    deal, before = arena.board(seed, number, CYCLE), RememberedRival.seconds
    tables = BotTable(pair, RIVAL, number), BotTable(RIVAL, pair, number)
    deals = [table.play_out(deal) for table in tables]
    own = tables[0].seconds[Side.NS] + tables[1].seconds[Side.EW]
    return deals, own, RememberedRival.seconds - before


def report(name: str, boards: list[tuple[list[Deal], float, float]]) -> None:
    edges = {"all": [], "trumps": [], "grand": []}
    for (first, second), _, _ in boards:
        edge = (first.tricks_won(Side.NS) - second.tricks_won(Side.NS)) / 2
        edges["all"].append(edge)
        edges[arena.kind_of(first.contract)].append(edge)
    for kind, values in edges.items():
        if len(values) > 1:
            edge = estimates.mean(values)
            interval = f"{edge.ci95[0]:+.3f} to {edge.ci95[1]:+.3f}"
            print(f"{name}, {kind}, {len(values)} boards: {edge.mean:+.3f} ({interval})")
    if RIVAL.name not in name:
        own, rivals = (sum(board[place] for board in boards) / len(boards) for place in (1, 2))
        print(f"{name}: {own:.3f} s a board, {own / rivals:.3f} of the rival's {rivals:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--boards", type=int, default=400)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--memory", default="", help="a file that keeps the rival's cards")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    os.environ[_MEMORY_SETTING] = options.memory
    for bot in options.bots:
        name = "/".join(RIVAL.name if part == "rival" else part for part in bot.split("/"))
        work = partial(play_board, Entrant(name), options.seed)
        played = run_in_parallel(work, range(options.boards), jobs=options.jobs)
        report(name, [board for _, board in played])


if __name__ == "__main__":
    # The rival is loaded by this module's name, and must count its seconds in the same class.
    from benchmarks import strength

    strength.main()
