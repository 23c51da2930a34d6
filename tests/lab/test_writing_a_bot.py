"""The page for bot writers, followed from top to bottom."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cayenne import Call, Rubber, Score, Seat, bots, lab
from cayenne.lab.observation import GREATEST, PARTS
from tests.rules.playing import deal_of

PAGE = (Path(__file__).parents[2] / "docs/programmers/writing-a-bot.md").read_text(encoding="utf-8")
BOT, *EXAMPLES = re.findall(r"^```python\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
ARENA, SERVE = re.findall(
    r"^```console\n\$ cayenne (.*?)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mybot.py").write_text(BOT)
    return tmp_path


def untimed_lines(text):
    return [line.split() for line in text.splitlines() if line.strip() and "thought" not in line]


def test_the_arena_prints_what_the_page_shows(folder):
    command, shown = ARENA
    # -P leaves the current folder off the path, as the installed command does.
    arguments = [sys.executable, "-P", "-m", "cayenne", *shlex.split(command), "--lang", "en"]
    printed = subprocess.run(arguments, cwd=folder, capture_output=True, encoding="utf-8")
    assert untimed_lines(printed.stdout) == untimed_lines(shown), printed.stderr


@pytest.mark.slow
def test_the_bot_takes_a_seat_and_a_request_can_load_no_other(folder, start_server):
    (folder / "other.py").write_text("open('loaded', 'w').close()\n" + BOT)
    server = start_server(*shlex.split(SERVE[0])[1:], level=None, cwd=folder)
    assert server.http.get("/api/about").json()["default_level"] == "mybot:MyBot"
    seats = dict.fromkeys("NEW", "mybot:MyBot") | {"S": "me"}
    assert server.make_table(seats).play_until()["winner"]
    assert "mybot" not in server.log
    refused = server.http.post("/api/tables", json={"seats": seats | {"N": "other:MyBot"}})
    assert refused.status_code == 422
    assert not (folder / "loaded").exists()


def test_the_other_examples_run(capsys):
    names = {}
    for example in (BOT, *EXAMPLES):
        exec(example, names)
    values, match, *rewards, episodes, tricks = capsys.readouterr().out.splitlines()
    assert ("'bridge': 0." in values, episodes) == (True, "4096")
    assert match.split()[1:] == ["20", "100"]
    assert ["All", "100", match.split()[0]] in [line[:3] for line in untimed_lines(ARENA[1])]
    assert sorted(line.split()[1] for line in rewards) == ["-1", "-1", "1", "1"]
    assert 6 < float(tricks) < 7
    deal = Rubber.new(seed=1).deal
    while not deal.is_over:
        deal = deal.apply(names["Trained"]().choose(deal.view(deal.turn)))


def test_the_search_bot_fits_in_40_lines_and_plays_for_its_own_side():
    names = {}
    exec(EXAMPLES[0], names)
    assert len(EXAMPLES[0].splitlines()) <= 40
    searcher = names["Searcher"](effort=2)
    deal = deal_of("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    for seat in (Seat.N, Seat.E):
        won = bots.rubber_chance(Score((4, 0), (1, 0)), seat.side, dealer=Seat.E)
        chance = searcher.chance(deal.apply(Call.BRIDGE), deal.view(seat, Score()))
        assert chance == pytest.approx(won)
    assert lab.match(searcher, "random", boards=4, seed=1, declare=True).chance.mean > 0


def test_the_page_describes_the_whole_observation():
    assert f"is {len(GREATEST)} small integers" in PAGE
    table = "".join(re.findall(r"^\| (`[`\w, ]*`) \| \d", PAGE, re.MULTILINE))
    assert re.findall(r"`(\w+)`", table) == list(PARTS)
