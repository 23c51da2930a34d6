"""What counts towards a rating, when it is worked out, and where it goes."""

import asyncio
import json
from dataclasses import replace

import pytest

from cayenne import Rubber, Seat
from cayenne.app.backup import restoring, saving
from cayenne.app.coach import hints
from cayenne.app.history import routes as history
from cayenne.app.rating import rater, routes
from cayenne.app.rating.turns import unrated
from cayenne.app.tables import play
from cayenne.app.tables.access import TableAccess
from cayenne.app.tables.bodies import Ask
from cayenne.coach.rating.deals import DealRating
from cayenne.refusals import Unavailable
from cayenne.store import ratings
from cayenne.table import keys, new_tables
from cayenne.table.players import Person
from cayenne.table.purposes import ORDINARY, Attempt, Ordinary, Practice
from cayenne.table.table import Table
from tests.app.backup.players import Player
from tests.app.helpers import new_key
from tests.app.hosts import act, in_app, new_app
from tests.coach import blunders
from tests.coach.efforts import small_efforts  # noqa: F401
from tests.servers import wait_for
from tests.table.tables import DEAL, KEY, finished, insert

OWNER = keys.digest(KEY)


def solo(seed=1, purpose=ORDINARY, length=1, deals=()):
    seats = new_tables.with_bots(Person.new(key=KEY)[0], Seat.S, "casual")
    return Table.new(seats, Rubber.new(seed=seed, length=length, deals=deals), purpose)


async def sit(app, table):
    await app.tables.add(table)
    return await TableAccess.open(app, table.id, KEY)


async def own_choices(access):
    """Each turn with a choice, which the caller must take. Forced cards are played."""
    while access.table.status != "over":
        if access.table.bot_on_turn:
            await access.live.wait_for_bot()
        elif len(legal := access.table.rubber.legal_actions()) > 1:
            yield legal
        else:
            await act(access, legal[0])


async def settled(app, key=KEY):
    while (rating := await routes.player_rating(app, key)).pending:
        await asyncio.sleep(0.01)
    return rating


async def backup_of(app):
    return (await saving.back_up_part(app, KEY)).content


def steps_to_rate(store, table, owner=OWNER):
    with store.reading() as db:
        return [turns and turns.steps for _, turns in unrated(db, owner, table.id)]


def test_each_host_rates_what_is_pending_and_names_the_costliest_card(server):
    player = Player(server)
    empty = player.get("/rating").json()
    assert (empty["deals"], empty["pending"], empty["tricks_lost"]) == (0, 0, None)
    south = player.import_record(blunders.PATH.read_bytes(), seat="S")
    count = len(blunders.RECORD.finished)
    assert player.get("/rating").json()["pending"] == count
    wait_for(lambda: not player.get("/rating").json()["pending"], every=0.1)
    rating, table = player.get("/rating").json(), south.get("/rating").json()
    assert rating["deals"] == len(table["deals"]) == len(rating["course"]) == count
    assert rating["tricks_lost"] > 0.2 and rating["error"] > 0 and rating["call_lost"] > 1
    assert rating["grade"] == table["grade"] and not rating["grade"]["is_sure"]
    place = {"number": 2, "seat": "S", "step": blunders.DISCARD, "trick": 11, "card": "H8"}
    assert table["costliest"].items() >= place.items()
    assert south.watcher().get("/rating").status_code == 403
    south.delete("")
    assert player.get("/rating").json() == empty


@in_app(unasked_ratings=1)
async def test_a_deal_is_rated_with_nobody_asking(app):
    access = await sit(app, solo())
    async for legal in own_choices(access):
        await act(access, legal[0])
    while not await app.storage.read(lambda db: ratings.of_player(db, OWNER)):
        await asyncio.sleep(0.01)
    rating = await routes.player_rating(app, KEY)
    assert (rating.deals, rating.pending) == (1, 0)


@in_app()
async def test_hints_and_undos_are_left_out_here_and_after_a_backup(app):
    access, steps = await sit(app, solo()), []
    async for legal in own_choices(access):
        steps.append(len(access.table.deal_moves))
        if len(steps) == 2:
            await hints.hint(app, access)
        await act(access, legal[0])
        if len(steps) == 4:
            await play.undo(access, Ask(version=access.table.version))
    (counted,) = steps_to_rate(app.storage.store, access.table)
    assert steps[3] == steps[4]
    assert set(steps) - counted == {steps[1], steps[3]}

    other = new_key()
    await restoring.restore(app, other, await backup_of(app))
    (copy,) = (await history.history(app, other)).rubbers
    assert steps_to_rate(app.storage.store, copy, keys.digest(other)) == [counted]


@in_app()
async def test_a_deal_with_a_hint_at_every_turn_does_not_count(app):
    access = await sit(app, solo())
    async for _ in own_choices(access):
        await act(access, (await hints.hint(app, access)).advice.action)
    rating, table = await settled(app), await routes.table_rating(app, access)
    assert (rating.deals, rating.tricks_lost, rating.grade) == (0, None, None)
    assert table.luck and table.deals[0].tricks_lost is None


