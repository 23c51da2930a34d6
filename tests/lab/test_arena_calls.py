"""Boards that include the declaration."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest

from cayenne import Rules, Score, Seat, Side, bots, lab
from cayenne.cli import console
from cayenne.formats import record
from cayenne.lab import arena
from cayenne.lab.declarers import rules_of_thumb
from tests.cli.running import run

CASUAL = bots.create("casual", seed=0)


class Counting:
    """It plays as `casual`."""

    cards = 0

    def choose(self, view):
        self.cards += view.contract is not None
        return CASUAL.choose(view)


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(line):
    return run("arena", *line.split(), "--declare", "--seed", 1, "--jobs", 1)


def test_the_edge_is_half_the_difference_in_the_chance_of_the_rubber():
    rules = Rules(honours="flat")

    def dealers_chance(board, declare):
        deal, score = board.deal, board.score
        while not deal.is_over:
            view = deal.view(deal.turn, score, rules)
            deal = deal.apply(CASUAL.choose(view) if deal.contract else declare(view))
        after = deal.result(score, rules).after
        return bots.rubber_chance(after, deal.dealer.side, dealer=deal.dealer.left, rules=rules)

    boards = [arena.scored_board(2, number, rules) for number in range(8)]
    gains = [dealers_chance(b, rules_of_thumb) - dealers_chance(b, CASUAL.choose) for b in boards]
    match = lab.match("thumb+casual", "casual", 8, 2, declare=True, rules=rules)
    assert any(gains)
    assert match.edges == pytest.approx([gain / 2 for gain in gains])


def test_sound_calls_beat_random_ones():
    match = lab.match("casual", "random+casual", boards=50, seed=1, declare=True)
    assert match.chance.ci95[0] > 0
    assert sum(edge.boards for edge in match.by_contract.values()) == 50


def test_the_scores_vary_as_in_rubbers():
    boards = [arena.scored_board(1, number) for number in range(300)]
    assert {board.deal.dealer for board in boards} == set(Seat)
    assert len({board.score.games for board in boards}) == 16
    points = Counter(board.score.points for board in boards)
    assert {each for each, _ in points.most_common(3)} == {(0, 0), (4, 0), (0, 4)}
    assert len(points) > 25


def test_only_boards_whose_calls_differ_are_played():
    def cards_played(boards):
        player = Counting()
        match = lab.match(("thumb", player), player, boards, 1, declare=True)
        return player.cards, match.differed

    # The difference leaves out the warm-up.
    (few, differed_in_few), (many, differed) = cards_played(1), cards_played(12)
    assert differed_in_few < differed < 12
    assert many - few == 2 * 52 * (differed - differed_in_few)


def test_the_same_calls_are_played_out_where_the_card_play_differs():
    match = lab.match("casual", "casual+random", boards=8, seed=1, declare=True)
    assert (match.differed, match.chance.mean > 0) == (0, True)


def test_rows_records_and_a_journal():
    line = "thumb+casual casual --boards 8 --early-stop --json --journal match.jsonl"
    first = command(line).out
    assert command(f"{line} --out rows.csv --records played").out == first
    assert len(Path("match.jsonl").read_text().splitlines()) == 8
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    played = [row for row in rows if row["first_calls"] != row["second_calls"]]
    assert 0 < len(played) == json.loads(first)["differed"] < 8
    assert len(list(Path("played").iterdir())) == 2 * len(played)
    for row in played:
        chances = [float(row[f"chance_as_{side}"]) for side in Side]
        assert float(row["edge"]) == pytest.approx((sum(chances) - 1) / 2)
        dealers = Seat.parse(row["dealer"]).side
        [scored] = record.read(Path(f"played/board-{row['board']}-{dealers}.json")).finished
        assert " ".join(map(str, scored.deal.calls)) == row["first_calls"]
        assert scored.result.before == Score((int(row["points_NS"]), int(row["points_EW"])))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("casual random --boards 20", "casual is ahead"),
        ("casual random --boards 2 --lang ja", "宣言ありの 2 ボード"),
        ("casual thumb+casual longest+casual --boards 3", "against all the others"),
    ],
)
def test_results_in_words(line, expected):
    result = command(line)
    assert (result.code, expected in result.out) == (0, True)


@pytest.mark.parametrize(("language", "word"), [("en", " to "), ("ja", " 〜 ")])
def test_the_table_fits_80_columns(language, word, monkeypatch):
    monkeypatch.setattr(console.out, "size", (80, 25))
    lines = command(f"casual random --boards 20 --lang {language}").out.splitlines()
    rows = [line for line in lines if "%" in line and "95%" not in line]
    assert rows and all(line.count("%") == 3 and word in line for line in rows if "–" not in line)
