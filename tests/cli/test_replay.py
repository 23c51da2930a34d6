import json
import re

import pytest

from tests.cli.running import run
from tests.cli.terminals import PATIENCE, Terminal
from tests.formats.test_record import SAMPLE, SAMPLE_TEXT


def test_a_pipe_gets_the_whole_story():
    code, out, _ = run("replay", SAMPLE)
    assert code == 0
    assert re.findall(r"^Deal (\d)", out, re.MULTILINE) == list("12345")
    assert out.count("→") == 5 * 13
    assert re.search("South +さくら", out)
    assert out.endswith("win the rubber: 4 + 8 − 0 = a margin of 12\n")


def test_one_deal_or_only_the_check():
    assert re.findall(r"第\dディール", run("replay", SAMPLE, "--deal", 3, "--lang", "ja").out) == [
        "第3ディール"
    ]
    assert run("replay", SAMPLE, "--check").out.splitlines() == [
        "The record is sound: 5 deals.",
        "North–South won the rubber, by a margin of 12.",
    ]


def test_an_unfinished_rubber_gives_its_score():
    document = json.loads(SAMPLE_TEXT)
    del document["deals"][1:]
    shown = run("replay", "-", "--check", stdin=json.dumps(document)).out
    assert "unfinished. Points: North–South 4, East–West 0.  Games: 1–0." in shown


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (SAMPLE_TEXT[:900], (), "JSON breaks off"),
        (SAMPLE_TEXT.replace('"version": 1', '"version": 9'), (), "Update Cayenne"),
        (SAMPLE_TEXT, ("--deal", 6), "no deal 6"),
    ],
    ids=["cut short", "newer", "no such deal"],
)
def test_a_refusal_names_its_cause(text, options, cause):
    code, out, err = run("replay", "-", *options, stdin=text)
    assert (code, out) == (2, "")
    assert cause in err


def test_a_name_stays_text_on_one_line():
    shown = run("replay", "-", stdin=SAMPLE_TEXT.replace("さくら", r"[red]a\n\u001b[2J")).out
    assert "[red]a \ufffd[2J" in shown


def test_a_terminal_steps_forward_and_back():
    with Terminal("replay", SAMPLE) as terminal:
        assert "→" not in terminal.read()
        assert "  1. South ♥8" in terminal.type("")
        assert "  2. " in terminal.type("")
        assert "  1. South ♥8" in terminal.type("b")
        assert "Deal 2" in terminal.type("n")
        assert "win the game" in terminal.type("b")
        terminal.type("q")
        assert terminal.process.wait(PATIENCE) == 0
