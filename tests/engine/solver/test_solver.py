import random
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cayenne import Call, Card, CayenneError, Seat, Side
from cayenne.engine.solver import Bounds, Budget, Position, Solver
from cayenne.engine.solver.boards import by_leader
from cayenne.rules import CONTRACTS, shuffle
from cayenne.rules.hands import parse_hands
from tests.engine.solver.positions import (
    dds_card_values,
    ending,
    minimax,
    nudged,
    random_position,
)

DDS_LIST = Path(__file__).parents[4] / "shared" / "data" / "dds-list100.txt"
every_contract = pytest.mark.parametrize("contract", CONTRACTS, ids=str)


@pytest.fixture
def solver():
    return Solver(megabytes=16)


def exact(values):
    return {card: bounds.exact for card, bounds in values.items()}


def declared(seed, contract):
    return shuffle.shuffled_deal(seed, 1, Seat.N).apply(contract)


@every_contract
def test_small_endings_agree_with_minimax(solver, contract):
    chance = random.Random(contract.index)
    for _ in range(120 if contract is Call.NULL else 25):
        position = random_position(chance, chance.choice((2, 3, 4)), contract, chance.randrange(4))
        values = {card: minimax(position.play(card)) for card in position.legal_cards()}
        assert exact(solver.card_values(position)) == values, position
        best = (max if position.wants_ns_tricks else min)(values.values())
        assert solver.tricks(position) == (best, best), position


def test_longer_null_endings_agree_with_minimax(solver):
    chance = random.Random(1)
    for _ in range(6):
        position = random_position(chance, 5, Call.NULL, chance.randint(1, 3))
        assert solver.tricks(position).exact == minimax(position), position


@pytest.mark.parametrize("contract", CONTRACTS[:-1], ids=str)
def test_every_card_agrees_with_dds(solver, contract):
    chance = random.Random(contract.index)
    for _ in range(100):
        position = random_position(chance, chance.randint(3, 10), contract, chance.randrange(8))
        assert exact(solver.card_values(position)) == dds_card_values(position), position


@pytest.mark.skipif(not DDS_LIST.exists(), reason="DDS's deals are not in ../shared/data")
def test_the_first_of_dds_known_tables(solver):
    known = re.findall(r'PBN .*"(.*)".*\n.*\nTABLE (.*)', DDS_LIST.read_text())
    assert len(known) == 100
    for hands, table in known[:4]:
        found = []
        for contract in CONTRACTS[:-1]:
            tricks = by_leader(solver, parse_hands(hands), contract, Seat)
            ns = [tricks[declarer.left].exact for declarer in Seat]
            found += [ns[0], 13 - ns[1], ns[2], 13 - ns[3]]
        assert found == [int(word) for word in table.split()]


@every_contract
def test_cold_warm_and_tiny_tables_agree(solver, contract):
    chance, tiny = random.Random(contract.index), Solver(megabytes=0.005)
    positions = [random_position(chance, 7, contract, chance.randrange(4)) for _ in range(12)]
    cold = [Solver(megabytes=4).tricks(position) for position in positions]
    assert [solver.tricks(position) for position in positions * 2] == cold * 2
    assert [tiny.tricks(position) for position in positions * 2] == cold * 2
    assert tiny.nodes > solver.nodes


@pytest.mark.parametrize("contract", [Call.SPADES, Call.GRAND, Call.NULL], ids=str)
def test_a_stored_result_serves_only_the_ranks_that_it_fits(solver, contract):
    chance, fresh = random.Random(contract.index), Solver(megabytes=4)
    for _ in range(20):
        position = random_position(chance, chance.choice((4, 5, 6)), contract)
        for _ in range(150):
            position = nudged(chance, position)
            fresh.forget()
            assert solver.tricks(position) == fresh.tricks(position), position
    assert solver.nodes < fresh.nodes / 2


def test_a_result_that_rests_on_a_sequence_does_not_serve_where_it_is_broken(solver):
    for hands in (
        "N:..AT985. ..Q43.QT ..K6.J42 ..7.K983",
        "N:..KQ986. ..T43.QT ..A5.J42 ..7.K983",
    ):
        position = ending(hands, Call.GRAND, Seat.E)
        assert solver.tricks(position).exact == minimax(position)


@every_contract
def test_a_best_line_is_legal_and_keeps_the_value(solver, contract):
    deal = declared(5, contract)
    for _ in range(18):
        deal = deal.apply(deal.legal_actions()[0])
    tricks = solver.tricks(deal)
    for card in solver.best_line(deal):
        assert solver.card_values(deal)[card] == tricks
        deal = deal.apply(card)
    assert deal.is_over and deal.tricks_won(Side.NS) == tricks.exact
    assert (solver.tricks(deal), solver.card_values(deal)) == (tricks, {})
    assert solver.best_line(deal) == ()


def test_one_trick_left(solver):
    hands = "N:A... .2.. K... ..3."
    found = [solver.tricks(ending(hands, contract)).exact for contract in CONTRACTS]
    assert found == [1, 0, 0, 1, 1, 1]