def test_a_stand_ins_cards_and_given_deals_are_left_out(store):
    table = finished(solo(purpose=Ordinary(has_given_deals=True), deals=[DEAL], length=2))
    first = len(table.moves_of(1))
    stood_in = [move._replace(by_person=False) for move in table.moves[first + 20 :]]
    table = insert(store, replace(table, moves=(*table.moves[: first + 20], *stood_in)))
    given, shuffled = steps_to_rate(store, table)
    assert given is None and shuffled and max(shuffled) < 20


@in_app()
async def test_practice_cards_that_come_again_and_a_record_of_anyones_do_not_count(app):
    first, again = (insert(app.storage.store, finished(solo())) for _ in range(2))
    practice = await sit(app, finished(solo(2, Practice("retry", has_given_deals=False))))
    assert (await routes.table_rating(app, practice)).pending == 0
    await history.import_record(app, KEY, blunders.PATH.read_bytes())
    assert [rubber.id for rubber in (await settled(app)).rubbers] == [first.id] != [again.id]

    await history.import_record(app, KEY, blunders.PATH.read_bytes(), Seat.S)
    assert (await routes.player_rating(app, KEY)).pending == len(blunders.RECORD.finished)


@in_app()
async def test_ratings_go_into_the_backup_and_an_older_judges_are_redone(app):
    insert(app.storage.store, finished(solo()))
    rating, (header, line) = await settled(app), (await backup_of(app)).splitlines()

    async def restored(**changes):
        key, saved = new_key(), json.loads(line)
        saved["ratings"][0] |= changes
        done = await restoring.restore(app, key, b"\n".join([header, json.dumps(saved).encode()]))
        return key, done.damaged_lines

    same = await routes.player_rating(app, (await restored())[0])
    assert same.model_dump(exclude={"rubbers"}) == rating.model_dump(exclude={"rubbers"})
    for damage in ({"number": 2}, {"best_step": 99}, {"share": 7}):
        assert (await restored(**damage))[1] == [2]

    key, _ = await restored(tricks_lost=9)
    await app.storage.write(lambda db: db.execute("UPDATE ratings SET judge = 0"))
    stale = await routes.player_rating(app, key)
    assert (stale.pending, stale.tricks_lost) == (1, 9)
    assert (await settled(app, key)).tricks_lost == rating.tricks_lost


@pytest.mark.parametrize(("name", "counted"), [("2027-01-05c", 1), ("2026-01-05", 1.3)])
def test_a_chosen_boards_loss_counts_for_less_but_is_listed_as_it_was(store, name, counted):
    table = insert(store, finished(solo(purpose=Attempt("daily", name))))
    row = ratings.RatedDeal(1, Seat.S, 0, DealRating(share=1, tricks_lost=1.3))
    with store.writing() as db:
        ratings.save(db, OWNER, table.id, [row])
    rating = asyncio.run(routes.player_rating(new_app(store), KEY))
    assert (rating.tricks_lost, rating.rubbers[0].tricks_lost) == (counted, 1.3)


@in_app()
async def test_a_damaged_table_keeps_nobody_waiting(app):
    damaged, _ = (insert(app.storage.store, finished(solo(seed))) for seed in (1, 2))
    await app.storage.write(
        lambda db: db.execute(
            "UPDATE moves SET log = substr(log, 20) WHERE table_id = ?", [damaged.id]
        )
    )
    assert (await settled(app)).deals == 1


@pytest.fixture
def order_rated(monkeypatch):
    order = []
    monkeypatch.setattr(rater, "rate", lambda scored, *_: order.append(scored) or [DealRating()])
    return order


def test_an_ending_goes_before_old_history_and_the_latest_before_the_rest(store, order_rated):
    played = [insert(store, finished(solo(seed))) for seed in range(3)]

    async def scenario():
        app = new_app(store)
        await routes.player_rating(app, KEY)
        await routes.table_rating(app, await TableAccess.open(app, played[0].id, KEY))
        async with app.running():
            await settled(app)

    asyncio.run(scenario())
    assert order_rated == [played[place].rubber.finished[0] for place in (0, 2, 1)]


def test_a_judge_that_cannot_start_is_named_until_it_can(store, monkeypatch):
    def cannot_start(*_):
        raise Unavailable("offline.no_bots")

    @in_app()
    async def scenario(app):
        monkeypatch.setattr(rater, "rate", cannot_start)
        access = await TableAccess.open(app, insert(store, finished(solo())).id, KEY)
        while not (ending := await routes.table_rating(app, access)).held_up_by:
            await asyncio.sleep(0.01)
        assert (ending.pending, ending.held_up_by.code) == (1, "offline.no_bots")
        assert (await routes.player_rating(app, KEY)).held_up_by == ending.held_up_by

        monkeypatch.setattr(rater, "rate", lambda *_: [DealRating()])
        assert (await settled(app)).held_up_by is None

    scenario(store)
