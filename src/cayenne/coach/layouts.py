"""A layout that a player might well have faced, in which one action does worse than another.

The search proposes layouts from the player's view alone. Each is played out after both actions,
and the first in which the chance of the rubber suffers is shown. Failing that, a card may be shown
to cost a trick.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from cayenne.coach.chances import before_and_after
from cayenne.coach.comparison import scored_from
from cayenne.coach.explanation import deal_on
from cayenne.engine.solver import Budget, Solver
from cayenne.rules import Action, Call, Deal, ScoredDeal, View

SAMPLES, MOST_TRIED = 96, 12
#: As a chance of the rubber: the least cost that shows in whole percentages.
VISIBLE = 0.01
#: For one question to the solver. A count and not a clock, so that the answer is repeatable.
NODES = 1_500_000
_MEGABYTES, _SEED = 8, 4


@dataclass(frozen=True, slots=True)
class Lines:
    """One layout, played to its end twice."""

    #: After the action, and after the better one.
    ends: tuple[ScoredDeal, ...]
    #: Whether the solver vouches for every later card. An early Null can be too hard for it.
    is_perfect: bool
    #: False where only tricks are lost, and the chance of the rubber is much the same.
    costs_chance: bool


def try_layouts(view: View, action: Action, better: Action) -> Iterator[tuple[Lines, ...]]:
    """Nothing for each layout that shows no cost, and last the lines of one that does, if any."""
    # The kernels come with these, and a browser has them only in the worker that thinks.
    from cayenne.coach.proposals import costly_layouts

    layouts, costliest = costly_layouts(view, action, better, _SEED, SAMPLES)
    solver = Solver(megabytes=_MEGABYTES)
    in_tricks: tuple[Lines, ...] = ()
    for masks in layouts[:MOST_TRIED]:
        lines = _lines(deal_on(view, masks), view, (action, better), solver)
        if lines and (lines.costs_chance or costliest < VISIBLE):
            yield (lines,)
            return
        in_tricks = in_tricks or ((lines,) if lines else ())
        yield ()
    yield in_tricks


def _lines(deal: Deal, view: View, actions: tuple[Action, Action], solver: Solver) -> Lines | None:
    """None unless the first action does worse."""
    assert view.score is not None
    side = view.seat.side
    played = [_play_out(deal.apply(action), view, solver) for action in actions]
    ends = tuple(scored_from(view.score, view.rules, end) for end, _ in played)
    worse, good = (before_and_after(end, view.rules, side)[1] for end in ends)
    fewer = ends[1].deal.tricks_won(side) - ends[0].deal.tricks_won(side)
    # Tricks at different contracts do not compare.
    costs_tricks = (
        view.contract is not None and (-fewer if view.contract is Call.NULL else fewer) > 0
    )
    costs_chance = good - worse > VISIBLE
    if not costs_chance and not (costs_tricks and worse <= good):
        return None
    return Lines(ends, all(is_perfect for _, is_perfect in played), costs_chance)


def _play_out(deal: Deal, start: View, solver: Solver) -> tuple[Deal, bool]:
    """Everyone plays the most natural card that loses nothing with open hands."""
    from cayenne.coach.proposals import natural_first

    tricks: int | None = None
    is_perfect, asked_at = True, None
    while (turn := deal.turn) is not None:
        actions = natural_first(deal.view(turn, start.score, start.rules))
        if deal.contract is not None and len(actions) > 1:
            # What was too hard is asked again a trick later.
            if tricks is None and asked_at != len(deal.tricks):
                tricks, asked_at = solver.tricks(deal, Budget(NODES)).exact, len(deal.tricks)
            keeping = (one for one in actions if _keeps(solver, deal.apply(one), tricks))
            if (proved := next(keeping, None)) is None:
                tricks, is_perfect = None, False
            else:
                actions = [proved]
        deal = deal.apply(actions[0])
    return deal, is_perfect


def _keeps(solver: Solver, deal: Deal, tricks: int | None) -> bool:
    return tricks is not None and solver.tricks(deal, Budget(NODES), guess=tricks).exact == tricks
