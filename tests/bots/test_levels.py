"""What holds for every level."""

import random
import subprocess
import sys

import pytest

from cayenne import Call, Deal, Rubber, Rules, Seat, bots
from cayenne.bots import levels, weights
from cayenne.rules import CONTRACTS, CayenneError
from tests.rules.playing import after, deal_of, random_play

EFFORT = 8


def with_hidden_cards_swapped(deal, rng):
    """Another deal with the same history, in which the seat on turn has the same hand."""
    actions = [action for _, action in deal.history()]
    hands = {seat: list(deal.dealt(seat)) for seat in Seat}
    others = [seat for seat in Seat if seat is not deal.turn]
    for _ in range(60):
        one, other = rng.sample(others, 2)
        held = [[c for c in hands[seat] if c not in actions] for seat in (one, other)]
        given, taken = map(rng.choice, held)
        if given.suit not in deal.voids(other) and taken.suit not in deal.voids(one):
            hands[one][hands[one].index(given)] = taken
            hands[other][hands[other].index(taken)] = given
    swapped = Deal.from_hands(hands, dealer=deal.dealer, cayenne=deal.cayenne)
    return after(swapped, " ".join(map(str, actions)))


@pytest.mark.parametrize("level", levels.LEVELS)
@pytest.mark.parametrize("contract", CONTRACTS)
def test_swapping_hidden_cards_changes_no_choice(contract, level):
    """The play so far is random, so this also gives the beliefs cards that no bot would play."""
    bot, rng = bots.create(level, seed=5, effort=EFFORT), random.Random(1)
    bridged = deal_of().apply(Call.BRIDGE)
    states = [deal_of(), bridged, *random_play(bridged.apply(contract), contract.index)[:44:3]]
    differed = 0
    for deal in states:
        swapped = with_hidden_cards_swapped(deal, rng)
        differed += swapped != deal
        action = bot.choose(deal.view(deal.turn))
        assert action in deal.legal_actions()
        assert bot.choose(swapped.view(deal.turn)) == action
    assert differed > len(states) / 2


@pytest.mark.parametrize("level", levels.LEVELS)
@pytest.mark.parametrize("rules", [Rules(), Rules("scarne", "void", early_stop=True)])
def test_a_level_plays_a_rubber_to_its_end(level, rules):
    bot, rubber = bots.create(level, seed=1, effort=1), Rubber.new(rules, seed=7)
    while not rubber.is_over:
        rubber = rubber.apply(bot.choose(rubber.view(rubber.turn)))
    assert rubber.margin in (9, 10, 11, 12)


def test_another_process_makes_the_same_choices_without_pytorch():
    code = f"""
import sys
from cayenne import Rubber, bots
bot, rubber = bots.create("expert", seed=3, effort={EFFORT}), Rubber.new(seed=2)
while not rubber.finished:
    rubber = rubber.apply(bot.choose(rubber.view(rubber.turn)))
assert "torch" not in sys.modules
history = repr(rubber.deals[0])
"""
    here = {}
    exec(code.replace("assert", "#"), here)
    there = subprocess.check_output([sys.executable, "-c", f"{code}print(history)"], text=True)
    assert there.strip() == here["history"]


def test_bad_requests_name_their_cause():
    for request, code in [
        (lambda: bots.create("master"), "bot.unknown"),
        (lambda: bots.create("expert", effort=0), "bot.effort"),
        (lambda: bots.create("casual").choose(deal_of().view(Seat.parse("E"))), "bot.not_on_turn"),
        (lambda: levels.load("no_such_module:Bot"), "bot.import"),
        (lambda: levels.load("builtins:object"), "bot.no_choose"),
    ]:
        with pytest.raises(CayenneError) as refusal:
            request()
        assert refusal.value.reason.code == code


def test_the_weights_are_small_plain_arrays():
    files = list(weights.SHIPPED.iterdir())
    assert sum(path.stat().st_size for path in files) < 5_000_000
    for path in files:
        assert {array.dtype.kind for array in weights.arrays(path.stem).values()} == {"f"}


def test_missing_weights_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv(weights.FOLDER_SETTING, str(tmp_path))
    with pytest.raises(CayenneError, match=r"policy\.npz"):
        weights.arrays.__wrapped__("policy")
