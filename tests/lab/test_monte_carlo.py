import itertools

import pytest

from cayenne import Call, Card, Side, bots, lab
from cayenne.bots import levels
from cayenne.lab import arena
from tests.bots.views import view_of


# With four tricks to solve, the first three of each Null ending are played on by the maxims.
@pytest.mark.parametrize(("kind", "null_tricks"), [("trumps", 8), ("null", 8), ("null", 4)])
def test_it_wins_endings_against_random(kind, null_tricks):
    searcher = lab.MonteCarlo(effort=3, null_tricks=null_tricks)
    chance, gained = bots.create("random", seed=1), 0
    for number, side in itertools.product(range(15), Side):
        deal = arena.board(1, number, (kind,))
        while not deal.is_over:
            bot = searcher if deal.turn.side is side and len(deal.tricks) >= 6 else chance
            deal = deal.apply(bot.choose(deal.view(deal.turn)))
        gained += deal.tricks_won(side) - deal.tricks_won(side.other)
    assert (-gained if kind == "null" else gained) > 10


@pytest.mark.parametrize(
    ("calls", "hand", "best"),
    [("", "2.AKQJT987.32.32", Call.HEARTS), ("bridge", "5432.432.432.432", Call.NULL)],
)
def test_it_declares(calls, hand, best):
    assert lab.MonteCarlo(effort=4).choose(view_of(calls, hand)) is best


def test_it_sees_that_equal_cards_are_no_choice():
    view = view_of("grand", "KQJ.5432.432.432", "S2")
    assert lab.MonteCarlo(effort=1).choose(view) == Card.parse("SJ")


def test_it_has_a_name_in_the_arena_and_is_no_level():
    bot = levels.load("montecarlo(null_tricks=5)", seed=3, effort=7)
    assert (type(bot), bot.seed, bot.effort, bot.null_tricks) == (lab.MonteCarlo, 3, 7, 5)
    assert "montecarlo" not in bots.LEVELS
