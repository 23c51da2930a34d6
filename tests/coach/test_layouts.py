import pytest

from cayenne import Call, Seat, Side
from cayenne.coach import layouts
from cayenne.coach.review import decision_at, positions
from cayenne.engine.solver import Solver
from cayenne.rules import parse_action
from tests.coach.blunders import DISCARD, RECORD


def lines_for(number, step, *named):
    view = decision_at(RECORD.finished[number - 1], RECORD.rules, step).view
    tried = layouts.try_layouts(view, *map(parse_action, named))
    return view, [lines for found in tried for lines in found]


@pytest.mark.parametrize(
    ("number", "step", "action", "better"),
    [(2, DISCARD, "H8", "CQ"), (2, 7, "SQ", "S9"), (2, 32, "H8", "HK")],
)
def test_a_layout_fits_the_view_and_the_card_alone_makes_the_difference(
    number, step, action, better
):
    view, (lines,) = lines_for(number, step, action, better)
    worse, good = (end.deal for end in lines.ends)
    assert worse.start() == good.start()
    assert worse.tricks_won(Side.NS) < good.tricks_won(Side.NS)
    assert lines.is_perfect
    solver = Solver(megabytes=8)
    for deal, named in ((worse, action), (good, better)):
        at_turn, *later = list(positions(deal))[step:]
        assert at_turn.view(Seat.S, view.score, view.rules) == view
        assert at_turn.apply(parse_action(named)) == later[0]
        assert {solver.tricks(one).exact for one in later} == {deal.tricks_won(Side.NS)}


def test_equal_cards_have_no_layout():
    assert lines_for(2, DISCARD, "H8", "H9")[1] == []


def test_calls_are_played_out_even_where_the_solver_gives_up(monkeypatch):
    monkeypatch.setattr(layouts, "NODES", 1)
    view, (lines,) = lines_for(1, 0, "null", "bridge")
    worse, good = (end.deal for end in lines.ends)
    assert (worse.calls, good.calls[0], good.is_over) == ((Call.NULL,), Call.BRIDGE, True)
    assert worse.dealt(Seat.S) == view.hand
    assert not lines.is_perfect
