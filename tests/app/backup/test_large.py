"""Backups that do not fit in one request."""

import gzip
import json
import sqlite3
from contextlib import closing

from cayenne.app.backup import saving
from cayenne.app.limits import Limits
from cayenne.store import reviews
from tests.app.backup.players import Player
from tests.app.backup.test_release_2 import BACKUP
from tests.app.helpers import refusal

HEADER, *LINES = BACKUP.read_bytes().splitlines(keepends=True)


def parts(player):
    after = ""
    while after is not None:
        header, *lines = player.request("GET", "/backup/part", params={"after": after}).iter_lines()
        yield (header := json.loads(header)), lines
        after = header.get("next")


def test_the_parts_add_up_to_the_whole_and_to_the_contents(phone, monkeypatch):
    monkeypatch.setattr(saving, "PART_BYTES", 4000)
    phone.restore(BACKUP.read_bytes())
    (header, *lines), found = phone.backup().decode().splitlines(), list(parts(phone))
    assert len(found) > 3
    assert [line for _, some in found for line in some] == lines
    for kind, count in phone.get("/backup/contents").json().items():
        assert count == json.loads(header)[kind] == sum(one[kind] for one, _ in found) > 0


def test_no_part_has_more_lines_than_a_request_takes(phone):
    puzzles = [b'{"kind":"puzzle","id":"%08x"}\n' % number for number in range(150)]
    for some in (puzzles[:100], puzzles[100:]):
        phone.restore(HEADER + b"".join(some))
    assert [len(lines) for _, lines in parts(phone)] == [100, 50]


def test_reviews_pass_through_unread(phone, monkeypatch):
    phone.restore(BACKUP.read_bytes())
    other = Player(phone.host)
    with monkeypatch.context() as patch:
        patch.delattr(reviews, "loads")
        other.restore(phone.backup())
    assert other.belongings()["puzzles"] == phone.belongings()["puzzles"] != []


def test_the_longest_evening_restores_once_it_is_gzipped(phone):
    line = json.loads(next(line for line in LINES if b'"kind":"event"' in line))
    event, players = line["event"], range(1, 101)
    event["settings"] |= {"rounds": 30, "deals": None, "duplicate": False}
    event["roster"] = [event["roster"][0] | {"id": n, "name": f"選手{n}"} for n in players]
    table = event["rounds"][0]["tables"][0]
    tables = [table | {"seats": list(players[n : n + 4])} for n in range(0, 100, 4)]
    round = event["rounds"][0] | {"tables": tables, "deals": None, "boards": None}
    event |= {"rounds": [round | {"number": n + 1} for n in range(30)], "started": 30}
    event["last_id"] = 100
    deals = [["H", "S", [7, 6], [3, 2]], ["H", "S", [6, 7], [2, 3]]] * 30
    line["plays"] = [{"first_dealer": "N", "deals": deals}] * 750
    file = HEADER + json.dumps(line).encode()
    assert refusal(phone.send(file)) == (413, "limit.body")
    assert phone.restore(gzip.compress(file)) == {"events added": 1}


def test_a_gzipped_body_has_a_limit_too(server):
    player = Player(server)
    padded = gzip.compress(HEADER + b" " * 8 * Limits().body_bytes)
    assert refusal(player.send(padded)) == (413, "limit.body")
    assert refusal(player.send(b"\x1f\x8b is not gzip")) == (422, "backup.not_a_backup")


def test_what_is_damaged_in_the_store_is_counted_and_hides_nothing_else(start_server):
    player = Player(start_server())
    player.restore(BACKUP.read_bytes())
    with closing(sqlite3.connect(player.host.data / "cayenne.sqlite3")) as db, db:
        for table, column in (("tables", "state"), ("pads", "pad"), ("events", "event")):
            last = f"SELECT id FROM {table} ORDER BY created DESC LIMIT 1"
            if table == "pads":
                last = last.replace("ORDER", "WHERE key_digest IS NOT NULL ORDER")
            db.execute(f"UPDATE {table} SET {column} = substr({column}, 9) WHERE id = ({last})")
        db.execute("UPDATE analyses SET packed = substr(packed, 9)")
    backup = player.backup()
    assert json.loads(backup.splitlines()[0])["left_out"] == 3
    done = Player(player.host).restore(backup)
    assert done == {"rubbers added": 5, "pads added": 1, "events added": 1, "puzzles added": 1}
