import pytest

from cayenne import Rubber, Rules
from cayenne.store import tables
from cayenne.store.database import Store
from cayenne.table import consent, seating
from cayenne.table.players import Person
from cayenne.table.purposes import Practice
from cayenne.table.table import Table
from tests.table.tables import (
    DEAL,
    KEY,
    E,
    S,
    finished,
    insert,
    load,
    new_table,
    play,
    play_until,
    refused,
    step,
    update,
)


def history(store, key=KEY):
    with store.reading() as db:
        return tables.history(db, key)


def test_every_kind_of_change_comes_back_as_it_was_stored(store):
    table = insert(store, new_table("SE", "N", Rules(early_stop=True), hints=True))
    for change in (
        lambda table: seating.fill(table, S, set(), table.open_seats, "random"),
        step,
        step,
        lambda table: consent.ask(table, S, "undo", table.version),
        lambda table: consent.answer(table, E, agree=True),
        lambda table: seating.stand_in(table, S, {E}, E, "club"),
        lambda table: seating.take_back(table, E, E),
        lambda table: play_until(table, lambda table: table.own_steps(1, E)),
        lambda table: consent.ask(table, S, "undo", table.version),
        lambda table: seating.free(table, S, E),
        lambda table: seating.join(table, E, Person.new()[0]),
    ):
        table = update(store, table, change(table))
        assert load(store, table.id) == table
    while table.status != "over":
        table = update(store, table, step(table))
    assert load(store, table.id) == table


def test_the_deals_themselves_are_stored(store):
    table = insert(store, Table.new(new_table().seats, Rubber.new()))
    while not table.rubber.finished:
        table = update(store, table, step(table))
    with store.writing() as db:
        db.execute("UPDATE tables SET seed = '0'")
    assert load(store, table.id).rubber == table.rubber


def test_no_more_given_deals_are_stored_than_a_rubber_can_reach(store):
    deals = [
        DEAL.from_masks(DEAL.dealt_masks, dealer=S.after(n), cayenne=DEAL.cayenne)
        for n in range(500)
    ]
    table = insert(store, Table.new(new_table().seats, Rubber.new(deals=deals)))
    assert load(store, table.id).rubber.given == tuple(deals[: tables.LONGEST_RUBBER])


def test_the_loser_of_a_race_writes_nothing(store):
    table = insert(store, new_table())
    with Store(store.folder) as other:
        won = update(other, table, play(table, "grand"))
    with refused("table.stale"):
        update(store, table, play(table, "null"))
    assert load(store, table.id) == won


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET log = replace(log, 'S2', 'SK')",
        "UPDATE deals SET hands = 'N:'",
        "UPDATE tables SET state = '{}'",
        "UPDATE tables SET state = 'null'",
        "UPDATE tables SET state = substr(state, 20)",
    ],
)
def test_a_damaged_table_is_named_as_such_and_hides_no_other(store, damage):
    damaged = insert(store, play(new_table(), "grand S2"))
    with store.writing() as db:
        db.execute(damage)
    sound = insert(store, new_table())
    with refused("store.table_damaged"):
        load(store, damaged.id)
    assert sound.id in [summary.id for summary in history(store)]


def test_history_lists_a_keys_own_rubbers_latest_first(store):
    first, second, left = (insert(store, new_table("SE")) for _ in range(3))
    insert(store, new_table(purpose=Practice("lesson1")))
    update(store, first, step(first))
    update(store, left, seating.free(left, S, S))
    assert [summary.id for summary in history(store)] == [first.id, second.id]
    assert history(store, "another-key-of-some-length") == []


def test_a_rubber_keeps_its_place_once_left(store):
    shared = insert(store, finished(new_table("SE")))
    left = insert(store, play(new_table("SE"), "grand"))
    left = update(store, left, seating.free(left, S, S))
    latest = insert(store, new_table())
    update(store, left, seating.fill(left, E, set(), [S], "casual"))
    assert [summary.id for summary in history(store)] == [latest.id, left.id, shared.id]
