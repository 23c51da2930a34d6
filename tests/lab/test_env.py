import random
from itertools import accumulate

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cayenne import Call, Card, CayenneError, Deal, IllegalAction, Rubber, Rules, Score, Seat, Side
from cayenne.lab.env import ACTIONS, encode, env
from cayenne.lab.observation import PARTS
from cayenne.rules import Suit

# PettingZoo advises against much that its own card games do, such as observations with masks.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

KINDS = [{}, {"rubber": True}, {"rubber": True, "rules": Rules(early_stop=True)}]
PBN = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"


@pytest.mark.parametrize("options", KINDS)
def test_pettingzoos_own_tests(options):
    api_test(env(**options), num_cycles=1000)
    seed_test(lambda: env(**options), num_cycles=100)


@pytest.mark.parametrize("options", KINDS)
def test_an_episode_is_the_seeds_rubber_or_its_first_deal(options):
    game, rng, rewards = env(**options), random.Random(1), {}
    game.reset(seed=7)
    rubber = Rubber.new(options.get("rules", Rules()), seed=7)
    for agent in game.agent_iter():
        seen, reward, over, _, _ = game.last()
        assert game.observation_space(agent).contains(seen)
        if over:
            rewards[agent] = reward
            assert not seen["action_mask"].any()
            game.step(None)
            continue
        numbers = np.flatnonzero(seen["action_mask"])
        assert (agent, reward) == (str(rubber.turn), 0)
        assert {ACTIONS[number] for number in numbers} == set(rubber.legal_actions())
        number = rng.choice(numbers)
        game.step(number)
        rubber = rubber.apply(ACTIONS[number])
    if options:
        ours = {Side.NS: 1, Side.EW: -1}[rubber.winner]
    else:
        [scored] = rubber.finished
        ours = scored.result.outcome.points(Side.NS) - scored.result.outcome.points(Side.EW)
    assert ours
    assert rewards == {"N": ours, "E": -ours, "S": ours, "W": -ours}


def test_swapping_hidden_hands_changes_no_observation(monkeypatch):
    def north_sees(deal):
        rubber = Rubber.new(deals=[deal])
        monkeypatch.setattr("cayenne.lab.env.Rubber.new", lambda *_, **__: rubber)
        game = env()
        game.reset()
        for action in (Call.GRAND, Card.parse("C4")):
            game.step(ACTIONS.index(action))
        monkeypatch.undo()
        return [game.observe(agent)["observation"].tolist() for agent in "NS"], game.infos

    north, east, south, west = PBN.split()
    (first, first_infos), (second, second_infos) = (
        north_sees(Deal.from_pbn(" ".join(hands), dealer=Seat.N, cayenne=Suit.HEARTS))
        for hands in ((north, east, south, west), (north, east, west, south))
    )
    assert (first[0], first_infos) == (second[0], second_infos)
    assert first[1] != second[1]


def test_the_parts_of_an_observation():
    deal = Deal.from_pbn(PBN, dealer=Seat.N, cayenne=Suit.HEARTS).apply(Call.BRIDGE)
    deal = deal.apply(Call.NULL)
    cards = [Card.parse(text) for text in ("C4", "CA", "C3", "C8", "SK")]
    for card in cards:
        deal = deal.apply(card)
    numbers = encode(deal.view(Seat.W, Score((3, 7), (2, 1))))["observation"]
    ends = list(accumulate(length for length, _ in PARTS.values()))
    assert len(numbers) == ends[-1]
    parts = dict(zip(PARTS, np.split(numbers, ends[:-1]), strict=True))
    places = {name: np.flatnonzero(part).tolist() for name, part in parts.items()}
    assert places["hand"] == sorted(card.index for card in deal.hand(Seat.W))
    players = 2, 3, 0, 1, 3
    assert places["played"] == sorted(52 * p + c.index for p, c in zip(players, cards, strict=True))
    assert [parts["trick_number"][card.index] for card in cards] == [1, 1, 1, 1, 2]
    assert places["on_table"] == [cards[-1].index]
    singles = "led", "dealer", "cayenne", "contract", "bridged"
    assert [places[name] for name in singles] == [[0], [1], [1], [5], [0]]
    pairs = "tricks", "points", "games"
    assert [parts[name].tolist() for name in pairs] == [[0, 1], [7, 3], [1, 2]]


def test_a_seed_fixes_the_episodes_after_it():
    def hands():
        game = env()
        for seed in (3, None, None):
            game.reset(seed=seed)
            yield game.unwrapped.view("N").hand

    assert list(hands()) == list(hands())
    assert len(set(hands())) == 3


@pytest.mark.parametrize("action", [0, -1, 59, None, "SA", 1.5])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    game = env(render_mode="ansi")
    game.reset(seed=1)
    before = game.render()
    with pytest.raises(IllegalAction):
        game.step(action)
    assert game.render() == before
    assert f"{game.agent_selection} holds" in before


@pytest.mark.parametrize("options", [{"render_mode": "rgb"}, {"rules": Rules(early_stop=True)}])
def test_bad_options(options):
    with pytest.raises(CayenneError):
        env(**options)


@pytest.mark.parametrize("options", KINDS)
def test_an_episode_may_start_from_a_given_deal_or_contract(options):
    game, deal = env(**options), Deal.from_pbn(PBN, dealer=Seat.N, cayenne=Suit.HEARTS)
    led = deal.apply(Call.BRIDGE).apply(Call.NULL).apply(Card.parse("C4"))
    for given, expected in [
        ({"deal": deal}, deal),
        ({"deal": led}, led),
        ({"deal": deal, "contract": Call.GRAND}, deal.apply(Call.GRAND)),
        ({"contract": Call.NULL}, Rubber.new(seed=7).deal.apply(Call.NULL)),
    ]:
        game.reset(seed=7, options=given)
        view = game.unwrapped.view(game.agent_selection)
        assert view == expected.view(expected.turn, view.score, view.rules)


def test_what_cannot_start_an_episode_is_refused():
    named = over = Rubber.new(seed=1).deal.apply(Call.GRAND)
    while not over.is_over:
        over = over.apply(over.legal_actions()[0])
    for given, cause in [
        ({"deal": PBN}, "a Deal"),
        ({"contract": "null"}, "a contract"),
        ({"contract": Call.BRIDGE}, "a contract"),
        ({"deal": named, "contract": Call.NULL}, "has been named"),
        ({"deal": over}, "over"),
    ]:
        with pytest.raises(CayenneError, match=cause):
            env().reset(options=given)


def test_the_state_holds_the_turn_and_every_hand():
    game, deal = env(), Deal.from_pbn(PBN, dealer=Seat.N, cayenne=Suit.HEARTS).apply(Call.GRAND)
    game.reset(options={"deal": deal})
    while not deal.is_over:
        state = game.state()
        assert game.state_space.contains(state)
        assert state[:4].tolist() == [seat is deal.turn for seat in Seat]
        for seat, flags in zip(Seat.E.clockwise(), state[4:212].reshape(4, 52), strict=True):
            assert {ACTIONS[index] for index in np.flatnonzero(flags)} == set(deal.hand(seat))
        assert state[160:].tolist() == game.observe("N")["observation"].tolist()
        game.step(ACTIONS.index(deal.legal_actions()[0]))
        deal = deal.apply(deal.legal_actions()[0])
    assert not game.state()[:212].any()