def test_equivalent_cards_all_get_their_value(solver):
    position = ending("N:987... AK2... 543... QJT...", Call.GRAND)
    assert exact(solver.card_values(position)) == {Card.parse(f"S{rank}"): 0 for rank in "987"}


def test_a_side_that_takes_nothing(solver):
    hands = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    found = [solver.tricks(ending(hands, contract, Seat.E)).exact for contract in CONTRACTS]
    assert found == [13, 0, 13, 0, 0, 0]


def test_at_null_a_winner_is_cashed_before_the_exit(solver):
    # After the ace, the two puts East on lead for good. Led first, it lets East exit in spades.
    position = ending("N:A.2.A. 2.A..A 3.3..2 4.4..3", Call.NULL)
    values = exact(solver.card_values(position))
    assert values == {
        Card.parse("SA"): 1,
        Card.parse("H2"): 2,
        Card.parse("DA"): minimax(position.play(Card.parse("DA"))),
    }


@pytest.mark.parametrize("contract", [Call.HEARTS, Call.NULL], ids=str)
def test_a_budget_gives_true_bounds(solver, contract):
    position = random_position(random.Random(2), 10, contract, 1)
    truth, values = solver.tricks(position).exact, exact(solver.card_values(position))
    widths = set()
    for nodes in (0, 1, 30, 1000, 10_000, 10**8):
        solver.forget()
        before = solver.nodes
        least, most = solver.tricks(position, Budget(nodes))
        assert least <= truth <= most and solver.nodes - before <= nodes
        widths.add(most - least)
        for card, (least, most) in solver.card_values(position, Budget(nodes)).items():
            assert least <= values[card] <= most
        line = solver.best_line(position, Budget(nodes))
        assert line == solver.best_line(position)[: len(line)]
    assert {0, 10} < widths


def test_a_search_stops_when_cancelled_or_out_of_time(solver):
    class CancelledSoon(threading.Event):
        def is_set(self):
            return solver.nodes > 0

    deal = declared(1, Call.NULL)
    assert solver.tricks(deal, Budget(seconds=0)) == Bounds(0, 13)
    assert solver.tricks(deal, Budget(cancel=CancelledSoon())).exact is None


def test_solvers_in_threads_do_not_disturb_each_other(solver):
    deals = [declared(seed, Call.SPADES) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda deal: Solver(16).tricks(deal), deals))
        sharing = list(pool.map(solver.tricks, deals))
    assert together == sharing == [Solver(16).tricks(deal) for deal in deals]


@pytest.mark.parametrize(
    ("hands", "trick"),
    [
        ((1, 2, 4), ""),
        ((1, 2, 4, 4), ""),
        ((1, 2, 4, 24), ""),
        ((1, 2, 4, 1 << 52), ""),
        ((1, 2, 4, -8), ""),
        ((0, 2, 4, 8), "S3"),
        ((0, 0, 0, 0), "S2 S3 S4 S5"),
    ],
)
def test_impossible_positions_are_refused(hands, trick):
    with pytest.raises(CayenneError, match="cannot arise"):
        Position(hands, Call.GRAND, Seat.N, tuple(map(Card.parse, trick.split())))


@pytest.mark.parametrize(
    ("hands", "contract", "leader", "cause"),
    [
        ("N:AK... Q... J... T...", Call.GRAND, Seat.N, "from 1 to 2 cards"),
        ("N:A... A... J... T...", Call.GRAND, Seat.N, "twice"),
        ("N:A... Q... J... T...", "grand", Seat.N, "a contract"),
        ("N:A... Q... J... T...", Call.GRAND, "N", "a Seat"),
    ],
)
def test_an_ending_that_cannot_be_read(solver, hands, contract, leader, cause):
    with pytest.raises(CayenneError, match=cause):
        Position.from_pbn(hands, contract=contract, leader=leader)
    with pytest.raises(CayenneError, match=r"Position\.from_pbn"):
        solver.tricks(hands)


def test_a_deal_needs_a_contract(solver):
    with pytest.raises(CayenneError, match="contract is named"):
        solver.tricks(declared(1, Call.BRIDGE))


def test_the_node_signature(solver):
    """Any change to the search shows here. If it was meant, benchmark it and note the counts."""
    counts = {}
    for contract in (Call.SPADES, Call.GRAND, Call.NULL):
        before = solver.nodes
        for seed in range(3):
            deal = declared(seed, contract)
            while contract is Call.NULL and len(deal.tricks) < 3:
                deal = deal.apply(deal.legal_actions()[0])
            solver.forget()
            solver.tricks(deal)
        counts[str(contract)] = solver.nodes - before
    assert counts == {"S": 429_752, "grand": 52_138, "null": 501_298}


def test_a_second_process_imports_numba_late_and_uses_the_compiled_search(solver):
    script = """
import sys
from cayenne.engine.solver import solve
assert "numba" not in sys.modules
from cayenne import Call, Seat
print(solve("W:A... K... Q... J...").boards[0].ns_tricks[Call.GRAND][Seat.N].exact)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("0\n", "")
