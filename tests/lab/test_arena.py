import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from cayenne import Call, CayenneError, Rules, Seat, Side, bots
from cayenne.lab import arena
from cayenne.lab.entrants import Entrant
from tests.cli.running import run

OUTSIDERS = "tests.lab.outsiders"
CASUAL = bots.create("casual", seed=0)


def untimed(match):
    return replace(match, seconds=None)


def test_the_better_bot_is_ahead_at_every_contract():
    match = arena.play_boards("casual", "random", boards=100, seed=1, jobs=1)
    boards = {kind: edge.boards for kind, edge in match.by_contract.items()}
    assert boards == {"trumps": 60, "grand": 20, "null": 20}
    assert all(edge.tricks.ci95[0] > 0 for edge in match.by_contract.values())


@pytest.mark.parametrize("kind", arena.KINDS)
def test_the_edge_is_half_the_difference_between_the_tables(kind):
    def ns_tricks(deal, casual_side):
        while not deal.is_over:
            view = deal.view(deal.turn)
            casual = deal.turn.side is casual_side
            deal = deal.apply(CASUAL.choose(view) if casual else view.legal_actions()[0])
        return deal.tricks_won(Side.NS)

    deals = [arena.board(5, number, (kind,)) for number in range(3)]
    gained = sum(ns_tricks(deal, Side.NS) - ns_tricks(deal, Side.EW) for deal in deals) / 2 / 3
    other = f"{OUTSIDERS}:OneSeat"
    match = arena.play_boards("casual", other, boards=3, seed=5, contracts=[kind], jobs=1)
    assert gained
    assert match.tricks.mean == pytest.approx(-gained if kind == "null" else gained)


def test_the_luck_of_the_cards_cancels():
    assert arena.play_boards("random", "random", boards=10, seed=2, jobs=1).tricks.ci95 == (0, 0)
    match = arena.play_rubbers("random", "random", rubbers=3, seed=2, jobs=1)
    assert (match.wins.mean, match.margin.mean) == (0.5, 0)


def test_boards_go_round_the_dealers_and_name_the_longest_suit():
    deals = [arena.board(3, number) for number in range(20)]
    assert {deal.dealer for deal in deals if deal.contract is Call.NULL} == set(Seat)
    for deal in filter(lambda deal: deal.trumps, deals):
        lengths = Counter(card.suit for card in deal.hand(deal.dealer))
        assert lengths[deal.trumps] == max(lengths.values())


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    def play(seed, jobs):
        chatty = f"{OUTSIDERS}:Chatty"
        return untimed(arena.play_boards("casual", chatty, boards=20, seed=seed, jobs=jobs))

    assert play(4, jobs=1) == play(4, jobs=3)
    assert play(4, jobs=1).tricks != play(5, jobs=1).tricks


def test_whole_rubbers():
    steps = []
    options = {"rubbers": 8, "seed": 1, "rules": Rules(early_stop=True)}
    match = arena.play_rubbers("casual", "random", **options, jobs=1, advance=steps.append)
    assert match.wins.ci95[0] > 0.5
    assert match.margin.mean > 0
    assert sum(steps) == 8
    assert untimed(match) == untimed(arena.play_rubbers("casual", "random", **options, jobs=2))
    turned = arena.play_rubbers("random", "casual", **options, jobs=1)
    assert turned.wins.mean == pytest.approx(1 - match.wins.mean)
    assert turned.by_contract["null"].won == match.by_contract["null"].won[::-1]


def test_one_bot_can_declare_for_another():
    match = arena.play_rubbers("longest+casual", "casual", rubbers=4, seed=1, jobs=1)
    assert match.by_contract["trumps"].declared[0] > 0
    assert match.by_contract["grand"].declared[0] == match.by_contract["null"].declared[0] == 0
    view = arena.board(1, 0).view(Seat.E)
    assert Entrant("random+casual").make(0)(view) == CASUAL.choose(view)


def test_a_mixed_pair_seats_one_of_each():
    def play(first, second):
        return arena.play_boards(first, second, boards=60, seed=1, jobs=1).tricks

    assert play("casual/casual", "casual").mean == 0
    assert play("casual", "random").mean > play("casual/random", "random").ci95[1]
    assert play("random/casual", "random").ci95[0] > 0
    pair = Entrant("thumb+casual/random")
    assert [pair.at(seat).name for seat in Seat] == ["thumb+casual"] * 2 + ["random"] * 2


def test_each_side_is_charged_its_own_processor_time():
    match = arena.play_boards("random", f"{OUTSIDERS}:Slow", boards=2, seed=1, jobs=1)
    assert match.seconds[1] >= 2 * 52 * 0.0005


def test_the_callers_random_numbers_are_left_alone():
    before = random.getstate()
    arena.play_boards(f"{OUTSIDERS}:Chatty", "random", boards=1, seed=1, jobs=1)
    assert random.getstate() == before


def test_a_worker_that_dies_is_reported():
    with pytest.raises(CayenneError, match="worker process died"):
        arena.play_boards(f"{OUTSIDERS}:Crasher", "random", boards=4, seed=1, jobs=2)


def test_json_is_alone_on_standard_output():
    chatty = f"{OUTSIDERS}:Chatty"
    result = run("arena", "casual", chatty, "--boards", 10, "--seed", 1, "--jobs", 1, "--json")
    tricks = json.loads(result.out)["tricks"]
    assert tricks["ci95"][0] < tricks["mean"] < tricks["ci95"][1]
    assert "thinking" in result.err


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--boards 30", "casual is ahead by more than luck"),
        ("--boards 1", "does not tell them apart"),
        ("--rubbers 2 --honours scarne", "casual won 100.0% of the rubbers"),
        ("--boards 5 --lang ja", "切札あり"),
    ],
)
def test_results_in_words(arguments, expected):
    result = run("arena", "casual", "random", "--seed", 1, "--jobs", 1, *arguments.split())
    assert (result.code, result.err) == (0, "")
    assert expected in result.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("expret random", "There is no bot “expret”"),
        ("no_such_module:Bot random", "No module named 'no_such_module'"),
        (f"{OUTSIDERS}:Revoker random", "not one of view.legal_actions()"),
        (f"{OUTSIDERS}:Buggy random", "outsiders.py"),
        (f"{OUTSIDERS}:Quitter random", "SystemExit: no more"),
        ("casual random --contracts spades", "“spades” is not a kind of contract"),
        ("casual random --boards 0", "at least 1"),
        ("casual random --boards 2 --rubbers 2", "cannot go with"),
        ("casual random --honours scarne", "Add --declare or --rubbers"),
        ("casual random --declare --rubbers 2", "cannot go with"),
        ("casual random --declare --contracts null", "the bots choose the contract"),
        ("casual(depth=3) random", "unexpected keyword argument 'depth'"),
        ("casual(3) random", "Cannot read the parameters"),
        ("casual(effort=runs/a.pt) random", "with text in quotes"),
        ("casual(effort=exit()) random", "Cannot read the parameters"),
        ("casual(effort=3 random", "Cannot read the parameters"),
        ("montecarlo(null_tricks=14) random", "from 1 to 13"),
        ("casual random --effort 1 --effort 2 --effort 3", "once for both"),
    ],
)
def test_bad_input(arguments, cause):
    result = run("arena", *arguments.split(), "--jobs", 1)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
