import numpy as np
import pytest

from cayenne import Call, CayenneError, IllegalAction, Rubber, Rules, Side
from cayenne.lab.batch_env import BatchEnv
from cayenne.lab.observation import ACTIONS, encode


def assert_rows_equal_views(games):
    seen = games.observe()
    for row in range(len(games)):
        view = games.view(row)
        assert games.turn[row] == view.turn.index
        for name, expected in encode(view).items():
            assert seen[name][row].tolist() == expected.tolist(), name


@pytest.mark.parametrize("rules", [Rules(), Rules(honours="scarne")])
def test_single_deals_are_seen_and_rewarded_as_by_the_rules(rules):
    games, contracts = BatchEnv(24, rules=rules, seed=1), set()
    for _ in range(110):
        assert_rows_equal_views(games)
        actions = games.random_actions()
        deals = [games.deal(row).apply(ACTIONS[action]) for row, action in enumerate(actions)]
        rewards, over = games.step(actions)
        assert over.tolist() == [deal.is_over for deal in deals]
        assert not rewards[~over].any()
        for row in np.flatnonzero(over):
            rubber = Rubber.new(rules, deals=[deals[row]])
            for _, action in deals[row].history():
                rubber = rubber.apply(action)
            outcome = rubber.finished[0].result.outcome
            ours = outcome.points(Side.NS, rules) - outcome.points(Side.EW, rules)
            assert rewards[row].tolist() == [ours, -ours, ours, -ours]
            assert games.deal(row).calls == ()
            contracts.update(deals[row].calls)
    assert contracts == set(Call)


def test_rubbers_are_seen_and_won_as_by_the_rules():
    games = BatchEnv(3, rubber=True, seed=2)
    deals, won = [[] for _ in range(3)], 0
    for step in range(900):
        if step % 7 == 0:
            assert_rows_equal_views(games)
        actions = games.random_actions()
        after = [games.deal(row).apply(ACTIONS[action]) for row, action in enumerate(actions)]
        rewards, over = games.step(actions)
        for row, deal in enumerate(after):
            if not deal.is_over:
                assert not (over[row] or rewards[row].any())
                continue
            deals[row].append(deal)
            rubber = Rubber.new(deals=deals[row])
            for _, action in (step for played in deals[row] for step in played.history()):
                rubber = rubber.apply(action)
            ours = {Side.NS: 1, Side.EW: -1, None: 0}[rubber.winner]
            assert (over[row], rewards[row].tolist()) == (rubber.is_over, [ours, -ours] * 2)
            if rubber.is_over:
                rubber, deals[row], won = Rubber.new(), [], won + 1
            assert games.view(row).score == rubber.score
    assert won >= 3


def test_the_seed_fixes_the_deals_and_the_cuts_are_fair():
    first, again, other = (BatchEnv(800, seed=seed) for seed in (1, 1, 2))
    assert (first.observe()["observation"] == again.observe()["observation"]).all()
    assert first.deal(0) != other.deal(0)
    cuts = [(deal.dealer.index, deal.cayenne.index) for deal in map(first.deal, range(800))]
    assert abs(np.unique(cuts, axis=0, return_counts=True)[1] - [50] * 16).max() < 25


@pytest.mark.parametrize("wrong", [0, -1, 59, 52 + 64])
def test_one_illegal_action_stops_the_whole_step(wrong):
    games = BatchEnv(3, seed=1)
    with pytest.raises(IllegalAction, match="row 2"):
        games.step([52, 58, wrong])
    assert [games.deal(row).calls for row in range(3)] == [()] * 3


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda: BatchEnv(0), "from 1 to"),
        (lambda: BatchEnv(2.5), "from 1 to"),
        (lambda: BatchEnv(1, seed="one"), "whole number as the seed"),
        (lambda: BatchEnv(1, rubber=True, rules=Rules(early_stop=True)), "early_stop"),
        (lambda: BatchEnv(2).step([52]), "2 whole numbers"),
        (lambda: BatchEnv(2).step([52.0, 52.0]), "2 whole numbers"),
    ],
)
def test_wrong_arguments(use, cause):
    with pytest.raises(CayenneError, match=cause):
        use()
