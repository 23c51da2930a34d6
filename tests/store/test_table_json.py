"""A table's stored keys. One may be added here, but none renamed or dropped."""

import json
from dataclasses import replace

import pytest

from cayenne.store import table_json
from cayenne.table import keys, seating
from cayenne.table.purposes import Attempt, EveningTable, Imported, Ordinary, Practice
from tests.table.tables import KEY, S, insert, load, new_table, play


def test_the_keys_are_those_that_were_released():
    state = json.loads(table_json.dump_state(new_table(purpose=Attempt("daily", "2026-12-25"))))
    assert set(state) == {
        *("rules", "seats", "bot_seed", "hints", "given_deals", "imported", "practice", "contest"),
        *("proposal", "agreements", "dropped", "rematch", "ended_stints", "length", "starts"),
        *("status", "score", "finished_deals", "outcomes"),
    }
    assert set(state["seats"]["S"]["person"]) == {
        *("name", "salt", "key_digest", "token_digest", "watch_digest", "host", "stand_in"),
        *("first_deal", "has_deleted", "other_keys"),
    }
    assert state["seats"]["N"] == {"bot": {"level": "casual", "name": ""}}
    assert set(state["contest"]) == {"kind", "name", "challenges", "sent_as"}


@pytest.mark.parametrize(
    "purpose",
    [
        Ordinary(has_given_deals=True),
        Imported(),
        Practice("retry", has_given_deals=False),
        Attempt("challenge", "123456789", ("a-link",), is_imported=True, sent_as=("", "葵")),
        EveningTable("an-evening", 2, 3),
    ],
)
def test_each_purpose_comes_back(store, purpose):
    table = insert(store, new_table(purpose=purpose))
    assert load(store, table.id) == table


def test_an_earlier_releases_import_is_known_by_its_first_move():
    played = play(new_table(), "grand")
    state = json.loads(table_json.dump_state(played))
    del state["imported"]
    came_played = (played.moves[0]._replace(version=1),)
    assert table_json.purpose_in(state, played.moves) == Ordinary()
    assert table_json.purpose_in(state, came_played) == Imported()


def test_a_second_key_opens_a_seat_though_no_secret_is_stored(store):
    other = keys.new_secret()
    table = replace(seating.add_key(new_table(), KEY, other), version=1)
    token, text = table.people[S].token_from(KEY), table_json.dump_state(table)
    assert not any(secret in text for secret in (KEY, other, token))
    assert load(store, insert(store, table).id).people[S].token_from(other) == token
