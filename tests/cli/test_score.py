import json

import pytest

from tests.cli.running import run
from tests.formats.sheets import HEADER

RUBBER = "H,S,7,1\nH,null,9,\n" + "H,grand,9,0\n" * 4


@pytest.fixture
def score(tmp_path):
    def score(content, *arguments):
        (path := tmp_path / "sheet.csv").write_text(content, encoding="utf-8")
        return run("score", path, *arguments)

    return score


def scores(result):
    return [tuple(deal["score"].values()) for deal in json.loads(result.out)["deals"]]


def test_json_gives_what_each_next_deal_starts_from(score):
    result = score(f"{HEADER}\n{RUBBER}D,S,7,3\n", "--json")
    assert (result.code, result.err) == (0, "")
    assert scores(result) == [(1, 4), (0, 3), (3, 0), (4, 0), (4, 0), (0, 0), (6, 0)]
    printed = json.loads(result.out)
    assert printed["rubbers"] == [{"winner": "NS", "margin": 11}]
    assert [(deal["game_winner"], deal["games"]) for deal in printed["deals"][-2:]] == [
        ("NS", {"NS": 4, "EW": 1}),
        (None, {"NS": 0, "EW": 0}),
    ]


@pytest.mark.parametrize(
    ("rows", "flags", "standard", "house"),
    [
        ("H,S,7,5", ["--honours", "scarne"], (7, 0), (6, 0)),
        ("H,grand,6\nS,H,5,4", ["--late-honours", "void"], (0, 2), (0, 4)),
    ],
)
def test_house_rules(score, rows, flags, standard, house):
    assert scores(score(f"{HEADER}\n{rows}", "--json"))[-1] == standard
    assert scores(score(f"{HEADER}\n{rows}", "--json", *flags))[-1] == house


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Aki & Chie against Ben & [b]Dan", "4 honours, 4 × 1 = 4", "of 11", "Standings"]),
        ("ja", ["Aki・Chie 対 Ben・[b]Dan", "アナー4枚、4 × 1 = 4点", "11ゲーム差", "個人成績"]),
    ],
)
def test_the_sheet_is_printed_with_its_explanations(score, language, expected):
    named = RUBBER.replace("\n", ",Aki,Ben,Chie,[b]Dan\n", 1)
    result = score(f"{HEADER},N,E,S,W\n{named}", "--lang", language)
    assert [text for text in expected if text not in result.out] == []


def test_a_bad_sheet_prints_its_problems_and_no_score(score):
    result = score(f"{HEADER}\nH,S,7,1\nH,S,14,1\nX,S,7,1\n", "--json")
    assert (result.code, result.out) == (2, "")
    assert [line.split(":")[0] for line in result.err.splitlines()] == [
        "Row 3, column C (ns_tricks)",
        "Row 4, column A (cayenne)",
    ]


def test_a_note_goes_to_standard_error(score):
    result = score(f"{HEADER},note\n,,,,tea\nH,S,7,1\n", "--json")
    assert (result.code, scores(result)) == (0, [(1, 4)])
    assert result.err.startswith("Row 2: ")


def test_a_guess_at_the_encoding_is_named_and_can_be_corrected(tmp_path):
    (path := tmp_path / "sheet.csv").write_text(f"{HEADER},north\nH,S,7,1,森", encoding="cp932")
    guessed = run("score", path, "--lang", "ja")
    assert "森" in guessed.out and "Shift JIS" in guessed.err and "--encoding" in guessed.err
    named = run("score", path, "--encoding", "shift_jis")
    assert "森" in named.out and named.err == ""


def test_out_saves_a_sheet_and_never_overwrites(score, tmp_path):
    saved = tmp_path / "saved.xlsx"
    first = score(f"{HEADER}\n{RUBBER}", "--json", "--out", saved)
    assert run("score", saved, "--json") == first
    data = saved.read_bytes()
    assert score(f"{HEADER}\n", "--out", saved).code == 2
    assert saved.read_bytes() == data
    assert "must end in .csv or .xlsx" in score(f"{HEADER}\n", "--out", tmp_path / "a.pdf").err


def test_with_no_file_it_asks_deal_by_deal():
    answers = [
        *("x", "♥", "スペード", "14", "７", "EW 4"),
        *("h", "grand", "9", "undo"),
        *("d", "null", "2-7", "2-8"),
    ]
    result = run("score", "--json", stdin="\n".join(answers) + "\n")
    assert (result.code, scores(result)) == (0, [(1, 4), (2, 0)])
    for told in ("is not a suit", "Hearts ×4", "need 12 and East–West 12", "reach only 9"):
        assert told in result.err
    assert result.err.count("North–South’s honours:") == 1


def test_input_that_ends_inside_a_deal_is_bad_input():
    result = run("score", "--json", stdin="h\ngrand\n7\nh\ns\n")
    assert (result.code, scores(result)) == (2, [(8, 0)])
