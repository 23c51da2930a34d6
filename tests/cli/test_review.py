import json

import pytest

from cayenne import Rubber, Seat
from cayenne.formats import record as records
from cayenne.store import puzzles
from cayenne.store.database import Store
from cayenne.table import new_tables
from cayenne.table.players import Person
from cayenne.table.table import Table
from tests.cli.running import run
from tests.coach.blunders import DISCARD, PATH, RECORD
from tests.coach.efforts import small_efforts  # noqa: F401
from tests.rules.playing import after, deal_of
from tests.table.tables import insert


def test_a_record_is_reviewed_as_json():
    result = run("review", PATH, "--json")
    review = json.loads(result.out)
    assert (result.code, review["seat"], len(review["deals"])) == (0, "S", 2)
    leading = {(moment["number"], moment["step"]) for moment in review["moments"][:2]}
    assert leading == {(1, 0), (2, DISCARD)}
    decisions = [decision for deal in review["deals"] for decision in deal["decisions"]]
    assert all(decision["fair"] and decision["hindsight"] for decision in decisions)
    (discard,) = (one for one in review["deals"][1]["decisions"] if one["step"] == DISCARD)
    assert discard["fair"]["advice"]["action"] == "CQ"
    worse, better = (
        discard["layout"][line]["deal"]["tricks"]["NS"] for line in ("action", "better")
    )
    assert worse < better


@pytest.mark.parametrize(
    ("language", "moment"),
    [("en", "Deal 2, trick 11  ♥8  Blunder"), ("ja", "第2ディール　第11トリック  ♥8  大きなミス")],
)
def test_the_text_leads_with_the_moments(language, moment):
    result = run("review", "-", "--deal", 2, "--lang", language, stdin=PATH.read_text())
    assert result.code == 0
    assert result.out.index(moment) < result.out.index("───")


def test_one_trick_is_explained_with_partners_card():
    asking = ("review", PATH, "--deal", 2, "--trick", 11, "--why-not", "h9")
    partner, own = run(*asking).out.split("South ♥8  Blunder")
    assert "North ♦8" in partner
    assert "cannot know what North had in mind" in partner
    assert all(words in own for words in ("♥9", "A layout where it costs", "South ♥9"))
    turns = json.loads(run(*asking, "--json").out)["turns"]
    assert [(turn["seat"], turn["step"]) for turn in turns] == [("N", DISCARD - 2), ("S", DISCARD)]
    assert {"seat": "S", "card": "H9"} in turns[1]["layout"]["action"]["deal"]["play"][10]["plays"]


def test_a_stored_rubbers_review_is_kept_for_puzzles(tmp_path):
    with Store(tmp_path) as store:
        key = store.owner_key()
        insert(store, new_tables.imported_table(RECORD, key, None, "casual")[0])
        arguments = ("review", "--rubber", "last", "--deal", 2, "--data", tmp_path, "--json")
        first = run(*arguments)
        with store.reading() as db:
            assert puzzles.listed(db, key)[0].step == DISCARD
    assert run(*arguments) == first


def test_bad_input_names_its_cause(tmp_path):
    (empty := tmp_path / "empty.json").write_text(records.dumps(records.Record.of(Rubber.new())))
    for arguments, cause in [
        ((), "--rubber last"),
        ((PATH, "--rubber", "last"), "either"),
        ((PATH, "--deal", 3), "no deal 3"),
        ((PATH, "--trick", 3), "needs --deal"),
        ((PATH, "--deal", 2, "--why-not", "H9"), "--trick"),
        ((PATH, "--deal", 3, "--trick", 1), "no deal 3"),
        ((PATH, "--deal", 2, "--trick", 14), "1 to 13"),
        ((PATH, "--deal", 2, "--trick", 0), "made no call"),
        ((PATH, "--deal", 1, "--trick", 0, "--seat", "N", "--why-not", "H"), "North made no call"),
        ((PATH, "--deal", 2, "--trick", 11, "--why-not", "SA"), "could not be played"),
        ((PATH, "--seat", "X"), "not a seat"),
        ((empty,), "nothing to review"),
        ((tmp_path / "missing.json",), "missing.json"),
    ]:
        result = run("review", *arguments, "--json")
        assert (result.code, result.out) == (2, "")
        assert cause in result.err


def test_hint_and_memory_during_play(tmp_path):
    actions = "grand CK C8 C4 C2 CJ C9 CQ CA C7 C3 CT D4 H2 H7"
    position = after(Rubber.new(deals=[deal_of(dealer="S")]), actions)
    with Store(tmp_path) as store:
        host, _ = Person.new("", store.owner_key())
        insert(store, Table.new(new_tables.with_bots(host, Seat.S, "casual"), position))
    result = run("play", "--data", tmp_path, stdin="hint\nmemory\n")
    hint, memory = result.out.split("> hint")[1].split("> memory")
    assert all(card in hint for card in ("♥10", "♥8", "♥3", "%", "8 tricks win the game"))
    assert "♣ A K Q J 10 9 8 7 4 3 2" in memory
    assert "East has none of  ♣" in memory


def test_a_hint_gives_its_reason_and_any_card_can_be_asked_about(tmp_path):
    position = after(Rubber.new(deals=[deal_of(dealer="S")]), "H C3 C8 CQ")
    with Store(tmp_path) as store:
        host, _ = Person.new("", store.owner_key())
        insert(store, Table.new(new_tables.with_bots(host, Seat.S, "casual"), position))
    questions = ("why c2", "Why not 2?", "なぜクラブの２はだめ？", "♣2はなぜ")
    typed = ("hint", *questions, "why sk", "why sa", "why", "look")
    result = run("play", "--data", tmp_path, stdin="\n".join(typed) + "\n")
    hint, *answers, illegal, not_held, usage, look = result.out.split("> ")[1:-1]
    assert hint.index("You play last: take East’s ♣Q with ♣A.") < hint.index("%")
    assert len(answers) == len(questions)
    assert all("♣2 leaves East’s ♣Q winning" in answer for answer in answers)
    assert "follow suit" in illegal
    assert "ace of spades" in not_held
    assert "why sa" in usage
    assert "♣ A 7 6 5 2" in look
