import doctest
import json
import re
from pathlib import Path
from unittest import mock

import pytest

from cayenne import Call, Seat
from cayenne.cli.commands import solve as command
from cayenne.engine.solver import solve
from tests.cli.running import run

DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
ENDING = "N:A... .2.. K... ..3."


def solved(*arguments, **options):
    done = run("solve", *arguments, "--json", **options)
    assert (done.code, done.err) == (0, "")
    return json.loads(done.out)


def test_a_typed_deal_by_contract_then_leader():
    assert solved(DEAL, "--contract", "S,nt", "--contract", "♠", "--leader", "e, n") == [
        {
            "board": "1",
            "deal": DEAL,
            "ns_tricks": {"S": {"E": 5, "N": 5}, "grand": {"E": 6, "N": 7}},
        }
    ]


def test_by_default_all_six_contracts_with_the_dealers_left_on_lead():
    (board,) = solved("-", stdin=f'[Dealer "W"]\n[Deal "{ENDING}"]')
    tricks = {"S": 1, "H": 0, "D": 0, "C": 1, "grand": 1, "null": 1}
    assert board["ns_tricks"] == {contract: {"N": count} for contract, count in tricks.items()}
    assert solved(*ENDING.split()) == solved(ENDING, "--leader", "E")


def test_a_deal_on_four_lines_with_no_seat_and_a_file_in_a_named_encoding(tmp_path):
    done = run("solve", ENDING[2:].replace(" ", "\n"), "--json")
    assert (done.code, json.loads(done.out)) == (0, solved(ENDING)) and "no seat" in done.err
    (path := tmp_path / "one.pbn").write_text(f'[Board "森"][Deal "{ENDING}"]', "cp932")
    assert solved(path, "--encoding", "shift_jis")[0]["board"] == "森"
    assert "Shift JIS" in run("solve", path, "--lang", "ja").err


def test_points_include_honours_and_need_a_whole_deal():
    (board,) = solved(DEAL, "--contract", "S,grand", "--cayenne", "C")
    # East–West take 8 tricks in the second suit, and North–South hold three honours.
    assert board["points"] == {"S": {"E": {"NS": 6, "EW": 6}}, "grand": {"E": {"NS": 0, "EW": 8}}}
    tagged = f'[Deal "{DEAL}"][Cayenne "C"]'
    assert solved("-", "--contract", "S,grand", stdin=tagged) == [board]
    assert solved(ENDING, "--contract", "S", "--cayenne", "C")[0]["points"] == {"S": {"E": None}}


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "♠ Spades ×3 East 5 8 6 6"), ("ja", "♠ スペード ×3 東 5 8 6 6")],
)
def test_the_hands_and_the_table(language, words):
    done = run("solve", DEAL, "--contract", "S", "--cayenne", "C", "--lang", language)
    shown = " ".join(done.out.split())
    assert "♠ A 10 9 4 2" in shown and words in shown


def test_a_result_cut_short_is_null_with_its_bounds():
    hurried = DEAL, "--contract", "null", "--seconds", "1e-9"
    (board,) = solved(*hurried)
    assert (board["ns_tricks"], board["bounds"]) == (
        {"null": {"E": None}},
        {"null": {"E": [0, 13]}},
    )
    assert "0–13" in run("solve", *hurried).out


@pytest.mark.parametrize(
    ("middle", "code", "words"),
    [("N:A... A... K... Q...", 2, "ace of spades is dealt twice"), ("N:A... - - -", 0, "skipped")],
)
def test_the_other_boards_are_still_solved(tmp_path, middle, code, words):
    path = tmp_path / "boards.pbn"
    deals = (ENDING, middle, ENDING)
    path.write_text("\r\n\r\n".join(f'[Deal "{deal}"]' for deal in deals), "utf-16", newline="")
    done = run("solve", path, "--json", "--jobs", 2)
    assert [board["board"] for board in json.loads(done.out)] == ["1", "3"]
    assert done.code == code and "Board 2, line 3" in done.err and words in done.err


def test_hidden_hands_are_no_error_but_a_file_with_no_deal_is():
    hidden = run("solve", "-", "--json", stdin='[Deal "N:A... - - -"]')
    assert (hidden.code, json.loads(hidden.out)) == (0, []) and "skipped" in hidden.err
    other = run("solve", "-", stdin="[settings]\ncolour = red\n")
    assert other.code == 2 and "no board" in other.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.pbn"], "no file missing.pbn"),
        (["one.pbn", "two.pbn"], "Too many arguments: two.pbn"),
        (["-"], "no board"),
        ([DEAL.rpartition(" ")[0]], "is not a deal"),
        ([DEAL, "--contract", "bridge"], "not a contract"),
        ([DEAL, "--leader", "X"], "not a seat"),
        ([DEAL, "--cayenne", "grand"], "not a suit"),
        ([DEAL, "--seconds", "0"], "more than 0"),
        ([DEAL, "--seconds", "nan"], "more than 0"),
        ([DEAL, "--jobs", "0"], "at least 1"),
    ],
)
def test_bad_input_names_its_cause(arguments, words):
    done = run("solve", *arguments)
    assert done.code == 2 and words in done.err


def test_an_interruption_still_prints_the_finished_boards():
    def interrupted(boards, *options):
        yield from solve(ENDING).boards
        raise KeyboardInterrupt

    with mock.patch.object(command, "solve_boards", interrupted):
        done = run("solve", "-", "--json", stdin=f"{ENDING}\n{DEAL}")
    assert done.code == 130 and [board["deal"] for board in json.loads(done.out)] == [ENDING]


def test_the_python_function_keeps_the_order_of_a_long_file():
    text = "\n".join([ENDING, "N:2... A... 3... 4..."] * 100 + ["N:A... A... K... Q..."])
    boards, problems = solve(text, contracts=[Call.GRAND], leaders=[Seat.N], jobs=2)
    assert [each.ns_tricks[Call.GRAND][Seat.N].exact for each in boards] == [1, 0] * 100
    assert [problem.reason.values["line"] for problem in problems] == [201]


def test_the_examples_in_the_manual():
    page = (Path(__file__).parents[2] / "docs/programmers/solver.md").read_text(encoding="utf-8")
    examples = "".join(re.findall(r"^```pycon\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    parsed = doctest.DocTestParser().get_doctest(examples, {}, "solver.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(parsed)
    assert (failed, attempted > 0) == (0, True)
