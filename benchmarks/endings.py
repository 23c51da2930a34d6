"""Does the solver help `expert` in endings? Two bots that differ in that alone.

    cayenne arena benchmarks.endings:Solving benchmarks.endings:PlayingOut --boards 1000 --seed 1

Both play as `club` until the ending, which spends the time where they differ.
"""

from dataclasses import replace

import numpy as np

from cayenne import Side
from cayenne.bots.base import seed_for
from cayenne.bots.club import Club
from cayenne.bots.search import best_card, try_cards
from cayenne.bots.situation import Situation
from cayenne.engine.solver import Position, Solver

ENDING = 5
EFFORT = 64
_solver = Solver(megabytes=1)


def solve_cards(situation, cards, deals, weights):
    """As `try_cards`, but each deal is judged with all hands open."""
    view, trials = situation.view, try_cards(situation, cards, deals, weights)
    odds = np.zeros_like(trials.odds)
    for row, hands in enumerate((deals & ~situation.played).tolist()):
        won = view.tricks_won(Side.NS)
        position = Position(tuple(hands), view.contract, view.trick.leader, view.trick.cards, won)
        for column, card in enumerate(cards):
            tricks = _solver.tricks(position.play(card)).exact
            odds[row, column, tricks if view.seat.side is Side.NS else 13 - tricks] = 1
    return replace(trials, odds=odds)


class PlayingOut(Club):
    judge = staticmethod(try_cards)

    def __init__(self, seed=0):
        super().__init__(seed, EFFORT)

    def play(self, view):
        if len(view.hand) > ENDING:
            return super().play(view)
        return best_card(Situation(view), seed_for(self.seed, view), self.effort, self.judge)


class Solving(PlayingOut):
    judge = staticmethod(solve_cards)
