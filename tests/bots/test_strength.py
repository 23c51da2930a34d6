"""Floors that any sound weights clear and broken ones do not. `benchmarks/` measures strength."""

import numpy as np
import pytest

from cayenne import Seat, bots
from cayenne.bots import networks, weights
from cayenne.bots.thinking.situation import Situation
from cayenne.engine.neural import network
from cayenne.engine.neural.forecast import TRICK_COUNTS, forecast, judge
from cayenne.engine.neural.heads import run_policy
from cayenne.engine.neural.players import BOT
from cayenne.engine.neural.playouts import play_out
from cayenne.engine.neural.sampler import card_beliefs
from cayenne.engine.play import position as stepper
from cayenne.engine.play.random_numbers import deal_around, new_rng
from cayenne.lab.arena import play_boards
from cayenne.rules import CONTRACTS, Call
from cayenne.rules.cards import mask_of
from cayenne.rules.shuffle import shuffled_deal

BOARDS, DEALS = 200, 400
COUNTS = np.arange(TRICK_COUNTS)


class FirstThought:
    """The policy with no search, which could make up for damage."""

    def choose(self, view):
        situation = Situation(view)
        return situation.choices[np.argmax(situation.logits)]


def edge_over_casual(*contracts):
    """The tricks a deal by which the policy is the better."""
    policy = f"{__name__}:FirstThought"
    match = play_boards(policy, "casual", boards=BOARDS, seed=1, contracts=contracts, jobs=1)
    return match.tricks.mean


def played_out(contract):
    """Deals at which North names a contract, and the tricks that the policy then gives NS."""
    deals = deal_around(new_rng(contract.index), 0, DEALS)
    policy, critic = networks.policy(contract), networks.critic(contract)
    position, tricks = np.zeros(stepper.SIZE, np.int64), []
    logits, kinds = np.zeros(stepper.MOST_CHOICES, np.float32), np.full((1, 4), BOT)
    for hands in deals:
        position[:4] = hands
        stepper.begin(position, contract.index, 0, 0)
        lead = 1 << run_policy(policy, position, stepper.choices(position), logits)
        # With no horizon before the end of the deal, the critic has no say.
        odds = play_out(policy, critic, position, hands[None], kinds, lead, np.array([13]))
        tricks.append(odds.argmax())
    return deals, np.array(tricks)


def share_foreseen(expect, *contracts):
    """The share of the variance in tricks that a network accounts for before the first lead."""
    shares = []
    for contract in contracts:
        deals, tricks = played_out(contract)
        shares.append(1 - np.mean((expect(deals, contract) - tricks) ** 2) / tricks.var())
    return np.mean(shares)


def by_critic(deals, contract):
    critics = networks.critic(Call.GRAND), networks.critic(Call.NULL)
    return judge(*critics, deals, np.full(len(deals), contract.index), 0)[:, 0]


def by_forecast(deals, contract):
    odds = forecast(networks.forecaster(), deals[:, 0].copy(), 0)
    return odds[:, contract.index].sum(axis=1) @ COUNTS


#: For each network: a measure of it, and the least that will do.
FLOORS = {
    "policy": (lambda: edge_over_casual("trumps", "grand"), 0.45),
    "null_policy": (lambda: edge_over_casual("null"), 0.85),
    "critic": (lambda: share_foreseen(by_critic, Call.SPADES, Call.GRAND), 0.7),
    "null_critic": (lambda: share_foreseen(by_critic, Call.NULL), 0.45),
    "forecast": (lambda: share_foreseen(by_forecast, *CONTRACTS), 0.18),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FLOORS)
def test_the_shipped_network_clears_its_floor(name):
    measure, floor = FLOORS[name]
    assert measure() > floor


@pytest.mark.parametrize("contract", [Call.SPADES, Call.NULL])
def test_the_policy_guesses_who_holds_a_card_better_than_the_voids_alone_can(contract):
    club, gains = bots.create("club", seed=1), []
    for number in range(40):
        deal = shuffled_deal(1, number, Seat.N).apply(contract)
        while len(deal.tricks) < 5:
            deal = deal.apply(club.choose(deal.view(deal.turn)))
        view = deal.view(deal.turn)
        unseen, others = sorted(view.unseen(), key=lambda c: c.index), view.seat.clockwise()[1:]
        odds = card_beliefs(networks.policy(contract), Situation(view).position, mask_of(unseen))
        for card, row in zip(unseen, odds, strict=True):
            holder = next(place for place, seat in enumerate(others) if card in deal.hand(seat))
            gains.append(np.log(row[holder] / row[row > 0].mean()))
    assert np.mean(gains) > 0.04


@pytest.mark.slow
@pytest.mark.parametrize("name", FLOORS)
def test_a_network_that_reads_its_inputs_one_place_out_does_not(name, monkeypatch):
    layers = weights.layers(name)
    damaged = network.build(layers | {"0.rows": np.roll(layers["0.rows"], 1, axis=1)})
    sound = networks._named
    monkeypatch.setattr(networks, "_named", lambda each: damaged if each == name else sound(each))
    measure, floor = FLOORS[name]
    assert measure() < floor
