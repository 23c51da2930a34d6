"""What the arena writes and reads back, its round robin, and its report of a bot's fault."""

import csv
import json
import shlex
import shutil
from pathlib import Path
from statistics import mean

import pytest

from cayenne import Call, Seat, Side
from cayenne.formats import record
from cayenne.lab import arena
from tests.cli.running import run

OUTSIDERS = "tests.lab.outsiders"
SAMPLE = Path(__file__).with_name("samples") / "arena-journal-1.jsonl"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def match(line):
    result = run("arena", *line.split(), "--jobs", 1, "--json")
    assert result.code == 0, result.err
    return json.loads(result.out)


def rows():
    return list(csv.DictReader(Path("rows.csv").read_text(encoding="utf-8").splitlines()))


def test_a_row_and_two_records_for_each_board():
    result = match("casual random/casual --boards 5 --seed 1 --out rows.csv --records played")
    assert [row["board"] for row in rows()] == list("12345")
    assert mean(float(row["edge"]) for row in rows()) == pytest.approx(result["tricks"]["mean"])
    for row in rows():
        for side in Side:
            played = record.read(Path(f"played/board-{row['board']}-{side}.json"))
            [scored] = played.finished
            assert (scored.deal.to_pbn(), scored.deal.contract, scored.deal.tricks_won(side)) == (
                row["hands"],
                Call.parse(row["contract"]),
                int(row[f"tricks_as_{side}"]),
            )
    assert [played.players[seat].level for seat in Seat] == ["random", *["casual"] * 3]
    assert run("replay", "played/board-5-NS.json").code == 0


def test_a_row_and_two_records_for_each_rubber():
    result = match("casual random --rubbers 2 --seed 1 --out rows.csv --records played")
    margins = [int(row[f"margin_as_{side}"]) for row in rows() for side in Side]
    assert mean(margins) == result["margin"]["mean"]
    assert record.read(Path("played/rubber-2-EW.json")).score.margin == abs(margins[-1])


def test_a_round_robin_is_every_match_on_the_same_boards():
    names = ["random", "casual/random", "casual"]
    result = match(f"{' '.join(names)} --boards 60 --seed 1 --out rows.csv --records played")
    assert [standing["bot"] for standing in result["standings"]] == names[::-1]
    alone = match("random casual --boards 60 --seed 1")
    assert result["matches"][1]["tricks"] == alone["tricks"]
    against = [-each["tricks"]["mean"] for each in result["matches"][1:]]
    assert result["standings"][0]["result"]["mean"] == pytest.approx(mean(against))
    assert len(rows()) == 180
    assert sorted(path.name for path in Path("played").iterdir()) == ["1-v-2", "1-v-3", "2-v-3"]


def test_a_round_robin_of_rubbers_in_words():
    arguments = "random casual longest+random --rubbers 1 --seed 1 --jobs 1"
    standings = run("arena", *arguments.split()).out.partition("against all the others")[2]
    assert standings.rpartition("─")[2].split()[:2] == ["casual", "100.0%"]


@pytest.mark.parametrize("size", ["boards", "rubbers"])
def test_an_interrupted_match_goes_on_where_it_stopped(size):
    done = []

    def stop_at_the_second(steps):
        done.append(steps)
        if len(done) == 2:
            raise KeyboardInterrupt

    journal, play = Path("match.jsonl"), getattr(arena, f"play_{size}")
    options = {size: 3, "seed": 9, "jobs": 1, "journal": journal}
    with pytest.raises(KeyboardInterrupt):
        play("casual", "random", **options, advance=stop_at_the_second)
    kept = journal.read_bytes()
    journal.write_bytes(kept + b'{"format":1,"match":{"bo')
    # With no seed, it is the journal's.
    resumed = match(f"casual random --{size} 3 --journal {journal}")
    assert resumed | {"seconds": 0} == match(f"casual random --{size} 3 --seed 9") | {"seconds": 0}
    assert journal.read_bytes().startswith(kept)
    assert [json.loads(line)["number"] for line in journal.read_bytes().splitlines()] == [1, 2, 3]


def test_a_journal_of_format_1_gives_its_results_without_the_bots():
    shutil.copy(SAMPLE, "match.jsonl")
    assert match("gone:Bot random --boards 2 --journal match.jsonl")["tricks"]["mean"] == 2.25
    for other in ("--seed 2", "--effort 8", "--contracts null"):
        arguments = f"gone:Bot random --boards 2 --journal match.jsonl --jobs 1 {other}"
        assert "Cannot load the bot" in run("arena", *arguments.split()).err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"number":2', '"number":"two"', "Line 2 of match.jsonl is not a result"),
        ('"format":1', '"format":2', "newer Cayenne"),
        (" SA", " S2", "number 1 in match.jsonl does not follow the rules"),
    ],
)
def test_a_damaged_journal_is_named_and_left_alone(old, new, cause):
    damaged = SAMPLE.read_text().replace(old, new)
    Path("match.jsonl").write_text(damaged)
    result = run("arena", "gone:Bot", "random", "--boards", 2, "--journal", "match.jsonl")
    assert (result.code, Path("match.jsonl").read_text()) == (2, damaged)
    assert cause in result.err


@pytest.mark.parametrize(
    "options",
    [
        "--boards 40 --contracts trumps,null --effort 3",
        "--rubbers 9 --honours flat --early-stop",
        "--boards 40 --declare --honours none",
    ],
)
def test_a_crash_comes_with_its_place_its_traceback_and_a_command(options):
    result = run("arena", "random", f"{OUTSIDERS}:Rare", *options.split(), "--seed", 3, "--jobs", 2)
    assert (result.code, result.out) == (2, "")
    assert "Traceback (most recent call last)" in result.err
    assert "in _count_voids" in result.err
    assert "entrants.py" not in result.err
    assert any(f"It was {seat} " in result.err for seat in ("North", "East", "South", "West"))
    command = shlex.split(result.err.partition("To see it again: ")[2])
    assert run(*command[1:]).err == result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--out taken/notes.txt", "already"),
        ("--out nowhere/rows.csv", "nowhere"),
        ("--records taken", "not an empty folder"),
        ("--journal taken/notes.txt", "Line 1"),
        ("--out same --journal same", "different files"),
        ("casual", "casual is named twice"),
        ("club --effort 1 --effort 2", "once for each"),
    ],
)
def test_bad_input_is_refused_before_any_play(arguments, cause):
    Path("taken").mkdir()
    Path("taken/notes.txt").write_text("mine")
    result = run("arena", "casual", f"{OUTSIDERS}:Buggy", *arguments.split(), "--jobs", 1)
    assert (result.code, Path("taken/notes.txt").read_text()) == (2, "mine")
    assert cause in result.err
