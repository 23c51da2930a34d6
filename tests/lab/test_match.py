"""The arena from Python, bots with parameters, and one's own deals."""

import csv
import json
import os
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

import pytest

from cayenne import Call, CayenneError, Rules, bots, lab
from cayenne.bots import weights
from cayenne.lab import arena
from cayenne.lab.entrants import Entrant
from tests.cli.running import run
from tests.lab import outsiders
from tests.rules.playing import HANDS, deal_of

OUTSIDERS = "tests.lab.outsiders"
OTHER_HANDS = arena.board(1, 0).to_pbn()
PBN = f"""[Board "7"]\n[Dealer "W"]\n[Cayenne "C"]\n[Deal "{HANDS}"]\n
[Board "8"]\n[Deal "N:AQ... K2... 43... 65..."]\n
[Board "9"]\n[Dealer "W"]\n[Deal "{OTHER_HANDS}"]\n"""
SCRIPT = """
import cayenne
print("once")
class Last:
    def choose(self, view):
        return view.legal_actions()[-1]
for jobs in (1, 2):
    match = cayenne.lab.match((Last(), Last), (lambda: Last(), "casual"), 4, 1, jobs=jobs)
    print(*match.edges)
"""


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.pbn").write_text(PBN)


def command(*words):
    result = run("arena", *words, "--jobs", 1, "--json")
    assert result.code == 0, result.err
    return json.loads(result.out)


@pytest.mark.parametrize(
    ("options", "keywords", "figure"),
    [
        ("--boards 4 --start 3", {"boards": 4, "start": 3}, "tricks"),
        ("--boards 4 --contracts null", {"boards": 4, "contracts": ["null"]}, "tricks"),
        ("--boards 4 --declare", {"boards": 4, "declare": True}, "chance"),
        ("--rubbers 2 --honours flat", {"rubbers": 2, "rules": Rules(honours="flat")}, "margin"),
    ],
)
def test_the_figures_are_the_commands(options, keywords, figure):
    printed = command("casual", "random", "--seed", 5, *options.split())[figure]
    found = getattr(lab.match("casual", "random", seed=5, **keywords), figure)
    assert [found.mean, *found.ci95] == [printed["mean"], *printed["ci95"]]


def test_a_bot_plays_the_same_however_it_is_given():
    expected = lab.match("casual", "random", boards=4, seed=1)
    assert fmean(expected.edges) == expected.tricks.mean != 0
    for first, second, names in [
        (bots.create("casual"), lambda seed: bots.create("random", seed=seed), "casual <lambda>"),
        (("longest", "casual"), partial(bots.create, "random"), "longest+casual create"),
        (partial(lambda seed: bots.create("casual"), 5), "random", "<lambda> random"),
    ]:
        match = lab.match(first, second, boards=4, seed=1)
        assert (match.edges, " ".join(match.bots)) == (expected.edges, names)


def test_a_class_gives_each_seat_its_own_bot_and_an_object_takes_them_all():
    lab.match(outsiders.OneSeat, "random", boards=2, seed=1)
    with pytest.raises(CayenneError, match=r"OneSeat failed at .*outsiders\.py"):
        lab.match(outsiders.OneSeat(), "random", boards=2, seed=1)


def test_a_scripts_own_bots_reach_the_workers_and_it_runs_once():
    Path("script.py").write_text(SCRIPT)
    lines = subprocess.check_output([sys.executable, "script.py"], text=True).splitlines()
    assert lines == ["once", lines[1], lines[1]]
    assert any(map(float, lines[1].split()))


