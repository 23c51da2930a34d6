"""Null has no outside solver to compare with, so long endings get checks of their own."""

import random

import pytest

from cayenne import Call
from cayenne.engine.solver import Solver
from tests.engine.solver.plain_null import ns_take
from tests.engine.solver.positions import minimax, random_position, swapped


def test_the_plain_search_accepts_the_true_value_alone():
    chance = random.Random(1)
    for _ in range(40):
        position = random_position(chance, 4, Call.NULL)
        accepted = [n for n in range(5) if ns_take(position.hands, position.leader.index, n)]
        assert accepted == [minimax(position)]


def test_sure_tricks_hold_wherever_their_cards_do():
    """One table serves them all, so a bound that rests on too few cards spoils a later answer."""
    chance, solver = random.Random(3), Solver(16)
    for _ in range(1500):
        position = random_position(chance, chance.choice((2, 3, 4, 4, 5)), Call.NULL)
        assert ns_take(position.hands, position.leader.index, solver.tricks(position).exact)


def test_long_endings_agree_with_the_plain_search():
    chance, solver = random.Random(2), Solver(16)
    for tricks in [7] * 6 + [8] * 2:
        position = random_position(chance, tricks, Call.NULL)
        assert ns_take(position.hands, position.leader.index, solver.tricks(position).exact)


@pytest.mark.parametrize("turns", range(4))
def test_swapping_suits_and_seats_changes_nothing(turns):
    chance = random.Random(turns)
    position = random_position(chance, 10, Call.NULL)
    tricks = Solver(16).tricks(position).exact
    other = swapped(position, chance.sample(range(4), 4), turns)
    assert Solver(16).tricks(other).exact == (10 - tricks if turns % 2 else tricks)
