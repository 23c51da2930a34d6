"""The policy, the critic and the chance of the rubber, as other people's bots get them."""

import subprocess
import sys
from statistics import correlation, fmean

import pytest

from cayenne import Call, Card, CayenneError, Rubber, Rules, Score, Seat, Side, bots
from cayenne.lab import arena
from tests.bots.views import view_of
from tests.rules.playing import random_play


def first_thought(view):
    return next(iter(bots.policy(view)))


@pytest.mark.parametrize("contract", [Call.HEARTS, Call.NULL])
def test_every_legal_action_has_a_share_and_the_likeliest_is_first(contract):
    start = Rubber.new(seed=3).deal
    bridged = start.apply(Call.BRIDGE)
    for deal in [start, bridged, *random_play(bridged.apply(contract), 1)[:-1]]:
        prior = bots.policy(deal.view(deal.turn))
        assert prior.keys() == set(deal.legal_actions())
        assert list(prior.values()) == sorted(prior.values(), reverse=True)
        assert (sum(prior.values()), min(prior.values()) > 0) == (pytest.approx(1), True)


def test_of_equal_cards_the_conventional_one_gets_nearly_all():
    prior = bots.policy(view_of("grand", "KQJT9.432.432.32"))
    assert prior[Card.parse("SK")] > 100 * prior[Card.parse("SQ")]
    assert prior[Card.parse("SQ")] == prior[Card.parse("S9")]


def test_a_call_that_is_far_likelier_than_the_rest_is_clubs():
    views = [(board := arena.scored_board(1, number)).view(board.turn) for number in range(20)]
    clear = [view for view in views if max(bots.policy(view).values()) > 0.9]
    assert len(set(map(first_thought, clear))) > 2
    assert [*map(first_thought, clear)] == [*map(bots.create("club").choose, clear)]


def test_in_close_calls_club_heeds_that_partner_bridged():
    """A dealer who bridges has no long suit, which makes Null better than the forecast thinks."""
    club, boards = bots.create("club", seed=1), (arena.scored_board(1, n) for n in range(120))
    views = [board.apply(Call.BRIDGE).view(board.turn.partner) for board in boards]
    nulls = [
        sum(call(view) is Call.NULL for view in views) for call in (first_thought, club.choose)
    ]
    assert nulls[1] >= nulls[0] + 3


def test_off_turn_and_before_a_contract_there_is_no_opinion():
    deal = Rubber.new(seed=3).deal
    with pytest.raises(CayenneError, match="turn"):
        bots.policy(deal.view(deal.turn.left))
    with pytest.raises(CayenneError, match="no contract yet"):
        bots.critic(deal)


@pytest.mark.parametrize("kind", ["trumps", "null"])
def test_the_critic_foresees_how_the_policy_plays(kind):
    expected, taken = {0: [], 22: []}, []
    for number in range(25):
        deal = arena.board(1, number, (kind,))
        for played in range(52):
            if played in expected:
                odds, won = bots.critic(deal), deal.tricks_won(Side.NS)
                assert list(odds) == list(range(won, won + 14 - len(deal.tricks)))
                assert sum(odds.values()) == pytest.approx(1)
                expected[played].append(sum(tricks * share for tricks, share in odds.items()))
            deal = deal.apply(first_thought(deal.view(deal.turn)))
        taken.append(deal.tricks_won(Side.NS))
        assert bots.critic(deal) == {taken[-1]: 1}
    for means in expected.values():
        assert correlation(means, taken) > 0.5
        assert fmean(means) == pytest.approx(fmean(taken), abs=0.6)


def test_the_chance_of_the_rubber_heeds_the_side_the_dealer_and_the_rules():
    def chance(score, side=Side.NS, dealer=Seat.N, **rules):
        return bots.rubber_chance(score, side, dealer=dealer, rules=Rules(**rules))

    assert 0.5 < chance(None) == chance(Score(), dealer=Seat.S) < chance(Score(games=(1, 0)))
    assert chance(Score(), Side.EW) == chance(Score(), dealer=Seat.E) == 1 - chance(Score())
    assert chance(Score(), honours="none") != chance(Score())
    assert (chance(Score(games=(4, 1))), chance(Score(games=(1, 4)))) == (1, 0)


def test_importing_them_brings_no_heavy_library():
    program = "import sys, cayenne.bots; print({'numpy', 'numba', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