def test_a_bot_that_cannot_be_copied_plays_in_this_process_only(monkeypatch):
    monkeypatch.setattr(
        "concurrent.futures.ProcessPoolExecutor", lambda *_: pytest.fail("refused too late")
    )
    locked = SimpleNamespace(choose=bots.create("casual").choose, lock=threading.Lock())
    assert lab.match(locked, "casual", boards=2, seed=1).tricks.mean == 0
    with pytest.raises(CayenneError, match="use jobs=1"):
        lab.match(locked, "casual", boards=2, seed=1, jobs=2)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"first": 3}, "Expected a bot: a name"),
        ({"first": ["casual", "club"]}, "Expected a bot: a name"),
        ({"first": lambda view: view.legal_actions()[0]}, "must make a bot"),
        ({"first": object}, r"method choose\(view\)"),
        ({"first": max}, "Cannot load the bot max"),
        ({"first": "expret"}, "Choose from: .*montecarlo"),
        ({"boards": 0}, "boards must be a whole number from 1 up, not 0"),
        ({"boards": 2.5}, "boards must be a whole number"),
        ({"jobs": "all"}, "jobs must be a whole number"),
        ({"seed": "one"}, "a whole number as the seed"),
        ({"effort": (1, 0)}, "effort must be a whole number"),
        ({"rules": "flat"}, "Expected Rules"),
        ({"contracts": [Call.NULL]}, "kinds of contract"),
        ({"deals": [HANDS]}, "Expected Deals"),
        ({"deals": []}, "only 0 deals"),
        ({"deals": [deal_of()], "boards": 2}, "no board 2: only 1 deal was"),
        ({"deals": [deal_of()], "rubbers": 1}, "cannot go with"),
        ({"deals": "missing.pbn"}, "missing.pbn"),
    ],
)
def test_a_wrong_argument_is_named(keywords, cause):
    with pytest.raises(CayenneError, match=cause):
        lab.match(**{"first": "casual", "second": "random"} | keywords)


def test_parameters_reach_the_bot_whatever_signs_they_hold():
    name = f"{OUTSIDERS}:Fussy(sizes=((1), -2.5e+3), path='runs/a+b).pt', seed=7)"
    assert command(f"longest+{name}/{name}", "casual (effort=2)", "--boards", 1, "--effort", 9)
    assert Entrant(f"longest+{name}/casual").at(deal_of().dealer).player.name == name


@pytest.mark.parametrize("name", ["club(effort='x')", "montecarlo(null_tricks=14)"])
def test_a_wrong_parameter_of_one_of_ours_is_refused_in_the_users_language(name):
    result = run("arena", name, "random", "--jobs", 1, "--lang", "ja")
    assert (result.code, "してください" in result.err) == (2, True)


def test_missing_weights_are_not_blamed_on_the_bot():
    line = [sys.executable, "-m", "cayenne", "arena", "club", "random", "--jobs=1", "--lang=en"]
    settings = os.environ | {weights.FOLDER_SETTING: "nowhere"}
    result = subprocess.run(line, env=settings, capture_output=True, text=True)
    missing = Path("nowhere", "policy.npz")
    assert (result.returncode, result.stderr) == (2, f"There is no file {missing}.\n")


def test_a_files_deals_keep_their_dealer_and_cayenne():
    line = "casual random --deals mine.pbn --seed 1 --jobs 1 --out rows.csv"
    result = run("arena", *line.split())
    assert (result.code, "Board 8" in result.err) == (0, True)
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    assert [(row["dealer"], row["hands"]) for row in rows] == [("W", HANDS), ("W", OTHER_HANDS)]
    assert (rows[0]["cayenne"], rows[0]["contract"]) == ("C", "S")
    with pytest.warns(UserWarning, match="Board 8"):
        match = lab.match("casual", "random", deals="mine.pbn", seed=1)
    assert list(match.edges) == [float(row["edge"]) for row in rows]


def test_a_given_deal_keeps_its_contract():
    deals = [deal_of().apply(Call.BRIDGE).apply(Call.NULL), deal_of()]
    assert lab.match("casual", "random", deals=deals).by_contract.keys() == {"null", "trumps"}


def test_a_faulty_board_stops_the_match_before_it_starts():
    Path("mine.pbn").write_text(PBN.replace("QJ6.", "QJ7."))
    result = run("arena", "casual", f"{OUTSIDERS}:Buggy", "--deals", "mine.pbn")
    assert (result.code, "Board 7" in result.err, "Buggy" in result.err) == (2, True, False)


def test_a_journal_tells_one_files_deals_from_anothers():
    line = ["casual", "random", "--seed", 1, "--boards", 1, "--journal", "match.jsonl"]
    Path("other.pbn").write_text(PBN.replace('"W"', '"E"'))
    for deals in ([], ["--deals", "mine.pbn"], ["--deals", "other.pbn"], ["--deals", "mine.pbn"]):
        command(*line, *deals)
    assert len(Path("match.jsonl").read_text().splitlines()) == 3
