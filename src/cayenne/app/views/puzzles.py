"""Puzzles as replies."""

from cayenne.app.models.common import BySide, ScoreView
from cayenne.app.models.puzzles import Puzzle
from cayenne.app.views.deals import plays_of, spelt, trick_view
from cayenne.app.views.events import multipliers
from cayenne.rules import Side, View


def puzzle(view: View) -> Puzzle:
    assert view.score is not None
    return Puzzle(
        seat=view.seat,
        hand=spelt(view.hand),
        legal=spelt(view.legal_actions()),
        score=ScoreView.of(view.score),
        dealer=view.dealer,
        cayenne=view.cayenne,
        multipliers=multipliers(view.cayenne),
        calls=list(view.calls),
        declarer=view.declarer,
        contract=view.contract,
        play=[trick_view(trick) for trick in view.tricks],
        trick=plays_of(view.trick) if view.trick else [],
        tricks=BySide(NS=view.tricks_won(Side.NS), EW=view.tricks_won(Side.EW)),
    )
