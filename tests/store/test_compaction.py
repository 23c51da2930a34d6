"""The migration to format 3 loses nothing of what release 2 stored."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cayenne.rules import Call
from cayenne.store import move_log, reviews, table_json, tables
from cayenne.store.database import DATABASE, Store
from cayenne.table.table import Move
from tests.store.test_database import run_sql
from tests.table.tables import load, refused

RELEASE_2 = Path(__file__).parent / "samples" / "full-store-v2" / DATABASE


def released(query):
    with closing(sqlite3.connect(f"{RELEASE_2.as_uri()}?immutable=1", uri=True)) as db:
        return db.execute(query).fetchall()


def released_analyses():
    rows = released("SELECT table_id, seat, number, analysis FROM reviews")
    return {tuple(place): text for *place, text in rows}


def analyses_of(db):
    places = db.execute("SELECT table_id, seat, number FROM reviews").fetchall()
    return {place: reviews.analysis_at(db, place) for place in places}


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(RELEASE_2, tmp_path))


def test_every_move_decision_and_analysis_is_as_it_was(path):
    with Store(path.parent) as store, store.reading() as db:
        assert analyses_of(db) == released_analyses()
        decisions = [(*at, *one) for at in analyses_of(db) for one in reviews.decisions_at(db, at)]
        states = dict(db.execute("SELECT id, json_extract(state, '$.outcomes') FROM tables"))
        found = [tables.load(db, table_id) for table_id in sorted(states)]
    assert decisions == released(
        "SELECT table_id, seat, number, step, loss, mistake, idea, missed, solved FROM decisions"
    )
    moves = [(one.id, str(action), *rest) for one in found for action, *rest in one.moves]
    assert moves == released("SELECT table_id, action, version, by_person FROM moves")
    assert all(f'"outcomes":{states[one.id]}' in table_json.dump_state(one) for one in found)


def test_damage_stays_with_its_own_table(path):
    [(damaged,), (sound,)] = released("SELECT DISTINCT table_id FROM moves LIMIT 2")
    run_sql(path, f"UPDATE moves SET action = 7, version = 'x' WHERE table_id = '{damaged}'")
    run_sql(path, "UPDATE reviews SET analysis = CAST(x'ff' AS TEXT)")
    with Store(path.parent) as store:
        with refused("store.table_damaged"):
            load(store, damaged)
        assert load(store, sound).moves
        assert set(store.read(analyses_of).values()) == {""}


def test_one_that_is_cut_short_changes_nothing_and_a_whole_one_gives_space_back(path):
    def stop_half_way(done, total):
        if done == total // 2:
            raise KeyboardInterrupt

    run_sql(path, "UPDATE reviews SET analysis = analysis || printf('%*s', 1000000, '')")
    before = path.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        Store(path.parent, on_migrating=stop_half_way)
    assert run_sql(path, "SELECT count(*) FROM moves") == released("SELECT count(*) FROM moves")
    with Store(path.parent):
        assert path.stat().st_size < len(before) / 4


def test_a_log_is_the_same_however_it_was_appended():
    versions = 1, 1, 1, 2, 3, 9, 9, 10, 11
    moves = tuple(Move(Call.GRAND, at, at % 2 == 1) for at in versions)
    whole = move_log.dumps(moves)
    assert (
        whole == "+1 grand* +0 grand* grand* +1 grand grand* +6 grand* +0 grand* +1 grand grand* "
    )
    assert move_log.loads(whole) == moves
    for start in range(len(moves) + 1):
        assert move_log.dumps(moves[:start]) + move_log.dumps(moves, start) == whole
