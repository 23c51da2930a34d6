"""The chance of the rubber from each score, and the advice that rests on it."""

from dataclasses import replace

import numpy as np
import pytest

from cayenne import Rules, Side
from cayenne.bots import weights
from cayenne.bots.chances import TABULATED_RULES, table_name, win_chance
from cayenne.bots.thinking.advice import advise
from cayenne.bots.thinking.stakes import endings, stakes_of
from cayenne.rules import Score, score_deal
from tests.bots.views import view_of
from tests.rules.playing import HOUSE_RULES


@pytest.mark.parametrize("rules", TABULATED_RULES)
def test_games_and_points_never_hurt(rules):
    table = weights.arrays("chances")[table_name(rules)]
    assert table.min() > 0 and table.max() < 1
    assert np.diff(table, axis=0).min() > 0 > np.diff(table, axis=1).max()
    # A point can cost the dealers a little, by changing what the other side then names.
    assert np.diff(table, axis=2).min() > -0.005
    assert np.diff(table, axis=3).max() < 0.005


def test_the_deal_is_an_advantage_and_the_sides_add_up():
    chances = [win_chance(Score(), Side.EW, side, Rules()) for side in (Side.EW, Side.NS)]
    assert 0.5 < chances[0] < 0.6
    assert sum(chances) == pytest.approx(1)
    assert win_chance(Score(games=(4, 2)), Side.EW, Side.NS, Rules()) == 1


def test_house_rules_change_the_chances():
    tables = {weights.arrays("chances")[table_name(rules)].tobytes() for rules in HOUSE_RULES}
    # With no honours, it makes no difference whether late ones count.
    assert len(tables) == len(TABULATED_RULES) - 1


def test_weights_that_lack_a_choices_table_borrow_the_shipped_one(monkeypatch):
    def chances():
        return [win_chance(Score(), Side.NS, Side.NS, Rules(name)) for name in ("standard", "flat")]

    _, flat = chances()
    older = {"000246_count": np.full((4, 4, 10, 10), 0.25, np.float32)}
    monkeypatch.setattr(weights, "arrays", lambda name: older)
    assert chances() == [0.25, flat]


@pytest.mark.parametrize("rules", TABULATED_RULES)
def test_the_stakes_are_those_of_scoring_each_ending(rules):
    for score in Score(), Score((8, 3), (1, 3)):
        view = replace(view_of("", "AQ752.K43.86.972", score=score), rules=rules)
        stakes = stakes_of(view, Side.NS)
        for place, outcome in endings(view.cayenne):
            result = score_deal(score, outcome, rules)
            assert stakes.game[place] == (result.game_winner is Side.NS)
            assert (
                abs(stakes.value[place] - win_chance(result.after, Side.EW, Side.NS, rules)) < 1e-6
            )


def test_advice_ranks_every_card_and_gives_equals_one_value():
    view = view_of("S", "AQ752.K43.86.972", "H5 H7 HQ", Score())
    best, *lows = advise(view, seed=1, effort=32)
    assert [str(each.action) for each in (best, *lows)] == ["HK", "H3", "H4"]
    assert best.win_chance > lows[0].win_chance == lows[1].win_chance
    assert best.tricks > lows[0].tricks
    assert best.error == 0 < lows[0].error
